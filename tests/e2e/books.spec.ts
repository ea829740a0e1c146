import { readFileSync } from 'node:fs';
import type { Page, Route } from '@playwright/test';
import { bookHtml, drop, printToPdf, type PrintedList } from '../support/typeset';
import { button, createArmy, downloaded, expectAccessible, expectSaved, goTo, savePdf } from './app';
import { expect, test } from './fixtures';

const GENERALS: [string, string][] = [
  ['C-in-C - Irr Cv (O) @ 17AP', '1'],
  ['Sub-general - as above', '1-2'],
];
const LISTS: PrintedList[] = [
  [
    '2/1. MARCH OF VELDRA 1120 AD - 1340 AD',
    ...GENERALS,
    ['Knights - Irr Kn (O) @ 10AP', '4-20'],
    ['Town spearmen - Irr Sp (O) @ 4AP', '8-40'],
    ['Fen allies - List: Fenfolk (Bk 2/3)', ''],
  ],
  ['2/2. FENFOLK 700 AD - 1000 AD', ...GENERALS, ['Eelers - Irr Ps (O) @ 2AP', '8-24']],
  ['2/3. FENFOLK 1000 AD - 1400 AD', ...GENERALS, ['Fenmen - Irr Ax (O) @ 3AP', '8-24']],
  [
    '2/4. HILLMEN 900 AD - 1400 AD',
    ...GENERALS,
    ['Warriors - Irr Wb (F) @ 3AP', '20-60'],
    ['Slingers - Irr Ps (O) @ 2AP', 'several'],
    ['Scouts - Irr LH (O) @ 5AP', 'a few'],
  ],
];
const printBook = (page: Page) => printToPdf(page, 'Northern Wars.pdf', bookHtml(LISTS));
const picture = (name: string) => ({ name, buffer: readFileSync(`tests/fixtures/photographs/${name}`) });
const tally = (page: Page) => page.getByRole('status').filter({ hasText: /lists? found/ });
const SLOW = { timeout: 40_000 };

