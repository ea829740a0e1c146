import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, expectAccessible, goTo, openFiles } from './app';
import { campaignTab as tab } from './campaign-tab';
import { expect, test } from './fixtures';

test.describe.configure({ timeout: 120_000 });

const SECRETS = /Royal Host|Town Militia|3Kn|4Sp/;

async function openBattle(page: Page) {
  await tab(page, 'Battles');
  await page.getByRole('button', { name: /^Open the battle/ }).click();
}

async function handToDunmoor(page: Page) {
  await tab(page, 'Settings');
  await button(page, 'Change the keeper…').click();
  await page.getByLabel('Kept by').selectOption('Dunmoor');
  await button(page, 'Change').click();
}

test.beforeEach(async ({ page }) => {
  const text = readFileSync('tests/fixtures/battle-waiting.sgcampaign', 'utf8');
  await page.goto('/');
  await openFiles(page, [{ name: 'battle-waiting.sgcampaign', text }]);
  await handToDunmoor(page);
  await openBattle(page);
  await expect(page.getByRole('main')).toContainText('This battle is sealed');
});

test('the keeper settles a sealed battle from its players’ result, and sees neither army', async ({ page }) => {
  await expect(page.getByRole('main')).not.toContainText(SECRETS);
  await expectAccessible(page);
  await button(page, 'Enter the result…').click();
  await page.getByRole('dialog').getByRole('radio').first().check();
  await page.getByLabel('Elements destroyed').last().fill('4');
  await page.getByLabel('Free to plunder').fill('2');
  await expectAccessible(page);
  await button(page, 'Post the aftermath').click();
  await expect(page.getByRole('main')).toContainText('lost 4 elements');
  for (const view of ['Overview', 'Turn', 'Realms', 'Treasury', 'History']) {
    await tab(page, view);
    await expect(page.locator('main .panel').first()).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(/Royal Host|plunder by/);
  }
});

test('a battle that is handed over is sealed again on the battle screen, until the keeper opens it', async ({
  page,
}) => {
  await page
    .getByRole('button', { name: /^Hand over to/ })
    .first()
    .click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Hand over to/ })
    .click();
  await expect(page.getByRole('main')).toContainText(SECRETS);
  await button(page, 'Dice for the battlefield…').click();
  await button(page, 'Roll').click();
  const battle = page.url();
  await button(page, 'Fight on the battle screen').click();
  await expect(page).not.toHaveURL(battle);
  await page.goBack();
  await handToDunmoor(page);
  await goTo(page, 'Battles');
  await page.getByRole('link', { name: /^The battle of/ }).click();
  await expect(page.getByRole('main')).toContainText('This battle is sealed');
  await page.getByRole('link', { name: 'Go to the campaign' }).click();
  await button(page, 'Break the seal…').click();
  await button(page, 'Break the seal').click();
  await expect(page.getByRole('main')).toContainText(SECRETS);
  await tab(page, 'Overview');
  await expect(page.getByRole('main')).toContainText('The keeper, Dunmoor, opens the battle');
});
