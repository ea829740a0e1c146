import type { Page } from '@playwright/test';
import { recordOf } from '../../shared/campaign/audit';
import { makeCampaignFile } from '../../shared/stored/files/campaign-file';
import { italy } from '../support/club-campaign';
import { button, expectAccessible, openFiles } from './app';
import { campaignTab as tab } from './campaign-tab';
import { expect, test } from './fixtures';

test.use({ actionTimeout: 20_000 });

async function diceBattle(page: Page) {
  await button(page, 'Dice the battle…').click();
  await button(page, 'Dice it').click();
  await expect(page.getByRole('main')).toContainText('was diced, and');
}

test('one person plays a scenario to its end against regents', async ({ page }) => {
  test.setTimeout(180_000);
  await page.goto('/');
  await button(page, /^Play a scenario/).click();
  await button(page, /^The Han and the Xiongnu/).click();
  await page.getByLabel('Who plays').selectOption('0');
  await button(page, 'Begin the campaign').click();
  await tab(page, 'Turn');
  await expect(page.getByText('The regents give theirs at the same time.')).toBeVisible();
  await page.getByLabel(/^March of /).selectOption({ index: 1 });

  const won = page.getByText(/The campaign has been won by .+ You may play on/);
  // While the lead is tied, play goes on past the last turn.
  for (let turn = 1; !(await won.isVisible()); turn++) {
    await tab(page, 'Turn');
    await button(page, `End turn ${turn}…`).click();
    await button(page, 'End the turn').click();
    await expect(page.getByRole('link', { name: `End turn ${turn + 1}` })).toBeVisible();
    const battle = page.getByRole('link', { name: /^Fight the battle/ });
    if (!(await battle.isVisible())) continue;
    await battle.click();
    await diceBattle(page);
    await tab(page, 'Overview');
    await expect(page.getByRole('link', { name: `End turn ${turn + 1}` })).toBeVisible();
  }
  await expect(won).toBeVisible();
});

test('a battle shows its chances and is diced, and a realm is put under a regent', async ({ page }) => {
  const game = italy().put('Linen Legion', 'Aufidena').orders('Romans', 'move Legions to Aufidena');
  game.endTurn();
  await page.goto('/');
  await openFiles(page, [{ name: 'Italy.sgcampaign', text: makeCampaignFile(recordOf(game.charter, game.logs)) }]);
  await page.getByRole('link', { name: 'Fight the battle of Aufidena' }).click();
  await expect(page.getByRole('main')).toContainText(/Romans \d+% to win.*Samnites \d+% to win.*From 2,000 trials/);
  await expectAccessible(page);
  await diceBattle(page);

  await tab(page, 'Realms');
  await button(page, 'Regent…').click();
  await button(page, 'Confirm').click();
  await tab(page, 'Turn');
  await button(page, 'End turn 2…').click();
  await expect(page.getByRole('dialog')).toContainText('No orders from Romans: a regent will give them.');
});
