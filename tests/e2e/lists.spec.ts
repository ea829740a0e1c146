import { button, createArmy, expectAccessible, expectSaved, goTo, pasteList, setCount } from './app';
import { expect, test } from './fixtures';

const LIST = `Fenfolk 1100 AD - 1200 AD
Cold. Ag 1.
C-in-C - Irr Ax (O) 1
Sub-general - as above 1-3
Fenmen - Irr Ax (O) 10-40
Eelers - Irr Zz (O) 0-6`;

test('a line that is not understood is shown with its number and reason until it is mended', async ({ page }) => {
  await page.goto('/');
  await pasteList(page, LIST);
  const unread = page.getByRole('list', { name: 'Lines in doubt' });
  await expect(unread).toContainText('“Zz” is not a troop type');
  await expect(page.locator('.line-unread')).toHaveText('Eelers - Irr Zz (O) 0-6');
  await expectAccessible(page);

  await unread.getByRole('button', { name: 'Go to line 6' }).click();
  for (let key = 0; key < 'Zz (O) 0-6'.length; key++) await page.keyboard.press('Backspace');
  await page.keyboard.type('Ps (I) 0-6');
  await expect(page.getByText('Every line understood')).toBeVisible();
  await expect(page.locator('.mark-class').last()).toHaveText('Irr Ps (I)');
  await page.keyboard.press('Control+z');
  await expect(unread).toBeVisible();
  await page.keyboard.press('Control+y');
  await expectSaved(page);
  await page.reload();
  await expect(page.getByRole('row', { name: /Eelers Irr Ps\(I\) 0–6 0–2/ })).toBeVisible();
});

test('typing is stored before the window says so, and is undone apart from a new line', async ({ page }) => {
  await page.goto('/');
  await pasteList(page, 'Fenfolk');
  const text = page.getByRole('textbox', { name: 'List text' });
  await page.keyboard.type(' of old');
  await expectSaved(page);
  await page.reload();
  await expect(text).toHaveText('Fenfolk of old');

  await text.press('Control+End');
  await page.keyboard.type('en days\nCold');
  await page.keyboard.press('Control+z');
  await expect(text.locator('.cm-line')).toHaveText(['Fenfolk of olden days', '']);
  await page.keyboard.press('Control+z');
  await expect(text.locator('.cm-line')).toHaveText(['Fenfolk of olden days']);
  await page.keyboard.type('!');
  await page.evaluate(() => (location.hash = '/lists'));
  await expect(page.locator('.catalogue-row').first()).toContainText('Fenfolk of olden days!');
});

test('an amended list is offered to its armies as a previewed update', async ({ page }) => {
  await page.goto('/');
  await pasteList(page, LIST.replace('Zz', 'Ps'));
  await createArmy(page, 'Fenfolk');
  await setCount(page, 'Eelers', 1, 6);
  await goTo(page, 'Lists');
  await page.getByRole('link', { name: /^Fenfolk/ }).click();
  await button(page, 'Go to line 6').click();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('4');

  await goTo(page, 'Armies');
  await page.getByRole('link', { name: 'Fenfolk' }).click();
  await expect(page.locator('.side-verdict')).toHaveText('Legal');
  await button(page, 'Preview the update').click();
  await expect(page.getByRole('dialog')).toContainText('Eelers: 6 taken, at most 4 allowed');
  await button(page, 'Apply').click();
  await expect(page.locator('.side-verdict')).toHaveText('Not legal: 1 fault');
});

test('a starter list is read-only, and its copy can be amended', async ({ page }) => {
  await page.goto('/#/lists/starter-hunnic');
  const text = page.getByRole('textbox', { name: 'List text' });
  const typeAtStart = async () => {
    await text.click();
    await page.keyboard.press('Control+Home');
    await page.keyboard.type('Late ');
  };
  await expect(page.getByText('Unofficial, read-only')).toBeVisible();
  await typeAtStart();
  await expect(text).not.toContainText('Late Hunnic');
  await button(page, 'Copy to amend').click();
  await expect(button(page, 'Undo')).toBeVisible();
  await typeAtStart();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Late Hunnic');
});

const DOUBTFUL = `Fenfolk 1100 AD - 1200 AD
Cold. Ag 1.
C-in-C - Irr Ax (O) 1
Sub-general - as above 1-3
Marsh spearmen - Irr Ax (O) 10-40
Town spearmen - Irr Sp (I) 0-8
Upgrade spearmen to Irr Sp (O) 0-4
Better arms for the marsh men - Irr Ax (S) @ 4AP
Eelers - Irr Zz (O) 0-6

Moorfolk 1100 AD - 1200 AD
Cold. Ag 2.
C-in-C - Irr Wb (O) 1`;

test('lines in doubt are mended without the notation', async ({ page }) => {
  await page.goto('/');
  await pasteList(page, DOUBTFUL);
  await expect(page.getByText('4 lines in doubt')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Only “Town spearmen”').click();
  await expect(page.getByRole('row', { name: /Town spearmen become Irr Sp\(O\)/ })).toBeVisible();

  await page
    .getByRole('group', { name: 'What line 8 means' })
    .getByRole('button', { name: 'Say what it means…' })
    .click();
  const form = page.getByRole('dialog');
  await form.getByLabel('What it is').selectOption('A change to troops above it');
  await form.getByLabel('Marsh spearmen').check();
  await form.getByLabel('New name, if any').fill('');
  await form.getByLabel('Its limit').selectOption('Up to half of them');
  await form.getByLabel('From the year').fill('1150');
  await expect(form.getByRole('status')).toContainText('Marsh spearmen become Irr Ax(S) at 4 AP');
  await expectAccessible(page);
  await button(page, 'Rewrite the line').click();
  await expect(page.getByRole('cell', { name: 'Only from 1150 AD' })).toBeVisible();

  await button(page, 'Keep it as a note').click();
  await expect(page.getByText('For you to check: Eelers')).toBeVisible();
  await button(page, 'Make it a list of its own').click();
  await expect(page.getByText('Every line understood')).toBeVisible();
  await expect(page.getByRole('link', { name: /Moorfolk/ })).toBeVisible();
});
