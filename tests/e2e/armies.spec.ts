import { readFileSync } from 'node:fs';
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
  pasteList,
  savePdf,
  setCount,
} from './app';
import { expect, test } from './fixtures';

const listText = (name: string) => readFileSync(`tests/fixtures/lists/${name}.txt`, 'utf8');
const verdict = (page: Page) => page.locator('.side-verdict');
const ap = (page: Page) => page.getByTestId('ap');
const findings = (page: Page) => page.getByRole('list', { name: 'Findings' });
const LEGAL = 'Legal, 1 note to check yourself';

async function startVeldra(page: Page, setup = {}) {
  await page.goto('/');
  await pasteList(page, listText('dune-emirate'));
  await pasteList(page, listText('veldra'));
  await expect(page.getByText('Every line understood')).toBeVisible();
  await createArmy(page, 'March of Veldra', { year: '1260', region: 'The lowlands', ...setup });
}

/** Every row in use and every total, read off the screen, must stand in the PDF in the same order. */
async function expectSheetToMatchScreen(page: Page) {
  const screen = await page.getByRole('grid').evaluate((grid) => {
    const own = (node: Element) =>
      [...node.childNodes]
        .flatMap((child) => (child.nodeType === 3 ? child.textContent : []))
        .join('')
        .trim();
    const texts = (row: Element, selector: string) => [...row.querySelectorAll(selector)].map(own).filter(Boolean);
    return {
      rows: [...grid.querySelectorAll('.in-use')].map((row) => ({
        name: row.querySelector('.count')!.ariaLabel!.split(', ').at(-3)!,
        troops: own(row.querySelector('.troop-class')!),
        price: own(row.querySelector('.figure')!),
        counts: texts(row, '.count'),
        cost: own(row.querySelector('.lock')!.previousElementSibling!),
      })),
      totals: [...grid.querySelectorAll('tfoot tr')].map((row) => texts(row, 'td')),
    };
  });
  const [name, spent, shownVerdict] = await Promise.all([
    page.getByLabel('Army name').inputValue(),
    ap(page).innerText(),
    verdict(page).innerText(),
  ]);
  await button(page, 'Print').click();
  const pages = await savePdf(page);
  expect(pages).toHaveLength(1);
  const text = pages[0]!;
  for (const expected of [name, spent, shownVerdict]) expect(text).toContain(expected);
  expect(screen.rows.length).toBeGreaterThan(5);
  const literal = (words: string) => words.replace(/[()+.]/g, '\\$&');
  for (const { name, troops, price, counts, cost } of screen.rows) {
    expect(text).toMatch(
      new RegExp(
        `${literal(`${name} ${troops}`)}(, double-based)? ${literal([price, ...counts].join(' '))}( \\S+)? ${literal(cost)} `,
      ),
    );
  }
  ['AP', 'Elements', '(EE)', 'Break point'].forEach((label, index) => {
    const figures = screen.totals[index]!;
    // A condensed army has one figure, which needs no word to tell it from its commands'.
    const printed = figures.length > 1 ? figures.toSpliced(-1, 0, 'army') : figures;
    expect(text).toContain([label, ...printed].join(' '));
  });
  return text;
}

test('builds legal 400 AP and condensed armies with an ally, finds them again, and prints them', async ({ page }) => {
  await startVeldra(page, { name: 'Veldra at 400' });
  await expect(ap(page)).toHaveText('126 of 400 AP');
  await button(page, 'Take Dune allies').click();
  await setCount(page, 'Knights, Irr Kn(O)', 1, 9);
  await setCount(page, 'Knights, Reg Kn(S)', 1, 3);
  await setCount(page, 'Nobles', 2, 4);
  await setCount(page, 'Border horse', 2, 1);
  await setCount(page, 'Bowmen, Irr Bw(O),', 2, 4);
  await setCount(page, 'Bowmen, Irr Bw(I),', 2, 8);
  await setCount(page, 'Camp ditch', 1, 4);
  await expect(ap(page)).toHaveText('400 of 400 AP');
  await expect(verdict(page)).toHaveText(LEGAL);

  await createArmy(page, 'March of Veldra', {
    name: 'Veldra condensed',
    year: '1260',
    region: 'The lowlands',
    condensed: true,
  });
  await button(page, 'Take Dune allies').click();
  await setCount(page, 'Nobles', 1, 3);
  await setCount(page, 'Foresters', 1, 4);
  await expect(ap(page)).toHaveText('100 of 100 AP');
  await expect(verdict(page)).toHaveText(LEGAL);
  await expect(page.getByRole('row', { name: /^Foresters/ })).toContainText('5–20 → 2–7');
  await expect(page.getByRole('row', { name: /^Tribal horse/ })).toContainText('19–40 → 2–5');
  await expectSaved(page);

  await page.goto('about:blank');
  await page.goto('/');
  await expect(page.getByLabel('Army name')).toHaveValue('Veldra condensed');
  expect(await expectSheetToMatchScreen(page)).toContain('DBM at condensed scale');
  await goTo(page, 'Armies');
  await expect(page.getByRole('list', { name: 'Armies' }).getByRole('link')).toHaveText([
    'Veldra condensed',
    'Veldra at 400',
  ]);
  await page.getByRole('link', { name: 'Veldra at 400' }).click();
  await expect(ap(page)).toHaveText('400 of 400 AP');
  const sheet = await expectSheetToMatchScreen(page);
  for (const detail of ['List 91', '1260 AD', 'The lowlands', 'Cold', 'Aggression 2', 'Dune allies: Tribal horse'])
    expect(sheet).toContain(detail);
});

