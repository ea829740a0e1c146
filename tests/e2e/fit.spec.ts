import type { Locator } from '@playwright/test';
import { button, createArmy } from './app';
import { expect, test } from './fixtures';

const LONG_NAME = 'The Most Serene and Exceedingly Long-Named Confederation of Upper and Lower Mesopotamia';

const boxOf = async (target: Locator) => (await target.boundingBox())!;

test.use({ viewport: { width: 1024, height: 600 } });

test('an error covers no field, a cut name shows in full, and each tab starts at its top', async ({ page }) => {
  await page.goto('/');
  await button(page, /^Marian Roman/).click();
  await page.getByLabel('Year').fill('soon');
  const fault = await boxOf(page.locator('.input-fault'));
  expect(fault.y + fault.height).toBeLessThanOrEqual((await boxOf(page.getByText('Leader', { exact: true }))).y);
  await button(page, 'Cancel').click();

  await createArmy(page, 'Marian Roman', { name: LONG_NAME });
  await page.getByLabel('Army name').hover();
  await expect(page.getByRole('tooltip')).toHaveText(LONG_NAME);

  await button(page, 'Export').click();
  const preview = page.getByRole('group', { name: 'Preview' });
  await preview.evaluate((panel) => panel.scrollTo(0, 20));
  await expect(preview).toHaveJSProperty('scrollTop', 20);
  await page.getByRole('radiogroup', { name: 'Format' }).getByRole('radio').nth(1).check();
  await expect(preview).toHaveJSProperty('scrollTop', 0);
});
