import { expect, test } from 'vitest';
import { entryOf, troopsOf } from './reading';

/** 68 + 51 = 119 AP; 6 + 9 = 15 elements; 6 + 7 = 13 EE. */
const ARMY = 'cinc Reg Cv(O), 5 Reg Cv(O) / sub Irr Cv(S), 4 Irr Bw(X), 4 Irr Ps(S)';

const FORMS: Record<string, string> = {
  'a forum post': `Hi all, here is my list for Saturday. Any thoughts?

[b]Early Veldran, 1265 AD (Book 4/91), 400AP[/b]

[u]C-in-C's command[/u] (6 EE, breaks on 2)
1 x C-in-C Reg Cv (O) @ 28
5 x Guards Reg Cv (O) @ 8 = 40

[u]Sub-general's command[/u] (7 EE, breaks on 2.5)
1 x Sub-general Irr Cv (S) @ 19
4 x Pavisiers Irr Bw (X) @ 5 = 20
4 x Handgunners Irr Ps (S) @ 3 = 12

Total: 119 AP, 15 elements, 13 EE
Cheers, Bob`,
  'a command a line': 'Cmd A: CinC RCvO, 5 RCvO = 6 EE\nCmd B: Sub ICvS, 4 IBwX, 4 IPsS = 7 EE\n119/400',
  'bare lines': 'CinC RCvO, 5 RCvO (68)\nSub ICvS, 4 IBwX, 4 IPsS (9 elements, 7 EE, BP 2.5)',
  'generals last on their lines': '5 RCvO, CinC RCvO\n4 IBwX, 4 IPsS, Sub ICvS',
  'one run': 'CinC RCvO, 5 RCvO, Sub ICvS, 4 IBwX, 4 IPsS',
  'commas within rows':
    'C-in-C, Reg Cv(O), 1\nGuards, Reg Cv(O), 5\nSub-general, Irr Cv(S)\nPavisiers, Irr Bw(X), 4\nHandgunners, Irr Ps(S), 4',
  'rows with no header':
    '1,C-in-C,Reg Cv(O),28\n5,Guards,Reg Cv(O),40\n1,Sub,Irr Cv(S),19\n4,Pavisiers,Irr Bw(X),20\n4,Handgunners,Irr Ps(S),12',
  wings: 'Centre: CinC RCvO, 5 RCvO\nLeft wing: Sub ICvS, 4 IBwX, 4 IPsS',
  'no breaks': 'CinC RCvO\n5 RCvO\n6\nSub ICvS\n4 IBwX\n4 IPsS\n7\n\n13',
  'double spacing': 'CinC RCvO\n\n5 RCvO\n\n\nSub ICvS\n\n4 IBwX\n\n4 IPsS\n',
  'generals last in their blocks': '5 RCvO\nRCvO CinC\n\n4 IBwX\n4 IPsS\nICvS Sub',
  'plain generals':
    '1st Command\nGeneral Reg Cv(O)\n5 Reg Cv(O)\nSecond command\n----\nGeneral Irr Cv(S)\nFoot:\n4 Irr Bw(X)\n\n4 Irr Ps(S)',
  'the class under the name':
    'Command I\nC-in-C\nReg Cv(O)\n5 Guards\nReg Cv(O)\nCommand II\nSub-general\nIrr Cv(S)\n4\nIrr Bw(X)\n4 Irr Ps(S)',
  'a quoted mail':
    '> C1 - CinC Reg Cv(O), 5 Reg\r\n> Cv(O)\r\n>\r\n> C2 - Sub Irr Cv(S), 4 Irr Bw\r\n> (X), 4 Irr Ps(S)',
  'an entry form in plain text': `Player Name: Ann Smith        Club: Oxford
Army list Name: Veldran
Book number: 4   Army list number: 91

Type            Classification  Number  AP  Tot. AP  Tot. EE
Command 1
C-in-C          Reg Cv (O)      1       28  28       1
Guards          Reg Cv (O)      5       8   40       5
Total                           6           68       6
Command break point 2

Type            Classification  Number  AP  Tot. AP  Tot. EE
Command 2
Sub-general     Irr Cv (S)      1       19  19       1
Pavisiers       Irr Bw (X)      4       5   20       4
Handgunners     Irr Ps (S)      4       3   12       2
Total                           9           51       7
Army break point: 6,5`,
  'columns lined up with spaces': `Troops       Class       AP   C1   C2
C-in-C       Reg Cv(O)   28    1
Sub-general  Irr Cv(S)   19         1
Guards       Reg Cv(O)    8    5
Pavisiers    Irr Bw(X)    5         4
Handgunners  Irr Ps(S)    3    -    4
EE                             6    7`,
  'a Markdown table': `| No. | Troops | Class | Command |\n|---|---|---|---|\n| 1 | C-in-C | Reg Cv(O) | 1 |\n| 1 | Sub-general | Irr Cv(S) | 2 |\n| 5 | Legio 10 | Reg Cv(O) | 1 |\n| 4 | Pavisiers | Irr Bw(X) | 2 |\n| 4 | Handgunners | Irr Ps(S) | 2 |`,
  'a column for each command': `Player,Ann,,Date,1265\nDescription,Drill,Type,Grade,Min,Max,Cost,Qty,Total,Cmd 1,Cmd 2,Cmd 3\nC-in-C,Reg,Cv,O,1,1,28,1,28,1,,\nSub-general,Irr,Cv,S,1,2,19,1,19,0,1,0\nAlly general,Irr,Cv,S,0,1,14,,0,,,\n"Guards, royal",Reg,Cv,(O),2,8,8,5,40,5,,\nKnights,Irr,Kn,O,0,8,10,0,0,,,\nPavisiers,Irr,Bw,X,0,8,5,4,20,,4,\nHandgunners,Irr,Ps,S,0,8,3,4,12,,4,\n,,,,,,,15,119,6,9,0\nBreak point,,,,,,,,,2,2.5,`,
  'a header of two rows': `;;Command;\nTroops;Class;1;2\nC-in-C;Reg Cv(O);1;\nGuards;Reg Cv(O);5;\nSub-general;Irr Cv(S);;1\nPavisiers;Irr Bw(X);;4\nHandgunners;Irr Ps(S);;4`,
  'commands over their numbers': `Troops;Class;Commands;\n;;A;B\nC-in-C;Reg Cv(O);1;\nGuards;Reg Cv(O);5;\nSub-general;Irr Cv(S);;1\nPavisiers;Irr Bw(X);;4\nHandgunners;Irr Ps(S);;4`,
  'commands named for their generals': `Name\tType\tOrm\tAsa\tTotal\nC-in-C\tReg Cv(O)\t1\t\t1\nGuards\tReg Cv(O)\t5\t\t5\nSub-general\tIrr Cv(S)\t\t1\t1\nPavisiers\tIrr Bw(X)\t\t4\t4\nHandgunners\tIrr Ps(S)\t\t4\t4`,
  'numbered rows and a column of roles': `#,Unit,Class,General,Qty,AP\n1,Orm,Reg Cv(O),CinC,1,28\n2,Guards,Reg Cv(O),,5,40\n3,Asa,Irr Cv(S),yes,1,19\n4,Pavisiers,Irr Bw(X),no,4,20\n5,Handgunners,Irr Ps(S),,4,12`,
  'a command named once in its column': `Command,Troops,Class,Number\nLeft,C-in-C,Reg Cv(O),1\n,Guards,Reg Cv(O),5\nRight,Sub-general,Irr Cv(S),1\n,Pavisiers,Irr Bw(X),4.0\n,Handgunners,Irr Ps(S),4`,
  'titles in another language': `Tipo;Classe;Numero;Punti\nC-in-C;Reg Cv(O);1;28\nGuardie;Reg Cv(O);5;8\n;;;\nSub;Irr Cv(S);1;19\nPavesari;Irr Bw(X);4;5\nSchioppi;Irr Ps(S);4;3`,
  'a summary under the troops':
    'Command 1\nCinC RCvO\n5 RCvO\nCommand 2\nSub ICvS\n4 IBwX\n4 IPsS\n\nCommand 1: 68 AP, 6 EE\nCommand 2: 51 AP, 7 EE\nTotal 119 AP',
};

