import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { DesktopBridge } from '../../shared/base/bridge';
import { makeFile } from '../../shared/stored/files/file';
import { oldDatabase } from '../support/old-database';
import { button, cell, createArmy, expectAccessible, expectSaved, goTo, openFiles, pasteList } from './app';
import { allRecords, putRecords } from './database';
import { expect, test } from './fixtures';

declare global {
  interface Window {
    askedToPersist?: boolean;
    diskFull?: boolean;
    shell: Parameters<DesktopBridge['connect']>[0];
    viewed?: { name: string; start: string };
  }
}

test('a failed write is shown, and nothing is lost once the disk has room', async ({ page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.diskFull) throw new DOMException('No room', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await page.goto('/');
  await createArmy(page, 'Hunnic');
  await expectSaved(page);
  await page.evaluate(() => (window.diskFull = true));
  await page.getByLabel('Army name').fill('Attila');
  await expect(page.getByRole('alert')).toContainText('Your latest changes are not saved: the disk is full');
  await expect(page.locator('.save-state')).toHaveText('Not saved');

  await page.evaluate(() => (window.diskFull = false));
  await button(page, 'Try again').click();
  await expectSaved(page);
  await page.reload();
  await expect(page.getByLabel('Army name')).toHaveValue('Attila');
});

test('when the real quota runs out, the unsaved work is shown as such and still reaches a backup', async ({
  page,
  context,
  app,
}) => {
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: app.url, quotaSize: 300_000 });
  await page.goto('/');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  await expectSaved(page);
  // Random, or the browser would compress it to fit.
  const notes = randomBytes(400_000).toString('base64');
  await openFiles(page, [
    {
      name: 'big.sgarmy',
      text: makeFile('army', {
        ...JSON.parse(readFileSync('tests/fixtures/format-1/army.sgarmy', 'utf8')).army,
        notes,
      }),
    },
  ]);
  await expect(page.getByRole('alert')).toContainText('Your latest changes are not saved: the disk is full');
  await goTo(page, 'Backups');
  await button(page, 'Back up now').click();
  await expect(page.getByRole('row', { name: 'When you asked' })).toBeVisible();
  expect(app.latestBackup().includes(notes)).toBe(true);

  await session.send('Storage.overrideQuotaForOrigin', { origin: app.url });
  await button(page, 'Try again').click();
  await expectSaved(page);
  await page.reload();
  await goTo(page, 'Armies');
  await expect(page.locator('.army-row')).toHaveCount(2);
});

test('other tabs wait, and the one that asks takes over with all that the first had done', async ({
  page,
  context,
}) => {
  await page.goto('/');
  await createArmy(page, 'Hunnic');
  const second = await context.newPage();
  await second.goto('/');
  await expect(second.getByText('Strategikon is open in another tab')).toBeVisible();
  const third = await context.newPage();
  await third.goto('/');
  await page.getByLabel('Army name').fill('Attila');
  await button(third, 'Use it here').click();
  await expect(third.getByLabel('Army name')).toHaveValue('Attila');
  for (const tab of [page, second]) await expect(tab.getByText('Strategikon is open in another tab')).toBeVisible();
});

test('an address of something that is gone says so, and leads back', async ({ page }) => {
  for (const section of ['armies', 'battles', 'campaigns']) {
    await page.goto(`/#/${section}/gone`);
    await expect(page.getByRole('link', { name: `See all ${section}` })).toBeVisible();
    await expectAccessible(page);
  }
});

test('what is in the bin does not open until it is restored', async ({ page }) => {
  await putRecords(page, oldDatabase());
  await page.goto('/');
  for (const [section, name] of [
    ['Armies', 'Feudal host'],
    ['Battles', 'The ford'],
    ['Campaigns', 'The Six Crowns (sample)'],
  ] as const) {
    await goTo(page, section);
    const link = page.getByRole('main').getByRole('link', { name }).first();
    const address = await link.getAttribute('href');
    await button(page, `Delete ${name}`).click();
    await expect(link).toBeHidden();
    await expectSaved(page);
    await page.goto(`/${address}`);
    await expect(page.getByRole('heading', { name: 'is in the bin' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'is in the bin' })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Restore it').click();
    await expect(page.getByRole('heading', { name: 'is in the bin' })).toBeHidden();
    await goTo(page, section);
    await expect(link).toBeVisible();
  }
});

test('the browser is asked to keep the library once there is something in it', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  await page.goto('/');
  await createArmy(page, 'Hunnic');
  await expectSaved(page);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
});

