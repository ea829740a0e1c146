import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Army, DbaArmy } from '@shared/army/army';
import { addContingent } from '@shared/army/compulsory';
import { makeVerdict, standingOf } from '@shared/army/finding';
import { newArmy } from '@shared/army/new-army';
import { dbaText } from '@shared/export/text';
import { distinctLabel, labelsOf } from '@shared/import/file-labels';
import { heldTo, type ImportItem } from '@shared/import/import-item';
import { listNamedBy } from '@shared/import/named-list';
import { draftOf } from '@shared/import/roster/draft';
import type { Source } from '@shared/import/source';
import { parseList } from '@shared/lists/read/parse-list';
import { shelve } from '@shared/lists/shelf/shelf';
import { STARTER_LISTS } from '@shared/lists/shelf/starter-lists';
import { tournamentSheetPdf } from '@shared/print/tournament-sheet';
import { randomDbaArmy } from '@shared/solver/random-dba';
import { makeFile } from '@shared/stored/files/file';
import { checkEntry } from '@shared/tournament/check-entry';
import { tournamentLists } from '@shared/tournament/tournament-lists';
import { tally, tournamentSheet } from '@shared/tournament/tournament-table';
import { DUNE, FEUDAL, shelved, start, VELDRA } from '../../support/armies';
import { strategikon } from '../../support/command';
import { scratchFolder } from '../../support/scratch';

const TERMS = { apLimit: 400, edition: '3.2', scale: 'normal' } as const;
const listOf = (id: string, text: string) => shelve(id, text, parseList(text));
const itemOf = (source: Source): ImportItem => ({ id: 'a', file: 'a.txt', digest: '', source, terms: {} });
const roster = (text: string): Source => ({ kind: 'roster', title: 'a', draft: draftOf(text) });
const armyFile = (army: Army) => itemOf({ kind: 'army', title: 'a', army });
const check = (item: ImportItem, added: ReturnType<typeof listOf>[] = [], prices = {}) =>
  checkEntry(item, { ...TERMS, prices, lists: tournamentLists(added, []) });

const army = start(VELDRA, { choices: ['lowlands'], edition: '3.2' });
const cheap = { ...army, prices: { 'classic/Irr Kn(O)': 2, '3.2/Irr Kn(O)': 2, 'EE/Irr Sp(I)': 4 } };
const TROOPS = '\nC1: CinC IKnO, 4 IKnO, 12 ISpI\nC2: Sub IKnO, 8 IPsO, 6 IAxO';

test('the tournament’s prices win over an army file’s own, and the entry says so', () => {
  const { row } = check(armyFile(cheap));
  const honest = check(armyFile(army)).row;
  expect(row).toMatchObject({ ap: honest.ap, equivalents: honest.equivalents });
  expect(row.findings).toContainEqual(expect.objectContaining({ message: expect.stringContaining('of its own') }));
});

test('prices that come only from the list that an entry carries are pointed out', () => {
  const item = armyFile(start(VELDRA.replace('Sp (I) @ 3AP', 'Sp (I) @ 1AP')));
  const { row } = checkEntry(item, { ...TERMS, edition: 'classic', prices: {}, lists: tournamentLists([], []) });
  expect(row.findings.map(({ message }) => message)).toContainEqual(expect.stringMatching(/own copy.*Spearmen/));
});

test('the organiser’s own changes apply to army files too', () => {
  expect(check(armyFile(cheap), [], { '3.2/Irr Sp(I)': 8 }).row.ap).toBe(check(armyFile(army)).row.ap! + 12);
});

test('check --edition uses the table’s prices, and without it the file’s', async () => {
  const file = join(scratchFolder(), 'a.sgarmy');
  writeFileSync(file, makeFile('army', cheap));
  const entryWith = async (...flags: string[]) =>
    JSON.parse((await strategikon('check', file, ...flags, '--json')).stdout)[0];
  expect(await entryWith('--edition', '3.2')).toMatchObject({
    ap: check(armyFile(army)).row.ap,
    legal: true,
    standing: 'notFullyChecked',
    verdict: expect.stringContaining('by the player’s own copy of the list'),
  });
  expect((await entryWith()).ap).toBeLessThan(check(armyFile(army)).row.ap!);
});

test('an entry says which of its lists were its own copies', () => {
  const allied = armyFile(addContingent(army, 'dune-ally'));
  const [veldra, dune] = [listOf('v', VELDRA), listOf('d', DUNE)];
  expect(check(allied).row.verdict.carried).toBe('list');
  expect(check(allied, [veldra]).row.verdict.carried).toBe('allies');
  expect(check(allied, [veldra, dune]).row.verdict.carried).toBeUndefined();
});

