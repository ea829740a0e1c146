import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Army, DbaArmy } from '@shared/army/army';
import { allyTwelve, changeTwelve, makeBig, moveToCommand } from '@shared/army/big-battle';
import { addAlly } from '@shared/army/dba-allies';
import { reviewDbaArmy } from '@shared/army/dba-army';
import { newArmy } from '@shared/army/new-army';
import { exportArmy } from '@shared/export/formats';
import { checkSource } from '@shared/import/checked-army';
import { readFile } from '@shared/import/files/read-file';
import { makeDbaElement } from '@shared/lists/model/dba-list';
import { STARTER_LISTS } from '@shared/lists/shelf/starter-lists';
import { armySheet } from '@shared/print/army-sheet';
import { randomDbaArmy } from '@shared/solver/random-dba';
import { bookTools } from '../../../src-main/cli/book-tools';
import { renderPdf } from '../../../src-main/cli/render-pdf';
import { shelved, start, VELDRA } from '../../support/armies';
import { entryOf, troopsOf } from './reading';

const HOST = shelved('Host\nAllies: Riders\n1xCv (Gen), 2x3Kn, 6x4Bd or 3Ax, 3xPs');
const RIDERS = shelved('Riders\n1xCv or 3Kn (Gen), 2xCv, 7xLH, 2xPs');
const host = newArmy('a', HOST, []) as DbaArmy;

/** Each element with its command, in no order. */
const fielded = (army: Army): string[] =>
  reviewDbaArmy(army as DbaArmy)
    .slots.map(({ element, general, command, ally }) => [command, makeDbaElement(element), general, ally].join())
    .sort();

const lists = fc.constantFrom(...STARTER_LISTS.filter(({ game }) => game === 'DBA'));
const moves = fc.array(fc.tuple(fc.nat(2), fc.nat(11), fc.nat(2)), { maxLength: 5 });

describe.each(['text', 'markdown'] as const)('as %s', (format) => {
  async function expectReadBack(army: DbaArmy, list: typeof HOST) {
    const text = (await exportArmy(army, format)) as string;
    for (const terms of [{}, { lists: [list] }]) {
      const back = await entryOf(text, 'army.txt', terms);
      expect(back.unread, text).toEqual([]);
      expect(fielded(back.army), text).toEqual(fielded(army));
      expect(back.verdict.legal, text).toBe(reviewDbaArmy(army).verdict.legal);
    }
  }

  test('a Big Battle army reads back, by itself and under its list', () =>
    fc.assert(
      fc.asyncProperty(lists, fc.nat(), moves, ({ text }, seed, moved) => {
        const list = shelved(text);
        let army = makeBig(newArmy('a', list, []) as DbaArmy, true);
        for (const at of [0, 1, 2]) army = changeTwelve(army, at, (twelve) => randomDbaArmy(twelve, `${seed} ${at}`));
        for (const move of moved) army = moveToCommand(army, ...move);
        return expectReadBack(army, list);
      }),
      { seed: 1, numRuns: 15, endOnFailure: true },
    ));

  test('an allied command reads back', () => expectReadBack(allyTwelve(makeBig(host, true), 2, RIDERS), HOST));

  test('an ally’s three elements read back', () => expectReadBack(addAlly(host, RIDERS), HOST));
});

const typed = (third: string) =>
  `Big Battle\nCommand 1: 1xCv (Gen), 6x3Kn, 2xPs\nCommand 2: 1xCv (Gen), 14x4Bd\nCommand 3: ${third}`;

test('a typed Big Battle army keeps its uneven commands', async () => {
  const { army } = await entryOf(typed('1xCv (Gen), 4x3Ax, 7xPs'));
  const sizes = ['0', '1', '2'].map((command) => fielded(army).filter((slot) => slot.startsWith(command)).length);
  expect(sizes).toEqual([9, 15, 12]);
});

test('a Big Battle army that is short of elements says so, and nothing else', async () => {
  const { findings } = await entryOf(`Player: Ann\n${typed('1xCv (Gen), 4x3Ax')}`);
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringContaining('29 elements, and a Big Battle army has 36'),
  ]);
});

describe('a printed army sheet reads back', () => {
  async function printedAndRead(army: Army): Promise<Army> {
    const sources = await readFile('sheet.pdf', new Uint8Array(await renderPdf(armySheet(army, 'A4'))), bookTools);
    if (!sources.ok) throw new Error(sources.reason);
    return checkSource(sources.value[0]!).army;
  }

  test.each([
    ['DBA', host],
    ['DBA with an ally', addAlly(host, RIDERS)],
    ['Big Battle', moveToCommand(allyTwelve(makeBig(host, true), 2, RIDERS), 1, 4, 0)],
  ])('%s', async (_, army) => expect(fielded(await printedAndRead(army))).toEqual(fielded(army)));

  test('DBM, with the baggage that the sheet lists', async () => {
    const army = start(VELDRA);
    expect(troopsOf((await printedAndRead(army)) as typeof army)).toBe(
      troopsOf(army)
        .split(' / ')
        .map((command) => `${command}, 2 Bge`)
        .join(' / '),
    );
  });
});
