import type { Page } from '@playwright/test';
import type { Army } from '../../shared/army/army';
import { makeFile } from '../../shared/stored/files/file';
import { DBM_RULES, empire, feudal, horde, warband } from '../support/battles';
import { button, createArmy, downloaded, expectAccessible, expectSaved, goTo, openFiles, savePdf } from './app';
import { expect, test } from './fixtures';

test.use({ viewport: { width: 1024, height: 700 }, hasTouch: true });
test.describe.configure({ timeout: 180_000 });

const group = (page: Page, name: string | RegExp) => page.getByRole('group', { name, exact: true });
const base = (page: Page, side: string, name: RegExp) =>
  page.getByRole('region', { name: side, exact: true }).getByRole('button', { name }).first();
const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();

async function next(page: Page) {
  await expectAccessible(page);
  await button(page, 'Next').click();
}

async function roll(page: Page, ...dice: number[]) {
  for (const die of dice)
    await page
      .locator('.dice-faces')
      .getByRole('button', { name: String(die) })
      .click();
}

// Only bases are tapped. Elsewhere two quick taps in one place are a double tap, which the app counts once.
async function lose(page: Page, side: string, name: RegExp, count: number) {
  for (let lost = 0; lost < count; lost++) await base(page, side, name).tap();
}

/** The first army is the first side. */
async function newBattle(page: Page, armies: Army[]) {
  await goTo(page, 'Armies');
  for (const army of armies.toReversed()) {
    await openFiles(page, [{ name: 'army.json', text: makeFile('army', army) }]);
    await expect(page.getByLabel('Army name')).toHaveValue(army.name);
  }
  await goTo(page, 'Battles');
  await button(page, 'New battle').click();
}

async function print(page: Page, label: string) {
  await button(page, 'Print').click();
  await page.getByLabel('What to print').selectOption({ label });
  await expectAccessible(page);
  return (await savePdf(page)).join(' ');
}

test.beforeEach(({ page }) => page.goto('/'));

test('a newcomer sets up a club game with four house rules, and plays until an army breaks', async ({ page }) => {
  await goTo(page, 'Battles');
  await expect(page.getByText('No battles yet')).toBeVisible();
  await expectAccessible(page);
  for (const list of ['Viking', 'Marian Roman']) {
    await createArmy(page, list);
    await button(page, 'Complete').click();
    await button(page, 'Apply').click();
    await expect(page.getByText(/^Legal/).first()).toBeVisible();
  }
  await goTo(page, 'House rules');
  await expect(page.getByText('No house rules yet')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Make a set').click();
  for (const name of [/^General grades/, /^General char/, /^Pooled PIPs/, /^Prestige/])
    await page.getByRole('switch', { name }).check();
  await goTo(page, 'Battles');
  await button(page, 'Set up a battle').click();
  await expect(page.getByLabel('House-rule set').locator(':checked')).toHaveText('Club rules');
  await button(page, 'Set up the battle').click();
  await button(page, 'Roll the rest').click();
  await button(page, /^First bound: Marian/).click();
  await button(page, 'Roll for PIPs').click();
  await expect(page.getByText(/^A pool of/)).toBeVisible();
  await button(page, 'End the bound').click();

  await button(page, 'Log').click();
  await expect(group(page, 'Log')).toContainText(/Bound 2: Viking.*PIP dice.*Set-up/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'More').click();
  await page.getByText('Concede or call time').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const standing = /^(?!Baggage)(?!.*general).*, [1-9]\d*\/\d+$/;
  while (await button(page, 'End the bound').isVisible()) await lose(page, 'Viking', standing, 1);
  await button(page, 'End the battle').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    /Victory for Marian Roman.*Score out of 10100.*Prestige\+.*Lost by Marian RomanNothing.*Lost by Viking.*\d × /,
  );
});

