import { button, cell, createArmy, downloaded, expectAccessible, goTo, pasteList, savePdf } from './app';
import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expect, test } from './fixtures';

async function find(page: Page, words: string, found: RegExp) {
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('combobox', { name: /^An army/ })).toBeFocused();
  await page.keyboard.type(words);
  await expect(page.getByRole('option', { selected: true, name: found })).toBeVisible();
  await page.keyboard.press('Enter');
}

async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeVisible();
  for (let tabs = 0; tabs < 40 && !(await target.evaluate((element) => element.matches(':focus'))); tabs++)
    await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
}

test.beforeEach(async ({ page }) => {
  await page.goto('/');
  await expect(page.getByText('Welcome to Strategikon')).toBeVisible();
});

test('the rail has six sections and More, which works from the keyboard, and old addresses still open', async ({
  page,
}) => {
  const rail = page.getByRole('navigation', { name: 'Strategikon' });
  const more = rail.getByRole('button', { name: 'More' });
  await expect(rail.getByRole('link')).toHaveText(['Armies', 'Lists', 'Cards', 'Battles', 'Campaigns', 'Tournament']);
  await more.press('Enter');
  await expect(rail.getByRole('link', { name: 'Collection' })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(more).toBeFocused();
  await more.press('Enter');
  await expect(rail.getByRole('link', { name: 'Collection' })).toBeFocused();
  for (const key of ['End', 'Home', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('House rules');
  await expect(rail.getByRole('link')).toHaveCount(6);
  await expect(more).toHaveAttribute('aria-current', 'true');

  await page.goto('/#/entries');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tournament');
  await expect(page).toHaveURL(/#\/tournament$/);
  await expect(more).not.toHaveAttribute('aria-current');
});

test('the palette finds armies, lists, rules and actions, and the manual and shortcuts are at hand', async ({
  page,
}) => {
  await createArmy(page, 'Hunnic', { name: 'Attila’s horde' });
  await find(page, 'swiss', /^Swiss.*List$/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Swiss');
  await find(page, 'v4', /^V4 Scouting.*Rule$/);
  await expect(page.getByRole('heading', { name: 'V4 Scouting' })).toBeInViewport();
  await expectAccessible(page);
  await find(page, 'attila', /Army$/);
  await expect(page.getByLabel('Army name')).toHaveValue('Attila’s horde');
  await find(page, 'duplicate', /Action$/);
  await expect(page.getByLabel('Army name')).toHaveValue('Attila’s horde (copy)');

  await button(page, 'Find').click();
  await page.getByRole('combobox', { name: /^An army/ }).fill('hun');
  await expect(page.getByRole('option', { name: /^Hungarian|^Hunnic/ }).first()).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+/');
  await expect(page.getByRole('dialog')).toContainText('Move one to the next command');
  await expectAccessible(page);
});

test('the palette starts any section’s actions from any other, by the words that players use', async ({ page }) => {
  const heading = page.getByRole('heading', { level: 1 });
  const opens = async (words: string, found: RegExp, screen: string, dialog: string) => {
    await find(page, words, found);
    await expect(page.getByRole('dialog', { name: dialog })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(heading).toHaveText(screen);
  };
  await opens('new battle', /^New battle/, 'Battles', 'New battle');
  await opens('new campaign', /^New campaign/, 'Campaigns', 'New campaign');
  await opens('scenario', /^Play a scenario/, 'Campaigns', 'Play a scenario');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  await find(page, 'back up', /^Back up now/);
  await expect(page.getByText(/^Last backed up/)).toBeVisible();
  await opens('export the army', /^Export the army Attila/, 'Attila', 'Export');
  await opens('restore', /^Restore from a backup/, 'Backups', 'Restore from a backup');
  for (const [things, screen] of [
    ['armies', 'Armies'],
    ['lists', 'Lists'],
    ['battles', 'Battles'],
    ['house rules', 'House rules'],
    ['campaigns', 'Campaigns'],
  ] as const)
    await opens(`deleted ${things}`, /^Deleted/, screen, 'Bin');
  // A request is carried out once, and not again at the next visit.
  await goTo(page, 'Battles');
  await expect(heading).toHaveText('Battles');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await find(page, 'play sheet', /^Print a play sheet/);
  await expect(page.getByRole('radio', { name: /^Play sheet/ })).toBeChecked();
  await Promise.all([page.waitForEvent('filechooser'), find(page, 'book', /^Add a list book/)]);
  await expect(heading).toHaveText('Lists');
  await Promise.all([page.waitForEvent('filechooser'), find(page, 'entries', /^Add tournament entries/)]);
  await expect(heading).toHaveText('Tournament');
  await find(page, 'theme', /^Switch between light and dark/);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('the palette acts on the army last opened from other screens, and names it', async ({ page }) => {
  const name = page.getByLabel('Army name');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  await createArmy(page, 'Marian Roman', { name: 'Sulla' });
  await find(page, 'attila', /^Attila/);
  await expect(name).toHaveValue('Attila');
  const fromCards = async (words: string) => {
    await goTo(page, 'Cards');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cards');
    await find(page, words, new RegExp(`^${words}.* Attila`));
  };
  for (const [words, dialog] of [
    ['Complete the army', /^Complete/],
    ['Repair or refit', /^(Repair|Refit)/],
    ['Arrange the army', /^Arrange/],
    ['Print the army sheet', /^Army sheet/],
    ['Compare the army', /^Compare/],
    ['Change the army', /^Change the list/],
  ] as const) {
    await fromCards(words);
    await expect(page.getByRole('dialog', { name: dialog })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(name).toHaveValue('Attila');
  }
  expect((await downloaded(page, () => fromCards('Save the army'))).name).toBe('Attila.sgarmy');
  await fromCards('Copy the army');
  await expect(page.getByRole('textbox', { name: 'List text' })).toContainText('Hunnic');
  await fromCards('Duplicate the army');
  await expect(name).toHaveValue('Attila (copy)');
  await fromCards('Delete the army');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Armies');
  await expect(page.getByRole('link', { name: /^Attila/ })).toHaveCount(1);
});

test('the desktop menu starts the same actions', async ({ page }) => {
  await page.addInitScript('window.strategikon = { connect: (listeners) => (window.shell = listeners) }');
  await page.reload();
  await expect.poll(() => page.evaluate("'shell' in window")).toBe(true);
  for (const thing of ['battle', 'campaign']) {
    await page.evaluate(`shell.onCommand('new-${thing}')`);
    await page
      .getByRole('dialog', { name: `New ${thing}` })
      .getByRole('button', { name: 'Close' })
      .click();
  }
  await page.evaluate("shell.onCommand('new-list')");
  await expect(page.getByRole('heading', { name: 'Untitled list' })).toBeVisible();
  const { name } = await downloaded(page, () => page.evaluate("shell.onCommand('export-library')"));
  expect(name).toMatch(/\.sglibrary$/);
});

test('the welcome screen starts each of the three uses, and leads back to a campaign', async ({ page }) => {
  await expectAccessible(page);
  for (const use of ['Build an army', 'Print cards', 'Start a campaign']) {
    await page.getByRole('link', { name: `Read the guide: ${use}` }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(use.split(' ').at(-1)!);
    await goTo(page, 'Armies');
  }
  await button(page, /^Pick a list/).click();
  await expect(page.getByRole('dialog', { name: 'New army' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, /^Print a play sheet/).click();
  await expect(page.getByRole('radio', { name: /^Play sheet/ })).toBeChecked();
  await goTo(page, 'Armies');
  await button(page, /^Explore the sample/).click();
  await expect(page.locator('.campaign-date')).toBeVisible();
  await goTo(page, 'Armies');
  await button(page, /^Carry on with your campaign The Six Crowns/).click();
  await expect(page.locator('.campaign-date')).toBeVisible();
  await goTo(page, 'Prices');
  await find(page, 'treasury', /^Treasury The Six Crowns/);
  await expect(page.getByRole('link', { name: 'Treasury', exact: true })).toHaveAttribute('aria-current', 'page');
});

test('troop codes and rules explain themselves on hover and on focus', async ({ page }) => {
  await createArmy(page, 'Hunnic');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tooltip')).toHaveText('Irr Cv(O) irregular cavalry, ordinary');
  await page
    .getByRole('gridcell', { name: 'Irr LH(S)', exact: true })
    .first()
    .hover({ position: { x: 20, y: 13 } });
  await expect(page.getByRole('tooltip')).toHaveText('Irr LH(S) irregular light horse, superior');
  await cell(page, 'C-in-C', 2).first().hover();
  const { width } = (await cell(page, 'C-in-C', 2).first().boundingBox())!;
  await cell(page, 'C-in-C', 2)
    .first()
    .click({ position: { x: width - 8, y: 10 } });
  await page
    .getByRole('list', { name: 'Findings' })
    .getByRole('link', { name: 'Read this rule in the manual' })
    .first()
    .click();
  await expect(page.getByRole('heading', { name: /Commands and break points/ })).toBeInViewport();
});

test('a newcomer has a legal condensed army on paper within ten clicks', async ({ page }) => {
  const clicks = [
    page.getByRole('button', { name: /^Marian Roman/ }),
    page.getByRole('radio', { name: 'Condensed' }),
    button(page, 'Create army'),
    button(page, 'Complete'),
    button(page, 'Apply'),
    button(page, 'Print'),
  ];
  for (const target of clicks) await target.click();
  expect((await savePdf(page))[0]).toMatch(/condensed scale · 100 of 100 AP.* Legal /);
});

test('a 400 AP army with an ally is built and exported by keyboard alone', async ({ page }) => {
  for (const list of ['dune-emirate', 'veldra'])
    await pasteList(page, readFileSync(`tests/fixtures/lists/${list}.txt`, 'utf8'));
  await find(page, 'build an', /^Build an army/);
  await tabTo(page, page.getByLabel('Year'));
  await page.keyboard.type('1260');
  await tabTo(page, page.getByLabel('Region'));
  await page.keyboard.press('ArrowDown');
  await tabTo(page, button(page, 'Create army'));
  await page.keyboard.press('Enter');
  await tabTo(page, button(page, 'Take Dune allies'));
  await page.keyboard.press('Enter');
  await find(page, 'complete', /^Complete.*Action$/);
  await expect(button(page, 'Apply')).toBeEnabled();
  await tabTo(page, button(page, 'Apply'));
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('ap')).toHaveText('400 of 400 AP');
  await expect(page.locator('.side-verdict')).toHaveText(/^Legal/);

  await find(page, 'export', /^Export Action$/);
  await tabTo(page, page.getByRole('dialog').getByRole('button', { name: /^Save/ }));
  const { bytes } = await downloaded(page, () => page.keyboard.press('Enter'));
  expect(bytes.toString()).toMatch(/Tribal horse[^]*400/);
  await page.keyboard.press('Escape');
  await goTo(page, 'Armies');
  await expect(page.getByRole('list', { name: 'Armies' })).toContainText('400 / 400 AP');
});
