import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { makeFile } from '../../shared/stored/files/file';
import { veldra } from '../support/campaigns';
import { button, downloaded, expectAccessible, expectSaved, goTo, openFiles, savePdf } from './app';
import { campaignTab as tab } from './campaign-tab';
import { expect, test } from './fixtures';

test.describe.configure({ timeout: 240_000 });
test.use({ actionTimeout: 20_000 });

const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const dialog = (page: Page) => page.getByRole('dialog');
const expectTurn = (page: Page, turn: number) => expect(page.locator('.campaign-date')).toContainText(`Turn ${turn} `);
const place = (page: Page, name: string) => page.locator(`.map-place[title^="${name} ·"]`);

/** The figures of a realm in the standings: places, crowns, strength, victories and prestige. */
async function expectStanding(page: Page, realm: string, figures: (string | RegExp)[]) {
  await tab(page, 'Overview');
  await expect(
    page
      .getByRole('row')
      .filter({ has: link(page, realm) })
      .getByRole('cell'),
  ).toHaveText([/\d/, ...figures]);
}

async function newCampaign(page: Page, game: string, cells: string[]) {
  await goTo(page, 'Campaigns');
  await button(page, 'New campaign').click();
  await page.getByLabel('Name', { exact: true }).fill('The North');
  await choose(page, game);
  await button(page, 'Create campaign').click();
  await link(page, 'Add the players').click();
  await button(page, 'Paste from a spreadsheet').click();
  await page.getByLabel('Cells').fill(cells.join('\n'));
  await expect(dialog(page).getByRole('table')).toBeVisible();
  await button(page, 'Move in').click();
}

async function endTurn(page: Page, turn: number) {
  await tab(page, 'Turn');
  await button(page, `End turn ${turn}…`).click();
  await button(page, 'End the turn').click();
  await expectTurn(page, turn + 1);
}

async function mark(page: Page, army: string, ...names: (number | RegExp)[]) {
  for (const name of names)
    await page
      .getByRole('group', { name: army })
      .getByRole('button', { name: typeof name === 'number' ? new RegExp(`^${name} `) : name })
      .first()
      .click();
}

async function drag(page: Page, from: ReturnType<Page['locator']>, to: { x: number; y: number }) {
  await from.hover();
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
}

test.beforeEach(({ page }) => page.goto('/'));

