import type { Locator, Page } from '@playwright/test';
import { button, cell, createArmy, expectAccessible, expectSaved, goTo } from './app';
import { expect, test } from './fixtures';

const toast = (page: Page) => page.locator('.toast');
const armyRows = (page: Page) => page.locator('.army-row');

/** Key by key, since it is the first digits that must not be kept. */
async function typeOver(box: Locator, text: string) {
  await box.selectText();
  await box.pressSequentially(text);
}

test('a refused year or price leaves the old one, and stays on show with its reason', async ({ page }) => {
  await page.goto('/');
  await createArmy(page, 'Hunnic', { year: '450' });
  const year = page.getByLabel('Year');
  await typeOver(year, '5OO');
  await year.press('Tab');
  await expect(year).toHaveValue('5OO');
  await expect(year).toHaveAccessibleDescription('A year, such as 1250 AD or 55 BC');
  await expectAccessible(page);
  await button(page, 'Print').click();
  await expect(year, 'printing is stopped').toBeFocused();
  await page.getByLabel('Army name').press('Control+p');
  await expect(year, 'so is its shortcut').toBeFocused();
  await year.press('Escape');
  await expect(year).toHaveValue('450 AD');

  await goTo(page, 'Prices');
  const price = page.getByLabel('Reg Kn(S), classic AP');
  const published = await price.inputValue();
  await typeOver(price, '1O');
  await price.press('Tab');
  await expect(price).toHaveValue('1O');
  const reason = await page.getByText('Whole or half points').boundingBox();
  expect(reason!.height, 'the reason takes one line').toBeLessThan(30);
  await expect(page.getByText('All as published')).toBeVisible();
  await expectSaved(page);
  await page.reload();
  await expect(price).toHaveValue(published);
});

test('a refused value stops its dialog, by click or by Enter, but not Cancel', async ({ page }) => {
  await page.goto('/');
  await button(page, 'New army').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: /^Hunnic ?DBM/ }).check();
  const limit = dialog.getByLabel('AP limit');
  await typeOver(limit, '35O');
  await button(page, 'Create army').click();
  await expect(limit, 'after a click').toBeFocused();
  await dialog.getByLabel('Name', { exact: true }).press('Enter');
  await expect(limit, 'after Enter').toBeFocused();
  await button(page, 'Cancel').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByLabel('Army name')).toBeHidden();
});

test('a double click acts once, wherever its second click lands, but each tap on + counts', async ({ page }) => {
  await page.goto('/');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  const general = cell(page, 'C-in-C').first();
  const { width, height } = (await general.boundingBox())!;
  await general.press('0');
  await general.click({ position: { x: width - 3, y: height / 2 }, clickCount: 3 });
  await expect(general).toHaveText('3');

  await createArmy(page, 'Hunnic', { name: 'Bleda' });
  await goTo(page, 'Armies');
  await button(page, 'Duplicate Attila').dblclick();
  await goTo(page, 'Armies');
  await expect(armyRows(page)).toHaveCount(3);
  await armyRows(page)
    .first()
    .getByRole('button', { name: /^Delete/ })
    .dblclick({ delay: 30 });
  await expect(toast(page)).toContainText('to the bin');
  await expect(armyRows(page)).toHaveCount(2);

  await armyRows(page)
    .first()
    .getByRole('button', { name: /^Delete/ })
    .focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(armyRows(page), 'after a held Enter').toHaveCount(1);
});

async function editThenGoToName(page: Page) {
  await page.goto('/');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  const general = cell(page, 'C-in-C').first();
  await general.press('7');
  const name = page.getByLabel('Army name');
  await name.press('End');
  return { general, name };
}

test('Ctrl+Z in a text box undoes its typing only, and elsewhere says what it undid', async ({ page }) => {
  const { general, name } = await editThenGoToName(page);
  await name.pressSequentially(' II');
  await page.getByLabel('Year').press('Control+z');
  await expect(toast(page)).toHaveText('There is no typing to undo in this box.');
  await expect(name, 'another box keeps its typing').toHaveValue('Attila II');
  for (let press = 0; press < 6; press++) await name.press('Control+z');
  await expect(name).toHaveValue('Attila');
  await expect(general).toHaveText('7');

  await general.press('8');
  await general.press('Control+z');
  await expect(general).toHaveText('7');
  await expect(toast(page)).toHaveText(/^Undone: changing C-in-C/);
  await general.press('Control+y');
  await expect(toast(page)).toHaveText(/^Redone: changing C-in-C/);
});

test('the desktop menu’s Undo also keeps to the typing in a text box', async ({ page }) => {
  await page.addInitScript('window.strategikon = { connect: (listeners) => (window.shell = listeners) }');
  const { general, name } = await editThenGoToName(page);
  await name.press('!');
  for (let press = 0; press < 3; press++) await page.evaluate("shell.onCommand('undo')");
  await expect(name).toHaveValue('Attila');
  await expect(general).toHaveText('7');
  await page.evaluate("shell.onCommand('redo')");
  await expect(name).toHaveValue('Attila!');
});

test('the collection and the tournament are guarded alike', async ({ page }) => {
  await page.goto('/#/collection');
  const adding = page.getByRole('form', { name: 'Add elements' });
  for (const figures of ['Irr Kn(F)', 'Irr Cv(O)']) {
    await adding.getByLabel('Class').fill(figures);
    await adding.getByLabel('Painted', { exact: true }).fill('8');
    await button(page, 'Add').click();
  }
  const painted = page.getByLabel(/, painted$/);
  await painted.first().selectText();
  await page.keyboard.type('1O');
  await page.keyboard.press('Escape');
  await expect(painted.first()).toHaveValue('8');
  await button(page, /^Remove/)
    .first()
    .dblclick({ delay: 30 });
  await expect(painted).toHaveCount(1);

  await goTo(page, 'Tournament');
  const limit = page.getByLabel('AP limit');
  await typeOver(limit, '35O');
  await limit.press('Escape');
  await expect(limit).toHaveValue('400');
});
