import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { newBattle } from '../../shared/battle/battle';
import { audit, recordOf } from '../../shared/campaign/audit';
import { battleSetup } from '../../shared/campaign/battles/hand-over';
import { playersIn } from '../../shared/campaign/battles/sealed';
import { notesKey } from '../../shared/campaign/summary';
import { makeCampaignFile, parseCampaignFile } from '../../shared/stored/files/campaign-file';
import { button, goTo, openFiles, savePdf } from './app';
import { campaignTab } from './campaign-tab';
import { expect, test } from './fixtures';

/** The waiting battle, kept by Dunmoor. Each secret of the other realms has "Zq" in it, or is a figure of its own. */
function plantedCampaign() {
  const record = parseCampaignFile(readFileSync('tests/fixtures/battle-waiting.sgcampaign', 'utf8'));
  if (!record.ok) throw new Error(record.reason);
  const { history } = audit(record.value);
  const { players, armies, battles, turn, seed } = history.campaign;
  const keeper = players.find(({ realm }) => realm === 'Dunmoor')!.id;
  const rivals = players.filter(({ id }) => id !== keeper);
  const fighting = playersIn(history.campaign, battles[0]!);
  const rename = (prefix: string) => {
    for (const { id, owner, place } of armies)
      if (owner !== keeper) history.play({ type: 'editArmy', army: id, name: `${prefix} ${id}`, place });
  };
  rename('Zq army');
  for (const [index, { id, name, realm, colour, charisma, list, sameChoices }] of rivals.entries()) {
    const own = fighting.includes(id) ? list : { id: null, text: '1x3Kn (Gen), 11xSCh' };
    const details = { name, realm, colour, charisma, sameChoices, list: own, briefing: 'Zq briefing' };
    const to = rivals[(index + 1) % rivals.length]!.id;
    history.play({ type: 'editPlayer', id, details });
    history.play({ type: 'correct', account: id, amount: 735_190, reason: 'Zq windfall' });
    history.play({ type: 'pay', kind: 'loan', from: id, to, crowns: 61 + index, reason: 'Zq loan' });
    history.play({ type: 'announce', text: 'Zq note', to: [id] });
    const orders = [{ kind: 'pay' as const, payment: 'gift' as const, to, crowns: 73_519 }];
    history.play({ type: 'giveOrders', dispatches: [{ player: id, turn, orders }] });
  }
  history.play({ type: 'keepFile', keeper });
  // So that the steps for Undo and Redo are secret ones.
  rename('Zq host');
  const secrets = new RegExp(String.raw`Zq|xSCh|Royal Host|Town Militia|\b735,\d{3}\b|\b73,?519\b|${seed}`);
  const battle = history.campaign.battles[0]!;
  const game = newBattle('game', battleSetup(history.campaign, battle), battle.name);
  const underWay = { [notesKey(battle)]: { game } };
  return { text: makeCampaignFile({ ...recordOf(history.charter, history.logs), underWay }), secrets };
}

/** Notes every secret that is ever put on the page, if only for a frame, in text, in an attribute or in a field. */
async function watchFor(page: Page, secrets: RegExp) {
  const found = await page.evaluateHandle((source) => {
    const [secret, all] = [new RegExp(`.{0,40}(?:${source}).{0,40}`), new Set<string>()];
    const look = (node: Node) => {
      if (!(node instanceof Element)) return all.add(secret.exec(node.textContent ?? '')?.[0] ?? '');
      const fields = [...node.querySelectorAll<HTMLInputElement>('input, textarea')].map(({ value }) => value);
      // The coasts are thousands of figures.
      const markup = node.outerHTML.replace(/ (?:d|points|transform)="[^"]*"/g, '');
      return all.add(secret.exec([markup, ...fields].join('\n'))?.[0] ?? '');
    };
    new MutationObserver((changes) => {
      for (const { type, target, addedNodes } of changes) (type === 'childList' ? addedNodes : [target]).forEach(look);
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    return all;
  }, secrets.source);
  return () => found.evaluate((all) => [...all].filter(Boolean));
}

async function openEveryDialog(page: Page) {
  const openers = page.locator('main .page-body button:not([aria-disabled])').filter({ hasText: /…$|^Edit$/ });
  for (const opener of await openers.all()) {
    await opener.click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
  }
}

test('a keeper finds no other realm’s secret on any screen or page', async ({ page }) => {
  test.setTimeout(180_000);
  const { text, secrets } = plantedCampaign();
  const main = page.getByRole('main');
  const tab = async (name: string, shown: string) => {
    await campaignTab(page, name);
    await expect(main).toContainText(shown);
  };
  await page.goto('/');
  const leaks = await watchFor(page, secrets);
  await openFiles(page, [{ name: 'planted.sgcampaign', text }]);
  await expect(main).toContainText('Only what Dunmoor may know');

  await button(page, 'Undo').click();
  await button(page, 'Redo').click();
  await expect(page.getByText('Redone: “A step of another realm”')).toBeVisible();
  await tab('Map', 'As known to');
  for (const place of ['Kingsford', 'Corvey']) await page.getByLabel('Go to').selectOption(place);
  await page.getByLabel('Go to').selectOption('');
  await button(page, 'Print').click();
  const pages = await savePdf(page);
  await tab('Turn', 'sealed until the turn ends');
  await openEveryDialog(page);
  await tab('Battles', 'To be fought');
  await button(page, 'Arrange a battle').click();
  await page.keyboard.press('Escape');
  await button(page, /^Open the battle/).click();
  await expect(main).toContainText('This battle is sealed');
  await openEveryDialog(page);
  await tab('Realms', 'Armies');
  await page.getByRole('navigation', { name: 'Realms' }).getByRole('link', { name: 'Corvé' }).click();
  await openEveryDialog(page);
  await tab('Treasury', 'entries');
  await page.getByRole('radio', { name: 'Points' }).check();
  await page.getByRole('radio', { name: /^Forecast/ }).check();
  await page.getByRole('radio', { name: 'Charts' }).check();
  await expect(page.locator('.campaign-chart svg')).toHaveCount(2);
  await tab('Settings', 'the file is kept by Dunmoor');
  await tab('Reports', 'The gazette');
  await button(page, 'Print').click();
  pages.push(...(await savePdf(page)));
  for (const realm of ['Corvé', 'Dunmoor'])
    await page.getByRole('navigation', { name: 'Reports' }).getByRole('link', { name: realm }).click();
  await button(page, 'Print').click();
  pages.push(...(await savePdf(page)));

  await goTo(page, 'Battles');
  await page.getByRole('link', { name: /^The battle of/ }).click();
  await expect(main).toContainText('This battle is sealed');
  await page.getByRole('link', { name: 'Go to the campaign' }).click();
  await button(page, 'Dice it…').click();
  await button(page, 'Dice it').click();
  await tab('Turn', 'End turn 4');
  await button(page, 'End turn 4…').click();
  await button(page, 'End the turn').click();
  await tab('History', 'End of turn 4');
  for (const step of await page.locator('.campaign-steps summary').all()) await step.click();
  await button(page, 'View the campaign as it stood').click();
  await expect(main).toContainText('This is turn 4');
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('option').first()).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Back to the present').click();
  expect(await leaks()).toEqual([]);
  expect(pages.join()).not.toMatch(secrets);

  // The watch does find them when they are there.
  await tab('Settings', 'the file is kept by Dunmoor');
  await button(page, 'Change the keeper…').click();
  await page.getByLabel('Kept by').selectOption('');
  await button(page, 'Change').click();
  await tab('Realms', 'Zq host');
  expect(await leaks()).not.toEqual([]);
});
