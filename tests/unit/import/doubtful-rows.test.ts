import { describe, expect, test } from 'vitest';
import { answer, draftOf, type Doubt } from '@shared/import/roster/draft';
import { readRoster } from '@shared/import/roster/read-roster';
import { heldIn } from './reading';

const OPENING = 'C-in-C Reg Cv(O)\n6 Knights Irr Kn(O)\n4 Archers Irr Bw(O)';
const HELD = 'cinc Reg Cv(O), 6 Irr Kn(O), 4 Irr Bw(O)';

const read = (text: string) => readRoster(draftOf(text));
const asked = (text: string) => read(text).unread.map(({ line }) => line);

/** The troops once the last line's question has an answer. */
function answered(text: string, label: string): string {
  const line = read(text).lines.at(-1)!;
  const doubt = line.parts.find(({ kind }) => kind === 'doubt') as Doubt;
  const { id } = doubt.choices.find((choice) => choice.label === label)!;
  return heldIn(readRoster(answer(draftOf(text), line, doubt, id)).rows);
}

test.each([
  ['(4 Levy Irr Hd(O))', 'Count them', ', 4 Irr Hd(O)'],
  ['[4 Levy Irr Hd(O)]', 'Leave them out', ''],
  ['{4 Levy Irr Hd(O)}', 'Leave them out', ''],
  ['// 4 Levy Irr Hd(O)', 'Leave them out', ''],
  ['(4)\t(Levy)\t(Irr Hd(O))', 'Leave them out', ''],
  ['2 Irr Ps(O), (4 Irr Hd(O))', 'Leave them out', ', 2 Irr Ps(O)'],
  ['Spearmen Irr Sp(O) 24', '6 elements', ', 6 Irr Sp(O)'],
  ['Warriors Irr Wb(F) 36', '36 elements', ', 36 Irr Wb(F)'],
  ['Slingers Irr Ps(O) 8', '8 elements', ', 8 Irr Ps(O)'],
  ['4 unpainted Irr Hd(O)', 'Count them', ', 4 Irr Hd(O)'],
  ['4 enemy spearmen Irr Sp(O)', 'Leave them out', ''],
  ['4 that we need Irr Sp(O)', 'Leave them out', ''],
  ['2 ranks of Irr Pk(O)', '2 elements', ', 2 Irr Pk(O)'],
  ['1 Duke Reg Kn(S)', 'Sub-general', ' / sub Reg Kn(S)'],
  ['1 Duke Reg Kn(S)', 'Not generals', ', 1 Reg Kn(S)'],
  ['4 Ireg Pk(S)', 'Irr Pk(S)', ', 4 Irr Pk(S)'],
  ['4 Regualr Ax(O) @3', 'Reg Ax(O)', ', 4 Reg Ax(O)'],
  ['4 Regular Gauls Wb(F)', 'Irr Wb(F)', ', 4 Irr Wb(F)'],
  ['4 Mountd Slingers Irr Ps(O)', 'Mounted infantry', ', 4 Irr Ps(O) mounted'],
  ['4 Monted Irr Ps(O)', 'It is only their name', ', 4 Irr Ps(O)'],
  ['4 Charriots Irr Cv(O)', 'Chariots', ', 4 Irr Cv(O) chariots'],
  ['Aly general Irr Cv(O)', 'Ally general', ' / ally Irr Cv(O)'],
  ['Alied general Irr Cv(O)', 'Sub-general', ' / sub Irr Cv(O)'],
  ['1 Aly Irr Cv(O)', 'Ally general', ' / ally Irr Cv(O)'],
  ['1 Genral Attila Irr Cv(O)', 'Sub-general', ' / sub Irr Cv(O)'],
  ['4 Genral Irr Cv(O)', 'Not generals', ', 4 Irr Cv(O)'],
  ['4 Reserve Irr Hd(O)', 'Count them', ', 4 Irr Hd(O)'],
  ['4 Unpainted Levy Irr Hd(O)', 'Leave them out', ''],
  ['4 Optionl Irr Hd(O)', 'Leave them out', ''],
  ['4 Borrowed Irr Hd(O)', 'Count them', ', 4 Irr Hd(O)'],
])('%s is asked about, and “%s” settles it', (line, label, more) =>
  expect(answered(`${OPENING}\n${line}`, label)).toBe(HELD + more),
);