test('a newcomer drops a book, picks a nation with an ally, and prints a checked army', async ({ page }) => {
  const readers: string[] = [];
  page
    .context()
    .on('request', (request) => void (/book\.worker|readers\//.test(request.url()) && readers.push(request.url())));
  await page.goto('/');
  await expect(page.getByText('Add your list book')).toBeVisible();
  await expectAccessible(page);
  const book = await printBook(page);
  expect(readers).toEqual([]);
  await drop(page, book);
  await expect(tally(page)).toContainText('4 lists found: 3 clean, 1 with questions', SLOW);
  await expectAccessible(page);
  expect(readers.filter((url) => url.includes('tesseract'))).toEqual([]);

  await button(page, 'Add 3 clean lists').click();
  await button(page, 'Build an army: March of Veldra').click();
  await button(page, 'Create army').click();
  await button(page, 'Take Fen allies').click();
  await expect(page.getByRole('row', { name: /Fenmen/ })).toBeVisible();
  await button(page, 'Complete').click();
  await expect(page.locator('.search-results[aria-busy=false]')).toBeVisible(SLOW);
  await button(page, 'Apply').click();
  await expect(page.locator('.side-verdict')).toHaveText('Legal');
  await button(page, 'Print').click();
  expect((await savePdf(page)).join(' ')).toMatch(/March of Veldra.*Book 2, list 1.*Fenmen/);
});

test('questions wait, are answered from the keyboard, and stay answered when the book is read again', async ({
  page,
}) => {
  await page.goto('/#/lists');
  const book = await printBook(page);
  await drop(page, book);
  await button(page, 'Add 3 clean lists').click(SLOW);
  await expect(tally(page)).toContainText('3 on your shelf');
  await page.keyboard.press('Control+z');
  await expect(tally(page)).toContainText('4 lists found: 3 clean');
  await page.keyboard.press('Control+y');
  await expect(tally(page)).toContainText('3 on your shelf');
  await goTo(page, 'Lists');
  await expect(page.getByRole('link', { name: 'Northern Wars 1 list waiting' })).toBeVisible();
  await expectSaved(page);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Northern Wars' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Northern Wars 1 list waiting' }).click();
  await button(page, 'Answer 2 questions').click();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByLabel('The line', { exact: true })).toHaveValue(/^Scouts/);
  const leaveOut = await button(page, 'Leave it out').getAttribute('aria-keyshortcuts');
  await page.keyboard.press(leaveOut!);
  await expect(page.getByText('Question 1 of 1')).toBeVisible();
  await expect(page.getByRole('img', { name: 'The line as it is printed' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('e');
  await page.keyboard.press('Control+a');
  await page.keyboard.type('Slingers - Irr Ps (O) @ 2AP 0-6\n');
  await expect(page.getByText('Every question is answered')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(tally(page)).toHaveText('4 lists found: 4 on your shelf.');

  await drop(page, await printToPdf(page, 'Second edition.pdf', bookHtml(LISTS).replace('8-40', '8-44')));
  await expect(page.getByText('Found 4 lists in “Northern Wars”. You had 4 already.')).toBeVisible(SLOW);
  await expect(tally(page)).toHaveText('4 lists found: 4 on your shelf.');
  await button(page, /^Compare/).click();
  await expect(page.getByRole('region', { name: 'Only in the new reading' }).getByRole('listitem')).toHaveText([
    /8-44$/,
  ]);
  await expectAccessible(page);
  await button(page, 'Take the new reading').click();
  await page.getByRole('link', { name: 'March of Veldra' }).click();
  await expect(page.getByRole('textbox', { name: 'List text' })).toContainText('8-44');
  await page.goBack();
  await page.getByRole('link', { name: 'Hillmen' }).click();
  await expect(page.getByRole('textbox', { name: 'List text' })).toContainText('@ 2AP 0-6');
  await expectAccessible(page);

  await page.goBack();
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Remove this book' }).click();
  await expect(button(page, 'Bin (4)')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('heading', { name: 'Northern Wars' })).toBeVisible();
});

test('photographs are recognised as one book, and what is no book is refused by name', async ({ page }) => {
  await page.goto('/');
  const damaged = { name: 'torn.pdf', buffer: Buffer.from('%PDF-1.7\nnothing more') };
  await drop(page, picture('page-2.png'), picture('page-1.png'), damaged);
  await expect(tally(page)).toContainText('2 lists found', SLOW);
  await expect(page.getByRole('list', { name: 'Lists found' })).toContainText(/March of Veldra.*Hillmen/);
  await expect(page.getByText(/“torn\.pdf” was not opened: .*damaged/)).toBeVisible();
  await button(page, 'Answer: Hillmen').click();
  await expect(page.getByRole('figure', { name: 'page-2.png' })).toBeVisible();
  await expectAccessible(page);
});

test('Stop keeps the lists that are done', async ({ page, context }) => {
  // The recogniser is held at its start, so that the picture cannot be done first.
  const held = new Promise<Route>((resolve) => void context.route('**/eng.traineddata.gz', resolve));
  await page.goto('/#/lists');
  await drop(page, await printBook(page), picture('page-1.png'));
  const route = await held;
  await expectAccessible(page);
  await button(page, 'Stop').click();
  await route.continue();
  await expect(tally(page)).toContainText('4 lists found', SLOW);
  await expect(page.getByText('Open it again to read the rest.')).toBeVisible();
});

test('a long text that is pasted is a book', async ({ page }) => {
  await page.goto('/#/armies/import');
  const text = LISTS.map(([title, ...lines]) =>
    [title, 'Cold. Ag 2.', ...lines.map((line) => line.join(' '))].join('\n'),
  );
  await page.getByLabel('Roster or list').fill(text.join('\n\n').replace('20-60', '{20-60? 20-80?}'));
  await button(page, 'Read it').click();
  await expect(tally(page)).toContainText('4 lists found: 3 clean', SLOW);
  await button(page, 'Add: March of Veldra').click();
  await expect(page.getByText('Its ally Fenfolk is waiting')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add ally: March of Veldra').click();
  await expect(page.getByRole('listitem').filter({ hasText: '2/3' })).toContainText('On your shelf');

  await button(page, 'Answer 3 questions').click();
  await expect(button(page, 'The page says “20-80”')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('2');
  await expect(page.getByRole('list', { name: 'The lines around it' })).toContainText(/3AP\s+20-80/);
  await page.keyboard.press('Control+z');
  await expect(page.getByText('Question 1 of 3')).toBeVisible();
});

test('our own army sheet reads back, on the Import screen and as an entry', async ({ page }) => {
  await page.goto('/');
  await createArmy(page, 'Viking', { name: 'Raiders' });
  const [points] = (await page.getByTestId('ap').innerText()).split(' ');
  await button(page, 'Print').click();
  await expect(page.locator('.pdf-page').first()).toBeVisible(SLOW);
  const { name, bytes } = await downloaded(page, () => button(page, 'Save PDF').click());
  await page.keyboard.press('Escape');

  await drop(page, { name, buffer: bytes });
  await button(page, 'Add to library').click(SLOW);
  await expect(page.getByLabel('Army name')).toHaveValue('Raiders');
  await expect(page.getByTestId('ap')).toHaveText(`${points} of 400 AP`);

  await goTo(page, 'Tournament');
  await expect(page.getByText('Check a tournament’s entries')).toBeVisible();
  await drop(page, { name, buffer: bytes });
  await expect(page.getByRole('row', { name: /Raiders/ })).toContainText(points!, SLOW);
});
