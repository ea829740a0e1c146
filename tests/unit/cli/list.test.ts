import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, fixturePath, listWith } from '../../support/armies';
import { strategikon } from '../../support/command';
import { scratchFolder } from '../../support/scratch';

const [VELDRA, DUNE, FEUDAL] = ['veldra', 'dune-emirate', 'feudal-dba'].map((name) =>
  fixturePath(`lists/${name}.txt`),
) as [string, string, string];

async function list(...args) {
  const { stdout, status } = await strategikon('list', ...args, '--json');
  const json = JSON.parse(stdout);
  return { ...json, status, named: Object.fromEntries(json.lines.map((line) => [line.name, line])) };
}

function saved(content) {
  const file = join(scratchFolder(), 'list.txt');
  writeFileSync(file, content);
  return file;
}

const CASES: { file: string; flags: string[]; limits?: Record<string, number[]> }[] = JSON.parse(
  fixture('lists/expected.json'),
);

test.each(CASES)('$file $flags gives its known answers', async ({ file, flags, limits = {}, ...answers }) => {
  const named = Object.fromEntries(Object.entries(limits).map(([name, [min, max]]) => [name, { min, max }]));
  expect(await list(fixturePath(`lists/${file}`), ...flags)).toMatchObject({
    ...answers,
    named,
    unread: [],
    status: 0,
  });
});

test('shows conditional lines unless the year rules them out', async () => {
  expect((await list(VELDRA)).named).toMatchObject({
    Guilds: { min: 4, max: 12, orNone: true, condition: 'after 1250 AD' },
    'Guild crossbowmen': { min: null, max: null },
    'Dune allies': { min: 0, max: 12 },
  });
  const { named } = await list(VELDRA, '--year', '1200', '--scale', 'condensed');
  expect(named).toMatchObject({ 'Dune allies': { min: 0, max: 4 }, 'Sub-general': { min: 0, max: 0 } });
  expect(named).not.toHaveProperty('Guilds');
});

test('takes a year BC', async () => {
  const file = saved('T 100 BC - 10 BC\nOnly before 50 BC:\nLevy - Irr Hd (O) 4');
  expect([(await list(file, '--year', '-51')).lines.length, (await list(file, '--year', '-50')).lines.length]).toEqual([
    1, 0,
  ]);
});

test('--as-ally marks optional troops as by permission only', async () => {
  const { stdout } = await strategikon('list', DUNE, '--as-ally');
  expect(stdout).toMatch(/Ally general +Irr Cv\(O\) or Irr LH\(O\) +1\n +Tribal horse +Irr LH\(O\) +5–13\n/);
  expect(stdout).toMatch(/Horse archers +Irr LH\(S\) +0–1 +by permission only\n/);
});

test('an unread line gives status 1, and is shown', async () => {
  const file = saved(listWith('Levy - Irr Hd (O)'));
  expect(await list(file)).toMatchObject({ status: 1, unread: [{ line: 4, text: 'Levy - Irr Hd (O)' }] });
  expect((await strategikon('list', file)).stdout).toMatch(/line 4, “.*”: it does not end with a limit/);
});

test.each<[string, () => string[]]>([
  ['no such file', () => [join(scratchFolder(), 'none.txt')]],
  ['it is a folder', () => [scratchFolder()]],
  ['over 2 MB', () => [saved('x'.repeat(2_000_001))]],
  ['100,000 characters', () => [saved('x'.repeat(100_001))]],
  ['not text', () => [fixturePath('workbooks/merged-class.xlsx')]],
  ['holds no line', () => [saved('')]],
  ['it is JSON', () => [saved('{}')]],
  ['--points is for DBA', () => [VELDRA, '--points', '100']],
  ['--as-ally is for DBM', () => [FEUDAL, '--as-ally']],
])('refuses with “%s”, naming the file', async (cause, makeArgs) => {
  const args = makeArgs();
  const { status, stdout, stderr } = await strategikon('list', ...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^strategikon: .+\n$/);
  expect(stderr).toContain(`${args[0]}: `);
  expect(stderr).toContain(cause);
});

test.each([
  ['--year', '0'],
  ['--ap', '1.5'],
  ['--edition', '4'],
  ['--scale', 'big'],
])('refuses %s %s', async (...flag) => {
  expect(await strategikon('list', VELDRA, ...flag)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(flag[0]),
  });
});

test.each([
  ['classic', 'all'],
  ['3.2', 'any'],
])('in the %s edition a line that mounts all its foot has the limit “%s”', async (edition, limit) => {
  const file = saved(listWith('Bowmen - Irr Bw (O) 0-9', 'Mount bowmen @ +1AP All'));
  expect((await list(file, '--edition', edition)).named['Mount bowmen'].limit).toBe(limit);
});
