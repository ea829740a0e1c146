import type { Page } from '@playwright/test';
import { button, expectAccessible, expectSaved, goTo } from './app';
import { expect, test } from './fixtures';

test.use({ viewport: { width: 1024, height: 700 } });
test.describe.configure({ timeout: 120_000 });

const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const side = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function roll(page: Page, ...dice: number[]) {
  for (const die of dice)
    await page
      .locator('.dice-faces')
      .getByRole('button', { name: String(die) })
      .click();
}

async function newDbaArmy(page: Page, list: string, ...choices: string[]) {
  await goTo(page, 'Armies');
  await button(page, 'New army').click();
  await page.getByRole('radio', { name: new RegExp(`^${list} ?DBA`) }).check();
  for (const choice of choices) await radio(page, choice).check();
  await button(page, 'Create army').click();
  await expect(page.getByLabel('Army name')).toHaveValue(list);
}

async function newBattle(page: Page) {
  await goTo(page, 'Battles');
  await button(page, 'New battle').click();
}

test.beforeEach(({ page }) => page.goto('/'));

test('a game of DBA 3.0, with allies, the defender’s terrain, and a general who falls', async ({ page }) => {
  await newDbaArmy(page, 'Norman');
  await newDbaArmy(page, 'Anglo-Saxon');
  await expect(radio(page, '3.0')).toBeChecked();
  await expect(page.getByLabel('Climate')).toHaveCount(0);
  await button(page, 'Add an ally').click();
  await button(page, 'Add the ally').click();
  await expect(page.getByRole('cell', { name: 'Viking ally' })).toHaveCount(3);
  await expectAccessible(page);

  await newBattle(page);
  await expect(radio(page, '3.0')).toBeChecked();
  await expectAccessible(page);
  await button(page, 'Set up the battle').click();
  await roll(page, 2, 2);
  await expect(page.getByText('Defender: Anglo-Saxon.')).toBeVisible();
  await button(page, '3. Terrain').click();
  for (const piece of ['Plough', 'Wood', 'Road']) await button(page, piece).click();
  await expect(page.getByText('With no BUA there must be 2 pieces of plough.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Plough').click();
  await expect(page.getByText('These pieces suit Arable terrain.')).toBeVisible();
  await button(page, 'Next').click();
  await button(page, /^First bound: Norman/).click();

  // At 1280 a row of bases only just fits, and the camp is the first to be pushed out of sight.
  for (const [width, height] of [
    [1920, 1080],
    [1280, 800],
    [1024, 700],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(side(page, 'Norman').getByRole('button', { name: /^Camp/ })).toBeInViewport({ ratio: 0.99 });
  }

  await radio(page, 'Fight').check();
  await side(page, 'Anglo-Saxon')
    .getByRole('button', { name: /general$/ })
    .click();
  await side(page, 'Norman').getByRole('button', { name: /3Kn$/ }).first().click();
  await expect(group(page, 'Anglo-Saxon 4Bd').getByLabel('General’s element')).toBeChecked();
  await group(page, 'Anglo-Saxon 4Bd').getByLabel('Overlapped on the left').check();
  await expect(page.getByRole('row', { name: /Destroyed/ })).toHaveText('42% 15/36Destroyed22% 8/36');
  await expect(page.getByText('These odds use 1 unconfirmed figure.')).toBeVisible();
  const hidden = await group(page, 'Combat').evaluate((panel) => panel.scrollHeight - panel.clientHeight);
  expect(hidden, 'pixels of the combat helper that are out of sight').toBe(0);
  await roll(page, 3, 4);
  await expect(page.getByText('6 to 7: Anglo-Saxon 4Bd beaten, and is destroyed')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Mark it lost').click();
  await expect(side(page, 'Anglo-Saxon')).toContainText('2 lost2 to break');
  await button(page, 'End the bound').click();

  await radio(page, 'Terrain').check();
  await page.getByRole('switch', { name: 'City lost by Anglo-Saxon' }).check();
  await radio(page, 'Lost').check();
  await side(page, 'Anglo-Saxon').getByRole('button', { name: /^Camp/ }).click();
  await button(page, 'End the battle').click();
  await expect(side(page, 'Result')).toContainText(/Victory for Norman.*4 of 12/);
  await expect(page.getByText('One more round?')).toHaveCount(0);
  await expectSaved(page);
});

test('a Big Battle of DBA 2.2, lost with the C-in-C’s command', async ({ page }) => {
  await newDbaArmy(page, 'Norman', '2.2', 'Big Battle');
  await page.getByRole('radiogroup', { name: 'Command of element 14' }).getByRole('radio', { name: '1' }).check();
  await expect(page.getByText('Big Battle DBA 2.2 · commands of 13, 11 and 12')).toBeVisible();
  await expectAccessible(page);

  await newBattle(page);
  await expect(radio(page, 'Big Battle')).toBeChecked();
  await expect(radio(page, '2.2')).toBeChecked();
  await expectAccessible(page);
  await button(page, 'Set up the battle').click();
  await button(page, 'Invades, by agreement').first().click();
  await button(page, 'Next').click();
  await group(page, 'PIP dice of Norman').getByLabel('Takes the highest die').selectOption('Command 2');
  await expectAccessible(page);
  await button(page, 'Skip the rest').click();
  await button(page, /^First bound: Norman/).click();
  await roll(page, 6, 1, 4);
  await expect(group(page, 'PIPs of Command 2').getByRole('status')).toHaveText('6');

  await side(page, 'Stand-in')
    .getByRole('button', { name: /general$/ })
    .first()
    .click();
  await expect(side(page, 'Stand-in')).toContainText('Demoralised in its next bound');
  await expectAccessible(page);
  await button(page, 'End the bound').click();
  await button(page, 'End the battle').click();
  await expect(side(page, 'Result')).toContainText('Victory for Norman');
  await expectSaved(page);
});
