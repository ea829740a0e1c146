import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isBookkeeping } from '../../shared/stored/records';
import { readLibrary } from '../support/library';
import { oldDatabase } from '../support/old-database';
import { button, downloaded, expectAccessible, goTo } from './app';
import { allRecords, putRecords } from './database';
import { expect, test } from './fixtures';

const OLD_RECORDS = oldDatabase().filter((record) => !isBookkeeping(record));

test('a database of format 1 is backed up as it was, and then opens whole', async ({ page, app }) => {
  await putRecords(page, oldDatabase());
  await page.goto('/');
  await expect(page.locator('.army-row')).toHaveCount(3);
  await expect(button(page, 'Bin (1)')).toBeVisible();
  await goTo(page, 'Campaigns');
  await page.getByRole('link', { name: 'The Six Crowns' }).click();
  await expect(page.locator('.campaign-date')).toContainText('Turn 4');
  await goTo(page, 'Battles');
  await expect(page.getByText('Bound 2: Horde')).toBeVisible();
  await goTo(page, 'Tournament');
  await expect(page.getByText(/^5 entries/)).toBeVisible();

  const copies = app.backups().filter((name) => name.includes('_upgrade_'));
  expect(copies).toHaveLength(1);
  expect(readLibrary(readFileSync(join(app.backupFolder, copies[0]!)))).toMatchObject({
    format: 1,
    records: OLD_RECORDS,
  });
});

test('with no backup it is left as it was, until the player has had the chance to save a copy', async ({
  page,
  app,
}) => {
  mkdirSync(dirname(app.backupFolder), { recursive: true });
  writeFileSync(app.backupFolder, '');
  await putRecords(page, oldDatabase());
  await page.goto('/');
  await expect(page.getByText('It has to be backed up before it is brought up to date')).toBeVisible();
  await expectAccessible(page);
  expect(await allRecords(page)).toEqual(oldDatabase());
  const { bytes } = await downloaded(page, () => button(page, 'Save a copy').click());
  expect(readLibrary(bytes).records).toEqual(OLD_RECORDS);
  await button(page, 'Carry on without a backup').click();
  await expect(page.locator('.army-row')).toHaveCount(3);
});
