import { makeFile } from '../../shared/stored/files/file';
import { empire, horde } from '../support/battles';
import { button, downloaded, expectAccessible, expectSaved, goTo, openFiles, savePdf } from './app';
import { expect, test } from './fixtures';

test.beforeEach(({ page }) => page.goto('/'));

test('the Cards screen prints a play sheet with no army, and a whole pack with two', async ({ page }) => {
  await goTo(page, 'Cards');
  await expect(page.getByRole('radio', { name: /Match-up/ })).toBeDisabled();
  await page.getByLabel('Distances in').selectOption('cm');
  expect((await savePdf(page))[0]).toMatch(/DBA 3.0 play sheet.*Command range 32\scm/s);

  await goTo(page, 'Armies');
  for (const army of [horde(), empire()]) {
    await openFiles(page, [{ name: 'army.json', text: makeFile('army', army) }]);
    await expect(page.getByLabel('Army name')).toHaveValue(army.name);
  }
  await goTo(page, 'Cards');
  await page.getByLabel('Game', { exact: true }).selectOption('dbm');
  await page.getByLabel('My army').selectOption({ index: 0 });
  await page.getByLabel('Against', { exact: true }).selectOption({ index: 1 });
  await expect(page.getByRole('img', { name: 'Preview of page 1 of 7' })).toBeVisible();
  await expectAccessible(page);
  expect((await savePdf(page)).join(' ')).toMatch(
    /DBM play sheet.*Standards.*Empire down the side, Horde across.*Signed.*Left Horde.*Pikes.*Ruler/s,
  );
});

test('figures are checked from the keyboard, the player’s troops first, and go to the club as a file', async ({
  page,
}) => {
  await openFiles(page, [{ name: 'army.json', text: makeFile('army', horde()) }]);
  await expect(page.getByLabel('Army name')).toHaveValue('Horde');
  await goTo(page, 'Cards');
  await page.getByRole('link', { name: 'Check against my book' }).click();
  const own = page.getByRole('region', { name: 'Your troops' });
  const progress = page.getByRole('status').filter({ hasText: 'checked' });
  await expect(own.getByLabel('Pk in good going', { exact: true })).toHaveCount(0);
  await button(page, 'Start').click();
  await expect(own.getByRole('textbox').first()).toBeFocused();

  await own.getByLabel('Cv in good going', { exact: true }).focus();
  await page.keyboard.press('Enter');
  await expect(own.getByLabel('LH in good going', { exact: true })).toBeFocused();
  await page.keyboard.type('far');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Enter a distance from 0 to 9999')).toBeVisible();
  await expect(progress).toContainText(/^1 of/);
  await page.keyboard.press('Control+A');
  await page.keyboard.type('300');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowDown');
  await expect(progress).toContainText(/^2 of/);
  await expect(page.getByText('Was 250')).toBeVisible();
  await expectAccessible(page);

  const file = await downloaded(page, () => button(page, 'Save as a file').click());
  for (const type of ['Cv', 'LH']) await button(page, `Put back: ${type} in good going`).click();
  await expect(progress).toContainText(/^0 of/);
  await openFiles(page, [{ name: 'club.json', text: file.bytes.toString() }]);
  await expect(progress).toContainText(/^2 of/);
  await expectSaved(page);
  await page.reload();
  await goTo(page, 'Cards');
  expect((await savePdf(page))[0]).toMatch(/LH 300 .*Cv 200 /s);
});
