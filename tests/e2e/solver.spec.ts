import type { Page } from '@playwright/test';
import {
  button,
  cell,
  createArmy,
  downloaded,
  expectAccessible,
  expectSaved,
  goTo,
  openFiles,
  savePdf,
  setCount,
} from './app';
import { expect, test } from './fixtures';

const ap = (page: Page) => page.getByTestId('ap');
const verdict = (page: Page) => page.locator('.side-verdict');
const proposals = (page: Page) => page.getByRole('radiogroup', { name: 'Proposals' });
const searched = (page: Page) =>
  expect(page.locator('.search-results[aria-busy=false]')).toBeVisible({ timeout: 30_000 });

async function search(page: Page, name: string) {
  await button(page, name).click();
  await searched(page);
}

test('completes round locked rows, repairs, arranges and explains, each in one step', async ({ page }) => {
  const solverFiles: string[] = [];
  page
    .context()
    .on('request', (request) => void (/solver\.worker|\.wasm/.test(request.url()) && solverFiles.push(request.url())));
  await page.goto('/');
  await createArmy(page, 'Early Byzantine');
  await setCount(page, 'Bucellarii', 2, 3);
  await page.keyboard.press('l');
  await button(page, /^Lock Federate lancers/).click();
  await expect(page.getByRole('button', { name: /^Lock/, pressed: true })).toHaveCount(2);
  const begun = await ap(page).innerText();
  expect(solverFiles).toEqual([]);

  await search(page, 'Complete');
  await button(page, 'Most mounted').click();
  await expect(proposals(page).getByText('Best possible')).toHaveCount(4, { timeout: 30_000 });
  await page.getByRole('radio', { name: /^Most mounted/ }).check();
  await expectAccessible(page);
  await button(page, 'Apply').click();
  await expect(ap(page)).toHaveText('400 of 400 AP');
  await expect(cell(page, 'Bucellarii', 2)).toHaveAccessibleName(/: 3, locked$/);
  await expect(page.getByRole('row', { name: /^Federate lancers/ })).not.toHaveClass(/in-use/);
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(ap(page)).toHaveText(begun);
  await button(page, 'Redo').click();

  await setCount(page, 'Bolt-shooters', 1, 3);
  await expect(verdict(page)).toContainText('Not legal');
  await search(page, 'Repair');
  await expectAccessible(page);
  await button(page, 'Apply').click();
  await expect(verdict(page)).toHaveText('Legal');

  await search(page, 'Arrange');
  await expect(proposals(page)).toContainText('Break points total');
  await expectAccessible(page);
  await button(page, 'Apply').click();
  await expect(verdict(page)).toHaveText('Legal');

  await search(page, 'Refit');
  await page.getByRole('dialog').getByLabel('AP limit').fill('100');
  await expect(page.getByRole('alert')).toContainText(/locked rows cost \d+ AP; the limit is 100/, { timeout: 30_000 });
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('radio', { name: 'Condensed' }).check();
  await searched(page);
  await button(page, 'Apply').click();
  await expect(ap(page)).toHaveText('100 of 100 AP');
});

test('a search can be stopped, and gives its best so far', async ({ page }) => {
  // A worker that is never heard to finish stands for a long search.
  await page.addInitScript(`window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', (event) => {
        if (event.data.progress?.proposals.length > 1 || event.data.outcome) event.stopImmediatePropagation();
      });
    }
  }`);
  await page.goto('/');
  await createArmy(page, 'Marian Roman');
  await button(page, 'Complete').click();
  await expect(proposals(page).getByRole('radio')).toHaveCount(2, { timeout: 30_000 });
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop').click();
  await expect(proposals(page).getByText('Best possible')).toHaveCount(1);
  await page.getByRole('radio', { name: /did not finish/ }).check();
  await button(page, 'Apply').click();
  await expect(verdict(page)).toHaveText('Legal');
});

test('a quick opponent’s figures are recorded, kept to, listed and printed', async ({ page }) => {
  await page.goto('/');
  await goTo(page, 'Collection');
  await expect(page.getByText('What is in your boxes?')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Class').fill('legion');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('“legion” is not a class');
  await page.getByLabel('Figures').fill('Legion X');
  await page.getByLabel('Class').fill('Bd');
  await page.getByLabel('Unpainted').fill('60');
  await page.keyboard.press('Enter');
  await page.getByLabel('Legion X, painted').fill('5');

  await goTo(page, 'Armies');
  await button(page, 'New army').click();
  await page.getByRole('radio', { name: /^Marian Roman ?DBM/ }).check();
  await page.getByLabel('Quick opponent').check();
  await page.getByLabel('Seed').fill('12');
  await button(page, 'Create army').click();
  await expect(ap(page)).toHaveText('400 of 400 AP', { timeout: 30_000 });
  const figures = page.locator('summary', { hasText: 'Figures' });
  await expect(figures).toHaveText(/\d+ to buy, \d+ to paint/);

  await search(page, 'Complete');
  await page.getByRole('dialog').getByLabel('Figures').selectOption('owned');
  await expect(page.getByRole('alert')).toContainText('Your figures give no elements of', { timeout: 30_000 });
  await button(page, 'Cancel').click();
  await figures.click();
  await button(page, 'I own these').click();
  await expect(figures).toHaveText(/^Figures \d+ to paint/);
  await expectSaved(page);

  await goTo(page, 'Collection');
  await page.reload();
  await page.getByRole('checkbox', { name: 'Marian Roman, seed 12' }).check();
  await expect(page.getByRole('table', { name: 'To paint' })).toContainText('Legion X');
  await expectAccessible(page);
  await button(page, 'Print the list').click();
  expect((await savePdf(page))[0]).toMatch(/For Marian Roman, seed 12 To paint: \d+ elements .*Bd Legion X/);

  const file = await downloaded(page, () => page.keyboard.press('Control+s'));
  await button(page, 'Remove Legion X').click();
  await openFiles(page, [{ name: file.name, text: file.bytes.toString() }]);
  await expect(page.getByLabel('Legion X, unpainted')).toHaveValue('60');
});
