import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { makeDistance, makeTable, usualField } from '@shared/battle/field';
import { makeFile } from '@shared/stored/files/file';
import { pdfPages } from '../../e2e/pdf-text';
import { battleOf, DBM_RULES, empire, feudal, horde } from '../../support/battles';
import { strategikon } from '../../support/command';
import { Game } from './game';

const folder = mkdtempSync(join(tmpdir(), 'strategikon-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function print(kind: string, content: unknown, ...flags: string[]) {
  const [file, out] = [join(folder, 'in.json'), join(folder, 'out.pdf')];
  writeFileSync(file, makeFile(kind, content));
  const { status, stderr } = await strategikon('print', file, '--out', out, ...flags);
  const pages = status === 2 ? [] : await pdfPages(readFileSync(out));
  return { status, stderr, pages: pages.length, text: pages.join(' ').replace(/\s+/g, ' ') };
}

const condensed = usualField('condensed');
const club = { id: '', name: 'Club', notes: '', rules: { on: DBM_RULES } };

test('C1 and C2: distances and tables follow the scale, the figures and the units', () => {
  expect(
    [usualField('DBM'), condensed, { ...condensed, figures: 30 }].map((measure) => makeDistance(measure, 600)),
  ).toEqual(['600p (12 in)', '600p (3 in)', '600p (6 in)']);
  expect(makeDistance({ ...condensed, scale: '20mm', unit: 'cm' }, 600)).toBe('600p (12 cm)');
  expect([makeTable(condensed, 'half'), makeTable({ ...condensed, unit: 'cm' }, 'board')]).toEqual([
    '36 × 24 in',
    '60 × 60 cm (DBA board)',
  ]);
});

test.each(['a4', 'letter'])('on %s a battle sheet is one page, and only its owner’s has the secrets', async (paper) => {
  const { battle } = new Game(battleOf(empire(), horde(), ['standards'])).act({
    type: 'orders',
    side: 1,
    orders: { 'b/1': { placement: 'right', ambush: '' } },
  });
  const sheet = (...flags: string[]) => print('battle', battle, '--sheet', 'battle', '--paper', paper, ...flags);
  const both = await sheet();
  expect(both).toMatchObject({
    status: 0,
    pages: 1,
    text: expect.stringMatching(/Empire Horde.*Demoralised on losing 4 EE.*Eagle.*Khan.*Score/),
  });
  expect(both.text + (await sheet('--side', '1')).text).not.toContain('flank');
  expect((await sheet('--side', '2')).text).toContain('Left: Right flank march');
});

test('very long names leave the score on the first page of Letter paper', async () => {
  const name = 'The Most Serene and Exceedingly Long-Named Confederation of Upper and Lower Mesopotamia '.repeat(2);
  const named = { name, player: 'Maximilian Featherstonehaugh', commandNames: [name, name, name] };
  const battle = battleOf({ ...empire(), ...named }, { ...horde(), ...named }, DBM_RULES, { invader: 0 });
  expect(await print('battle', battle, '--sheet', 'battle', '--paper', 'letter')).toMatchObject({
    pages: 1,
    text: expect.stringMatching(/Featherstonehaugh · invader.*Score out of 10/),
  });
});

test.each(['a4', 'letter'])('on %s a set’s rules come as cards to cut, or on one sheet', async (paper) => {
  const cards = (...flags: string[]) => print('house-rules', club, '--sheet', 'cards', '--paper', paper, ...flags);
  expect((await cards()).text).toContain('Lose the same for your own.');
  expect(await cards('--one-sheet', '--units', 'cm')).toMatchObject({
    pages: 2,
    text: expect.stringContaining('reach 30.5 cm'),
  });
});

test('an army alone has a battle sheet and cards, but a set has no sheet', async () => {
  expect((await print('army', feudal('York'), '--sheet', 'battle')).text).toContain('Beaten on losing 4 elements');
  expect((await print('army', empire(), '--sheet', 'commands')).text).toContain(
    '12 EE. Demoralised on losing 4 EE. Each box is ½ EE.',
  );
  expect(await print('house-rules', club, '--sheet', 'battle')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has no army, and --sheet battle needs one'),
  });
});

test('--against adds the match-up to the play sheet, under the edition that --rules names', async () => {
  const enemy = join(folder, 'enemy.json');
  writeFileSync(enemy, makeFile('army', feudal('Kent')));
  const play = (...flags: string[]) => print('army', feudal('York'), '--sheet', 'play', ...flags);
  expect(await play('--rules', '2.2')).toMatchObject({
    status: 0,
    pages: 2,
    text: expect.stringContaining('DBA 2.2 play sheet'),
  });
  expect(await play('--rules', '3.0', '--against', enemy)).toMatchObject({
    status: 0,
    pages: 3,
    text: expect.stringMatching(/DBA 3.0 play sheet.*Match-up.*York down the side, Kent across/),
  });
});

test('a play sheet needs no file if --rules names the game', async () => {
  const out = join(folder, 'plain.pdf');
  expect(
    (await strategikon('print', '--sheet', 'play', '--rules', 'dbm', '--scale', 'condensed', '--out', out)).status,
  ).toBe(0);
  expect((await pdfPages(readFileSync(out)))[0]).toContain('Condensed DBM play sheet');
});

test.each([
  [['--rules', 'dbm'], 'it is an army for DBA, not DBM'],
  [['--rules', '3.0', '--units', 'paces'], 'DBA 3.0 measures in base widths, not paces'],
  [['--against', join(folder, 'horde.json')], 'horde.json is for DBM'],
])('a play sheet with %j is refused', async (flags, reason) => {
  writeFileSync(join(folder, 'horde.json'), makeFile('army', horde()));
  expect(await print('army', feudal('York'), '--sheet', 'play', ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