test.each(Object.keys(FORMS))('reads %s', async (form) => {
  const { army, unread, reckoning } = await entryOf(FORMS[form]!);
  expect([troopsOf(army), unread, reckoning!.differences]).toEqual([ARMY, [], []]);
});

test('a command may wrap at any space', async () => {
  const words =
    'C1- C in C Reg Cv (O), 5 x Royal guards Reg Cv O, 2 ICvO Ch, 2 IPsO\nC2- 4 Irr Bw (X), Ally general Irr Cv(S), 4 IPsS'.split(
      ' ',
    );
  const whole = troopsOf((await entryOf(words.join(' '))).army);
  expect(whole).toBe(
    'cinc Reg Cv(O), 5 Reg Cv(O), 2 Irr Cv(O) chariots, 2 Irr Ps(O) / ally Irr Cv(S), 4 Irr Bw(X), 4 Irr Ps(S)',
  );
  for (let at = 1; at < words.length; at++) {
    const text = `${words.slice(0, at).join(' ')}\n${words.slice(at).join(' ')}`;
    const { army, unread } = await entryOf(text);
    expect.soft([troopsOf(army), unread], text).toEqual([whole, []]);
  }
});

test('reads the title and the form’s fields, and keeps other words as notes', async () => {
  expect((await entryOf(FORMS['a forum post']!)).army).toMatchObject({
    name: 'Early Veldran',
    year: 1265,
    apLimit: 400,
    details: { book: 'Book 4, list 91' },
    notes: 'Hi all, here is my list for Saturday. Any thoughts?\nCheers, Bob',
  });
  expect((await entryOf(FORMS['an entry form in plain text']!)).army).toMatchObject({
    name: 'Veldran',
    player: 'Ann Smith',
    details: { book: 'Book 4, list 91' },
    notes: 'Club: Oxford',
  });
  expect(
    (await entryOf(`Marian Roman 55BC - DBM 3.2, 350 points\nWarm. Ag 3.\n${FORMS['one run']}`)).army,
  ).toMatchObject({
    name: 'Marian Roman',
    year: -55,
    edition: '3.2',
    apLimit: 350,
    details: { climate: 'Warm', aggression: 3 },
  });
});

