import { spawnSync } from 'node:child_process';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../support/browser';
import { startApp, type ServedApp } from '../support/served-app';

const COMMAND = 'out/cli/strategikon.js';
const PORT = process.env.STRATEGIKON_TEST_PORT ?? '24602';
export const APP_URL = `http://127.0.0.1:${PORT}/`;

export const percentile = (samples: number[], share: number) =>
  samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))]!;

export const missed: string[] = [];

/** Prints the median and the 95th percentile. A target is for the median unless it says `p95`. */
export function report(name: string, samples: number[], target?: number | { p95: number }, unit = 'ms') {
  const [median, high] = [percentile(samples, 0.5), percentile(samples, 0.95)];
  const show = (value: number) => value.toFixed(value < 1 ? 3 : value < 100 ? 1 : 0).padStart(8);
  const met = typeof target === 'object' ? high <= target.p95 : median <= (target ?? Infinity);
  const goal = typeof target === 'object' ? `p95 ${target.p95}` : target?.toFixed(target < 10 ? 1 : 0);
  if (!met) missed.push(name);
  console.log(
    `${name.padEnd(66)}${show(median)}${show(high)} ${unit.padEnd(3)}${goal ? `  target ${goal}: ${met ? 'met' : 'MISSED'}` : ''}`,
  );
}

export function time(runs: number, work: (run: number) => unknown) {
  return Array.from({ length: runs }, (_, run) => {
    const start = performance.now();
    work(run);
    return performance.now() - start;
  });
}

export async function timeAsync(runs: number, work: (run: number) => Promise<unknown>) {
  const samples: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    samples.push(performance.now() - start);
  }
  return samples;
}

/** The whole process, Node's start included. */
export const timeCommand = (runs: number, args: string[]) =>
  time(runs, () => {
    const { status, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { maxBuffer: 1 << 28 });
    if (status !== 0 && status !== 1) throw new Error(`strategikon ${args[0]}: ${stderr}`);
  });

/**
 * Runs against the built app in a fresh browser profile, with a data folder of its own. Only a profile on disk keeps
 * compiled code.
 */
export async function withApp(work: (page: Page, app: ServedApp) => Promise<void>, { onDisk = false } = {}) {
  const app = await startApp({ port: Number(PORT) });
  const viewport = { width: 1440, height: 900 };
  // Given no folder, Playwright makes a temporary one.
  const context = onDisk
    ? await chromium.launchPersistentContext('', { ...launchOptions(), viewport })
    : await (await chromium.launch(launchOptions())).newContext({ viewport });
  try {
    const page = await context.newPage();
    await page.goto(APP_URL);
    await page.getByRole('navigation').first().waitFor();
    await work(page, app);
  } finally {
    await context.browser()?.close();
    await app.dispose();
  }
}

/** Writes straight into the app's database; reload to see them. */
export const storeRecords = (page: Page, records: [kind: string, id: string, record: unknown][]) =>
  page.evaluate(`new Promise((resolve, reject) => {
    const opening = indexedDB.open('strategikon');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('records', 'readwrite');
      for (const [kind, id, record] of JSON.parse(${JSON.stringify(JSON.stringify(records))})) {
        transaction.objectStore('records').put(record, [kind, id]);
      }
      transaction.oncomplete = () => resolve(opening.result.close());
      transaction.onerror = () => reject(transaction.error);
    };
  })`);

/** From the start of a page load to the frame in which the selector first matches. */
export async function timeLoad(page: Page, runs: number, url: string, selector: string) {
  const script = await page.addInitScript(`window.shown = new Promise((resolve) => {
    const look = () => document.querySelector(${JSON.stringify(selector)})
      ? setTimeout(() => resolve(performance.now()))
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  })`);
  const samples: number[] = [];
  for (let run = 0; run < runs; run++) {
    await page.goto('about:blank');
    // Lets the browser finish with the page before, whose clearing up would be charged to this one.
    await page.waitForTimeout(200);
    await page.goto(url);
    samples.push(await page.evaluate<number>('window.shown'));
  }
  await script.dispose();
  return samples;
}

/** From the next page load on. */
export const watchTasks = (page: Page) =>
  page.addInitScript(`window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' })`);

/** Since this was last asked; 0 if none passed 50 ms. */
export const longestTask = (page: Page) => page.evaluate<number>('Math.max(0, ...tasks.splice(0))');

export interface Response {
  /** The event's handlers and the render that they cause, as main-thread time. */
  script: number;
  /** Whether the page had changed by the first frame after the event. */
  nextFrame: boolean;
}

/** Times one real key press or click inside the page, so that the driver's own delays are left out. */
export async function timeInput(page: Page, type: 'keydown' | 'click' | 'input', act: () => Promise<unknown>) {
  await page.evaluate(`void (window.response = new Promise((resolve) => {
    let start;
    let changed = false;
    const observer = new MutationObserver(() => (changed = true));
    addEventListener('${type}', () => {
      start = performance.now();
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    }, { capture: true, once: true });
    // React renders in a microtask after its own listener, and so before this one.
    addEventListener('${type}', () => {
      const script = performance.now() - start;
      requestAnimationFrame(() => resolve({ script, nextFrame: changed }, observer.disconnect()));
    }, { once: true });
  }))`);
  await act();
  return page.evaluate<Response>('window.response');
}

/** From a click to the frame in which the selector first matches. */
export async function timeScreen(page: Page, act: () => Promise<unknown>, selector: string) {
  await page.evaluate(`void (window.shown = new Promise((resolve) => addEventListener('click', () => {
    const start = performance.now();
    const look = () => document.querySelector(${JSON.stringify(selector)})
      ? setTimeout(() => resolve(performance.now() - start))
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, { capture: true, once: true })))`);
  await act();
  return page.evaluate<number>('window.shown');
}
