import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { StoredRecord } from '@shared/stored/records';
import { wipeDatabase } from '../e2e/database';
import { largeCampaign } from '../support/campaigns';
import { filedCampaign } from '../support/library';
import { goTo } from '../support/rail';
import { libraryRecords } from './armies.bench';
import { APP_URL, report, storeRecords, timeAsync, timeLoad, withApp } from './harness';

const ARMY = `${APP_URL}#/armies/army-1`;
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** By the clock, and in processor time, which other programs cannot inflate. */
async function longestTask(page: Page, work: () => Promise<unknown>) {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['toplevel'] });
  await work();
  const { traceEvents: events } = JSON.parse((await browser.stopTracing()).toString());
  const main = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid));
  const tasks = events.filter(({ tid }) => main.has(tid));
  const longest = (field: string): number => tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { clock: longest('dur'), processor: longest('tdur') };
}

const benchLibrary = (size: string, records: StoredRecord[]) =>
  withApp(async (page, app) => {
    page.setDefaultTimeout(180_000);
    // All at once would be more than the driver can send.
    for (let at = 0; at < records.length; at += 200) await storeRecords(page, records.slice(at, at + 200));
    report(`Load, no backup due (${size})`, await timeLoad(page, 5, ARMY, '.base-figure'));
    await storeRecords(page, [['settings', 'revision', 1]]);
    report(`Load, a backup due (${size})`, await timeLoad(page, 5, ARMY, '.base-figure'));

    await goTo(page, 'Backups');
    await page.getByText('Last backed up').waitFor();
    const backUp = async (run: number) => {
      await button(page, 'Back up now').click();
      await page.locator('td:text("When you asked")').nth(run).waitFor();
    };
    report(`Back up (${size})`, await timeAsync(3, backUp));
    const tasks: { clock: number; processor: number }[] = [];
    for (let run = 3; run < 6; run++) tasks.push(await longestTask(page, () => backUp(run)));
    for (const time of ['clock', 'processor'] as const)
      report(
        `Longest main-thread task during a backup, ${time} time`,
        tasks.map((task) => task[time]),
        { p95: 50 },
      );
    report('Size of the file', [statSync(join(app.backupFolder, app.backups().at(-1)!)).size / 1e6], undefined, 'MB');

    await wipeDatabase(page);
    await button(page, 'Restore…').waitFor();
    const preview = () =>
      button(page, 'Restore…')
        .click()
        .then(() => button(page, 'Restore everything').waitFor());
    report(`Preview a backup (${size})`, await timeAsync(1, preview));
    const restore = () => Promise.all([page.waitForEvent('load'), button(page, 'Restore everything').click()]);
    report(`Restore everything (${size})`, await timeAsync(1, restore));
  });

export async function bench() {
  await benchLibrary('50 armies', libraryRecords(50, 10));
  const campaign = filedCampaign('campaign', largeCampaign(200));
  await benchLibrary('5,000 armies, 200 turns', [...libraryRecords(5000, 300), ...campaign]);
}