test.each([
  [
    'blank lines part commands that have no general',
    '5 RCvO\n2 RPsO\n\n4 IBwX\n2 IPsS',
    '5 Reg Cv(O), 2 Reg Ps(O) / 4 Irr Bw(X), 2 Irr Ps(S)',
  ],
  [
    'baggage listed once is shared out',
    'CinC RCvO, 5 RCvO\nSub ICvS, 4 IBwX\n\n4 Baggage',
    'cinc Reg Cv(O), 5 Reg Cv(O), 2 Bge / sub Irr Cv(S), 4 Irr Bw(X), 2 Bge',
  ],
  [
    'a fifth command is in none',
    'CinC RCvO\nSub RCvO\nSub RCvO\nSub RCvO\nSub ICvS',
    'cinc Reg Cv(O) / sub Reg Cv(O) / sub Reg Cv(O) / sub Reg Cv(O) / none: sub Irr Cv(S)',
  ],
  [
    'what columns leave over is in none',
    'Troops,Class,No,C1,C2\nGuards,RCvO,6,2,3',
    '2 Reg Cv(O) / 3 Reg Cv(O) / none: 1 Reg Cv(O)',
  ],
])('%s', async (_, text, expected) => {
  expect(troopsOf((await entryOf(text)).army)).toBe(expected);
});

test.each([
  ['Troops,Class,No,C1,C2\nGuards,RCvO,4,2,3', 'its commands hold 5, but its count is 4'],
  ['Troops,Class,No\nGuards,RCvO,four', '“four” under “No” is not a count'],
  ['Troops,Class,No\nGuards,RCvO,2.5', 'is not a count'],
  ['Troops,Class,No\nGuards,,4', 'no class'],
  ['Troops,Class,No,Total AP\nGuards,RCvO,,32', 'no count'],
  ['No,Class,Qty,Class\n4,RCvO,3,IPsO', 'more than one class'],
])('asks about the row of %j', async (text, reason) => {
  expect((await entryOf(text)).unread).toMatchObject([{ line: 2, reason: expect.stringContaining(reason) }]);
});

test.each([
  [
    'CinC IKnO, 4 RBdO, 2 RSpS\nTotal 58 AP',
    'The army: the roster states 58 AP, and it comes to 62 at classic prices; the stated figure matches 3.2 prices',
  ],
  ['DBM 3.4\nCinC RCvO, 2 RCvO\nSub RCvO, 2 RPsO\nArmy total 76 AP', 'matches classic, 3.2 or 3.3 prices'],
  ['CinC RCvO, 5 RCvO\n8 elements', 'matches with the baggage counted'],
  ['CinC RCvO\n5 Guards RCvO @ 9', 'Guards: the roster states 9 AP each, and it comes to 8 at classic prices'],
])('explains the difference in %j', async (text, message) => {
  const { reckoning, findings } = await entryOf(text);
  expect(reckoning!.differences).toMatchObject([{ message: expect.stringContaining(message) }]);
  expect(findings).toContainEqual(
    expect.objectContaining({ severity: 'note', message: expect.stringContaining(message) }),
  );
});

test('a class with no price in the table takes the roster’s', async () => {
  expect((await entryOf('2 Irr Art(O) @ 6')).findings.map(({ message }) => message).join()).not.toContain('no price');
});