test('three turns, with two against one, from the map to the battle screen and back', async ({ page }) => {
  await newCampaign(page, 'DBA', [
    'Realm\tCharisma\tCrowns\tArmy\tPoints\tPlace',
    'York\t5\t100\tWhite Rose\t1200\tYork',
    'Kent\t2\t100\tMen of Kent\t800\tDover',
    'Mercia\t4\t100\tFyrd\t1,850\tTamworth',
  ]);
  await button(page, 'New alliance').click();
  await dialog(page).getByLabel('Name').fill('The League');
  for (const realm of ['York', 'Kent']) await dialog(page).getByLabel(realm).check();
  await button(page, 'Save').click();

  await tab(page, 'Map');
  const target = (await place(page, 'Tamworth').boundingBox())!;
  await place(page, 'Dover').click();
  await drag(page, place(page, 'Dover').locator('.map-knob'), {
    x: target.x + target.width / 2,
    y: target.y + target.height / 2,
  });
  await drag(page, place(page, 'York'), { x: target.x - 120, y: target.y - 120 });
  await expect(button(page, 'Undo')).toHaveAttribute('title', 'Undo “Change to York”');
  await page.getByLabel('Add a route to').selectOption('Tamworth');
  await expect(page.locator('.map-scene .map-road')).toHaveAttribute('d', /^(M[^M]+){2}$/);
  await place(page, 'Dover').press('ArrowUp');
  await expect(button(page, 'Undo')).toHaveAttribute('title', 'Undo “Change to Dover”');
  await expectAccessible(page);
  const before = (await place(page, 'Dover').boundingBox())!;
  await page.locator('.map-scene').hover({ position: { x: 20, y: 20 } });
  await page.mouse.down();
  const board = (await page.locator('.map-scene').boundingBox())!;
  await page.mouse.move(board.x + 70, board.y + 20, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await place(page, 'Dover').boundingBox())!.x - before.x).toBeCloseTo(50, -0.5);
  await page.mouse.move(board.x + board.width / 2, board.y + board.height / 2);
  await page.mouse.wheel(0, 700);
  await button(page, 'Zoom out').click();
  await expect(page.locator('.map-names text')).toHaveCount(3);
  await expectAccessible(page);
  await page.locator('.map-scene').click({ position: { x: 60, y: 60 } });
  await dialog(page).getByLabel('Name').fill('Thule');
  await expectAccessible(page);
  await button(page, 'Add').click();
  await expect(place(page, 'Thule')).toBeVisible();
  await page.getByLabel('Go to').selectOption('York');
  await expect(place(page, 'York')).toBeInViewport();
  await expect(place(page, 'Thule')).not.toBeInViewport();

  await tab(page, 'Turn');
  await button(page, 'Recruit for White Rose').click();
  await dialog(page).getByLabel('Points').fill('900');
  await expect(page.getByRole('alert')).toContainText('debt is not allowed');
  await dialog(page).getByLabel('Points').fill('100');
  await button(page, 'Add the order').click();
  await endTurn(page, 1);
  await expectStanding(page, 'York', ['1', '96', '1,300', '0', '0']);

  await tab(page, 'Turn');
  await page.getByLabel('March of White Rose').selectOption('Move to Tamworth');
  await button(page, 'Paste orders').click();
  await dialog(page)
    .getByRole('textbox')
    .fill('Orders from Kent, turn 2\nmove Men of Kent to Tamworth\n\nMercia, turn 1\nhold\nYork, turn 2\nhold');
  await expect(dialog(page).getByRole('listitem')).toHaveText([
    /Kent: 1 order/,
    /Mercia: refused.*stale/,
    /York: refused.*already in/,
  ]);
  await expectAccessible(page);
  await button(page, 'Take the orders of 1 realm').click();
  await endTurn(page, 2);

  await link(page, 'Fight the battle of Tamworth').click();
  await button(page, 'Dice for the battlefield…').click();
  // The faces are shared out before the die is seen.
  await expect(page.getByLabel('The invader’s base edge')).toHaveAttribute('placeholder', '');
  await page.getByLabel('The invader’s base edge').fill('3');
  await button(page, 'Roll').click();
  await expect(page.getByText('The board is 2 × 3 feet.')).toBeVisible();
  await expect(page.getByText('south for York and Kent')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Battle sheets').click();
  expect((await savePdf(page)).join()).toMatch(/York with Kent · (in|de)\w+.*Mercia · (in|de)\w+/);
  await button(page, 'Aftermath form').click();
  expect((await savePdf(page)).join()).toMatch(
    /York and Kent get half each, and any odd PIP goes to York.*Fyrd \(Mercia\).*18 4Sp 2 BW/,
  );

  await button(page, 'Fight on the battle screen').click();
  await page.getByRole('button', { name: /Begin$/ }).click();
  await button(page, /^First bound: York with Kent/).click();
  await page.locator('.dice-faces').getByRole('button', { name: '5' }).click();
  await expect(page.getByRole('group', { name: 'PIPs of Kent' })).toContainText('dealt 2');
  for (let lost = 0; lost < 6; lost++)
    await page
      .getByRole('region', { name: 'Mercia', exact: true })
      .getByRole('button', { name: /^4Sp/ })
      .nth(lost)
      .click();
  await button(page, 'End the battle').click();
  await page.getByRole('button', { name: /^Back to the campaign/ }).click();

  await expect(page.getByText('York and Kent won.')).toBeVisible();
  await mark(page, 'Fyrd', 9);
  await mark(page, 'White Rose', 5);
  await choose(page, 'In reach');
  await mark(page, 'White Rose', 2);
  await mark(page, 'Fyrd', 10, 11, 12);
  await expect(page.getByText('The winner pursues, which costs the loser about 35 points.')).toBeVisible();
  await button(page, 'Type in your own dice').click();
  await page.getByLabel(/is caught/).fill('7');
  await page.getByLabel(/is pursued/).fill('4');
  for (const die of await page.getByLabel(/plunders/).all()) await die.fill('2');
  await expectAccessible(page);
  await button(page, 'Post the aftermath').click();
  await tab(page, 'Turn');
  await button(page, 'End turn 3…').click();
  await page.getByLabel('Siege of Tamworth').fill('1');
  await button(page, 'End the turn').click();
  await expectTurn(page, 4);

  await expectSaved(page);
  await page.reload();
  await expectTurn(page, 4);
  // Mercia lost 600, 70 and 40 points. The winners came by both roads, so it stands a siege in Tamworth.
  await expectStanding(page, 'Mercia', ['1', '123', '1,140', '0', '0']);
  await expectStanding(page, 'York', ['1', '146', '1,300', '1', '1']);

  await tab(page, 'Reports');
  await link(page, 'Kent').click();
  await button(page, 'Print').click();
  const report = (await savePdf(page)).join();
  expect(report).toMatch(/Kent: private report.*an army of Mercia, about 1,000 points.*Orders from Kent, turn 4/);
  expect(report).toContain('SHA-256');
  expect(report).not.toContain('1,140');
  await button(page, 'Undo').click();
  await expect(dialog(page)).toContainText('The reports for turn 4 have gone out');
  await dialog(page).getByRole('button', { name: 'Undo' }).click();
  await expectTurn(page, 3);
  await expect(page.getByText('Redo can bring back 2 steps')).toBeVisible();
  await button(page, 'Undo').click();
  await expectStanding(page, 'Mercia', ['1', '106', '1,850', '0', '0']);
  await button(page, 'Redo').click();
  await expectStanding(page, 'Mercia', ['1', '106', '1,140', '0', '0']);
});