test('a library from a newer version is refused', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByText('Welcome to Strategikon')).toBeVisible();
  await putRecords(page, [['settings', 'format', { version: 99 }]]);
  const before = await allRecords(page);
  await page.goto('/');
  await expect(page.getByText('saved by a newer Strategikon (format 99)')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
  expect(await allRecords(page)).toEqual(before);
});

test('the desktop shell drives the window through its bridge', async ({ page, app }) => {
  await page.addInitScript(() => {
    const strategikon: DesktopBridge = {
      connect: (listeners) => (window.shell = listeners),
      async viewPdf(name, bytes) {
        window.viewed = { name, start: new TextDecoder().decode(bytes.slice(0, 5)) };
        return { ok: true, value: undefined };
      },
      showBackups: async () => ({ ok: true, value: undefined }),
      chooseFolder: async () => undefined,
    };
    Object.assign(window, { strategikon });
  });
  await page.goto('/');
  await page.waitForFunction(() => window.shell);
  await page.evaluate(() => {
    const bytes = new TextEncoder().encode(
      'Fenfolk\nC-in-C - Irr Ax (O) 1\nSub-general - as above 1\nFenmen - Irr Ax (O) 4-40',
    );
    window.shell.onFile({ name: 'fenfolk.txt', bytes });
  });
  await button(page, 'Add to library').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fenfolk');
  await page.evaluate(() => window.shell.onCommand('new-army'));
  await button(page, 'Create army').click();
  await cell(page, 'Fenmen').press('9');
  await page.evaluate(() => window.shell.onCommand('undo'));
  await expect(cell(page, 'Fenmen')).toHaveText('2');
  expect(await page.evaluate(() => window.shell.onClosing())).toBe(true);
  expect(app.backups()).not.toEqual([]);

  await page.evaluate(() => window.shell.onCommand('print'));
  await page.getByRole('dialog').getByRole('button', { name: 'Print' }).click({ timeout: 20_000 });
  await expect.poll(() => page.evaluate(() => window.viewed)).toEqual({ name: 'Fenfolk.pdf', start: '%PDF-' });
});

test('closing the desktop window saves typing that is still held', async ({ page, app }) => {
  await page.addInitScript(() =>
    Object.assign(window, { strategikon: { connect: (listeners) => (window.shell = listeners) } }),
  );
  await page.goto('/');
  await pasteList(page, 'Fenfolk');
  await page.evaluate(() => window.shell.onClosing());
  // In one call, so that no pause can come between the two.
  const saved = await page.evaluate(async () => {
    document.execCommand('insertText', false, ' of old');
    await Promise.resolve();
    return window.shell.onClosing();
  });
  expect(saved).toBe(true);
  expect(app.latestBackup()).toContain('Fenfolk of old');
  await expectSaved(page);
});

test('a screen that crashes loses nothing and offers a way back, and the rail fits the smallest window', async ({
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 540 });
  await page.goto('/');
  await createArmy(page, 'Hunnic', { name: 'Attila' });
  const address = page.url();
  await goTo(page, 'Prices');
  await expect(button(page, /^(Dark|Light)$/)).toBeInViewport({ ratio: 1 });
  // Only the drawing of the army's bases makes such an element.
  await page.evaluate(() => {
    const { createElementNS } = Document.prototype;
    document.createElementNS = function (this: Document, space, tag) {
      if (tag === 'text') throw new Error('on purpose');
      return createElementNS.call(this, space, tag);
    } as typeof createElementNS;
  });
  await page.goto(address);
  await expect(page.getByRole('main')).toContainText(/could not be shown.*on purpose/);
  await page.getByRole('link', { name: 'Back to Armies' }).click();
  await expect(page.locator('.army-row')).toContainText('Attila');
});
