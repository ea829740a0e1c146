import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compareLibraries } from '@shared/backup/merge';
import { partId, type StoredRecord } from '@shared/backup/records';
import { checkForEvent, type Conditions } from '@shared/event/check-for-event';
import { eventSheet } from '@shared/event/event-table';
import { EVENT, EVENT_ENTRIES } from '@shared/event/stored-event';
import { makeXlsx } from '@shared/export/xlsx';
import { heldTo, isListOnly, readAs, type Arrival } from '@shared/import/arrival';
import { answer, setAside, type Doubt } from '@shared/import/draft';
import { readingOf, type Source } from '@shared/import/entry';
import { readFile } from '@shared/import/read-file';
import { STARTER_LISTS } from '@shared/lists/starter-lists';
import { FEUDAL, fixture, fixturePath, VELDRA } from '../../support/armies';
import { libraryBytes, readLibrary } from '../../support/library';
import { entryOf, troopsOf } from './reading';

const TERMS = { apLimit: 400, edition: 'classic', scale: 'normal' } as const;
const conditions: Conditions = { ...TERMS, lists: STARTER_LISTS, prices: {} };
const arrivalOf = (source: Source, id = 'a'): Arrival => ({ id, file: id, digest: '', source, terms: {} });

async function arrive(content: string | Uint8Array, name = 'entry.txt') {
  const read = await readFile(name, typeof content === 'string' ? new TextEncoder().encode(content) : content);
  if (!read.ok) throw new Error(read.reason);
  return arrivalOf(read.value[0]!, name);
}

test('entries of every format, mended or not, come back sound from a backup and are judged the same', async () => {
  const files = ['rosters', 'ald', 'lists']
    .flatMap((folder) => readdirSync(fixturePath(folder)).map((name) => `${folder}/${name}`))
    .filter((name) => !name.endsWith('.json'));
  const oddRows = '<row quantity="x"/><row quantity="0"/><row quantity="2" drill="Fort" type="TF" adjustment="camp"/>';
  let { draft } = (await arrive('CinC RCvO\n6 AxO\n3 beers')).source as Source & { kind: 'roster' };
  const [, asked, stray] = readingOf(draft).lines;
  draft = setAside(answer(draft, asked!, asked!.parts[0] as Doubt, 'Irr Ax(O)'), stray!);
  const arrivals = [
    ...(await Promise.all(files.map((name) => arrive(readFileSync(fixturePath(name)), name.replace('/', ' '))))),
    await arrive(fixture('format-1/army.sgarmy'), 'army.sgarmy'),
    await arrive(`<army name="Odd"><rows>${oddRows}</rows></army>`, 'odd.xml'),
    { ...arrivalOf({ kind: 'roster', title: 'Mended', draft }), terms: { player: 'Ann', year: null } },
  ];
  const stored: StoredRecord[] = [
    [EVENT, EVENT, { terms: { ...TERMS, name: '' }, entries: arrivals.map(({ id }) => id), refusals: [] }],
    ...arrivals.map((arrival): StoredRecord => [EVENT_ENTRIES, partId(EVENT, arrival.id), arrival]),
  ];

  const { records } = readLibrary(libraryBytes(stored));
  expect(compareLibraries(records, [])).toMatchObject([{ name: 'Tournament entries', fault: undefined }]);
  const sheetOf = (some: Arrival[]) =>
    eventSheet(
      some.map((one) => checkForEvent(one, conditions).row),
      [],
    );
  expect(sheetOf(records.slice(1).map(([, , arrival]) => arrival as Arrival))).toEqual(sheetOf(arrivals));
  expect(compareLibraries(records.slice(0, -1), [])).toMatchObject([{ standing: 'damaged' }]);
});

test('an entry is held to a starter list only when that is picked', async () => {
  const entry = await arrive('Hunnic, 400 AD\nCinC IKnO\n6 IKnO');
  expect(checkForEvent(entry, conditions).entry.army.list).toBeNull();
  expect(checkForEvent(heldTo(entry, 'starter-hunnic'), conditions).row.list).toBe('Hunnic, 400 AD');
});

test('text is read the other way when the player says so', async () => {
  const list = await arrive(VELDRA);
  expect(readAs(list, 'army').source.kind).toBe('roster');
  expect(isListOnly(readAs(readAs(list, 'army'), 'list'))).toBe(true);
  const dba = readAs(await arrive(FEUDAL), 'army');
  expect([dba.source.kind, isListOnly(dba), isListOnly(readAs(dba, 'list'))]).toEqual(['list', false, true]);
});

test('full-width digits and brackets are read, in a workbook and in text', async () => {
  const rows = [
    ['Troops', 'Class', 'Number'],
    ['C-in-C', 'Reg Cv(O)', '１'],
    ['Spears', 'Reg Sp（O）', '１２'],
  ];
  for (const content of [await makeXlsx(rows.map((cells) => ({ cells }))), 'CinC RCvO\n１２ x Spears Reg Sp（O）'])
    expect(troopsOf((await entryOf(content)).army)).toBe('cinc Reg Cv(O), 12 Reg Sp(O)');
});

test('a code fence is not the title, and a joiner stays only where it is spelling', async () => {
  const { army } = await entryOf('```text\nMarch of Veldra\nCinC RCvO\n6\u200d x سواره\u200cنظام Reg Cv(O)\n```');
  expect([army.name, army.rows[1]?.name, army.notes]).toEqual(['March of Veldra', 'سواره\u200cنظام', '']);
});
