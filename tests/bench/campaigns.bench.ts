import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { recordOf } from '../../shared/campaign/audit';
import type { Chronicle } from '../../shared/campaign/chronicle';
import { makeCampaignFile } from '../../shared/formats/campaign-file';
import { largeCampaign } from '../support/campaigns';
import { APP_URL, percentile, report, timeCommand, timeLoad, timeScreen, withApp } from './harness';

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

/** CPU time, unlike a long task, is not swollen by other work on the machine. */
async function timeJumps(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const used = async () =>
    1000 * (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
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
  const fileOf = ({ charter, logs, campaign }: Chronicle) => {
    const file = join(folder, `${campaign.turn}.json`);
    writeFileSync(file, makeCampaignFile(recordOf(charter, logs)));
    return file;
  };
  const large = largeCampaign(200);
  const [youngFile, oldFile] = [fileOf(largeCampaign(2)), fileOf(large)];
  const size = `15 players, ${large.campaign.lastEntry} entries`;
  try {
    report(`strategikon verify: ${size}`, timeCommand(3, ['verify', oldFile]));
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
      report('Open its ledger, from a cold page', await timeLoad(page, 3, `${old.address}/books`, '.campaign-ledger'));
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
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
