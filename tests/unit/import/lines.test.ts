import { expect, test } from 'vitest';
import { answer, draftOf, mendLine, setAside } from '@shared/import/roster/draft';
import { readRoster } from '@shared/import/roster/read-roster';
import { entryOf, troopsOf } from './reading';

const under = (line: string) => entryOf(`Command 1\n${line}`);

test.each([
  [
    '6 Irr Kn(O)',
    [
      '6 Irr Kn (O)',
      '6x Irr. Kn(O)',
      '6X IKnO',
      '6xIKnO',
      '6 xIKnO',
      '6 x irr kn o',
      '6IKn0',
      '6 × Irr Kn(0)',
      '6 I Kn O',
      '6 ikno',
      '6*Irr Kn(O)',
    ],
  ],
  [
    '6 Irr Kn(O)',
    [
      'Irr Kn(O) x6',
      'Irr Kn(O) x 6',
      'IKnO 6',
      'IKnOx6',
      'Irr Kn(O) (6)',
      'Irr Kn(O): 6',
      'Irr Kn(O) - 6 elements',
      'Irr Kn(O), 6',
      '6 elements of Irr Kn(O)',
    ],
  ],
  [
    '6 Irr Kn(O)',
    [
      '6 Knights (Irr Kn(O))',
      'Knights (Irr Kn O) x6',
      'Knights: 6 Irr Kn(O)',
      'Knights 6 x Irr Kn(O)',
      'Knights (6) Irr Kn(O)',
      '6, Knights, Irr Kn(O)',
      'Knights.......Irr Kn(O).......6',
    ],
  ],
  [
    '6 Irr Kn(O)',
    [
      '6 Irregular Knights (Ordinary)',
      '6 Irreg Kn [O]',
      '6 Kn(O) Irr',
      '6 Ir Kn(O)',
      '6 IRR KN(O)',
      '6 Irr-Kn-O',
      '6 Irregular Knights Irr Kn(O)',
    ],
  ],
  [
    '6 Irr Kn(O)',
    [
      '- 6 Irr Kn(O)',
      '• 6 Irr Kn(O)',
      '3. 6 x Irr Kn(O)',
      '[*][b]6[/b] Irr Kn(O)',
      '> **6** Irr Kn(O)',
      '2) Knights Irr Kn(O) 6',
    ],
  ],
  [
    '6 Irr Kn(O)',
    [
      'Knights Irr Kn(O) 6 10 60 6',
      'Knights Irr Kn(O) 10 6 60',
      '6 Knights Irr Kn(O) 10 60',
      'Knights 6 Irr Kn(O) 10 60',
      '6 Irr Kn(O) @ 10AP = 60',
      'Irr Kn(O) 6 x 10 = 60',
      '6 Irr Kn(O) 60pts',
      '6 Irr Kn(O) (60)',
      '3 Knights Irr Kn(O) 6 10 60',
      'Knights Irr Kn(O) @10 6',
      '6 Irr Kn(O), 60 AP, 6 EE',
      '6 Kn(O) @ 10',
    ],
  ],
  [
    '6 Irr Kn(O)',
    [
      '6 Irr Kn(O) (dismount as Irr Bd(O))',
      '6 Irr Kn(O) [2 in ambush]',
      "6 General's bodyguard Irr Kn(O)",
      '6 Knights of the C-in-C Irr Kn(O)',
      '6 Allied knights Irr Kn(O)',
      '10th banner Irr Kn(O) 6',
      'Banner 10 Irr Kn(O) x6',
      '6 Irr Kn(O) (with the general)',
      '6 Mounted sergeants Irr Kn(O)',
    ],
  ],
  [
    'cinc Reg Cv(O)',
    [
      'C-in-C Reg Cv(O)',
      'CinC: RCvO',
      'RCvO CiC',
      'CnC - Reg Cv (O) @ 28AP',
      'C in C, Reg Cv(O)',
      '1 x Reg Cv(O) (C-in-C)',
      'Caesar (CinC) Reg Cv(O) 28',
      'Reg Cv(O) general',
      'General Belisarius Reg Cv(O)',
      'Gen. RCvO',
      'Ramesses 2 Reg Cv(O) CinC',
      'C-in-C Reg Cv(O) 1 28 28 1',
      'C-IN-C REG CV(O)',
    ],
  ],
  [
    'sub Reg Cv(O)',
    [
      'Sub-general Reg Cv(O)',
      'Sub RCvO',
      'SG: RCvO',
      'RCvO (sub)',
      'Sub Gen Reg Cv(O)',
      'Subgeneral 2 Reg Cv(O)',
      '1 Reg Cv(O) S/G',
      'sub general reg cv o',
      'SG1 RCvO',
    ],
  ],
  [
    'ally Irr LH(S)',
    [
      'Ally general Irr LH(S)',
      'AG ILhS',
      'Ally ILHS',
      'Hun ally Irr LH(S) 1',
      'Irr LH(S) ally-general',
      'Allied General Irr Light Horse (S)',
      'Irr LH(S) General (ally)',
    ],
  ],
  [
    'cinc Reg Cv(O), 5 Reg Cv(O)',
    [
      'CinC + 5 Reg Cv(O)',
      '6 Reg Cv(O) (inc. C-in-C)',
      '6 RCvO including general',
      '5 Reg Cv(O) + CinC',
      'CiC RCvO 5 RCvO',
      'CinC RCvO; 5 RCvO',
      'RCvO CinC, RCvO x5',
      'RCvO, CinC, 5 RCvO',
      'CinC RCvO,5 RCvO',
      'CinC Reg Cv(O) and 5 Reg Cv(O)',
      '6 x Reg Cv(O) (1 is CinC)',
    ],
  ],
  [
    '4 Reg Bw(X) + Reg Bw(O)',
    [
      '4+4 Reg Bw (X) and (O)',
      '4 + 4 Reg Bw(X/O)',
      'Reg Bw(X)/(O) 4+4 7+3 40 8',
      '4 DBE Reg Bw(X/O)',
      '4 Reg Bw(X) double-based with 4 Reg Bw(O)',
      '4 Reg Bw(X) + 4 Reg Bw(O) DBE',
      '8 Reg Bw(X/O) = 40 AP',
      '4 Reg Bw(X)\n4 Reg Bw(O) rear rank',
      '4+4 RBwX/O',
    ],
  ],
  ['4 Reg Bw(X), 4 Reg Bw(O)', ['4 Reg Bw(X) + 4 Reg Bw(O)', 'Reg Bw(X) 4 Reg Bw(O) 4', 'Reg Bw(X) x4,Reg Bw(O) x4']],
  [
    '3 Irr Cv(O) chariots',
    ['3 ICvO Ch', '3 Chariots Irr Cv(O)', '3 Irr Cv(O) (chariots)', '3 Ch Irr Cv(O)', 'Irr Cv(O) in chariots 3'],
  ],
  ['3 Irr Cv(O)', ['3 Chariots Irr Cv(O) @ 7', '3 Irr Cav (O)', '3 Chariot guards Irr Cv(O)']],
  [
    '4 Irr Bw(O) mounted',
    ['4 Irr Mtd Bw(O)', '4 Irr Bw(O) mtd', '4 Mounted archers Irr Bw(O)', '4 Irr Bw(O) (on ponies)'],
  ],
  ['4 Irr Bw(O)', ['4 Dismounted archers Irr Bw(O)', '4 Irr Bw(O) (not mounted)']],
  ['2 Irr Wb(F)', ['2 WbF', '2 Wb(F)', '2wbf', '2 Wb F', '2 Fast warband Irr Wb(F)']],
  ['2 Irr Ax(I)', ['2 IAxI', '2 IAx1', '2xIAxI', '2 irr ax i', '2 Irr Aux [I]']],
  ['2 Irr Exp(O)', ['2 Irr Exp', '2 Scythed chariots Exp', 'Irr Exp x 2']],
  ['2 Bge', ['2 Bg', '2 baggage', 'Baggage x2', '2 Irr Bge (I)', 'Baggage: 2']],
  ['6 TF camp or BUA', ['6 TF (camp)', 'Camp ditch TF 6', '6 x TF for camp @1']],
  ['1 PF gate tower', ['1 PF gateway with tower']],
  ['2 Reg WWg(O)', ['2 RWwgO', '2 Reg War Wagons (O)']],
])('reads %s', async (expected, lines) => {
  for (const line of lines) {
    const { army, unread, reckoning } = await under(line);
    expect.soft([troopsOf(army), unread, reckoning!.differences], line).toEqual([expected, [], []]);
  }
});

