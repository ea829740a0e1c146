import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { exportArmy } from '../../shared/export/formats';
import { draftOf } from '../../shared/import/roster/draft';
import { checkSource } from '../../shared/import/checked-army';
import { percentile, report, time, timeAsync, timeCommand, withApp } from './harness';

const SAMPLES = [
  'rosters/table.txt',
  'rosters/forum-post.txt',
  'rosters/name-first.txt',
  'rosters/entry-form.csv',
  'ald/army-01.xml',
  'ald/army-05.xml',
];
const sample = (name: string) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const check = (text: string) => checkSource({ kind: 'roster', title: 'Bench', draft: draftOf(text) });

function reportGrowth(name: string, small: number[], large: number[]) {
  report(
    name,
    large.map((ms) => ms / percentile(small, 0.5)),
    13,
    'x',
  );
}

export async function bench() {
  const folder = mkdtempSync(join(tmpdir(), 'strategikon-entries-'));
  const kinds = [
    ...SAMPLES.map((name) => ({ name: basename(name), content: sample(name) })),
    { name: 'form.xlsx', content: await exportArmy(check(sample('rosters/table.txt')).army, 'xlsx') },
  ];
  const files = Array.from({ length: 2000 }, (_, index) => {
    const { name, content } = kinds[index % kinds.length]!;
    const file = join(folder, `${index}-${name}`);
    writeFileSync(file, content);
    return file;
  });
  try {
    report('check: one typed roster', timeCommand(5, ['check', files[0]!, '--json']));
    const few = timeCommand(3, ['check', ...files.slice(0, 200), '--json']);
    report('check: 200 entries in text, CSV, xlsx and XML', few, 2000);
    reportGrowth('check: 2,000 entries against 200', few, timeCommand(1, ['check', ...files, '--json']));

    const rows = (count: number) =>
      Array.from({ length: count }, (_, row) => `${(row % 9) + 1} x Levy ${'abcdefg'[row % 7]} Irr Hd(O)`).join('\n');
    const short = time(9, () => check(rows(200)));
    report('read and check a roster of 200 lines', short);
    reportGrowth(
      'read and check: 2,000 lines against 200',
      short,
      time(3, () => check(rows(2000))),
    );

    await withApp(async (page) => {
      await page.getByRole('link', { name: 'Tournament', exact: true }).click();
      const samples = await timeAsync(3, async (run) => {
        const [chooser] = await Promise.all([
          page.waitForEvent('filechooser'),
          page.getByRole('button', { name: 'Add files…' }).click(),
        ]);
        await chooser.setFiles(files.slice(200 * run, 200 * (run + 1)));
        await page.getByText(`${200 * (run + 1)} entries,`).waitFor();
      });
      report('Tournament screen: 200 files read, checked and shown', samples, 2000);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