test('a DBM campaign carries losses, a dead general and replacements into a second battle', async ({ page }) => {
  for (const name of ['Reds', 'Blues']) {
    await openFiles(page, [{ name: 'army.json', text: makeFile('army', veldra(name)) }]);
    await expect(page.getByLabel('Army name')).toHaveValue(name);
  }
  await newCampaign(page, 'DBM', ['Realm,Crowns,Army', 'Red,100,Reds', 'Blue,100,Blues']);
  const arrange = async (turn: number) => {
    await tab(page, 'Battles');
    await button(page, 'Arrange a battle').click();
    await page.getByRole('group', { name: 'Invaders' }).getByLabel('Reds').check();
    await page.getByRole('group', { name: 'Defenders' }).getByLabel('Blues').check();
    await choose(page, 'Rough');
    await button(page, 'Arrange it').click();
    await button(page, `Open the battle: The battle of turn ${turn}`).click();
  };
  await arrange(1);
  await button(page, 'Enter the result').click();
  await choose(page, 'Red');
  await mark(page, 'Blues (Blue), Command 1', 1, 2, 3, 4);
  for (const [label, die] of Object.entries({
    'grade die 1': '6',
    'grade die 2': '6',
    ': characteristic': '1',
    'which characteristic': '4',
  }))
    await page.getByLabel(label).fill(die);
  await expectAccessible(page);
  await button(page, 'Post the aftermath').click();

  await tab(page, 'Realms');
  await page.getByRole('navigation', { name: 'Realms' }).getByRole('link', { name: 'Blue' }).click();
  await expect(page.getByText('Command 1: Superior, Strategist')).toBeVisible();
  await expect(page.getByText('Not yet replaced: 4 Knights')).toBeVisible();
  await button(page, 'Recruit now…').click();
  const knights = page.getByLabel('Knights Irr Kn(O), Command 1');
  await knights.fill('5');
  await expect(page.getByRole('alert')).toContainText('15 taken, at most 14 allowed');
  await knights.fill('3');
  await expectAccessible(page);
  await button(page, 'Recruit').click();
  await expect(link(page, '70 crowns')).toBeVisible();
  await endTurn(page, 1);

  await arrange(2);
  await button(page, 'Fight on the battle screen').click();
  await page.getByRole('button', { name: /Table and deployment/ }).click();
  // A general may have been rolled Devious.
  for (const roll of await page.locator('.dice-pad > button').all()) await roll.click();
  await page.getByRole('button', { name: /Begin$/ }).click();
  await button(page, /^First bound: Red/).click();
  const blue = page.getByRole('region', { name: 'Blue', exact: true });
  await expect(blue.getByRole('button', { name: /^Knights/ })).toHaveText([/11\/11/, /2\/2/]);
  await expect(blue).toContainText(/Superior.*Strategist/);
  await blue
    .getByRole('button', { name: /^Knights/ })
    .first()
    .click();
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('menuitem', { name: /^Concede/ }).click();
  await button(page, 'Concession by Red').click();
  await page.getByRole('button', { name: /^Back to the campaign/ }).click();
  await expect(page.getByRole('row', { name: /^Blues/ })).toContainText('−10 AP');
  await expect(page.locator('.campaign-mark[aria-pressed=true]')).toHaveCount(0);
  await button(page, 'Post the aftermath').click();
  await expectStanding(page, 'Blue', ['0', /\d/, /\d/, '1', '−6']);
});

