import { expect, test } from 'vitest';
import { ownSheetText } from '@shared/import/book/own-sheet';
import { entryOf, troopsOf } from '../import/reading';

const textOf = (sheet: string): string => ownSheetText(sheet.split('\n').map((row) => row.split('|')))!;

const DBM = `Veldra
DBM at normal scale · 60 of 400 AP · classic prices
Player|Army list|Book and list number|Date
Ann|Veldra (unofficial starter list)||1120 AD
Troops|Class|AP|Cmd 1|No.|Total AP|EE
C-in-C|Irr Kn(O)|20|1|1|20|1
Knights|Irr Kn(O)|10|4|4|40|4
AP|||60||army 60|
Break point|||2||army 2.5|
Kn(O)|Kn(O)|Kn(O)|Kn(O)`;

const DBA = `Host
DBA 3.0 · 12 elements and a camp
No.|Element|Troops|Fights as
1|3Kn|Knights|Kn
2|Cv|Cavalry|Cv|General
3|LH|Light horse (Riders (Later) ally)|LH`;

test.each([
  ['as printed', DBM],
  ['with titles in capitals', DBM.replace(/^(?:Player|Troops|AP|Break).*/gm, (row) => row.toUpperCase())],
  ['with spaces round its cells', DBM.replaceAll('|', ' | ')],
])('a DBM sheet is read %s', async (_, sheet) => {
  const { army, unread } = await entryOf(textOf(sheet));
  expect([army.player, army.year, troopsOf(army), unread]).toEqual(['Ann', 1120, 'cinc Irr Kn(O), 4 Irr Kn(O)', []]);
});

test('troops whose figures were lost are asked about', async () => {
  const { unread } = await entryOf(textOf(DBM.replace('\nAP|', '\nLevy Irr Hd(O)\nAP|')));
  expect(unread.map(({ text }) => text)).toEqual(['Levy Irr Hd(O)']);
});

test('a leader is not part of the region, nor a count part of a name', async () => {
  const { army } = await entryOf(
    textOf(
      DBM.replace('\nTroops', '\nRegion|Terrain|Climate|Aggression\nThe north; Orm|Rv|Cold|2\nTroops').replace(
        'Knights|Irr Kn(O)|10|4|',
        'Knights; 1 in no command|Irr Kn(O)|10|3|',
      ),
    ),
  );
  expect(army.details).toMatchObject({ region: 'The north', leader: 'Orm' });
  expect(army.rows[1]).toMatchObject({ name: 'Knights', unassigned: 1 });
});

test('what the sheet says of a list is not its name', () => {
  expect(textOf(DBM)).toContain('Army list: Veldra\n');
  expect(textOf(DBM.replace('Veldra (unofficial starter list)', 'Freehand, with no list'))).not.toContain('Army list');
});

test.each([
  ['as printed', DBA],
  ['with titles in capitals', DBA.replace(/^No.*/m, (row) => row.toUpperCase())],
  ['with an organiser’s marks', DBA.replace(/^\d.*/gm, '$&|checked')],
])('a DBA sheet keeps its general and its allies %s', (_, sheet) =>
  expect(textOf(sheet).split('\n').slice(2)).toEqual(['1x3Kn', '1xCv (Gen)', '1xLH (Riders ally)']),
);
