import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build, preview } from 'vite';
import { libraryRecords } from './armies.bench';
import { APP_URL, percentile, report, storeRecords, timeLoad, withApp } from './harness';

const LOADS = 11;

/** Each load is in a new tab, and so a new process, as at a launch. */
async function timeLaunch(page: Page, url: string, selector: string) {
  const samples: number[] = [];
  await page.goto('about:blank');
  for (let load = 0; load < LOADS; load++) {
    const tab = await page.context().newPage();
    samples.push(...(await timeLoad(tab, 1, url, selector)));
    await tab.close();
  }
  return samples;
}

const timeBoth = async (page: Page, url: string, selector: string) => ({
  launch: await timeLaunch(page, url, selector),
  reload: await timeLoad(page, LOADS, url, selector),
});

async function timeEmptyPage(page: Page) {
  const outDir = mkdtempSync(join(tmpdir(), 'strategikon-bench-'));
  const config = {
    root: join(import.meta.dirname, 'empty-page'),
    configFile: false,
    logLevel: 'silent',
    build: { outDir },
  } as const;
  await build(config);
  // Cached as the app's own assets are, so that neither has the advantage.
  const server = await preview({
    ...config,
    preview: { host: '127.0.0.1', port: 0, headers: { 'Cache-Control': 'max-age=3600' } },
  });
  const samples = await timeBoth(page, `http://127.0.0.1:${(server.httpServer.address() as AddressInfo).port}/`, 'h1');
  await server.close();
  rmSync(outDir, { recursive: true });
  return samples;
}

export async function heapMegabytes(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
}

export const bench = () =>
  withApp(async (page) => {
    await storeRecords(page, libraryRecords(5000, 300));
    const empty = await timeEmptyPage(page);
    const app = await timeBoth(page, `${APP_URL}#/armies/army-1`, '.grid tfoot');
    const drawn = await timeBoth(page, `${APP_URL}#/armies/army-1`, '.base-figure');
    for (const how of ['launch', 'reload'] as const) {
      report(`An empty React and Dexie page, ${how}`, empty[how]);
      report(`The last army (5000 armies, 300 lists), ${how}`, app[how], 2 * percentile(empty[how], 0.5));
      report(`The same with every base drawn, ${how}`, drawn[how]);
    }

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
