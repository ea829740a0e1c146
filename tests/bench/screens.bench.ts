import type { Page } from '@playwright/test';
import { recordOf } from '@shared/campaign/audit';
import { makeCampaignFile } from '@shared/stored/files/campaign-file';
import { largeCampaign } from '../support/campaigns';
import { goTo, railLink } from '../support/rail';
import { libraryRecords } from './armies.bench';
import {
  APP_URL,
  longestTask,
  report,
  storeRecords,
  timeInput,
  timeScreen,
  watchTasks,
  withApp,
  type Response,
} from './harness';
import { heapMegabytes } from './startup.bench';

const RUNS = 5;
/** Each link, and what shows that its screen is there. */
const RAIL = {
  Armies: '.army-row',
  Lists: '.catalogue-row',
  Battles: '.empty-state',
  Collection: 'input[placeholder="Norman knights"]',
  Tournament: 'main .empty-state',
  Prices: '.price-cell',
  'House rules': 'main a[href*=house-rules]',
  Backups: 'main .panel',
  Manual: '.manual article',
};

const link = (page: Page, navigation: string, name: string) =>
  page.getByRole('navigation', { name: navigation }).getByRole('link', { name: new RegExp(`^${name}`) });
const settle = (page: Page) => page.waitForTimeout(250);

async function timeScreens(page: Page, navigation: string, selectors: Record<string, string>) {
  const screens = Object.entries(selectors);
  const painted = new Map(screens.map(([name]) => [name, [] as number[]]));
  const tasks: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    for (const [name, selector] of screens) {
      const target = navigation === 'Strategikon' ? await railLink(page, name) : link(page, navigation, name);
      painted.get(name)!.push(await timeScreen(page, () => target.click(), selector));
      await settle(page);
      tasks.push(await longestTask(page));
    }
  }
  for (const [name, samples] of painted) report(`${navigation}: show ${name} (p95 is the first visit)`, samples, 100);
  report('Longest task in each of those; 0 if none passed 50 ms', tasks, { p95: 50 });
}

/** Every screen with everything loaded: 5,000 armies, 300 lists and a campaign of 100,000 entries. */
export const bench = () =>
  withApp(async (page, app) => {
    page.setDefaultTimeout(180_000);
    await storeRecords(page, libraryRecords(5000, 300));
    await watchTasks(page);
    await page.goto(`${APP_URL}#/campaigns`);
    await page.reload();
    const { charter, logs } = largeCampaign(200);
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name: 'Open…' }).click(),
    ]);
    await chooser.setFiles({
      name: 'large.json',
      mimeType: 'text/plain',
      buffer: Buffer.from(makeCampaignFile(recordOf(charter, logs))),
    });
    await page.locator('.app:has(.save-state[data-state=saved]) .campaign-tasks').waitFor();
    const campaign = page.url();

    await goTo(page, 'Backups');
    await page.getByRole('button', { name: 'Back up now' }).click();
    const before = new Set(app.backups());
    await page.goto(`${campaign}/treasury`);
    await page.locator('.campaign-ledger').hover();
    await settle(page);
    await longestTask(page);
    let turns = 0;
    for (; turns < 2000 && (turns < 50 || app.backups().every((name) => before.has(name))); turns++)
      await page.mouse.wheel(0, 120);
    await settle(page);
    const scrolled = await page.locator('.campaign-ledger').evaluate(({ scrollTop }) => scrollTop);
    report(`Wheel turns dropped, of ${turns}, in the ledger during a backup`, [turns - scrolled / 120], 0, '');
    report('Longest task meanwhile; 0 if none passed 50 ms', [await longestTask(page)], 50);

    await timeScreens(page, 'Strategikon', RAIL);

    await page.keyboard.press('Control+k');
    await page.getByRole('option').first().waitFor();
    const keys: Response[] = [];
    for (const key of [...'roman 41', ...Array<string>(8).fill('Backspace'), ...'scouting'])
      keys.push(await timeInput(page, 'input', () => page.keyboard.press(key)));
    report(
      'A keystroke in the palette, script',
      keys.map(({ script }) => script),
      { p95: 8 },
    );
    report('Heap with all of that loaded', [await heapMegabytes(page)], 150, 'MB');
  });