test.each([
  ['March of Veldra with Dune Emirate allies', 'March of Veldra'],
  ['Dune Emirate with March of Veldra allies', 'Dune Emirate'],
  ['March of Veldra (Dune Emirate ally)', 'March of Veldra'],
  ['March of Veldra + Dune Emirate', 'March of Veldra'],
  ['March of Veldra allied to the Dune Emirate', 'March of Veldra'],
  ['Dune Emirate allies for the March of Veldra', 'March of Veldra'],
  ['Later March of Veldra', 'Later March of Veldra'],
  ['Fenfolk with Dune Emirate allies', undefined],
  ['Dune Emirate and March of Veldra', undefined],
])('“%s” names the list %s', (title, name) => {
  const lists = [DUNE, VELDRA, VELDRA.replace(/March of/i, 'LATER MARCH OF')].map((text) => shelved(text));
  expect(listNamedBy(roster(`Army: “${title}”${TROOPS}`), lists)?.name).toBe(name);
});

test('a list added later takes the place of its namesake, even where that was picked', () => {
  const added = [listOf('new', VELDRA.replace('4-14', '5-14')), listOf('old', VELDRA)];
  const entry = itemOf(roster(`March of Veldra, 1260 AD${TROOPS}`));
  expect(check(entry, added).listId).toBe('new');
  expect(check(heldTo(entry, 'old'), added).listId).toBe('new');
});

test('namesakes for different periods are told apart by the entry’s year', () => {
  const added = [listOf('late', VELDRA.replace('1120', '1400').replace('1340', '1500')), listOf('early', VELDRA)];
  expect(check(itemOf(roster(`March of Veldra, 1260 AD${TROOPS}`)), added).listId).toBe('early');
});

test('a DBA entry is passed only by a list that offers its elements', () => {
  const text = dbaText(newArmy('a', shelved(FEUDAL), []) as DbaArmy, 'text');
  const standing = (written: string, added = [listOf('f', FEUDAL)]) =>
    standingOf(check(itemOf({ kind: 'dbaRoster', title: 'a', text: written }), added).row.verdict);
  expect(standing(text, [])).toBe('notFullyChecked');
  expect(standing(text)).toBe('legal');
  expect(standing(text.replace(/(\d x ).*\n*$/, '$1El'))).toBe('notLegal');
});

test('the table, its export and its sheet say what was not checked, in none of the reader’s words', () => {
  const rows = [`Veldra${TROOPS}`, `Veldra${TROOPS}\n4 AxO`].map((text) => check(itemOf(roster(text))).row);
  const table = { terms: { ...TERMS, name: '' }, rows, lists: [{ file: 'b.txt', name: 'Dune' }], refusals: [] };
  expect(tally(rows)).toBe('2 entries, 1 with faults, 1 not fully checked');
  expect(makeVerdict(rows[0]!.verdict)).toBe('not checked against a list');
  for (const written of [tournamentSheet(table), tournamentSheetPdf(table, 'A4').content].map((x) =>
    JSON.stringify(x),
  )) {
    expect(written).toMatch(/A line of the roster could not be counted: “4 Ax/);
    expect(written).toContain('b.txt');
    expect(written).not.toContain('not understood');
  }
});

test('check gives the open questions of an ally’s list', async () => {
  const [file, own, ally] = ['a.sgarmy', 'v.txt', 'd.txt'].map((name) => join(scratchFolder(), name)) as string[];
  writeFileSync(file!, makeFile('army', addContingent(army, 'dune-ally')));
  writeFileSync(own!, VELDRA);
  writeFileSync(ally!, `${DUNE}\n\nLevy - Irr Hd (O)`);
  const { stdout, status } = await strategikon('check', file!, '--list', own!, '--list', ally!, '--json');
  expect(JSON.parse(stdout)).toMatchObject([{ unread: [{ text: 'Levy - Irr Hd (O)' }] }]);
  expect(status).toBe(1);
});

test('files of one name are told apart by their folders, or else by a number', () => {
  expect(labelsOf(['all/ann/entry.txt', 'all/bob/entry.txt'])).toEqual(['ann/entry.txt', 'bob/entry.txt']);
  expect(labelsOf(['ann/entry.txt', 'bob/entry.txt'])).toEqual(['ann/entry.txt', 'bob/entry.txt']);
  expect(distinctLabel('entry.txt', new Set(['entry.txt', 'entry.txt (2)']))).toBe('entry.txt (3)');
});

test('an exported DBA army of any choices is passed by its own list', () => {
  for (const list of STARTER_LISTS.filter(({ game }) => game === 'DBA')) {
    const text = dbaText(randomDbaArmy(newArmy('a', list, []) as DbaArmy, list.name), 'text');
    const { row } = check(itemOf({ kind: 'dbaRoster', title: 'a', text }), [{ ...list, id: 'own' }]);
    expect(row.verdict, text).toMatchObject({ legal: true });
    expect(row.verdict.noList, text).toBeUndefined();
  }
});
