import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, downloaded, expectAccessible, expectSaved, goTo, savePdf } from './app';
import { expect, test } from './fixtures';

const cases = ['rosters', 'ald'].flatMap((folder) =>
  JSON.parse(readFileSync(`tests/fixtures/${folder}/expected.json`, 'utf8')).map((expected) => ({
    ...expected,
    path: `tests/fixtures/${folder}/${expected.file}`,
  })),
);
const totals = (page: Page) => page.getByRole('table', { name: 'Totals' });

async function choose(page: Page, name: string, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(files);
}

test('the sample files give their expected answers, and are stored only when added', async ({ page }) => {
  await page.goto('/');
  await choose(page, 'Open…', [...cases.map(({ path }) => path), 'tests/fixtures/lists/veldra.txt']);
  const waiting = page.getByRole('list', { name: 'Waiting to be added' });
  for (const { file, edition, ap, elements, equivalents, commands } of cases) {
    await waiting.getByRole('button', { name: file }).click();
    if (file === 'entry-form.csv') await button(page, 'Use 3.2 prices').click();
    else if (!file.endsWith('.xml')) await page.getByLabel('Prices', { exact: true }).selectOption(edition);
    await expect(totals(page).locator('tfoot td')).toContainText([ap, elements, equivalents].map(String));
    await expect(totals(page).locator('tbody td:not(:nth-child(3))')).toHaveText(
      commands.flatMap(Object.values).map(String),
    );
  }
  await expectAccessible(page);
  await waiting.getByRole('button', { name: 'veldra.txt' }).click();
  await expect(page.getByText('Knights: Irr Kn(O), 4')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'All armies').click();
  await expect(page.getByText('Welcome to Strategikon')).toBeVisible();
  await button(page, 'Import').click();
  await button(page, 'Add all 11').click();
  await expectSaved(page);
  await page.reload();
  await expect(page.getByText('10 armies', { exact: true })).toBeVisible();
});

test('a pasted roster is mended, matched to a list, exported and read back', async ({ page }) => {
  await page.goto('/');
  await choose(page, 'Open…', 'tests/fixtures/lists/veldra.txt');
  await button(page, 'Add to library').click();
  await goTo(page, 'Armies');
  await button(page, 'Import').click();
  await expect(page.getByLabel('Roster or list')).toBeVisible();
  await expectAccessible(page);
  await page
    .getByLabel('Roster or list')
    .fill('March of Veldra, 1200 AD\nC1: CinC IKnO, 3 IKnO, 12 ISpI\nC2: Sub IKnO, 6 AxO\n8 IPzO\n3 beers');
  await button(page, 'Read it').click();
  await expect(button(page, 'Add to library')).toHaveAttribute('title', '3 questions to settle');
  await expectAccessible(page);
  await button(page, 'Irr Ax(O)').click();
  await page.getByLabel('Line 4').fill('8 IPsO');
  await page.keyboard.press('Enter');
  await button(page, 'Keep as a note').click();
  await button(page, 'Match to March of Veldra').click();
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('Knights: 3 taken, at least 4 needed');
  await button(page, 'Add to library').click();
  await expect(page.getByTestId('ap')).toHaveText('140 of 400 AP');

  await button(page, 'Export').click();
  await page.getByRole('radio', { name: 'Excel' }).check();
  await expect(page.getByRole('dialog')).toContainText('The list and its limits');
  await expectAccessible(page);
  const { name, bytes } = await downloaded(page, () => button(page, 'Save as .xlsx').click());
  await page.keyboard.press('Escape');
  await goTo(page, 'Armies');
  await choose(page, 'Open…', { name, mimeType: 'application/zip', buffer: bytes });
  await expect(page.getByText(/All \d+ of the roster’s own figures agree/)).toBeVisible();
  await button(page, 'Add to library').click();
  await expect(page.getByTestId('ap')).toHaveText('140 of 400 AP');

  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Compare with…' }).click();
  await expect(page.getByRole('row', { name: 'Irr Sp(I) 12 12' })).toBeVisible();
  await expectAccessible(page);
});

