import type { Page } from '@playwright/test';
import { button, expectSaved, goTo } from './app';
import { campaignTab as tab } from './campaign-tab';
import { expect, test } from './fixtures';

const expectTurn = (page: Page, turn: number) => expect(page.locator('.campaign-date')).toContainText(`Turn ${turn} `);
const toast = (page: Page) => page.locator('.toast').last();

async function openBattle(page: Page) {
  await tab(page, 'Battles');
  await page.getByRole('button', { name: /^Open the battle/ }).click();
}

async function reopen(page: Page) {
  await expectSaved(page);
  await page.reload();
}

test.beforeEach(async ({ page }) => {
  await page.goto('/');
  await goTo(page, 'Campaigns');
  await button(page, 'Explore the sample campaign').click();
});

test('the aftermath has its own undo, keeps its typed dice, and stops at a refused one', async ({ page }) => {
  await openBattle(page);
  await button(page, 'Enter the result').click();
  await page.getByRole('radiogroup', { name: 'Who won?' }).getByRole('radio').first().check();
  const element = page.locator('.campaign-mark').first();
  await element.dblclick();
  await expect(element).toHaveAttribute('data-status', 'lost');
  await page.keyboard.press('Control+z');
  await expect(toast(page)).toContainText(/Undone: the mark on .* no\. 1 of /);
  await expect(element).toHaveAttribute('data-status', 'free');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(toast(page)).toContainText('Nothing to undo');
  await expectTurn(page, 4);
  await button(page, 'Redo').click();

  await button(page, 'Type in your own dice').click();
  const dice = page.getByLabel(/plunders/);
  await dice.first().pressSequentially('0');
  await dice.nth(1).pressSequentially('11');
  await expect(dice.first()).toHaveValue('10');
  await button(page, 'Roll the dice').click();
  await expect(dice.nth(1)).toBeFocused();
  await expect(dice.nth(1)).toHaveAccessibleDescription('The d10 reads 1 to 10, not 11');
  await tab(page, 'Treasury');
  await reopen(page);
  await openBattle(page);
  await expect(dice.first()).toHaveValue('10');
  await expect(dice.nth(1)).toHaveValue('');
});

test('a 0 on a d6 is refused, and a battle that is undone and made again starts afresh', async ({ page }) => {
  await openBattle(page);
  await button(page, 'Dice for the battlefield…').click();
  const die = page.getByLabel('The invader’s base edge');
  await die.pressSequentially('0');
  await button(page, 'Roll').click();
  await expect(die).toHaveAccessibleDescription('The d6 reads 1 to 6, not 0');
  await die.fill('3');
  await button(page, 'Roll').click();
  await button(page, 'Fight on the battle screen').click();
  await expect(page.getByRole('button', { name: /Begin$/ })).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Return to the battle screen')).toBeVisible();

  await tab(page, 'Turn');
  const undo = button(page, 'Undo');
  while (!(await undo.getAttribute('title'))?.includes('End of turn 3')) await undo.click();
  await undo.click();
  await expectTurn(page, 3);
  await button(page, 'End turn 3…').click();
  await button(page, 'End the turn').dblclick();
  await expectTurn(page, 4);
  await openBattle(page);
  await expect(button(page, 'Fight on the battle screen')).toBeVisible();
});

test('unrecorded settings outlast the screen, and undo reaches nothing that is out of view', async ({ page }) => {
  await tab(page, 'Settings');
  await page.getByLabel('Moves a turn').fill('3');
  await button(page, 'Discard').click();
  await page.keyboard.press('Control+z');
  await expect(toast(page)).toContainText('Undone: discarding the changes');
  await reopen(page);
  await expect(page.getByLabel('Moves a turn')).toHaveValue('3');
  await page.getByLabel('Last turn').pressSequentially('x');
  await button(page, 'Record the changes…').click();
  await expect(page.getByLabel('Last turn')).toBeFocused();

  await tab(page, 'History');
  await page.getByLabel('Turn', { exact: true }).selectOption('2');
  await expect(button(page, 'Undo')).toHaveAttribute('title', 'Nothing to undo');
  await button(page, 'View the campaign as it stood').click();
  await expectTurn(page, 2);
  await page.keyboard.press('Control+z');
  await expect(toast(page)).toContainText('You are looking at an earlier turn');
  await button(page, 'Back to the present').click();
  await expectTurn(page, 4);
});
