// Retakes every picture in docs/images by following the guides in the built app: `npm run pictures`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createCanvas, loadImage, type Canvas, type Image } from '@napi-rs/canvas';
import { chromium, type Browser, type Locator, type Page } from '@playwright/test';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { campaignTab } from '../tests/e2e/campaign-tab';
import { launchOptions } from '../tests/support/browser';
import { goTo } from '../tests/support/rail';
import { startApp } from '../tests/support/served-app';

/** Every picture has this shape, which manual.css counts on. */
const WINDOW = { width: 1280, height: 800 };
const PHONE = { width: 380, height: 752 };
const SCALE = 1.25;
const WEBP_QUALITY = 75;
const BACKDROP = '#d9d3c7';

const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true });

/** Sets the parts side by side, evenly spaced. */
async function save(name: string, parts: (Image | Canvas)[]): Promise<void> {
  const canvas = createCanvas(WINDOW.width * SCALE, WINDOW.height * SCALE);
  const context = canvas.getContext('2d');
  context.fillStyle = BACKDROP;
  context.fillRect(0, 0, canvas.width, canvas.height);
  const gap = Math.round((canvas.width - parts.reduce((sum, { width }) => sum + width, 0)) / (parts.length + 1));
  for (const [index, part] of parts.entries())
    context.drawImage(part, gap + index * (part.width + gap), Math.round((canvas.height - part.height) / 2));
  writeFileSync(`docs/images/${name}.webp`, await canvas.encode('webp', WEBP_QUALITY));
}

async function shot(page: Page): Promise<Image> {
  await page.mouse.move(0, 0);
  // Previews and drawings arrive after the screen that holds them.
  await page.waitForTimeout(1500);
  return loadImage(await page.screenshot({ style: '.toasts, .explanation { display: none !important }' }));
}

const photograph = async (page: Page, name: string): Promise<void> => save(name, [await shot(page)]);

async function download(page: Page, label: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFileSync(await file.path());
}

async function firstPageOf(page: Page, sheet: RegExp): Promise<Canvas> {
  await page.getByRole('radio', { name: sheet }).check();
  const task = getDocument({ data: new Uint8Array(await download(page, 'Save PDF')) });
  const first = await (await task.promise).getPage(1);
  const scale = (0.95 * WINDOW.height * SCALE) / first.getViewport({ scale: 1 }).height;
  const viewport = first.getViewport({ scale });
  const canvas = createCanvas(Math.round(viewport.width), Math.round(viewport.height));
  await first.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport }).promise;
  await task.destroy();
  return canvas;
}

async function newArmy(page: Page, list: string, game: string): Promise<void> {
  await goTo(page, 'Armies');
  await button(page, 'New army').click();
  await page.getByRole('dialog').getByLabel('Search lists').fill(list);
  await page.getByRole('radio', { name: new RegExp(`^${list} ?${game}`) }).check();
  await button(page, 'Create army').click();
  await page.getByLabel('Army name').waitFor();
}

async function armies(page: Page): Promise<void> {
  await newArmy(page, 'Marian Roman', 'DBM');
  await button(page, 'Complete').click();
  await button(page, 'Apply').click();
  await photograph(page, 'builder');

  const example = /```text\n(.*?)\n```/s.exec(readFileSync('docs/reference/lists.md', 'utf8'))?.[1] ?? '';
  await goTo(page, 'Lists');
  await button(page, 'New list').click();
  await page.getByRole('heading', { name: 'Untitled list' }).waitFor();
  await page.getByRole('textbox', { name: 'List text' }).fill(example);
  await photograph(page, 'list');
}

async function cards(page: Page): Promise<void> {
  await newArmy(page, 'Gallic', 'DBA');
  await newArmy(page, 'Republican Roman', 'DBA');
  await goTo(page, 'Cards');
  await page.getByLabel('Game', { exact: true }).selectOption({ label: 'DBA 3.0' });
  await save('sheets', [await firstPageOf(page, /^Play sheet/), await firstPageOf(page, /^Troop cards/)]);
  await page.getByLabel('My army').selectOption({ index: 0 });
  await page.getByLabel('Against', { exact: true }).selectOption({ index: 1 });
  await page.getByRole('radio', { name: /^Game pack/ }).check();
  await photograph(page, 'cards');

  await goTo(page, 'Battles');
  await button(page, 'New battle').click();
  await button(page, 'Set up the battle').click();
  await button(page, 'Roll the rest').click();
  await button(page, /^First bound: Republican/).click();
  await button(page, 'Roll for PIPs').click();
  const base = (side: RegExp, code: RegExp): Locator =>
    page.getByRole('region', { name: side }).getByRole('button', { name: code }).last();
  await base(/^Gallic/, /Wb/).click();
  await page.getByRole('radio', { name: 'Combat', exact: true }).check();
  await base(/^Republican/, /Bd/).click();
  await base(/^Gallic/, /Cv/).click();
  await photograph(page, 'battle');
}

async function campaign(page: Page, browser: Browser, folder: string): Promise<void> {
  await goTo(page, 'Campaigns');
  await button(page, 'Play a scenario').click();
  await button(page, /^Italy in 280 BC/).click();
  await button(page, 'Begin the campaign').click();
  await campaignTab(page, 'Map');
  await photograph(page, 'campaign');

  await campaignTab(page, 'Turn');
  await button(page, 'Paste orders').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Orders from Rome, turn 1\nmove to Paestum');
  await button(page, /^Take the orders/).click();
  await button(page, 'End turn 1…').click();
  await button(page, 'End the turn').click();
  await campaignTab(page, 'Reports');
  await button(page, 'Addresses and deadline…').click();
  await page.getByLabel('Orders are due by').fill('Friday');
  await page.getByLabel('Orders are mailed to').fill('umpire@example.org');
  await button(page, 'Save').click();
  await page.getByRole('navigation', { name: 'Reports' }).getByRole('link', { name: 'Rome' }).click();
  const file = join(folder, 'turn.html');
  writeFileSync(file, await download(page, 'Save the turn page'));

  const phone = await browser.newPage({ viewport: PHONE, deviceScaleFactor: SCALE, hasTouch: true, isMobile: true });
  const scrollTo = (heading: string): Promise<void> =>
    phone
      .getByRole('heading', { name: heading })
      .evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 16));
  await phone.goto(pathToFileURL(file).href);
  const news = await shot(phone);
  await phone.getByRole('combobox', { name: 'Place' }).selectOption({ label: 'Consentia' });
  await phone.locator('#choices .card button').first().tap();
  await scrollTo('Your map');
  const map = await shot(phone);
  await scrollTo('Your orders');
  await save('turn-page', [news, map, await shot(phone)]);
}

const app = await startApp();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: WINDOW, deviceScaleFactor: SCALE, locale: 'en-GB' });
  await page.goto(app.url);
  await armies(page);
  await cards(page);
  await campaign(page, browser, app.folder);
} finally {
  await browser.close();
  await app.dispose();
}