test('the grid works from the keyboard, and each step can be undone and redone', async ({ page }) => {
  await startVeldra(page);
  await expect(cell(page, 'C-in-C')).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  const knights = cell(page, 'Knights, Irr Kn(O)', 2);
  await expect(knights).toBeFocused();
  await page.keyboard.type('12');
  await expect(knights).toHaveText('12');
  await page.keyboard.press('+');
  await expect(findings(page)).toContainText('Knights: 15 taken, at most 14 allowed');
  await page.keyboard.press('Shift+ArrowLeft');
  await expect(cell(page, 'Knights, Irr Kn(O)', 1)).toHaveText('3');
  await page.keyboard.press('Delete');
  for (const count of ['12', '13', '12', '2']) {
    await page.keyboard.press('Control+z');
    await expect(knights).toHaveText(count);
  }
  await page.keyboard.press('Control+Shift+z');
  await expect(knights).toHaveText('12');
});

test('switching scale or prices is previewed and undone, and findings jump and fix', async ({ page }) => {
  await startVeldra(page);
  await page.getByRole('radio', { name: 'Condensed' }).click();
  await expect(page.getByRole('dialog').getByRole('row', { name: 'Foresters 5–20 2–7' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expect(ap(page)).toHaveText('126 of 400 AP');
  await page.getByRole('radio', { name: 'Condensed' }).click();
  await button(page, 'Apply').click();

  await setCount(page, 'Foresters', 1, 1);
  await cell(page, 'C-in-C').focus();
  await button(page, 'Foresters: 1 taken, at least 2 needed at condensed scale').click();
  await expect(cell(page, 'Foresters')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Add 1').click();
  await expect(verdict(page)).toHaveText(LEGAL);
  for (let step = 0; step < 3; step++) await button(page, 'Undo').click();
  await expect(ap(page)).toHaveText('126 of 400 AP');

  await setCount(page, 'Nobles', 1, 1);
  await page.getByLabel('Prices').selectOption('3.2');
  await expect(page.getByRole('dialog').getByRole('row', { name: /^Nobles.* 1 at 16 AP 1 at 13 AP/ })).toBeVisible();
  await button(page, 'Apply').click();
  await expect(findings(page)).toContainText('the list prints 16 AP');
});

test('standards and fast bows are behind their switches', async ({ page }) => {
  await startVeldra(page);
  await expect(cell(page, 'Bowmen, Irr Bw(F),')).toHaveCount(0);
  await page.locator('summary', { hasText: 'House rules' }).click();
  await page.getByRole('switch', { name: /bows/i }).check();
  await setCount(page, 'Bowmen, Irr Bw(F),', 1, 2);
  await page.getByRole('switch', { name: 'Standards' }).check();
  await button(page, 'Add a standard').click();
  await expect(ap(page)).toHaveText('142 of 400 AP');
  await page.getByLabel('Kind').selectOption('sacred');
  await expect(ap(page)).toHaveText('147 of 400 AP');
  await expect(verdict(page)).toHaveText(LEGAL);
  await expectAccessible(page);
  await page.getByRole('switch', { name: /bows/i }).uncheck();
  await expect(findings(page)).toContainText('Bw(F) needs the house rule');
});

test('a freehand army asks for a missing price, and says on paper that its prices are changed', async ({ page }) => {
  await page.goto('/');
  await goTo(page, 'Prices');
  await page.getByLabel('Reg Kn(F), classic AP').fill('10,5');
  await expect(page.getByText('1 figure changed')).toBeVisible();
  const name =
    'Ṣalāḥ ad-Dīn’s ʿaskar & the <b>Ἑταιρεία</b> of Ælfric, late of Þingvellir, Kraków and Киев, as it stood on the last day';
  await createArmy(page, 'Freehand', { name });
  for (const [troopClass, role, command] of [
    ['rknf', 'C-in-C', 1],
    ['irr lh (s)', 'Ally general', 2],
    ['Irr Art(O)', 'Troops', 2],
  ] as const) {
    await button(page, 'Add troops').click();
    await page.getByRole('dialog').getByLabel('Class').fill(troopClass);
    await page.getByLabel('Role').selectOption({ label: role });
    await button(page, 'Add').click();
    if (command === 2) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('1');
  }
  await expect(findings(page)).toContainText('Irr Art(O) has no price in the table');
  await page.getByLabel('AP of Irr Art(O)').fill('6');
  await page.keyboard.press('Enter');
  await expect(ap(page)).toHaveText('48.5 of 400 AP');
  await expect(verdict(page)).toHaveText('Not checked against a list');
  await page.keyboard.press('Control+p');
  await page.getByRole('radio', { name: 'Letter' }).check();
  const [sheet] = await savePdf(page);
  expect(sheet).toContain(name);
  expect(sheet).toContain('Uses changed prices: Reg Kn(F) 10.5 AP (table: 11); Irr Art(O) 6 AP (not in the table)');

  await goTo(page, 'Prices');
  await expect(page.getByLabel('Irr Art(O), classic AP')).toHaveValue('6');
  await page.getByLabel('Reg Kn(F), classic AP').fill('');
  await page.goBack();
  await expect(ap(page)).toHaveText('48.5 of 400 AP');
  await button(page, 'Preview the update').click();
  await button(page, 'Apply').click();
  await expect(ap(page)).toHaveText('49 of 400 AP');
});

test('a DBA army is chosen from its list, saved and printed', async ({ page }) => {
  await page.goto('/');
  await pasteList(page, `Feudal host\n${listText('feudal-dba')}`);
  await createArmy(page, 'Feudal host');
  await page.getByRole('radiogroup', { name: 'Element 10' }).getByRole('radio', { name: '2Ps' }).check();
  await expectAccessible(page);
  await expectSaved(page);
  await page.reload();
  await button(page, 'Print').click();
  const [sheet] = await savePdf(page);
  expect(sheet).toMatch(/1 3Kn Knights Kn General .* 9 4Cb Crossbows Bw, solid 10 2Ps Psiloi Ps, fast 11 2Ps/);
});

test('the library searches, tags, duplicates and undeletes', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByText('Welcome to Strategikon')).toBeVisible();
  await expectAccessible(page);
  await createArmy(page, 'Marian Roman', { name: 'Légions of Sulla' });
  await page.getByText('Entry details and tags').click();
  await page.getByLabel('Tags').fill('painted, club, Painted');
  await createArmy(page, 'Hunnic');
  await page.getByText('Entry details and tags').click();
  await page.getByLabel('Tags').fill(' CLUB ');
  await goTo(page, 'Armies');
  await expect(page.getByRole('group', { name: 'Tags' }).getByRole('button')).toHaveText([/^club$/i, 'painted']);
  const names = page.getByRole('list', { name: 'Armies' }).getByRole('link');
  await page.getByLabel('Search armies').fill('legions ROMAN');
  await expect(names).toHaveText(['Légions of Sulla']);
  await page.getByLabel('Search armies').clear();
  await button(page, 'Duplicate Légions of Sulla').click();
  await button(page, 'painted').click();
  await expect(names).toHaveText(['Légions of Sulla (copy)', 'Légions of Sulla']);
  await button(page, 'Dark').click();
  await expectAccessible(page);

  await button(page, 'Delete Légions of Sulla').click();
  await expect(names).toHaveCount(1);
  await page.keyboard.press('Control+z');
  await expect(names).toHaveCount(2);
  await button(page, 'Delete Légions of Sulla').click();
  await expect(names).toHaveCount(1);
  await expectSaved(page);
  await page.reload();
  await button(page, 'Bin (1)').click();
  await button(page, 'Restore Légions of Sulla').click();
  await button(page, 'Done').click();
  await expect(names).toHaveCount(3);
});

test('an army file carries its lists to a library that lacks them', async ({ page, browser, baseURL }) => {
  await startVeldra(page, { name: 'To: a/friend?' });
  await button(page, 'Take Dune allies').click();
  await button(page, 'More actions').click();
  const file = await downloaded(page, () => page.getByRole('menuitem', { name: 'Save as file' }).click());
  expect(file.name).toBe('To a friend.sgarmy');

  const friend = await browser.newPage({ baseURL });
  await friend.goto('/');
  await expect(friend.getByText('Welcome to Strategikon')).toBeVisible();
  const text = file.bytes.toString();
  await openFiles(friend, [
    { name: 'cut.json', text: text.slice(0, 500) },
    { name: file.name, text },
  ]);
  await expect(friend.getByRole('alert')).toContainText(/“cut.json” was not opened: .*damaged/);
  await expect(ap(friend)).toHaveText('172 of 400 AP');
  await setCount(friend, 'Dune allies, Tribal horse', 3, 4);
  await expect(findings(friend)).toContainText('Dune allies, Tribal horse: 4 taken, at least 5 needed');
  await friend.close();
});
