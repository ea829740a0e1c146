import { mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { BackupStore } from '../../src-main/host/backup-store';
import { filedList, libraryBytes, readLibrary } from '../support/library';
import { backupsIn, type ServedApp } from '../support/served-app';
import { button, createArmy, downloaded, expectAccessible, expectSaved, goTo, openFiles } from './app';
import { allRecords, leaveApp, putRecords, wipeDatabase } from './database';
import { expect, test } from './fixtures';

const MARKUP = '<img src=x onerror=alert(1)>';

const expectBackedUp = (app: ServedApp, text: string) =>
  expect.poll(() => app.latestBackup(), { timeout: 40_000 }).toContain(text);

async function backUp(page: Page, app: ServedApp) {
  const before = app.backups().filter((name) => name.includes('request')).length;
  await goTo(page, 'Backups');
  await button(page, 'Back up now').click();
  await expect(page.getByRole('cell', { name: 'When you asked' })).toHaveCount(before + 1);
}

async function expectArmies(page: Page, names: string[]) {
  await goTo(page, 'Armies');
  await expect(page.locator('.army-row')).toHaveCount(names.length);
  for (const name of names) await expect(page.locator('.army-row').filter({ hasText: name })).toHaveCount(1);
}

/** A restore ends in a reload. */
const reloadedBy = (page: Page, act: () => Promise<unknown>) => Promise.all([page.waitForEvent('load'), act()]);

async function importLibrary(page: Page, buffer: Buffer) {
  await goTo(page, 'Backups');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import a library…').click()]);
  await chooser.setFiles({ name: 'club.sglibrary', mimeType: 'application/octet-stream', buffer });
}

test('a wiped library comes back from the latest backup that is whole', async ({ page, app }) => {
  await page.goto('/');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  await createArmy(page, 'Armenian', { name: MARKUP });
  await expectBackedUp(app, MARKUP);
  const whole = app.backups().length;
  await createArmy(page, 'Hunnic', { name: 'Bleda' });
  await backUp(page, app);
  await expect(page.getByText(app.backupFolder)).toBeVisible();
  await expect(page.getByText('Last backed up on')).toBeVisible();
  await expectAccessible(page);
  for (const name of app.backups().slice(whole)) truncateSync(join(app.backupFolder, name), 300);
  const before = app.backups();

  await reloadedBy(page, () => wipeDatabase(page));
  await expect(page.getByText('Your library is empty, but there is a backup')).toBeVisible();
  await button(page, 'Restore…').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/could not be read: it is cut short.*it holds 2 armies/);
  await expectAccessible(page);
  await reloadedBy(page, () => button(page, 'Restore everything').click());
  await expectArmies(page, ['Attila', MARKUP]);
  await expect(page.getByText('Your library is empty, but there is a backup')).toBeHidden();
  expect(app.backups()).toEqual(expect.arrayContaining(before));
});

test('one army is restored by itself, after a copy of the library as it was', async ({ page, app }) => {
  await page.goto('/');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  const first = page.url();
  await createArmy(page, 'Armenian', { name: 'Tigranes' });
  const second = page.url();
  await backUp(page, app);
  for (const [url, was, name] of [
    [first, 'Attila', 'Spoilt'],
    [second, 'Tigranes', 'Improved'],
  ] as const) {
    await page.goto(url);
    await expect(page.getByLabel('Army name')).toHaveValue(was);
    await page.getByLabel('Army name').fill(name);
  }
  await goTo(page, 'Backups');
  await page.getByRole('row', { name: 'When you asked' }).getByRole('button').click();
  await expect(page.getByRole('row', { name: 'Attila' })).toContainText('Older than yours');
  await expect(page.getByRole('dialog')).toContainText('takes 2 items back to an older version');
  await reloadedBy(page, () => button(page, 'Restore Attila').click());
  await expectArmies(page, ['Attila', 'Improved']);
  const copy = app.backups().find((name) => name.includes('_restore_'))!;
  expect(JSON.stringify(readLibrary(readFileSync(join(app.backupFolder, copy))))).toContain('Spoilt');
});