test('the sample: its treasury, past turns, file, reports and the mode with no umpire', async ({ page }) => {
  await goTo(page, 'Campaigns');
  await expect(button(page, 'Explore the sample campaign')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Explore the sample campaign').click();
  for (const view of ['Overview', 'Turn', 'Battles', 'Realms', 'Reports', 'History', 'Settings']) {
    await tab(page, view);
    await expect(page.locator('.campaign-panel').first()).toBeVisible();
    await expectAccessible(page);
  }
  await page.getByLabel('Moves a turn').fill('3');
  // A change that is not yet recorded outlasts a look at another tab.
  await tab(page, 'Turn');
  await tab(page, 'Settings');
  await button(page, 'Record the changes…').click();
  await page.getByLabel('By order of').selectOption('pope');
  await expect(dialog(page)).toContainText('The pope, Santerre, decrees that an army may make 3 moves a turn');
  await button(page, 'Record the change').click();

  // The address that the treasury had in the first release.
  await page.goto(page.url().replace(/settings$/, 'books'));
  await page.getByLabel('Account').selectOption('Essavar');
  await page.getByLabel('Kind').selectOption('Tribute');
  await page.getByRole('button', { name: /^Reverse “Tribute/ }).click();
  await page.getByLabel('Reason').fill('Paid twice');
  await button(page, 'Reverse it').click();
  await expect(page.getByRole('row')).toHaveText([
    /Reason/,
    /Paid twice\+15226/,
    /reversed Tribute from Essavar to Santerre−15/,
  ]);
  await expectAccessible(page);
  expect((await downloaded(page, () => button(page, 'CSV').click())).bytes.toString()).toContain(
    'Tribute,Santerre,Essavar,15,crowns,15,226',
  );
  await choose(page, 'Charts');
  await expect(page.locator('.campaign-chart svg')).toHaveCount(2);
  await expectAccessible(page);
  await choose(page, 'Ledger');
  await page.getByLabel('Search entries').fill('tribute from');
  await link(page, 'Tribute from Essavar to Santerre').click();
  await expect(page.locator('.campaign-steps > [aria-current]')).toContainText('End of turn 2');
  await button(page, 'View the campaign as it stood').click();
  await expectTurn(page, 2);
  await expectStanding(page, 'Dunmarrow', ['2', '106', '1,200', '0', '0']);
  await button(page, 'Back to the present').click();

  await tab(page, 'Map');
  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 200 } });
  await choose(page, 'Draw the map');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Picture…').click()]);
  await chooser.setFiles({ name: 'map.png', mimeType: 'image/png', buffer: picture });
  const backdrop = page.locator('.map-scene image');
  await expect(backdrop).toHaveAttribute('href', /^data:image\/webp/);
  const file = await downloaded(page, () => page.keyboard.press('Control+s'));
  const address = page.url().replace(/\/map$/, '');
  await openFiles(page, [{ name: file.name, text: file.bytes.toString() }]);
  await expect(page).not.toHaveURL(new RegExp(address));
  await expectStanding(page, 'Essavar', ['3', '226', '1,400', '0', '0']);

  await tab(page, 'Settings');
  await button(page, 'Change the keeper…').click();
  await page.getByLabel('Kept by').selectOption('Brenn');
  await button(page, 'Change').click();
  await expectStanding(page, 'Essavar', ['3', 'secret', 'secret', '0', '0']);
  await tab(page, 'Map');
  await expect(backdrop).toHaveAttribute('href', /^data:image\/webp/);
  await expect(place(page, 'Port Lorne')).toHaveAttribute('title', 'Port Lorne · Essavar’s town');
  await expect(place(page, 'Vessy')).toHaveAttribute('title', /Santerre ~1,500/);
  for (const view of ['Turn', 'Treasury', 'History']) {
    await tab(page, view);
    await expect(page.locator('main .panel').first()).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(/Great Horde|Clan Muster|Paid twice/);
  }
  await tab(page, 'Turn');
  await button(page, 'Paste orders').click();
  await dialog(page).getByRole('textbox').fill('Orders from Brenn, turn 4\nhold\nrecruit 100 for Great Horde');
  await expect(dialog(page).getByRole('listitem')).toContainText('could begin another realm’s message');
  await expect(dialog(page).getByRole('listitem')).not.toContainText('Great Horde');
  await page.keyboard.press('Escape');
  await tab(page, 'Battles');
  await button(page, 'Arrange a battle').click();
  await expect(dialog(page)).not.toContainText(/Great Horde|Clan Muster/);
  await dialog(page).getByRole('group', { name: 'Invaders' }).getByRole('textbox').fill('great horde');
  await dialog(page).getByRole('group', { name: 'Defenders' }).getByRole('textbox').fill('Clan Muster');
  await expectAccessible(page);
  await button(page, 'Arrange it').click();
  await expect(link(page, 'The battle of turn 4')).toBeVisible();
  await tab(page, 'Reports');
  const files = unzipSync((await downloaded(page, () => button(page, 'Save them all, a file each').click())).bytes);
  expect(Object.keys(files)).toHaveLength(14);
  const { charter, seedHash } = JSON.parse(file.bytes.toString()).campaign;
  const texts = Object.entries(files).flatMap(([name, bytes]) => (name.endsWith('.txt') ? [strFromU8(bytes)] : []));
  expect(texts.filter((text) => text.includes(seedHash) && !text.includes(charter.seed))).toHaveLength(7);
});

