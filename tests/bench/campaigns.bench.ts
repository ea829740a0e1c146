import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { recordOf } from '../../shared/campaign/audit';
import type { CampaignHistory } from '../../shared/campaign/history';
import { makeCampaignFile } from '../../shared/stored/files/campaign-file';
import { largeCampaign } from '../support/campaigns';
import { APP_URL, percentile, report, timeCommand, timeInput, timeLoad, timeScreen, withApp } from './harness';

const RUNS = 9;
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const saved = (page: Page) => page.locator('.save-state[data-state=saved]').waitFor({ timeout: 120_000 });

/** Through the app's own import, so that it is stored as a user's would be. */
async function load(page: Page, file: string) {
  await page.goto(`${APP_URL}#/campaigns`);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open…').click()]);
  const start = performance.now();
  await chooser.setFiles(file);
  await page.locator('.campaign-tasks').waitFor({ timeout: 300_000 });
  await saved(page);
  return { address: page.url(), took: performance.now() - start };
}

/** From the click until the next turn is on screen and on disk. Each is undone again. */
async function timeEndTurn(page: Page, address: string) {
  const samples: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await page.goto(`${address}/turn~end`);
    await button(page, 'End the turn').waitFor();
    samples.push(
      await timeScreen(
        page,
        () => button(page, 'End the turn').click(),
        '.app:has(.save-state[data-state=saved]) .campaign-tasks',
      ),
    );
    await button(page, 'Undo').click();
    await page.getByText(/^Undone/).waitFor();
    await button(page, 'Dismiss').click();
    await saved(page);
  }
  return samples;
}

/** Reads the main thread's CPU time which, unlike a long task, is not swollen by other work on the machine. */
async function cpuClock(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () =>
    1000 * (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
}

const tab = (name: string) => `.campaign-tabs a[href$=${name}]`;
const under = (name: string, selector: string) => `main:has(${tab(name)}[aria-current]) ${selector}`;
/** What is clicked, and what shows that its screen is there. */
const SCREENS: Record<string, [click: string, shown: string]> = {
  Map: [tab('map'), '[data-place]'],
  'Map, zoomed in': ['[aria-label="Zoom in"]', '[data-place]'],
  'Map, zoomed in again': ['[aria-label="Zoom in"]', '[data-place]'],
  Turn: [tab('turn'), '.campaign-march'],
  'The turn’s preview': ['text=End turn 200…', 'dialog .campaign-changes'],
  'Turn, on cancelling that': ['dialog >> text=Cancel', 'body:not(:has(dialog))'],
  Battles: [tab('battles'), under('battles', '.panel + .panel p')],
  'A battle': ['text=Open the battle', '.campaign-bases'],
  Realms: [tab('realms'), '.campaign-facts'],
  Ledger: [tab('treasury'), '.campaign-entry [role=cell]'],
  Forecast: ['text=Forecast and loans', under('treasury', '.table')],
  Charts: ['text=Charts', '.campaign-chart svg'],
  Reports: [tab('reports'), '.campaign-report'],
  'A private report': [
    '.campaign-index .realm >> nth=0',
    '.campaign-report section + section + section + section + section',
  ],
  History: [tab('history'), '.campaign-steps summary'],
  'History, a turn earlier': ['[aria-label="Earlier turn"]', '.campaign-steps li + li + li'],
  'The entries of a turn’s end': ['.campaign-steps summary >> nth=-1', '.campaign-entries'],
  Settings: [tab('settings'), '.campaign-hash'],
  Overview: [tab('overview'), '.campaign-tasks'],
};

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  tdur?: number;
}

/** The most CPU time that one task of the page took, from a trace, after each mark whose name starts with "screen". */
function longestTasks(events: TraceEvent[]) {
  const marks = events.filter(({ name }) => name.startsWith('screen ')).sort((a, b) => a.ts - b.ts);
  const tasks = events.filter(
    ({ name, pid, tid }) => /RunTask$/.test(name) && pid === marks[0]!.pid && tid === marks[0]!.tid,
  );
  return marks.map((mark, index) =>
    tasks
      .filter(({ ts }) => ts > mark.ts && ts < (marks[index + 1]?.ts ?? Infinity))
      .reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0),
  );
}

/** Every screen in turn on a fresh page, and then again. */
async function timeScreens(page: Page, address: string) {
  const browser = page.context().browser()!;
  const visits: { name: string; first: boolean; painted: number; task: number }[] = [];
  for (let run = 0; run < 3; run++) {
    await page.goto('about:blank');
    await page.goto(address);
    await page.locator('.campaign-tasks').waitFor();
    await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
    const round: Omit<(typeof visits)[number], 'task'>[] = [];
    for (const first of [true, false]) {
      for (const [name, [click, shown]] of Object.entries(SCREENS)) {
        // By its place on the screen, so that the driver's own search for it is not counted.
        await page.locator(click).scrollIntoViewIfNeeded();
        const { x, y, width, height } = (await page.locator(click).boundingBox())!;
        await page.evaluate(`performance.mark('screen ${name}')`);
        round.push({
          name,
          first,
          painted: await timeScreen(page, () => page.mouse.click(x + width / 2, y + height / 2), shown),
        });
        await page.waitForTimeout(name === 'Ledger' ? 1500 : 300);
        await page.evaluate(`performance.mark('screen left')`);
      }
    }
    const tasks = longestTasks(JSON.parse((await browser.stopTracing()).toString()).traceEvents);
    visits.push(...round.map((visit, index) => ({ ...visit, task: tasks[2 * index]! })));
  }
  for (const name of Object.keys(SCREENS)) {
    const of = (first: boolean, key: 'painted' | 'task') =>
      visits.filter((visit) => visit.name === name && visit.first === first).map((visit) => visit[key]);
    report(`${name}: first painted`, of(true, 'painted'), 100);
    report(`${name}: painted later`, of(false, 'painted'), 100);
    report(
      `${name}: CPU time of the longest task`,
      of(true, 'task').map((task, run) => Math.max(task, of(false, 'task')[run]!)),
      50,
    );
  }
}

