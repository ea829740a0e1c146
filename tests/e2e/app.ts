import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Page } from '@playwright/test';
import type Axe from 'axe-core';
import { goTo } from '../support/rail';
import { expect, test } from './fixtures';
import { pdfPages } from './pdf-text';

export { goTo };

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export const expectSaved = (page: Page) => expect(page.locator('.save-state')).toHaveText('Saved');

export async function pasteList(page: Page, text: string) {
  await goTo(page, 'Lists');
  await button(page, 'New list').click();
  await expect(page.getByRole('heading', { name: 'Untitled list' })).toBeVisible();
  await page.getByRole('textbox', { name: 'List text' }).evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

interface Setup {
  name?: string;
  year?: string;
  region?: string;
  condensed?: boolean;
}

export async function createArmy(page: Page, list: string, { name, year, region, condensed }: Setup = {}) {
  await goTo(page, 'Armies');
  await button(page, 'New army').click();
  const dialog = page.getByRole('dialog');
  await dialog
    .getByRole('radio', { name: new RegExp(`^${list} ?DB`) })
    .first()
    .check();
  if (name) await dialog.getByLabel('Name', { exact: true }).fill(name);
  if (year) await dialog.getByLabel('Year').fill(year);
  if (region) await dialog.getByLabel('Region').selectOption({ label: region });
  if (condensed) await dialog.getByRole('radio', { name: 'Condensed' }).check();
  await button(page, 'Create army').click();
  await expect(page.getByLabel('Army name')).toBeVisible();
}

/** `row` is the start of a grid row's label, such as "Knights, Irr Kn(O)". Commands count from 1. */
export const cell = (page: Page, row: string, command = 1) =>
  page.locator(`[data-command="${command - 1}"][aria-label^=${JSON.stringify(row)}]`);

export async function setCount(page: Page, row: string, command: number, count: number) {
  await cell(page, row, command).focus();
  await page.keyboard.type(String(count));
}

export async function downloaded(page: Page, act: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Saves the PDF in an open print dialog, closes the dialog, and gives the text of each page with single spaces. */
export async function savePdf(page: Page) {
  await expect(page.locator('.pdf-page').first()).toBeVisible({ timeout: 20_000 });
  const { bytes } = await downloaded(page, () => button(page, 'Save PDF').click());
  if (SHOTS) writeFileSync(`${shotPath()}.pdf`, bytes);
  await page.keyboard.press('Escape');
  return (await pdfPages(new Uint8Array(bytes))).map((text) => text.replace(/\s+/g, ' '));
}

export async function openFiles(page: Page, files: { name: string; text: string }[]) {
  await goTo(page, 'Armies');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open…').click()]);
  await chooser.setFiles(files.map(({ name, text }) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })));
}

/** With STRATEGIKON_SHOTS naming a folder, every screen that a test checks and every PDF is left there, to be looked at. */
const SHOTS = process.env.STRATEGIKON_SHOTS;
let shotsTaken = 0;
const shotPath = () => `${SHOTS}/${basename(test.info().file, '.spec.ts')}-${test.info().line}-${++shotsTaken}`;

async function photograph(page: Page) {
  const [path, size] = [shotPath(), page.viewportSize()!];
  const theme = await page.evaluate(() => document.documentElement.dataset.theme);
  const wear = (name) => page.evaluate((chosen) => void (document.documentElement.dataset.theme = chosen), name);
  for (const [width, height] of [
    [1024, 700],
    [1280, 800],
    [1920, 1080],
  ] as const) {
    await page.setViewportSize({ width, height });
    for (const name of ['light', 'dark']) {
      await wear(name);
      await page.screenshot({ path: `${path}-${width}-${name}.png` });
    }
  }
  await page.setViewportSize(size);
  await wear(theme);
}

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
declare const axe: typeof Axe;

export async function expectAccessible(page: Page) {
  if (SHOTS) await photograph(page);
  // Loading axe takes longer than running it, so a page keeps it.
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => (await axe.run({ resultTypes: ['violations'] })).violations);
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(' | ')}`),
  ).toEqual([]);
}