test('six players play three turns, mend a mistake in the first, and get their reports', async ({ page }) => {
  const realms = ['York', 'Kent', 'Mercia', 'Wessex', 'Gwent', 'Fife'];
  await newCampaign(page, 'DBA', [
    'Realm,Crowns,Army,Points,Place',
    ...realms.map((realm) => `${realm},100,${realm} Host,1000,${realm} Keep`),
  ]);
  await tab(page, 'Turn');
  await button(page, 'Paste orders').click();
  await dialog(page).getByRole('textbox').fill('Orders from York, turn 1\nhold\n\ngive 50 crowns to Kent');
  await expect(dialog(page)).toContainText('“give 50 crowns to Kent” could begin another realm’s message');
  await page.getByLabel('Every message here has its heading').check();
  await button(page, 'Take the orders of 1 realm').click();
  for (const turn of [1, 2, 3]) await endTurn(page, turn);
  await expectStanding(page, 'York', ['1', '110', '1,000', '0', '0']);

  // York meant to give 5.
  await tab(page, 'Treasury');
  await page.getByLabel('Account').selectOption('York');
  await page.getByLabel('To turn').fill('1');
  await button(page, 'Reverse “Gift from York to Kent”').click();
  await page.getByLabel('Reason').fill('It was 5, not 50');
  await page.getByLabel('The right amount').fill('5');
  await button(page, 'Reverse it').click();
  await expect(page.getByRole('row', { name: /Gift from York/ })).toContainText('reversed');
  await expectStanding(page, 'York', ['1', '155', '1,000', '0', '0']);
  await expectStanding(page, 'Kent', ['1', '165', '1,000', '0', '0']);

  await link(page, 'Send out the reports').click();
  await button(page, 'Print them all').click();
  const printed = await savePdf(page);
  const TITLE = /\w+: (?:the gazette|private report)/;
  const starts = [...printed.keys()].filter((index) => TITLE.test(printed[index]!));
  const pages = starts.map((start, index) => printed.slice(start, starts[index + 1]).join(' '));
  // Only its reader's army has its true strength on a map's flag.
  expect(pages.map((text) => text.match(/\w+(?= 1,000)/g)?.filter((word) => realms.includes(word)) ?? [])).toEqual([
    [],
    ...realms.map((realm) => [realm]),
  ]);
  expect(pages.map((text) => TITLE.exec(text)?.[0])).toEqual([
    'North: the gazette',
    ...realms.map((realm) => `${realm}: private report`),
  ]);
  expect(pages[1]).toMatch(/You have 155 crowns.*Orders from York, turn 4/);
  expect(pages.map((text) => text.includes('It was 5, not 50'))).toEqual([
    false,
    true,
    true,
    false,
    false,
    false,
    false,
  ]);

  // Printing is no change, so what was undone can still be redone after it.
  await button(page, 'Undo').click();
  await dialog(page).getByRole('button', { name: 'Undo' }).click();
  await button(page, 'Print').click();
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expectStanding(page, 'York', ['1', '110', '1,000', '0', '0']);
  await button(page, 'Redo').click();
  await expectStanding(page, 'York', ['1', '155', '1,000', '0', '0']);
});