async function timeJumps(page: Page) {
  const used = await cpuClock(page);
  const samples: number[] = [];
  for (let jump = 0; jump < 40; jump++) {
    const before = await used();
    await page.evaluate(`document.querySelector('.campaign-ledger').scrollTop = ${jump * 50_000};
      new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))`);
    samples.push((await used()) - before);
  }
  return samples;
}

export async function bench() {
  const folder = mkdtempSync(join(tmpdir(), 'strategikon-'));
  const fileOf = ({ charter, logs, campaign }: CampaignHistory) => {
    const file = join(folder, `${campaign.turn}.json`);
    writeFileSync(file, makeCampaignFile(recordOf(charter, logs)));
    return file;
  };
  const large = largeCampaign(200).battle(['Realm 1 army 1', 'Realm 2 army 1'], ['Realm 3 army 1', 'Realm 4 army 1']);
  const [youngFile, oldFile] = [fileOf(largeCampaign(2)), fileOf(large)];
  const size = `15 players, ${large.campaign.lastEntry} entries`;
  try {
    report(`strategikon verify: ${size}`, timeCommand(3, ['verify', oldFile]));
    report(
      'strategikon reports: 15 turn pages, 300 places',
      timeCommand(3, ['reports', youngFile, '--out', `${youngFile}.pages`]),
      2000,
    );
    await withApp(async (page) => {
      const young = await load(page, youngFile);
      const opening = await timeLoad(page, RUNS, young.address, '.campaign-tasks');
      const ending = await timeEndTurn(page, young.address);
      const old = await load(page, oldFile);
      report(`Import and replay the file: ${size}`, [old.took]);
      report('Open the campaign at turn 2, from a cold page', opening);
      report(
        'Open it at turn 200',
        await timeLoad(page, RUNS, old.address, '.campaign-tasks'),
        2 * percentile(opening, 0.5),
      );
      report('End turn 2, until it is saved', ending);
      report('End turn 200', await timeEndTurn(page, old.address), 2 * percentile(ending, 0.5));
      await timeScreens(page, old.address);
      report(
        'Open its ledger, from a cold page',
        await timeLoad(page, 3, `${old.address}/treasury`, '.campaign-ledger'),
      );
      await page.getByText(/^[\d,]+ entries/).waitFor();
      const longTasks = await page.evaluate<number>(`(async () => {
        const frame = () => new Promise(requestAnimationFrame);
        for (let wait = 0; wait < 30; wait++) await frame();
        let count = 0;
        new PerformanceObserver((list) => (count += list.getEntries().length)).observe({ type: 'longtask' });
        const ledger = document.querySelector('.campaign-ledger');
        for (let step = 1; step <= 200; step++) {
          ledger.scrollTop = step <= 150 ? step * 100 : (ledger.scrollHeight * (step - 150)) / 50;
          await frame();
        }
        return count;
      })()`);
      report('Long tasks in 200 frames of scrolling it', [longTasks], 0.5, '');
      report('Main-thread CPU time for a jump to other rows', await timeJumps(page), 50);
      await page.getByLabel('Search entries').focus();
      const keys: number[] = [];
      for (const key of [...'upkeep 12', ...Array<string>(9).fill('Backspace')])
        keys.push((await timeInput(page, 'input', () => page.keyboard.press(key))).script);
      report('A keystroke in its search, script', keys, { p95: 8 });
      await page.locator(tab('turn')).click();
      const orders: number[] = [];
      for (let run = 0; run < 30; run++)
        orders.push(
          (
            await timeInput(page, 'click', () =>
              button(page, /^(Hold all|Take back)$/)
                .first()
                .click(),
            )
          ).script,
        );
      report('Giving or withdrawing a realm’s orders, script', orders, { p95: 8 });
      await page.locator(tab('battles')).click();
      await button(page, /^Open the battle/).click();
      await button(page, 'Enter the result').click();
      const who = page.getByRole('radiogroup', { name: 'Who won?' }).getByRole('radio').first();
      report('Show a battle’s aftermath', [await timeScreen(page, () => who.click(), '.campaign-mark')], 100);
      const marks: number[] = [];
      for (const element of await page.locator('.campaign-mark').all())
        marks.push((await timeInput(page, 'click', () => element.click())).script);
      report('Marking an element in it, script', marks, { p95: 8 });
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