test('an exported library merges into another without duplicates, and a bad file changes nothing', async ({ page }) => {
  await page.goto('/');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  await goTo(page, 'Backups');
  const { name, bytes } = await downloaded(page, () => button(page, 'Export the library').click());
  expect(name).toMatch(/^Strategikon library \d{4}-\d\d-\d\d\.sglibrary$/);
  await reloadedBy(page, () => wipeDatabase(page));
  await createArmy(page, 'Armenian', { name: 'Tigranes' });
  await importLibrary(page, bytes);
  await reloadedBy(page, () => button(page, 'Import all that is new').click());

  for (const [file, words] of [
    [bytes, 'nothing that your library needs'],
    [bytes.subarray(0, -5), 'cut short'],
    [gzipSync(Buffer.alloc(200_000_000, '\n')), 'not a Strategikon library'],
    [libraryBytes(filedList('a', 'Huns'), {}, 99), 'saved by a newer Strategikon'],
  ] as const) {
    await importLibrary(page, file);
    await expect(page.getByRole('dialog')).toContainText(words);
    await page.keyboard.press('Escape');
  }
  await expectArmies(page, ['Attila', 'Tigranes']);
});

test('damage is mended or set aside while the rest opens, and the army comes back', async ({ page, app }) => {
  await page.goto('/');
  await createArmy(page, 'Armenian', { name: 'Tigranes' });
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  const address = page.url();
  const id = address.split('/').at(-1)!;
  await backUp(page, app);

  await putRecords(page, [['armySummaries', id, null]]);
  await page.goto('/');
  await goTo(page, 'Armies');
  await expect(page.getByText('Damage was found')).toBeVisible({ timeout: 30_000 });
  await expectArmies(page, ['Attila', 'Tigranes']);

  await putRecords(page, [['armies', id, { id, game: 'DBM', rows: 'lost' }]]);
  await page.goto(address);
  await expect(page.getByText('1 damaged item has been set aside')).toBeVisible({ timeout: 30_000 });
  await expectArmies(page, ['Tigranes']);
  await page.getByRole('link', { name: 'See what can be restored' }).click();
  await button(page, 'Find in a backup…').click();
  await expect(page.getByRole('dialog').getByRole('rowheader')).toHaveText(['Attila']);
  await reloadedBy(page, () => button(page, 'Restore it').click());
  await expect(page.getByRole('group', { name: 'Attila' })).toContainText('a good copy again');
  await expect(page.getByText('armies.name')).toBeHidden();
  await page.getByText('Technical details').click();
  await expect(page.getByText('armies.name')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Discard').click();
  await button(page, 'Discard for good').click();
  await expectArmies(page, ['Attila', 'Tigranes']);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an unwritable folder and a stopped server are shown, and a second folder gets copies', async ({ page, app }) => {
  await page.goto('/');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  await backUp(page, app);
  // A file in its place stops even an administrator, which permissions would not.
  rmSync(app.backupFolder, { recursive: true });
  writeFileSync(app.backupFolder, '');
  await button(page, 'Back up now').click();
  await expect(page.getByRole('alert')).toContainText(/No backup could be made: .*backups cannot be written to/);
  await expectAccessible(page);

  const disk = join(app.folder, 'other disk');
  await page.getByLabel('Path of the folder').fill(disk);
  await page.keyboard.press('Enter');
  await expect(page.getByText('That folder cannot be used: it is not there')).toBeVisible();
  mkdirSync(disk);
  await page.keyboard.press('Enter');
  await expect(page.getByText('The backup did not reach one of its folders')).toBeVisible();
  expect(backupsIn(join(disk, 'Strategikon backups'))).toHaveLength(1);

  rmSync(app.backupFolder);
  await app.stop();
  await button(page, 'Retry the backup').click();
  await expect(page.getByRole('alert')).toContainText('the program that serves this page has stopped');
  await app.start();
  await button(page, 'Retry the backup').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(app.latestBackup()).toContain('Attila');
});

test('a launch catches up on a backup that was missed', async ({ page, app }) => {
  await page.goto('/');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  await expectSaved(page);
  await leaveApp(page);
  // So that no backup is still being written.
  await app.stop();
  rmSync(app.backupFolder, { recursive: true, force: true });
  await app.start();
  await page.goto('/');
  await expectBackedUp(app, 'Attila');
});

test('a database that will not open is kept, and the desktop app’s backup is offered', async ({ page, app }) => {
  await page.goto('/');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  await expectSaved(page);
  await leaveApp(page);
  const before = await allRecords(page);
  const desktop = new BackupStore(join(app.folder, 'data'), 'desktop');
  await desktop.add(libraryBytes(filedList('a', 'Fenfolk'), { madeAt: Date.now() + 3_600_000 }));
  const breakage = await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
      if (name === 'strategikon') throw new DOMException('Internal error opening backing store', 'UnknownError');
      return open.call(this, name, version);
    };
  });
  await page.goto('/');
  await expect(page.getByRole('main')).toContainText(
    /could not be opened.*The desktop app made a backup.*backing store/s,
  );
  await expectAccessible(page);
  await button(page, 'Restore into a new library').click();
  await page.getByRole('group', { name: 'The desktop app' }).getByRole('button').click();
  await reloadedBy(page, () => button(page, 'Restore everything').click());
  await goTo(page, 'Lists');
  await expect(page.getByText('Fenfolk').first()).toBeVisible();

  await breakage.dispose();
  await page.reload();
  expect(await allRecords(page)).toEqual(before);
  await goTo(page, 'Backups');
  await reloadedBy(page, () => button(page, 'Try it again').click());
  await expectArmies(page, ['Attila']);
});

