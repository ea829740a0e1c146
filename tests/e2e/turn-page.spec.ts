import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import PostalMime from 'postal-mime';
import { recordOf } from '../../shared/campaign/audit';
import { makeCampaignFile } from '../../shared/stored/files/campaign-file';
import { italy } from '../support/club-campaign';
import { button, downloaded, expectAccessible, openFiles } from './app';
import { expect, test } from './fixtures';

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, offline: true };

test('an order tapped on a mailed turn page is carried out', async ({ page, browser }, info) => {
  test.setTimeout(120_000);
  const game = italy();
  const tab = (name: string) =>
    page.getByRole('navigation', { name: 'Campaign', exact: true }).getByRole('link', { name }).click();
  await page.goto('/');
  await openFiles(page, [{ name: 'Italy.sgcampaign', text: makeCampaignFile(recordOf(game.charter, game.logs)) }]);
  await tab('Reports');
  await button(page, 'Addresses and deadline…').click();
  await page.getByLabel('Orders are due by').fill('Friday');
  await page.getByLabel('Orders are mailed to').fill('umpire@example.org');
  await page.getByLabel('Address of Romans').fill('anne@example.org');
  await expectAccessible(page);
  await button(page, 'Save').click();
  const zip = unzipSync((await downloaded(page, () => button(page, 'Write 4 mails').click())).bytes);
  await expectAccessible(page);
  const mail = await PostalMime.parse(zip['01 Romans, turn 1.eml']!);
  expect(mail.to).toMatchObject([{ address: 'anne@example.org' }]);
  const file = info.outputPath('romans.html');
  writeFileSync(file, new Uint8Array(mail.attachments[0]!.content as ArrayBuffer));

  const preview = await browser.newPage({ ...PHONE, javaScriptEnabled: false });
  await preview.goto(pathToFileURL(file).href);
  await expect(preview.getByText('Orders are due by Friday.')).toBeVisible();
  await expect(preview.locator('pre')).toHaveText('Orders from Romans, turn 1\nhold Legions');
  await preview.getByLabel('Close up').check();
  expect((await preview.locator('.sheet').boundingBox())!.width).toBeGreaterThan(PHONE.viewport.width);
  await preview.close();

  const context = await browser.newContext(PHONE);
  const phone = await context.newPage();
  await phone.goto(pathToFileURL(file).href);
  await button(phone, 'Legions').tap();
  await phone.locator(`[data-place=${game.id('Tarentum')}]`).tap();
  await expect(phone.locator('#choices')).toContainText('A long march: it reaches');
  await phone.locator(`[data-place=${game.id('Capua')}]`).tap();
  await button(phone, 'Move to Capua').tap();
  await expect(phone.locator('.overlay .map-march')).toHaveCount(1);
  await phone.getByText('What can I write?').tap();
  await button(phone, 'ally with REALM (or break with)').tap();
  await phone.keyboard.type('Gauls');
  await button(phone, 'Add').tap();
  await expect(phone.getByRole('alert')).toHaveText('There is no realm called “Gauls”.');
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await expectAccessible(phone);
  await phone.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(phone);
  const link = new URL((await phone.getByRole('link', { name: 'Open as a mail' }).getAttribute('href'))!);
  expect(link.pathname).toBe('umpire@example.org');
  await context.close();

  await tab('Turn');
  await button(page, 'Paste orders').click();
  await page.getByRole('dialog').getByRole('textbox').fill(link.searchParams.get('body')!);
  await page.getByRole('button', { name: /^Take the orders of/ }).click();
  await button(page, 'End turn 1…').click();
  await button(page, 'End the turn').click();
  await tab('Reports');
  await page.getByRole('navigation', { name: 'Reports' }).getByRole('link', { name: 'Romans' }).click();
  await expect(page.getByRole('main')).toContainText('Legions marched to Capua.');
});
