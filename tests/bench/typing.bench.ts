import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { StoredRecord } from '@shared/stored/records';
import type { Holding } from '@shared/collection/collection';
import { parseList } from '@shared/lists/read/parse-list';
import { shelve } from '@shared/lists/shelf/shelf';
import { libraryBytes } from '../support/library';
import { goTo, railLink } from '../support/rail';
import { libraryRecords } from './armies.bench';
import { APP_URL, longestTask, report, storeRecords, timeScreen, watchTasks, withApp } from './harness';

const WORDS = [...'the old guard of 12', ...Array<string>(19).fill('Backspace')];
const BURST = 6;
const CLASSES = ['Irr Kn (O)', 'Reg Sp (I)', 'Irr LH (F)', 'Reg Bw (O)', 'Irr Ax (S)'];
const ROSTER = readFileSync('tests/fixtures/rosters/table.txt', 'utf8');

/** All the script that a keystroke sets off before the next, in processor time; and what is left for a pause. */
async function reportTyping(page: Page, name: string) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')!.value;
  await page.waitForTimeout(1000);
  const [samples, pauses]: [number[], number[]] = [[], []];
  for (const key of WORDS) {
    const before = await spent();
    await page.keyboard.press(key);
    await page.waitForTimeout(40);
    samples.push((await spent()) - before);
    if (samples.length % BURST > 0) continue;
    await page.waitForTimeout(400);
    pauses.push((await spent()) - before - samples.at(-1)!);
  }
  await session.detach();
  report(`A keystroke in ${name}`, samples, { p95: 8 });
  if (Math.max(...pauses) > 1) report('  at a pause in the typing', pauses, { p95: 50 });
}

async function reportScreen(page: Page, name: string, selector: string) {
  const [painted, tasks]: [number[], number[]] = [[], []];
  for (let run = 0; run < 5; run++) {
    await goTo(page, 'Battles');
    const link = await railLink(page, name.split(',')[0]!);
    await page.waitForTimeout(250);
    await longestTask(page);
    painted.push(await timeScreen(page, () => link.click(), selector));
    await page.waitForTimeout(1500);
    tasks.push(await longestTask(page));
  }
  report(`Show ${name}`, painted, 100);
  report('  the longest task; 0 if none passed 50 ms', tasks, 50);
}

function longList(lines: number): StoredRecord[] {
  const line = (index: number) =>
    index % 5 === 4
      ? `Upgrade band B${index - 1} to Reg Bd (O) @ 7AP 0-2`
      : `Band B${index} - ${CLASSES[index % 5]} @ 5AP 0-${4 + (index % 9)}`;
  const troops = Array.from({ length: lines }, (_, index) => line(index));
  const [id, text] = [`long-${lines}`, ['Host 1100 AD - 1200 AD', 'C-in-C - Irr Kn (O) 1', ...troops].join('\n')];
  return [
    ['lists', id, { id, text }],
    ['listSummaries', id, { ...shelve(id, text, parseList(text)), updatedAt: 0 }],
  ];
}

const holding = (index: number): Holding => ({
  id: String(index),
  name: `Box ${index}`,
  figures: { type: index % 2 ? 'Sp' : 'Cv' },
  painted: 4,
  unpainted: 2,
  standsInFor: [],
});

async function choose(page: Page, button: string, files: { name: string; buffer: Buffer }[]) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles(files.map((file) => ({ ...file, mimeType: '' })));
}

/** The screens that are typed in besides the builder, each well filled, with 1,000 armies and 300 lists stored. */
export const bench = () =>
  withApp(async (page) => {
    const records = libraryRecords(1000, 300);
    const holdings = Array.from({ length: 500 }, (_, index) => holding(index));
    await storeRecords(page, [
      ...records,
      ...longList(100),
      ...longList(350),
      ['collection', 'collection', { holdings }],
    ]);
    await watchTasks(page);
    await page.reload();

    for (const lines of [100, 350]) {
      await page.goto(`${APP_URL}#/lists/long-${lines}`);
      await page.getByRole('button', { name: `Go to line ${lines}`, exact: true }).waitFor();
      await page.getByRole('button', { name: 'Go to line 8', exact: true }).click();
      await page.keyboard.press('Home');
      await reportTyping(page, `a list of ${lines} lines`);
    }

    await reportScreen(page, 'Collection, 500 rows', '.holdings td');
    await page.locator('.shopping-armies input').first().check();
    await page.getByLabel('Name of Box 0', { exact: true }).focus();
    await reportTyping(page, 'a row of the collection');
    await page.getByLabel('Search the collection').focus();
    await reportTyping(page, 'the collection’s search');

    await page.goto(`${APP_URL}#/armies/import`);
    await page.getByLabel('Roster or list').fill(ROSTER);
    await page.getByRole('button', { name: 'Read it' }).click();
    await page
      .getByRole('button', { name: /^Match to|^Add to library/ })
      .last()
      .waitFor();
    await page.getByLabel('Player').focus();
    await reportTyping(page, 'the import’s preview');

    await page.goto(`${APP_URL}#/tournament`);
    const entries = Array.from({ length: 200 }, (_, index) => ({ name: `${index}.txt`, buffer: Buffer.from(ROSTER) }));
    await choose(page, 'Add files…', entries);
    await page.getByText('200 entries,').waitFor();
    await reportScreen(page, 'Tournament, 200 entries', '.entries tbody td');
    await page.getByLabel('Tournament name').focus();
    await reportTyping(page, 'the name of an event of 200 entries');
    await page.getByRole('button', { name: '0.txt', exact: true }).click();
    await page.getByLabel('Player').focus();
    await reportTyping(page, 'one of its entries');
    await page.keyboard.press('Escape');

    await page.goto(`${APP_URL}#/backups`);
    await choose(page, 'Import a library…', [{ name: 'club.sglibrary', buffer: libraryBytes(records) }]);
    await page.getByLabel('Search by name or kind').focus();
    await reportTyping(page, 'the search of a library file');
  });