test('dice that have been seen cannot be had again for another choice, and a file keeps a battle under way', async ({
  page,
}) => {
  await goTo(page, 'Campaigns');
  await button(page, 'Explore the sample campaign').click();
  const openBattle = () => page.getByRole('link', { name: /^Fight the battle/ }).click();
  await openBattle();
  await button(page, 'Dice for the battlefield…').click();
  await button(page, 'Roll').click();
  await button(page, 'Undo').click();
  await button(page, 'Dice for the battlefield…').click();
  await page.getByLabel('A 5 gives').selectOption('south');
  await expect(dialog(page).getByRole('alert')).toContainText('already seen the app’s roll, when a 5 gave north');
  await expectAccessible(page);
  await page.getByLabel('The invader’s base edge').fill('5');
  await button(page, 'Roll').click();

  await button(page, 'Fight on the battle screen').click();
  await page.getByRole('button', { name: /Begin$/ }).click();
  await button(page, /^First bound/)
    .first()
    .click();
  await page.goBack();
  await button(page, 'Enter the result').click();
  await page.getByRole('radiogroup', { name: 'Who won?' }).getByRole('radio').first().check();
  await button(page, 'Type in your own dice').click();
  const die = page.getByLabel(/plunders/).first();
  await expect(die).toHaveAttribute('placeholder', '');
  await expect(page.getByRole('table')).toHaveCount(0);
  await button(page, 'Roll the dice').dblclick();
  await expect(die).toHaveAttribute('placeholder', /\d/);
  await page.getByRole('radio', { name: /vetoed/ }).check();
  await expect(button(page, 'Post the aftermath')).toHaveAttribute('title', /changed the choice about the extra round/);

  const file = await downloaded(page, () => page.keyboard.press('Control+s'));
  await openFiles(page, [{ name: file.name, text: file.bytes.toString() }]);
  await openBattle();
  const copy = page.url();
  await button(page, 'Return to the battle screen').click();
  await expect(page.locator('.dice-faces').first()).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(copy);
  await button(page, 'Enter the result').click();
  await expect(page.getByRole('radio', { name: /vetoed/ })).toBeChecked();
  await expect(button(page, 'Post the aftermath')).toHaveAttribute('title', /changed the choice about the extra round/);
  await page.getByRole('radio', { name: /^Nobody asks/ }).check();
  await button(page, 'Post the aftermath').click();
  await expect(link(page, 'Turn 4')).toBeVisible();
});

test('every dialog, and every tab of an empty campaign, is accessible', async ({ page }) => {
  const check = async (open: () => Promise<unknown>) => {
    await open();
    await expect(dialog(page)).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  };
  const press = (name: string | RegExp) => () => button(page, name).first().click();
  const pick = (menu: string | RegExp, name: string) => async () => {
    await press(menu)();
    await page.getByRole('menuitem', { name }).click();
  };
  await goTo(page, 'Campaigns');
  await check(press('New campaign'));
  await button(page, 'New campaign').click();
  await button(page, 'Create campaign').click();
  for (const view of ['Overview', 'Map', 'Turn', 'Battles', 'Treasury', 'Reports', 'History', 'Realms']) {
    await tab(page, view);
    await expect(page.locator('main :is(.campaign-panel, .empty-state)').first()).toBeVisible();
    await expectAccessible(page);
  }
  for (const name of ['Add a player', 'Paste from a spreadsheet']) await check(press(name));
  await button(page, 'Add a player').click();
  await page.keyboard.type('York\n');
  await button(page, 'Raise an army').click();
  await page.keyboard.press('Enter');
  await tab(page, 'Map');
  await button(page, 'Add a place').click();
  await page.keyboard.type('Ford\n');
  await page.getByLabel('Put an army here').selectOption('Army 1 (York)');
  await expect(place(page, 'Ford')).toHaveAttribute('title', /York 1,200/);
  await goTo(page, 'Campaigns');
  await expectAccessible(page);
  await button(page, 'Add the sample').click();
  for (const name of ['Write to the players', 'Rename']) await check(pick('More', name));
  await tab(page, 'Realms');
  for (const name of ['Pay…', 'Correct…', 'Leave…', 'Raise an army', 'Elect the pope', 'New alliance'])
    await check(press(name));
  for (const name of ['Split', 'Merge', 'Rename or', 'Disband']) await check(pick(/^More for/, name));
  await tab(page, 'Turn');
  await check(press('End turn 4…'));
  await tab(page, 'Settings');
  await check(press('Change the keeper…'));
  await tab(page, 'Treasury');
  await check(press(/^Reverse “/));
  await choose(page, 'Forecast and loans');
  await expectAccessible(page);
});
