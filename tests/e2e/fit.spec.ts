import type { Locator } from '@playwright/test';
import { button, createArmy, goTo, setCount } from './app';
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

test('no box beside a DBA army is too narrow for its choices', async ({ page }) => {
  await page.goto('/');
  await goTo(page, 'Armies');
  await button(page, 'New army').click();
  await page.getByRole('radio', { name: /^Anglo-Saxon ?DBA/ }).check();
  await button(page, 'Create army').click();
  await button(page, 'Add an ally').click();
  await button(page, 'Add the ally').click();
  await expect(page.getByLabel('In place of')).toHaveCount(3);
  await expect(page.getByLabel('Home terrain')).toBeAttached();
  const clipped = await page.locator('.builder-side select').evaluateAll((boxes) =>
    boxes.flatMap((box) => {
      const given = box.getBoundingClientRect().width;
      box.style.cssText = 'width: max-content; max-width: none';
      const needed = box.getBoundingClientRect().width;
      box.style.cssText = '';
      return needed > given + 0.5 ? box.textContent : [];
    }),
  );
  expect(clipped).toEqual([]);
});

test('the hint of a higher break point is in words, and fits a command’s column', async ({ page }) => {
  await page.goto('/');
  await createArmy(page, 'Marian Roman');
  const total = page
    .getByRole('row', { name: /^Break point/ })
    .locator('.command-total')
    .nth(3);
  const { width } = await boxOf(total);
  await setCount(page, 'Legionaries', 4, 18);
  await expect(total.locator('.hint')).toHaveText('6.5 with ½ EE more');
  expect((await boxOf(total)).width).toBe(width);
});
