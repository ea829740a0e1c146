import type { Page } from '@playwright/test';
import { libraryRecords } from './armies.bench';
import { APP_URL, longestTask, report, storeRecords, timeScreen, watchTasks, withApp } from './harness';

const RUNS = 5;
const ARMY = 'armies/army-1';

/** Its screen, the clicks that open it, and what shows that it is whole. */
const DIALOGS: Record<string, [path: string, clicks: string[], selector: string]> = {
  'New army': ['armies', ['New army'], '.list-picker [type=radio]'],
  Export: [ARMY, ['Export'], '.export-preview pre:not(:empty)'],
  'Compare with': [ARMY, ['More actions', 'Compare with…'], '.side-by-side'],
  'Share a pack': ['lists', ['Share a pack…'], '.pack-lists input'],
  'New battle': ['battles', ['New battle'], '.two-sides'],
  'New campaign': ['campaigns', ['New campaign'], 'dialog input'],
  Find: [ARMY, ['Find'], '[role=option]'],
};

const control = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).or(page.getByRole('menuitem', { name })).first();

/** Each dialog is opened just after a launch, when it has the most left to load. */
export const bench = () =>
  withApp(async (page) => {
    await storeRecords(page, libraryRecords(5000, 300));
    await watchTasks(page);
    for (const [name, [path, clicks, selector]] of Object.entries(DIALOGS)) {
      const [painted, tasks]: [number[], number[]] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        await page.goto('about:blank');
        await page.goto(`${APP_URL}#/${path}`);
        await page.waitForTimeout(1000);
        for (const click of clicks.slice(0, -1)) await control(page, click).click();
        await longestTask(page);
        painted.push(await timeScreen(page, () => control(page, clicks.at(-1)!).click(), selector));
        await page.waitForTimeout(250);
        tasks.push(await longestTask(page));
      }
      report(`Open ${name}, first time (5000 armies, 300 lists)`, painted, 100);
      report('  the longest task; 0 if none passed 50 ms', tasks, { p95: 50 });
    }
  });