test('a name that the PDF’s fonts cannot print is pointed out', async ({ page }) => {
  await newBattle(page, [feudal('唐 Tang'), feudal('Kent')]);
  await button(page, 'Set up the battle').click();
  await button(page, 'Print').click();
  await expect(page.getByText('The PDF’s fonts lack 唐,')).toBeVisible();
  expect((await savePdf(page)).join()).toContain('\ufffd Tang v Kent');
});

test('normal DBM with every house rule on', async ({ page }) => {
  await goTo(page, 'House rules');
  await button(page, 'New set').click();
  for (const toggle of DBM_RULES.keys()) await page.getByRole('switch').nth(toggle).check();
  await expect(page.getByText('where each side has only one die')).toBeVisible();
  await expectAccessible(page);
  await newBattle(page, [empire(), horde()]);
  await page.getByLabel('House-rule set').selectOption({ label: 'Club rules' });
  await expectAccessible(page);
  await button(page, 'Set up the battle').click();

  for (const side of ['Empire', 'Horde']) await group(page, side).getByLabel('Bid (AP)').fill('50');
  await button(page, 'Settle the auction').click();
  await expect(page.getByText('Defender: Horde')).toBeVisible();
  await next(page);
  await button(page, 'Open the orders of Empire').click();
  await button(page, 'Done: hide the orders').click();
  await button(page, 'Open the orders of Horde').click();
  await page.getByRole('combobox', { name: 'Left' }).selectOption('left');
  await expect(page.getByText('375 AP left')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Done: hide the orders').click();
  await next(page);

  const emperor = group(page, 'Empire').getByRole('group', { name: 'Centre' });
  await emperor.getByRole('radio', { name: 'Superior' }).check();
  for (const trait of ['Heroic', 'Conservative']) await emperor.getByRole('button', { name: trait }).click();
  await group(page, 'Horde').getByRole('button', { name: 'Tactician' }).first().click();
  await roll(page, 4, 4, 6, 4, 4, 6, 4, 4, 4, 4, 1, 3, 4, 4, 6);
  await expectAccessible(page);
  await next(page);
  await expect(page.getByText('ambush on Empire is 0 in 36')).toBeVisible();
  await button(page, 'Roll for the ambush').click();
  await next(page);
  await expect(page.getByText('Invader: Empire. Defender: Horde.')).toBeVisible();
  await next(page);
  await page.getByLabel('Visibility in paces').fill('400');
  await next(page);
  await roll(page, 3);
  await expect(page.getByText('(Devious) may deploy 3 elements')).toBeVisible();
  await next(page);
  await button(page, 'Bad going').click();
  await next(page);
  await button(page, 'Open the orders of Horde').click();
  await page.getByLabel('Ambush: who, and where').first().fill('Riders in the reeds');
  await expectAccessible(page);
  await button(page, 'Done: hide the orders').click();
  await next(page);
  expect(await print(page, 'Battle sheet, both sides')).not.toMatch(/reeds|flank march/);
  expect(await print(page, 'Private sheet, Horde')).toMatch(/Riders in the reeds.*Left: Left flank march/);
  await button(page, /^First bound: Empire/).click();

  await roll(page, 1, 4, 6);
  await expect(page.getByText(/^Tactician \(Horde, Centre\): if he faces Centre/)).toBeVisible();
  await expect(button(page, 'One more for Centre')).toBeDisabled();
  await button(page, 'One less for Right').click();
  await button(page, 'One more for Centre').click();
  await button(page, 'Save a PIP').click();
  await expect(group(page, 'PIPs of Centre')).toContainText('share 2, +1 Superior general, −1 saved for later');
  await expectAccessible(page);

  await choose(page, 'Combat');
  await base(page, 'Empire', /^Pikemen/).tap();
  await base(page, 'Horde', /^Warriors/).tap();
  await page.getByLabel(/Heroic general/).check();
  await page.getByLabel(/within 400p \(8 in\) of Eagle/).check();
  await expect(page.getByRole('row', { name: /Destroyed/ })).toHaveText('25% 9/36Destroyed11% 4/36');
  await expect(page.getByText(/These odds use \d unconfirmed figures/)).toBeVisible();
  await roll(page, 6, 1);
  await expect(page.getByText('10 to 4: Horde Wb(O) doubled, and is destroyed')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Mark it lost').click();
  await choose(page, 'Lost');
  await lose(page, 'Horde', /^Warriors/, 2);
  const allies = page.getByRole('region', { name: 'Horde' }).getByRole('group', { name: 'Right' });
  await expect(allies).toContainText('Demoralised');

  await expectSaved(page);
  await page.reload();
  await expect(group(page, 'PIPs of Centre').getByRole('status')).toHaveText('2');
  await button(page, 'Undo').click();
  await expect(allies).toContainText('1 to break');
  await button(page, 'Redo').click();
  for (const panel of ['Terrain', 'Generals']) {
    await page.locator('.play-panel-body').evaluate((body) => body.scrollTo(0, body.scrollHeight));
    await choose(page, panel);
    await expect(page.locator('.play-panel-body')).toHaveJSProperty('scrollTop', 0);
    await expectAccessible(page);
  }
  await button(page, 'End the bound').click();
  await roll(page, 6);
  await expect(page.getByText('arrived (left flank march) on a 6')).toBeVisible();
  await button(page, 'Roll for PIPs').click();
  await lose(page, 'Horde', /^Baggage/, 1);
  await expectAccessible(page);
  await button(page, 'Mark it lost').click();
  await lose(page, 'Horde', /^Khan/, 1);
  await expectAccessible(page);
  await button(page, 'It is demoralised').click();
  await button(page, 'End the battle').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    /Victory for Empire.*Score out of 10100.*Prestige\+8−8/,
  );
  await expect(group(page, 'Log')).toContainText('Horde, Right: demoralised');
  await expectAccessible(page);
});

test('condensed DBM against a stand-in, with figures from the rule book', async ({ page }) => {
  await goTo(page, 'House rules');
  await page.getByRole('link', { name: /Check against my book/ }).click();
  await choose(page, 'Condensed DBM');
  await choose(page, 'Every figure');
  await page.getByLabel('Hd against foot', { exact: true }).fill('1');
  await page.getByLabel('Pk in good going', { exact: true }).fill('250');
  await choose(page, 'My additions');
  await page.getByLabel('Hd: If doubled').fill('Runs home');
  await button(page, 'Add an adjustment').click();
  await page.getByLabel('Add', { exact: true }).fill('+1');
  await expectAccessible(page);
  await newBattle(page, [warband('North', 'Reg Cv(O)', 'Reg Pk(O)')]);
  await expect(button(page, 'Set up the battle')).toBeDisabled();
  await page.getByLabel('Name', { exact: true }).fill('South');
  await page.getByLabel('EE', { exact: true }).fill('7.5');
  await page.getByText('Switch house rules on or off').click();
  await page.getByRole('switch', { name: /Pooled PIPs/ }).check();
  await expect(page.getByText('Pooled PIPs: This is not used')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Set up the battle').click();
  await roll(page, 3, 3, 2, 5);
  await expect(page.getByText('Invader: South. Defender: North.')).toBeVisible();
  await button(page, 'Skip the rest').click();
  const cards = await print(page, 'Game pack');
  expect(cards).toMatch(/Pk 250 .*½ inch to 100 paces/);
  expect(cards).not.toContain('Pooled');
  await button(page, 'First bound: North').click();

  await roll(page, 1);
  await expect(group(page, 'PIPs of North')).toContainText('2Northdie 1, +1 regular general');
  await choose(page, 'Combat');
  await page.getByLabel('South: type').selectOption('Hd');
  await base(page, 'North', /^Foot/).tap();
  await page.getByLabel(/Pk of the same grade/).check();
  await expect(page.getByLabel('Factor of North Pk(O)')).toHaveText('6');
  await roll(page, 4, 4);
  await expect(page.getByText('Runs home')).toBeVisible();
  await expectAccessible(page);
  await lose(page, 'South', /^Lose 1 EE/, 1);
  await choose(page, 'Lost');
  await lose(page, 'South', /^Baggage/, 1);
  await button(page, 'Mark it lost').last().click();
  await button(page, 'End the bound').click();
  await lose(page, 'South', /^Lose 0.5 EE/, 1);
  await button(page, 'End the battle').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(/Victory for North.*2.5 of 7.5/);
});

test('DBA with both variants, and its file', async ({ page }) => {
  const rules = {
    on: ['activation', 'variable-terrain'],
    settings: { 'activation.modified': true, 'variable-terrain.region': 1 },
  };
  await goTo(page, 'House rules');
  await openFiles(page, [
    { name: 'rules.json', text: makeFile('house-rules', { id: '', name: 'Illyria', notes: '', rules }) },
  ]);
  await expect(page.getByLabel('Set name')).toHaveValue('Illyria');
  await button(page, 'Print cards').click();
  await expectAccessible(page);
  expect((await savePdf(page)).join()).toContain('at +1 for the region');
  await newBattle(page, [feudal('York'), feudal('Kent')]);
  await page.getByLabel('House-rule set').selectOption({ label: 'Illyria' });
  await choose(page, '2.2');
  await button(page, 'Set up the battle').click();
  await page.getByRole('radio', { name: 'Poor' }).first().check();
  await next(page);
  await button(page, 'Invades, by agreement').first().click();
  await next(page);
  await next(page);
  await page.getByLabel('Name of the next piece').fill('The wood');
  await button(page, 'Bad going').click();
  await next(page);
  await expectAccessible(page);
  await button(page, /^First bound: York/).click();

  await expect(page.getByText('Moves on 1–4: 4 in 6')).toBeVisible();
  await roll(page, 4);
  await page.getByLabel('Out of command, or elephants').check();
  await expect(page.getByText('Moves on 1–3: 3 in 6')).toBeVisible();
  await expectAccessible(page);
  await roll(page, 4);
  await expect(group(page, 'Moves of York')).toContainText(/Moved on a 4. Failed on a 4.*Movement is over/);
  await choose(page, 'Terrain');
  await button(page, 'Enter The wood').click();
  await roll(page, 4);
  await expect(page.getByText(/^Dense\./)).toBeVisible();
  await expectAccessible(page);
  await choose(page, 'Combat');
  await base(page, 'York', /^3Cv/).tap();
  await base(page, 'Kent', /^2Ps/).tap();
  await group(page, 'York 3Cv').getByLabel('Going').selectOption({ label: '−2 In The wood (dense)' });
  await expect(page.getByLabel('Factor of York 3Cv')).toHaveText('1');
  await choose(page, 'Lost');
  await lose(page, 'Kent', /^Camp/, 1);
  await lose(page, 'Kent', /^4Sp$/, 2);
  await expect(button(page, 'End the battle')).toBeVisible();
  await base(page, 'Kent', /^Camp, lost/).tap();
  await button(page, 'End the bound').click();
  await expect(page.getByText('Moves on 1–3: 3 in 6')).toBeVisible();
  await lose(page, 'Kent', /general$/, 1);
  await button(page, 'End the battle').click();
  await expect(page.getByText('Decided at the end of bound 2.')).toBeVisible();
  await expectAccessible(page);

  const file = await downloaded(page, () => page.keyboard.press('Control+s'));
  await goTo(page, 'Battles');
  await openFiles(page, [{ name: file.name, text: file.bytes.toString() }]);
  await expect(page.getByRole('heading', { name: 'Victory for York' })).toBeVisible();
  await goTo(page, 'Battles');
  await expect(page.getByRole('link', { name: 'York v Kent' })).toHaveCount(2);
  await expectAccessible(page);
});
