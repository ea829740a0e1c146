import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import loadHighs from 'highs';
import type { DbmArmy } from '@shared/army/army';
import { newDbmArmy } from '@shared/army/new-army';
import { summariseArmy } from '@shared/army/summary';
import { complete } from '@shared/solver/complete';
import { solveWith } from '@shared/solver/highs';
import { perform, type Task } from '@shared/solver/task';
import { SHELF } from './armies.bench';
import { APP_URL, report, storeRecords, time, timeCommand, timeScreen, withApp } from './harness';

const LISTS = SHELF.filter(({ game }) => game === 'DBM');

function reportWithWorst(name: string, samples: number[], median: number, worst: number) {
  report(name, samples, median);
  report('  the slowest', [Math.max(...samples)], worst);
}

async function benchCore() {
  const solver = { solve: solveWith(await loadHighs()) };
  const armies = LISTS.flatMap((list) =>
    [300, 400, 500, 100].map((apLimit) =>
      newDbmArmy('a', list, SHELF, { apLimit, scale: apLimit === 100 ? 'condensed' : 'normal' }),
    ),
  );
  const firsts: number[] = [];
  const full: DbmArmy[] = [];
  const wholes = time(armies.length, (run) => {
    const start = performance.now();
    const onProgress = ({ proposals }) => void (proposals[0] && (firsts[run] ??= performance.now() - start));
    const { proposals } = complete({ ...solver, onProgress }, armies[run]!, { aims: ['balanced', 'ee', 'best'] });
    if (armies[run]!.apLimit === 400) full.push(proposals[0]!.army);
  });
  reportWithWorst(`Complete, first result (${LISTS.length} starter lists at four sizes)`, firsts, 300, 2000);
  report('Complete, all three results', wholes);

  const tasks: Record<string, (army: DbmArmy) => Task> = {
    'Arrange a 400 AP army': (army) => ({ kind: 'arrange', army }),
    'Repair it to 300 AP': (army) => ({
      kind: 'repair',
      army,
      format: { apLimit: 300, edition: '3.4', scale: 'normal' },
    }),
    'Condense it': (army) => ({ kind: 'repair', army, format: { apLimit: 100, edition: '3.4', scale: 'condensed' } }),
    'Explain why it cannot be 30 AP': (army) => ({
      kind: 'complete',
      army: { ...army, apLimit: 30 },
      wishes: { aims: ['ee'] },
    }),
  };
  for (const [name, task] of Object.entries(tasks))
    report(
      name,
      time(full.length, (run) => perform(solver, task(full[run]!))),
      300,
    );
}

/** The first army's time includes loading the solver. */
const benchApp = () =>
  withApp(async (page) => {
    const armies = LISTS.map((list) => newDbmArmy(list.id, list, SHELF));
    await storeRecords(
      page,
      armies.flatMap((army): [string, string, unknown][] => [
        ['armies', army.id, army],
        ['armySummaries', army.id, { ...summariseArmy(army), updatedAt: 0 }],
      ]),
    );
    await page.reload();
    const [shown, gaps]: [number[], number[]] = [[], []];
    for (const { id, name } of armies) {
      await page.goto(`${APP_URL}#/armies/${id}`);
      await page.getByRole('heading', { name, exact: true }).waitFor();
      await page.evaluate(`void (window.longestFrame = new Promise((resolve) => addEventListener('click', () => {
        let [last, longest] = [performance.now(), 0];
        const frame = () => {
          longest = Math.max(longest, performance.now() - last);
          last = performance.now();
          document.querySelector('.search-results[aria-busy=false]') ? resolve(longest) : requestAnimationFrame(frame);
        };
        requestAnimationFrame(frame);
      }, { capture: true, once: true })))`);
      shown.push(await timeScreen(page, () => page.getByRole('button', { name: 'Complete' }).click(), '.proposals'));
      gaps.push(await page.evaluate<number>('window.longestFrame'));
      await page.keyboard.press('Escape');
    }
    reportWithWorst('Complete, from the click to a result on screen', shown, 300, 2000);
    report('Longest frame during a search', gaps, 100);
  });

export async function bench() {
  await benchCore();
  await benchApp();
  const folder = mkdtempSync(join(tmpdir(), 'strategikon-'));
  report(
    'strategikon fill',
    timeCommand(5, ['fill', 'resources/lists/granadine.txt', '--out', join(folder, 'army.json')]),
  );
  rmSync(folder, { recursive: true });
}
