import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import type { DbmArmy } from '@shared/army/army';
import { addTo, rowFor } from '@shared/army/edit';
import { newDbmArmy } from '@shared/army/new-army';
import { reviewArmy } from '@shared/army/review';
import { summariseArmy } from '@shared/army/summary';
import { makeFile } from '@shared/stored/files/file';
import { parseList } from '@shared/lists/read/parse-list';
import { shelve, starterId } from '@shared/lists/shelf/shelf';
import { goTo, railLink } from '../support/rail';
import {
  APP_URL,
  report,
  storeRecords,
  time,
  timeCommand,
  timeInput,
  timeLoad,
  timeScreen,
  withApp,
  type Response,
} from './harness';

export const SHELF = readdirSync('resources/lists')
  .filter((file) => file.endsWith('.txt'))
  .map((file) => {
    const text = readFileSync(`resources/lists/${file}`, 'utf8');
    return shelve(starterId(file.slice(0, -4)), text, parseList(text));
  });
const DBM_LISTS = SHELF.filter(({ game }) => game === 'DBM');

/** Random troops up to the limit, so mostly illegal: the checker's worse case. */
export function randomArmy(seed: number, apLimit = 500): DbmArmy {
  const random = seedrandom(`army ${seed}`);
  let army = newDbmArmy(`army-${seed}`, DBM_LISTS[seed % DBM_LISTS.length]!, SHELF, { apLimit });
  const offers = [...reviewArmy(army).resolved!.offers.values()].filter(({ option }) => !option.role);
  while (reviewArmy(army).totals.ap < 2 * apLimit - 20) {
    army = addTo(army, rowFor(offers[Math.floor(random() * offers.length)]!), Math.floor(random() * 4), 2);
  }
  return army;
}

const ARMIES = Array.from({ length: 24 }, (_, seed) => randomArmy(seed));
const armyAt = (index: number): DbmArmy => {
  const army = ARMIES[index % ARMIES.length]!;
  return { ...army, id: `army-${index}`, name: `${army.name} ${index}`, tags: [`season ${index % 12}`] };
};

export function libraryRecords(armies: number, lists: number): [string, string, unknown][] {
  const summaries = ARMIES.map(summariseArmy);
  return [
    ...Array.from({ length: armies }, (_, index) => armyAt(index)).flatMap(
      (army, index): [string, string, unknown][] => [
        ['armies', army.id, army],
        [
          'armySummaries',
          army.id,
          {
            ...summaries[index % ARMIES.length],
            id: army.id,
            name: army.name,
            tags: army.tags,
            updatedAt: 1e12 + index,
          },
        ],
      ],
    ),
    ...Array.from({ length: lists }, (_, index) => index).flatMap((index): [string, string, unknown][] => {
      const source = SHELF[index % SHELF.length]!;
      const list = { id: `list-${index}`, text: `Club ${index} ${source.text}` };
      return [
        ['lists', list.id, list],
        ['listSummaries', list.id, { ...source, ...list, name: `Club ${index} ${source.name}`, updatedAt: 1e12 }],
      ];
    }),
  ];
}

function benchCore() {
  // A copy is reviewed afresh, as after an edit.
  const review = (run: number) => reviewArmy({ ...ARMIES[Math.floor(run / 100) % ARMIES.length]! });
  time(2400, review);
  report('Reprice and check a 500 AP army', time(2400, review), 1);
  report(
    'Read a list',
    time(200, (run) => parseList(`${DBM_LISTS[run % DBM_LISTS.length]!.text}\n${' '.repeat(run)}`)),
  );
}

function benchCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'strategikon-bench-'));
  const files = Array.from({ length: 400 }, (_, index) => join(folder, `${index}.json`));
  files.forEach((file, index) => writeFileSync(file, makeFile('army', armyAt(index))));
  report('strategikon list', timeCommand(7, ['list', 'tests/fixtures/lists/veldra.txt']));
  report('strategikon check, 40 armies', timeCommand(5, ['check', ...files.slice(0, 40)]));
  report('strategikon check, 400 armies', timeCommand(3, ['check', ...files]));
  report('strategikon print', timeCommand(3, ['print', files[0]!, '--out', join(folder, 'sheet.pdf')]));
  rmSync(folder, { recursive: true });
}

const benchApp = (armies: number, lists: number) =>
  withApp(async (page) => {
    const size = `${armies} armies, ${lists} lists`;
    await storeRecords(page, libraryRecords(armies, lists));
    report(`Load to the last army (${size})`, await timeLoad(page, 7, `${APP_URL}#/armies/army-1`, '.base-figure'));

    const print = async () => {
      const took = await timeScreen(page, () => page.getByRole('button', { name: 'Print' }).click(), '.pdf-page');
      await page.keyboard.press('Escape');
      return took;
    };
    const reload = () => timeLoad(page, 1, `${APP_URL}#/armies/army-1`, '.base-figure');
    const atOnce: number[] = [];
    for (let run = 0; run < 3; run++) {
      atOnce.push(await print());
      await reload();
    }
    report('Print to the preview, the moment that the app is open', atOnce, 400);

    const edits: Response[] = [];
    await page.locator('[data-command="1"]').nth(8).focus();
    for (let run = 0; run < 100; run++)
      edits.push(await timeInput(page, 'keydown', () => page.keyboard.press(run % 4 < 2 ? '+' : '-')));
    report(
      `An edit, script (${size})`,
      edits.map(({ script }) => script),
      { p95: 8 },
    );
    report('Edits not shown in the next frame, of 100', [edits.filter(({ nextFrame }) => !nextFrame).length], 0, '');

    const sheets: number[] = [];
    for (let run = 0; run < 6; run++) sheets.push(await print());
    report('Print to the preview, first time', sheets.slice(0, 1), 400);
    report('Print to the preview, again', sheets.slice(1));

    const screens = { Armies: '.army-row', Lists: '.catalogue-row', Prices: '.price-cell' };
    const shown = new Map<string, number[]>();
    for (let run = 0; run < 5; run++) {
      for (const [name, selector] of Object.entries(screens)) {
        const link = await railLink(page, name);
        shown.set(name, [...(shown.get(name) ?? []), await timeScreen(page, () => link.click(), selector)]);
      }
    }
    for (const [name, samples] of shown) report(`Show ${name} (${size})`, samples, 100);

    await goTo(page, 'Armies');
    await page.getByLabel('Search armies').focus();
    const keys: Response[] = [];
    for (const word of ['roman 4', 'season 11', 'hun', 'byz 5']) {
      for (const key of [...word, ...Array<string>(word.length).fill('Backspace')])
        keys.push(await timeInput(page, 'input', () => page.keyboard.press(key)));
    }
    report(
      `A search keystroke, script (${size})`,
      keys.map(({ script }) => script),
      { p95: 8 },
    );
  });

export async function bench() {
  benchCore();
  benchCommand();
  await benchApp(50, 10);
  await benchApp(5000, 300);
}
