import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import type { BrowserContext, Page } from '@playwright/test';
import { build } from 'vite';
import type { BackupStore } from '../../src-main/host/backup-store';
import { createHost } from '../../src-main/host/host';
import { libraryRecords } from './armies.bench';
import { APP_URL, percentile, report, storeRecords, timeLoad, withApp } from './harness';

const LOADS = 15;
const ARMY = `${APP_URL}#/armies/army-1`;

/** Each page, and what shows that it is there. */
type Pages = Record<'empty' | 'army' | 'bases', [url: string, selector: string]>;

/** The pages take turns, so that a slow spell of the machine falls on all alike. */
async function compare(how: string, pages: Pages, load: (url: string, selector: string) => Promise<number>) {
  const samples = { empty: [] as number[], army: [] as number[], bases: [] as number[] };
  for (let run = 0; run < LOADS; run++) {
    for (const name of ['empty', 'army', 'bases'] as const) samples[name].push(await load(...pages[name]));
  }
  report(`${how}: an empty React and Dexie page`, samples.empty);
  report(`${how}: the last army (5000 armies, 300 lists)`, samples.army, 2 * percentile(samples.empty, 0.5));
  report(`${how}: the same with every base drawn`, samples.bases);
}

/** A new tab is a new process, which has compiled nothing, as at a launch. */
async function loadInNewTab(context: BrowserContext, url: string, selector: string) {
  const tab = await context.newPage();
  const [time] = await timeLoad(tab, 1, url, selector);
  await tab.close();
  return time!;
}

async function compareLoads(page: Page) {
  const outDir = mkdtempSync(join(tmpdir(), 'strategikon-bench-'));
  await build({
    root: join(import.meta.dirname, 'empty-page'),
    configFile: false,
    logLevel: 'silent',
    build: { outDir },
  });
  // The app's own host serves it, so that both are cached alike. It asks for no backups.
  const server = serve({ fetch: createHost(outDir, {} as BackupStore), hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const pages: Pages = {
    empty: [`http://127.0.0.1:${(server.address() as AddressInfo).port}/`, 'h1'],
    army: [ARMY, '.grid tfoot'],
    bases: [ARMY, '.base-figure'],
  };
  await page.goto('about:blank');
  await compare('Launch', pages, (url, selector) => loadInNewTab(page.context(), url, selector));
  await compare('Reload', pages, async (url, selector) => (await timeLoad(page, 1, url, selector))[0]!);
  server.close();
  rmSync(outDir, { recursive: true });
}

export async function heapMegabytes(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
}

export const bench = () =>
  withApp(async (page) => {
    await storeRecords(page, libraryRecords(5000, 300));
    await compareLoads(page);

    await page.getByRole('button', { name: 'All armies' }).click();
    await page.locator('.army-row a').first().click();
    await page.locator('[data-command="1"]').nth(8).focus();
    const heapAfter = async (edits: number) => {
      for (let edit = 0; edit < edits; edit++) await page.keyboard.press(edit % 4 < 2 ? '+' : '-');
      return heapMegabytes(page);
    };
    // The undo history is full by then.
    const before = await heapAfter(300);
    report('Heap with that library loaded', [before], 150, 'MB');
    report('Heap growth over 1,000 more edits', [(await heapAfter(1000)) - before], 2, 'MB');
  });