test('a large import follows a backup, and a library file opens like any other', async ({ page, app }) => {
  await page.goto('/');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  const text = '1 x C-in-C Reg Cv(O)\n6 x Knights Irr Kn(O)';
  await openFiles(
    page,
    Array.from({ length: 10 }, (_, index) => ({ name: `Entry ${index}.txt`, text })),
  );
  await button(page, 'Add all 10').click();
  await expect(page.getByText('Added 10 armies')).toBeVisible();
  const copy = join(
    app.backupFolder,
    app.backups().find((name) => name.includes('_import_'))!,
  );

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open…').click()]);
  await chooser.setFiles(copy);
  await expect(page.getByRole('dialog')).toContainText('it holds 1 army and settings');
});

test('a library of format 1 gives up one campaign, and then the rest', async ({ page }) => {
  const bytes = readFileSync('tests/fixtures/format-1/library.sglibrary');
  await page.goto('/');
  await goTo(page, 'Backups');
  await expect(page.getByText('No backups yet')).toBeVisible();
  await expectAccessible(page);
  await importLibrary(page, bytes);
  await reloadedBy(page, () => button(page, 'Import The Six Crowns (sample)').click());
  await expectArmies(page, []);
  await goTo(page, 'Campaigns');
  await page.getByRole('link', { name: 'The Six Crowns' }).click();
  await expect(page.locator('.campaign-date')).toContainText('Turn 4');

  await importLibrary(page, bytes);
  await expect(page.getByRole('dialog')).toContainText('adds 9 items');
  await reloadedBy(page, () => button(page, 'Import all that is new').click());
  await expectArmies(page, ['Achaemenid Persian', 'Feudal host']);
  await goTo(page, 'Battles');
  await expect(page.getByText('Bound 2: Horde')).toBeVisible();
});

async function rename(page: Page, address: string, name: string) {
  await page.goto(address);
  await page.getByLabel('Army name').fill(name);
  await expectSaved(page);
}

async function exported(page: Page) {
  await goTo(page, 'Backups');
  return (await downloaded(page, () => button(page, 'Export the library').click())).bytes;
}

test('an edit made after the clock was set back is not overwritten, and where two libraries edit both are kept', async ({
  page,
}) => {
  await page.goto('/');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  const address = page.url();
  const first = await exported(page);
  await page.clock.setFixedTime(Date.UTC(2001, 0));
  await rename(page, address, 'At home');
  await importLibrary(page, first);
  await expect(page.getByRole('row', { name: 'Attila' })).toContainText('Older than yours');
  await page.keyboard.press('Escape');
  const atHome = await exported(page);

  await reloadedBy(page, () => wipeDatabase(page));
  await importLibrary(page, first);
  await reloadedBy(page, () => button(page, 'Import all that is new').click());
  await rename(page, address, 'At the club');
  await importLibrary(page, atHome);
  await expect(page.getByRole('dialog')).toContainText('keeps both versions of 1 item');
  await expectAccessible(page);
  await reloadedBy(page, () => button(page, 'Import all that is new').click());
  await expectArmies(page, ['At the club', 'At home (other version)']);
});

test('after a second wipe both earlier libraries are offered', async ({ page, app }) => {
  const store = new BackupStore(join(app.folder, 'data'), 'browser');
  await store.add(libraryBytes(['Huns', 'Goths', 'Alans'].flatMap((name) => filedList(name, name))));
  await store.add(libraryBytes(filedList('a', 'Fenfolk'), { id: '4567abcd', madeAt: Date.UTC(2026, 1) }));
  await page.goto('/');
  const offers = page.getByRole('region', { name: 'Restore' }).getByRole('group');
  await expect(offers).toHaveText([/1 item/, /3 items/]);
  await expectAccessible(page);
  for (const left of [1, 0]) {
    await offers.last().getByRole('button').click();
    await reloadedBy(page, () => button(page, 'Restore everything').click());
    await expect(page.getByText(/^Restored/)).toBeVisible();
    await expect(offers).toHaveCount(left);
  }
});
