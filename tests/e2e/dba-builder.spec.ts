import { button, createArmy, expectAccessible, pasteList, savePdf } from './app';
import { expect, test } from './fixtures';

const TARVISH = `Tarvish 400-300 BC
1xCv (Gen), 4 x pikemen (4Pk), 2xMtd-4Lb or Solid Ax, (2x4Bd + 2xPs) or (1x3Kn + 3xLH or Cm), 1x4Ax or (from 350BC) LH
Littoral. Aggression: 3.`;

test('a DBA army takes a block and a dated option, and changes its list', async ({ page }) => {
  await page.goto('/');
  await pasteList(page, TARVISH);
  await createArmy(page, 'Tarvish');
  const light = page.getByRole('radiogroup', { name: 'Element 12' }).getByRole('radio', { name: 'LH' });
  const verdict = page.locator('.side-verdict');
  await expect(light).toBeDisabled();
  await expect(page.getByLabel('Aggression')).toContainText('3 (list)');
  await page.getByRole('radio', { name: '(1x3Kn + 3xLH or Cm)' }).check();
  await page.getByRole('radiogroup', { name: 'Element 10' }).getByRole('radio', { name: 'Cm' }).check();
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByTitle('Camp', { exact: true })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.getByLabel('Year').fill('340 BC');
  await light.check();
  await page.getByLabel('Year').fill('360 BC');
  await expect(verdict).toContainText('Not legal');
  await expect(page.getByText('The list allows LH only from 350BC')).toBeVisible();

  await page.getByRole('button', { name: /^Change the list/ }).click();
  await page.getByLabel('Search lists').fill('Alexander');
  await button(page, 'Preview').click();
  await button(page, 'Apply').click();
  await expect(verdict).toContainText('Legal');

  await page.keyboard.press('Control+z');
  await button(page, 'Print').click();
  const [sheet] = await savePdf(page);
  expect(sheet).toMatch(/6 Mtd-4Lb .* 8 3Kn .* 9 LH .* 10 Cm .* 12 LH/);
});
