import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { recordOf } from '../../shared/campaign/audit';
import { makeCampaignFile } from '../../shared/stored/files/campaign-file';
import { italy } from '../support/club-campaign';
import { button, downloaded, expectAccessible, openFiles } from './app';
import { campaignTab as tab } from './campaign-tab';
import { expect, test } from './fixtures';

test.use({ actionTimeout: 20_000 });

const dialog = (page: Page) => page.getByRole('dialog');
const card = (page: Page, realm: string) => page.getByRole('region', { name: `Orders of ${realm}` });

/** Ends the turn with real dice, by their labels, and checks what the preview tells. */
async function endTurn(page: Page, turn: number, dice: Record<string, number>, news: string) {
  await button(page, `End turn ${turn}…`).click();
  for (const [label, roll] of Object.entries(dice)) await dialog(page).getByLabel(label).fill(String(roll));
  await expect(dialog(page)).toContainText(news);
  await button(page, 'End the turn').click();
  await expect(page.locator('.campaign-date')).toContainText(`Turn ${turn + 1} `);
}

test('a year of cities and seasons, with a storm, a siege, a battle and a submission', async ({ page }) => {
  test.setTimeout(180_000);
  const { charter, logs } = italy({ year: -280, goal: 'Rule Italy.' }, { background: 'Pyrrhus has landed.' });
  await page.goto('/');

  await openFiles(page, [{ name: 'Italy.sgcampaign', text: makeCampaignFile(recordOf(charter, logs)) }]);

  await page.getByRole('link', { name: 'Send out the briefings' }).click();
  await expect(page.getByRole('main')).toContainText('Pyrrhus has landed.');
  const zip = await downloaded(page, () => button(page, 'Save them all, a file each').click());
  const files = Object.entries(unzipSync(zip.bytes));
  const texts = files.filter(([name]) => name.endsWith('.txt')).map(([, bytes]) => strFromU8(bytes).split('\n')[0]);
  expect(texts).toEqual(['Romans: briefing', 'Samnites: briefing', 'Greeks: briefing', 'Punics: briefing']);

  await tab(page, 'Turn');
  await page.getByLabel('March of Legions').selectOption('Besiege Aufidena via Capua');
  await expect(card(page, 'Romans')).toContainText('A siege needs a roll of 5.');
  await page.getByLabel('Stance of Linen Legion').selectOption('Stand a siege');
  await button(page, 'Paste orders').click();
  await dialog(page)
    .getByRole('textbox')
    .fill(
      'Orders from Punics, turn 1\nSail to Panormus\nOrders from Greeks, turn 1\nmove Phalanx from Tarentum to Luceria',
    );
  await button(page, 'Take the orders of 2 realms').click();
  await expectAccessible(page);
  await endTurn(
    page,
    1,
    { 'The weather for Sacred Band': 1, 'Elements that the storm takes': 2, 'Siege of Aufidena': 4 },
    'met a storm off Panormus',
  );

  await tab(page, 'Turn');
  await expect(card(page, 'Punics')).toContainText('10 elements');
  await expect(page.getByRole('main')).toContainText('The siege of Aufidena by Romans has lasted 1 turn.');
  await endTurn(page, 2, { 'Siege of Aufidena': 4 }, 'Romans took Aufidena from Samnites by siege');

  await tab(page, 'Turn');
  await page.getByLabel('March of Legions').selectOption('Besiege Bovianum');
  await page.getByLabel('Stance of Linen Legion').selectOption('Give battle');
  await endTurn(page, 3, {}, 'The battle of Bovianum is to be fought');
  await page.getByRole('link', { name: 'Fight the battle of Bovianum' }).click();
  await button(page, 'Enter the result').click();
  await page.getByRole('radio', { name: 'Romans', exact: true }).check();
  await page.getByLabel('Lost by Linen Legion').fill('4');
  await page.getByLabel('Lost by Legions').fill('1');
  await page.getByLabel('Camp of Linen Legion taken').check();
  await expect(page.getByRole('main')).toContainText('The victory is worth 5 prestige to Romans.');
  await expectAccessible(page);
  await button(page, 'Post the aftermath').click();

  await tab(page, 'Turn');
  for (const [realm, order, other] of [
    ['Samnites', 'Submit to', 'Romans'],
    ['Romans', 'Accept the submission of', 'Samnites'],
  ] as const) {
    await card(page, realm).getByRole('button', { name: 'Treaty…' }).click();
    await dialog(page).getByLabel('Order').selectOption(order);
    await dialog(page).getByLabel('Realm').selectOption(other);
    await button(page, 'Add the order').click();
  }
  await button(page, 'Choose what to bring back to Linen Legion…').click();
  await expect(dialog(page)).toContainText('bring back 2 elements');
  await button(page, 'Add the order').click();
  await endTurn(page, 4, {}, 'Samnites submitted to Romans');

  await tab(page, 'Turn');
  await card(page, 'Romans').getByRole('button', { name: 'Send help…' }).click();
  await expectAccessible(page);
  await button(page, 'Add the order').click();
  await expect(card(page, 'Romans')).toContainText('Send 1 × 3Cv and 2 × 4Bd to Samnites');

  await tab(page, 'Realms');
  await button(page, 'Prestige…').click();
  await dialog(page).getByLabel('Reason').fill('A fine chronicle');
  await button(page, 'Record it').click();
  await tab(page, 'Overview');
  const romans = page.getByRole('row').filter({ has: page.getByRole('link', { name: 'Romans', exact: true }) });
  await expect(romans.getByRole('cell')).toHaveText(['1', '4', '12', '1', '6', '20']);
  for (const [name, sign] of [
    ['Overview', 'Standings'],
    ['Turn', 'Waiting'],
    ['Realms', 'Alliances'],
    ['Treasury', 'Brought back'],
    ['Reports', 'Samnites is a tributary of Romans.'],
  ] as const) {
    await tab(page, name);
    await expect(page.getByRole('main')).toContainText(sign);
    await expect(page.locator('.page-body')).not.toContainText(/crown|pope|emperor|charisma|plunder|treasury/i);
  }
  await tab(page, 'Settings');
  await page.getByLabel('Change the figures: Capitals and sieges').click();
  await page.getByLabel('Roll needed to take a town').fill('4');
  await button(page, 'Record the changes…').click();
  await expect(dialog(page)).toContainText('it needs 4 to take a town');
  await expectAccessible(page);
});
