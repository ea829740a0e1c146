import type { Page } from '@playwright/test';
import { button, downloaded, expectAccessible, goTo, openFiles, savePdf } from './app';
import { expect, test } from './fixtures';

test.describe.configure({ timeout: 120_000 });
test.beforeEach(({ page }) => page.goto('/'));

const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Campaign', exact: true }).getByRole('link', { name });
const place = (page: Page, name: string) => page.locator(`.map-place[title^="${name} ·"]`);
const drawn = (page: Page, what: string) => page.locator(`.map-scene .map-${what}`);

async function beginItaly(page: Page) {
  await goTo(page, 'Campaigns');
  await button(page, 'Play a scenario').click();
  await button(page, 'Begin the campaign').click();
  await expect(place(page, 'Rome')).toBeVisible();
}

test('a newcomer goes from the welcome screen to six players’ briefings in ten clicks', async ({ page }) => {
  await page.evaluate(`window.clicks = 0; addEventListener('pointerdown', () => clicks++, true)`);
  await button(page, /^Play a scenario/).click();
  await button(page, /^Italy in 280 BC/).click();
  await expect(page.getByRole('img', { name: 'How the map will look' })).toContainText('Tarentum');
  await expectAccessible(page);
  await button(page, 'Begin the campaign').click();
  await tab(page, 'Reports').click();
  await page.getByRole('radio', { name: 'Briefings' }).click();
  await button(page, 'Print them all').click();
  const pages = await savePdf(page);
  expect(await page.evaluate('clicks')).toBeLessThanOrEqual(10);
  const text = pages.join(' ');
  for (const realm of ['Rome', 'Epirus', 'Samnites', 'Carthage', 'Gauls', 'Syracuse'])
    expect(text).toContain(`Orders from ${realm}`);
  expect(text).toContain('Your forefathers sacked Rome');
  expect(text.match(/Natural Earth/g)).toHaveLength(6);
});

test('orders are given on the map, which is then replayed, exported and shared as a scenario', async ({ page }) => {
  await beginItaly(page);
  await place(page, 'Rome').dragTo(place(page, 'Capua'));
  await expect(drawn(page, 'march')).toHaveCount(1);
  await place(page, 'Felsina').click();
  await place(page, 'Patavium').click();
  await page
    .getByRole('group', { name: 'Orders for The War Host' })
    .getByRole('button', { name: /Patavium/ })
    .click();
  await expect(drawn(page, 'march')).toHaveCount(2);
  await expectAccessible(page);

  await page.getByLabel('Go to').selectOption('The whole map');
  await page.getByLabel('As known to').selectOption('Carthage');
  await expect(drawn(page, 'march')).toHaveCount(0);
  const svg = (await downloaded(page, () => button(page, 'SVG').click())).bytes.toString();
  expect(svg).toContain('Carthage 12');
  expect(svg).not.toMatch(/Gauls ~?\d/);
  const png = await downloaded(page, () => button(page, 'PNG').click());
  expect(png.bytes.subarray(1, 4).toString()).toBe('PNG');
  await button(page, 'Print').click();
  expect(await savePdf(page)).toEqual([expect.stringContaining('as known to Carthage')]);
  await page.keyboard.press('Escape');

  await tab(page, 'Turn').click();
  await button(page, 'End turn 1…').click();
  await button(page, 'End the turn').click();
  await tab(page, 'Map').click();
  await expect(place(page, 'Capua')).toHaveAttribute('title', /Rome 12/);
  await page.getByRole('slider').press('ArrowLeft');
  await expect(place(page, 'Rome')).toHaveAttribute('title', /Rome 12/);
  await page.getByRole('slider').press('ArrowRight');
  await expect(place(page, 'Capua')).toHaveAttribute('title', /Rome 12/);

  await button(page, 'More').click();
  const file = await downloaded(page, () => page.getByRole('menuitem', { name: 'Save as a scenario' }).click());
  const text = file.bytes.toString();
  await openFiles(page, [{ name: file.name, text: text.replace('"place": "Capua"', '"place": "Kapua"') }]);
  await expect(page.getByText(/was not opened: .*no place is called “Kapua”/)).toBeVisible();
  await openFiles(page, [{ name: file.name, text }]);
  await expect(page.locator('.campaign-date')).toHaveText('Turn 1 · Summer 280 BC');
  await expect(place(page, 'Capua')).toHaveAttribute('title', /Rome 12/);
});

test('a map is made by framing a region, pasting, clicking and accepting routes', async ({ page }) => {
  await goTo(page, 'Campaigns');
  await button(page, 'New campaign').click();
  await button(page, 'Create campaign').click();
  await tab(page, 'Map').click();
  await button(page, 'Real region…').click();
  await page.getByLabel('Region', { exact: true }).selectOption('Britain and Ireland');
  const framing = page.locator('.map-framing');
  const { width, height } = (await framing.boundingBox())!;
  await framing.dragTo(framing, {
    sourcePosition: { x: width * 0.3, y: height * 0.1 },
    targetPosition: { x: width * 0.7, y: height * 0.95 },
  });
  await expect(page.getByLabel('Region', { exact: true })).toHaveValue('');
  await expectAccessible(page);
  await button(page, 'Use this region').click();

  await button(page, 'Paste a table…').click();
  await page
    .getByLabel('Cells')
    .fill('Place,Lat,Long\nLondon,51.5,-0.1\nChester,53.2,2.9 W\nDublin,53.35,-6.4\nRome,41.9,12.5');
  await expect(page.getByRole('alert')).toContainText('“Rome” lies outside the map’s region');
  await page.getByLabel('Cells').fill('Place,Lat,Long\nLondon,51.5,-0.1\nChester,53.2,2.9 W\nDublin,53.35,-6.4');
  await button(page, 'Put them on the map').click();
  const [london, chester] = [
    (await place(page, 'London').boundingBox())!,
    (await place(page, 'Chester').boundingBox())!,
  ];
  await page.mouse.click((london.x + chester.x) / 2 + 14, (london.y + chester.y) / 2 + 14);
  await page.getByLabel('Name', { exact: true }).fill('Warwick');
  await button(page, 'Add').click();

  await button(page, 'Find routes…').click();
  await expect(page.getByLabel('Chester to Dublin, sea lane')).toBeChecked();
  await expectAccessible(page);
  await button(page, 'Add 3 routes').click();
  await expect(drawn(page, 'road')).toHaveAttribute('d', /^(M[^M]+){2}$/);
  await expect(drawn(page, 'sea')).toHaveAttribute('d', /^M[^M]+$/);
  await expectAccessible(page);
});
