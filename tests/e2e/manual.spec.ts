import { expectAccessible } from './app';
import { expect, test } from './fixtures';

test('the manual shows its pictures, follows its links, and scrolls from the keyboard after a jump', async ({
  page,
}) => {
  const article = page.getByRole('article');
  async function expectKeyToScroll() {
    const before = await article.evaluate(({ scrollTop }) => scrollTop);
    await expect(article).toBeFocused();
    await page.keyboard.press('PageUp');
    await expect.poll(() => article.evaluate(({ scrollTop }) => scrollTop)).toBeLessThan(before);
  }

  await page.goto('/#/manual');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Manual: Build an army');
  await expect(article.getByRole('img').first()).not.toHaveJSProperty('naturalWidth', 0);
  await expectAccessible(page);
  await article.getByRole('link', { name: 'add your own book' }).click();
  await expect(page.getByRole('heading', { name: 'Use your own list book' })).toBeInViewport();
  await expectKeyToScroll();

  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill('pooled pips');
  await expect(page.getByRole('option', { selected: true, name: /^V10 Pooled PIPs/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'V10 Pooled PIPs' })).toBeInViewport();
  await expectKeyToScroll();
});