test.each([
  ['4 AxO', 'needs a drill'],
  ['4 Irr Ax', 'needs a grade'],
  ['4 Irr Az(O)', 'not a troop type'],
  ['Archers Irr Bw(Q)', 'not a grade'],
  ['4 archers', 'no class'],
  ['Archers 4', 'no class'],
  ['Archers x4', 'no class'],
  ['2 El', 'no class'],
  ['CinC RCzO', 'no class'],
  ['Irr Kn(O)', 'no count'],
  ['some Irr Kn(O)', 'no count'],
  ['4-6 Irr Kn(O)', 'range'],
  ['4 or 5 Irr Kn(O)', 'range|two numbers'],
  ['4 Irr Kn(O) or Irr Cv(O)', 'no count|alternatives'],
  ['4 Irr Kn(O) or 6 Irr Cv(O)', 'alternatives'],
  ['4 Reg Bw(X/O)', 'double bases or elements'],
  ['4+4 Reg Bw(X)', 'rear rank'],
  ['4+2 Reg Bw(X/O)', 'not a number of double bases'],
  ['6 Irr Kn(O) CinC', 'generals'],
  ['Legio 10 Reg Bd(O) 8', 'more than one of its figures'],
  ['2 units of 4 Reg Bd(O)', 'more than one of its figures'],
  ['2 x 4 Reg Bd(O)', 'more than one of its figures'],
  ['4,5 Reg Bd(O)', 'count|class'],
  ['1000 Irr Hd(O)', '999'],
  ['I might drop 2 Irr Kn(O) for more foot', 'marked “might”'],
  ['5 RCvO, 4 archers, 3 RPsO', 'no class'],
  ['5 RCvO, 4 RPzO, 3 RPsO', 'no class'],
  ['5 RCvO, 3 RPsO, 4 archers', 'no class'],
  ['5 RCvO, 4 archers', 'no class'],
  ['5 RCvO and 4 archers', 'no class|number'],
  ['RCvO x5, archers x4, RPsO x3', 'no class'],
  ['CiC RCzO, 5 RCvO, 3 RPsO', 'no class'],
])('asks about %s', async (line, reason) => {
  expect((await under(line)).unread.map((unread) => unread.reason)).toContainEqual(
    expect.stringMatching(new RegExp(reason)),
  );
});

test('a doubt is answered, mended or kept as a note, and the lines keep their numbers', () => {
  const draft = draftOf('CinC RCvO, 4 AxO, 2\nPsO\n3 archers\n4 RPzO');
  const [first, second, third] = readRoster(draft).lines;
  const doubts = first!.parts.filter((part) => part.kind === 'doubt');
  expect(doubts[0]!.choices.map(({ id }) => id)).toEqual(['Reg Ax(O)', 'Irr Ax(O)']);
  const answered = answer(answer(draft, first!, doubts[0]!, 'Irr Ax(O)'), first!, doubts[1]!, 'Reg Ps(O)');
  expect(readRoster(answered).unread.map(({ line }) => line)).toEqual([3, 4]);
  const { rows, unread, notes } = readRoster(setAside(mendLine(answered, second!, '3 archers IBwO'), third!));
  expect(rows.map(({ name, troop }) => `${name} ${troop.drill}`)).toEqual([
    'C-in-C Reg',
    'Auxilia Irr',
    'Psiloi Reg',
    'archers Irr',
  ]);
  expect([unread, notes]).toEqual([[], ['4 RPzO']]);
});
