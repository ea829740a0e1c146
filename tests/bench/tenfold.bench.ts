import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { recordOf } from '@shared/campaign/audit';
import { makeCampaignFile } from '@shared/stored/files/campaign-file';
import { button, downloaded } from '../e2e/app';
import { starterTexts, typeset } from '../support/books';
import { largeCampaign } from '../support/campaigns';
import { pickUp } from '../support/typeset';
import { longestTask, report, timeAsync, timeCommand, watchTasks, withApp } from './harness';

const saved = (page: Page) => page.locator('.save-state[data-state=saved]').waitFor();

/** As the driver sees it, so each has some tens of milliseconds of the driver's own. */
async function step(page: Page, name: string, act: () => Promise<unknown>) {
  await longestTask(page);
  report(name, await timeAsync(1, act));
  await saved(page);
  report('  the longest task meanwhile; 0 if none passed 50 ms', [await longestTask(page)]);
}

const withFile = (file: string, work: (page: Page, drop: () => Promise<unknown>) => Promise<void>) =>
  withApp(async (page) => {
    page.setDefaultTimeout(120_000);
    await watchTasks(page);
    await page.reload();
    await work(page, await pickUp(page, [{ name: file, buffer: readFileSync(file) }]));
  });

async function benchBook(folder: string, lists: number) {
  const file = join(folder, `${lists}.pdf`);
  writeFileSync(file, await typeset(starterTexts(lists)));
  report(`strategikon book, ${lists} lists`, timeCommand(1, ['book', file, '--out', `${file}.lists`]));
  await withFile(file, async (page, drop) => {
    await step(page, 'In the app, from the drop to its table', () =>
      drop().then(() => page.getByText(`${lists} lists found`).waitFor()),
    );
    await step(page, 'Add its lists', async () => {
      await button(page, /^Add \d+ clean lists/).click();
      await page.getByText(/\d+ on your shelf/).waitFor();
    });
  });
}

async function benchCampaign(folder: string, turns: number) {
  const file = join(folder, `${turns}.sgcampaign`);
  const simulate = ['simulate', 'age-of-crusades', '--turns', String(turns), '--seed', 'tenfold', '--out', file];
  report(`strategikon simulate, ${turns} turns of 15 realms`, timeCommand(1, simulate));
  report('strategikon verify', timeCommand(1, ['verify', file]));
  report('strategikon reports', timeCommand(3, ['reports', file, '--out', `${file}.pages`]), 2000);
  await withFile(file, async (page, drop) => {
    await step(page, 'In the app, open that file', () => drop().then(() => page.locator('.campaign-tasks').waitFor()));
    await page.locator('.campaign-tabs a[href$=turn]').click();
    await step(page, 'Preview the turn, with 15 regents', async () => {
      await button(page, /^End turn \d+…/).click();
      await button(page, 'End the turn').waitFor();
    });
    await step(page, 'End it', async () => {
      await button(page, 'End the turn').click();
      await page.locator('.campaign-tasks').waitFor();
    });
  });
}

async function benchMails(folder: string, turns: number) {
  const [file, { charter, logs }] = [join(folder, `mails-${turns}.sgcampaign`), largeCampaign(turns)];
  writeFileSync(file, makeCampaignFile(recordOf(charter, logs)));
  await withFile(file, async (page, drop) => {
    await drop();
    await page.locator('.campaign-tabs a[href$=reports]').click();
    await step(page, `Write 15 mails with their turn pages, 300 places, turn ${turns}`, () =>
      downloaded(page, () => button(page, 'Write 15 mails').click()),
    );
  });
}

/** What reads or writes much, at a usual size and at ten times that. */
export async function bench() {
  const folder = mkdtempSync(join(tmpdir(), 'strategikon-bench-'));
  try {
    report('strategikon odds', timeCommand(5, ['odds', '4Bd', '3Kn', '--rules', '3.0']));
    const [army, out] = ['tests/fixtures/format-1/army.sgarmy', join(folder, 'play.pdf')];
    report(
      'strategikon print, a play sheet and a match-up',
      timeCommand(3, ['print', army, '--sheet', 'play', '--against', army, '--out', out]),
    );
    for (const lists of [80, 800]) await benchBook(folder, lists);
    for (const turns of [20, 200]) await benchCampaign(folder, turns);
    for (const turns of [20, 200]) await benchMails(folder, turns);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