test('a figure that is also a price does not swallow the troops after it', () =>
  expect(asked(`${OPENING}\n3 Irr Ps(O) 2 Scouts`)).toEqual([4]));

test.each([
  ['Levy (4 Irr Hd(O))', '4 Irr Hd(O)'],
  ['2 Irr Ps(O) (+4 Irr Hd(O))', '2 Irr Ps(O), 4 Irr Hd(O)'],
  ['Spearmen Irr Sp(O) 7', '7 Irr Sp(O)'],
  ['Slingers Reg Ps(O) 4', '4 Reg Ps(O)'],
  ['4 Sacred Band Reg Sp(S)', '4 Reg Sp(S)'],
  ['2 Thracians Irr Ax(O)', '2 Irr Ax(O)'],
  ['2 Allies Irr Ax(O)', '2 Irr Ax(O)'],
  ['2 Mountain men Irr Ax(O)', '2 Irr Ax(O)'],
  ['4 Spara Reg Sp(I)', '4 Reg Sp(I)'],
  ['4 Irregular Gauls Wb(F)', '4 Irr Wb(F)'],
  ['4 hill tribesmen Irr Ax(O)', '4 Irr Ax(O)'],
  ['4 Legio I Reg Bd(O)', '4 Reg Bd(O)'],
  ['4 double-armed men Reg Bd(O)', '4 Reg Bd(O)'],
  ['4 Slingers riding mules Irr Ps(O)', '4 Irr Ps(O) mounted'],
  ['2 騎兵ICvO', '2 Irr Cv(O)'],
  ['3 IPsO 2 騎兵ICvO', '3 Irr Ps(O), 2 Irr Cv(O)'],
])('%s asks nothing', (line, more) => {
  const { rows, unread } = read(`${OPENING}\n${line}`);
  expect(unread).toEqual([]);
  expect(heldIn(rows)).toBe(`${HELD}, ${more}`);
});

describe('the rest of the roster', () => {
  test('may put every row in brackets', () => expect(asked('[C-in-C Reg Cv(O)]\n[6 Irr Kn(O)]')).toEqual([]));

  test('may write its names in small letters', () =>
    expect(asked('cinc Reg Cv(O)\n4 ghulam Reg Cv(S)\n4 archers Irr Bw(O)')).toEqual([]));

  test('may show that a last figure is a count', () =>
    expect(asked('C-in-C Reg Cv(O)\nKnights Irr Kn(O) 6\nSpearmen Irr Sp(O) 24')).toEqual([]));

  test('may show that it is a cost, by pricing the general', () =>
    expect(asked('C-in-C Reg Cv(O) 28\nKnights Irr Kn(O) 20\nArchers Irr Bw(O) 16')).toEqual([2, 3]));

  test('may leave it open, where no figure can only be a count', () => {
    expect(asked('C-in-C Reg Cv(O)\nKnights Irr Kn(O) 10\nArchers Irr Bw(O) 8')).toEqual([2, 3]);
    expect(answered('C-in-C Reg Cv(O)\nArchers Irr Bw(O) 8', '2 elements')).toBe('cinc Reg Cv(O), 2 Irr Bw(O)');
  });

  test('may put its counts elsewhere, and the player is then told how the figure was taken', () => {
    expect(read(`${OPENING}\nSlingers Reg Ps(O) 4`).cautions).toEqual([
      'Line 4, Slingers: 4 was taken as the number of elements, and not their AP',
    ]);
    expect(read('C-in-C Reg Cv(O)\nKnights Irr Kn(O) 6\nSlingers Reg Ps(O) 4').cautions).toEqual([]);
  });

  test('may show it by figures that all fit their prices', () =>
    expect(asked('C-in-C Reg Cv(O)\nIrr Kn(O) 20\nIrr Cv(O) 21\nIrr LH(O) 15\nIrr Bw(O) 16')).toEqual([2, 3, 4, 5]));
});

test.each([
  'Exported: 2025-09-11',
  'Saved: 2025-09-11T10:00:00Z',
  'Printed on 11 September 2025',
  'Last updated: 11.09.2025 14:32',
  '11/09/2025',
])('%s is a note, above the troops or below them', (line) => {
  expect(read(`${line}\nSwiss\n${OPENING}`)).toMatchObject({ facts: { name: 'Swiss' }, notes: [line], unread: [] });
  expect(read(`${OPENING}\n${line}`)).toMatchObject({ notes: [line], unread: [] });
});