test('an organiser checks a folder of entries, finds them there next time, then prints and exports the table', async ({
  page,
}) => {
  await page.goto('/');
  await goTo(page, 'Tournament');
  await expect(page.getByText('Check a tournament’s entries')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Tournament name').fill('Spring Open');
  await page.getByLabel('AP limit').fill('250');
  await choose(page, 'Add a folder…', 'tests/fixtures/rosters');
  await expect(page.getByText('4 entries, 2 with faults')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('“expected.json” was not opened');
  await choose(page, 'Add files…', 'tests/fixtures/lists/veldra.txt');
  await expect(page.getByRole('row', { name: /table.txt/ })).toContainText('March of Veldra, 1265 AD');
  await expect(page.getByRole('row', { name: /entry-form.csv/ })).toContainText('matches 3.2 or 3.3 prices');
  await expectAccessible(page);

  await button(page, 'forum-post.txt').click();
  await page.getByLabel('Line 6').fill('C3- AG IWbS, 2 IWbF');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Not checked against a list');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Remove table.txt').click();
  await button(page, 'Undo').click();
  await expectSaved(page);
  await page.reload();
  await choose(page, 'Add a folder…', 'tests/fixtures/rosters');
  await expect(page.getByText('Skipped 4 files')).toBeVisible();
  await expect(page.getByText('4 entries, 1 with faults')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Files not opened' }).getByRole('listitem')).toHaveCount(1);

  await page.getByLabel('Compare table.txt').check();
  await page.getByLabel('Compare name-first.txt').check();
  await button(page, 'Compare').click();
  await expect(page.getByRole('dialog')).toContainText('258 at classic prices');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const { bytes } = await downloaded(page, () => button(page, 'Export CSV').click());
  expect(bytes.toString()).toMatch(/table.txt,,March of Veldra,.*,258,36,32.5/);
  await button(page, 'Print').click();
  expect((await savePdf(page)).join(' ')).toMatch(
    /Spring Open.*4 entries, 1 with faults.*8 over its limit of 250.*Not read/,
  );
});

test('files of one name, a corrected list and an entry taken for a list each have their row', async ({ page }) => {
  const file = (name: string, text: string, encoding: BufferEncoding = 'utf8') => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text, encoding),
  });
  const veldra = readFileSync('tests/fixtures/lists/veldra.txt', 'utf8');
  const entry = (player: string) =>
    `Player: ${player}\nMarch of Veldra with Dune Emirate allies, 1260 AD\nC1: CinC IKnO, 4 IKnO, 12 ISpI\nC2: Sub IKnO, 8 IPsO, 6 IAxO`;
  const row = (name: RegExp) => page.getByRole('row', { name });
  await page.goto('/');
  await goTo(page, 'Tournament');
  await choose(page, 'Add files…', [file('entry.txt', entry('José'), 'latin1'), file('veldra.txt', veldra)]);
  await expect(row(/José/)).toContainText('Legal');
  await choose(page, 'Add files…', [
    file('entry.txt', `\ufeff${entry('Zoë')}`, 'utf16le'),
    file('veldra.txt', veldra.replace('4-14', '5-14')),
    file('vague.txt', 'C-in-C Irr Kn(O) 1\nKnights Irr Kn(O) 4-6'),
  ]);
  await expect(row(/Zoë/)).toContainText('entry.txt (2)');
  await expect(row(/José/)).toContainText('at least 5');
  await expect(row(/^veldra.txt March/)).toContainText('Not used: “veldra.txt (2)” was added later');
  await expectAccessible(page);

  await button(page, 'vague.txt').click();
  await page.getByRole('radio', { name: 'An army' }).check();
  await page.keyboard.press('Escape');
  await expect(page.getByText('3 entries')).toBeVisible();
});

test('a paste of two lists gives both, and a question is settled in the preview', async ({ page }) => {
  const list = (title: string, last: string) =>
    `${title} 1000 AD - 1400 AD\nWarm. Ag 2.\nC-in-C - Irr Kn (O) @ 20AP 1\nKnights - Irr Kn (O) @ 10AP 0-12\n${last}\n`;
  await page.goto('/#/armies/import');
  await page
    .getByLabel('Roster or list')
    .fill(`${list('Tarvish', 'Upgarde knights to Irr Kn (S) 0-2')}\n${list('Ulmark', '')}`);
  await button(page, 'Read it').click();
  const waiting = page.getByRole('list', { name: 'Waiting to be added' });
  await expect(waiting.getByRole('button')).toHaveText([/Tarvish1 question/, /UlmarkList/]);
  await page.locator('.read-doubt').getByRole('button').first().click();
  await expect(waiting).not.toContainText('question');
});
