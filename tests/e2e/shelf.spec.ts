import type { Page } from '@playwright/test';
import { button, createArmy, downloaded, expectAccessible, expectSaved, goTo, openFiles, pasteList } from './app';
import { expect, test } from './fixtures';

const list = (name: string, ...lines: string[]) =>
  [`${name} 1100 AD - 1200 AD`, 'C-in-C - Irr Ax (O) 1', 'Sub-general - as above 1-3', ...lines].join('\n');
const rows = (page: Page) => page.getByRole('list', { name: 'Shelf' }).getByRole('link');

test('the shelf is browsed by game, period, region, enemy and troop type, and lists link to each other', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('radio', { name: 'DBA' }).check();
  await expectAccessible(page);
  await button(page, 'Browse all lists').click();
  await expect(rows(page).first()).toHaveText(/DBA/);
  await page.getByRole('radio', { name: 'DBM' }).check();
  await page.getByLabel('Period').selectOption('Classical');
  await page.getByLabel('Region').selectOption('Africa');
  await page.getByLabel('Troop type').selectOption('Elephants');
  await expect(rows(page)).toHaveText([/^Carthaginian DBM/, /^Ptolemaic DBM/, /^Numidian DBM/]);
  await page.getByLabel('Enemy').selectOption('Classical Greek');
  await expect(rows(page)).toHaveText([/^Carthaginian/]);
  await expectAccessible(page);

  await rows(page).click();
  const reading = page.getByRole('region', { name: 'How it was read' });
  await reading.getByRole('link', { name: 'Gallic' }).click();
  await reading.getByRole('link', { name: 'Republican Roman' }).click();
  await expect(page.locator('.shelf [aria-current]')).toBeInViewport();
  await reading.getByRole('link', { name: 'Republican Roman' }).click();
  await expect(reading.getByRole('heading')).toHaveText('DBA · 280 BC – 106 BC');
  await expectAccessible(page);

  await button(page, 'Browse').click();
  await expect(rows(page)).toHaveText([/^Carthaginian/]);
  await page.getByLabel('Search lists').fill('1400');
  await expect(page.getByText('No list matches')).toBeVisible();
  await button(page, 'Show all').click();
  await page.getByLabel('Search lists').fill('1500 BC');
  await expect(rows(page)).toHaveCount(4);

  await button(page, 'Build an army from Mitanni, DBM').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'DBA', exact: true }).check();
  await expect(dialog.getByRole('radio', { name: /^Mitanni ?DBA/ })).toBeChecked();
  await dialog.getByLabel('Period').selectOption('Late medieval');
  await dialog.getByLabel('Search lists').fill('swi');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Army name')).toHaveValue('Swiss');
});

test('a pack brings its allies to a friend, once, and overwrites nothing', async ({ page, browser, baseURL }) => {
  await page.goto('/');
  await pasteList(page, list('Fenfolk', 'Fenmen - Irr Ax (O) 8-40'));
  await pasteList(page, list('Hillmen'));
  await pasteList(page, list('Unshared'));
  await pasteList(page, list('March', 'Region: The Wash', 'Fen allies - List: Fenfolk', 'Hill allies - List: Hillmen'));
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Share as a pack…' }).click();
  await expect(page.getByRole('dialog')).toContainText('1 list ticked. Also packed, as allies: Fenfolk and Hillmen.');
  await expectAccessible(page);
  const { name, bytes } = await downloaded(page, () => button(page, 'Save pack').click());
  expect(name).toBe('March pack.json');
  const pack = { name, text: bytes.toString() };

  const friend = await browser.newPage({ baseURL });
  await friend.goto('/');
  await pasteList(friend, list('Fenfolk', 'Eelers - Irr Ps (O) 8-40'));
  await openFiles(friend, [pack]);
  await expect(friend.getByText(/Added 3 lists from the pack. You already had your own.*Fenfolk/)).toBeVisible();
  await openFiles(friend, [pack, { name: 'cut.json', text: pack.text.slice(0, 200) }]);
  await expect(friend.getByText('The pack has no new lists. You had 3 lists already.')).toBeVisible();
  await expect(friend.getByText(/“cut.json” was not opened/)).toBeVisible();
  await expectSaved(friend);
  await friend.reload();
  await goTo(friend, 'Lists');
  await friend.getByLabel('Search lists').fill('from a pack');
  await expect(rows(friend)).toHaveText([/^Fenfolk/, /^Hillmen/, /^March/]);
  await friend.getByLabel('Region').selectOption('The Wash');
  await expect(rows(friend)).toHaveText([/^March/]);

  await createArmy(friend, 'March');
  await button(friend, 'Take Fen allies').click();
  await expect(friend.getByText('Fenmen').first()).toBeVisible();
  await friend.close();
});
