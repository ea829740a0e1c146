import { describe, expect, test } from 'vitest';
import type { Army, ArmyRow, DbaArmy, DbmArmy } from '@shared/army/army';
import { makeBig, moveToCommand } from '@shared/army/big-battle';
import { newArmy, newDbmArmy } from '@shared/army/new-army';
import { armySheet } from '@shared/print/army-sheet';
import { PAPERS } from '@shared/print/page';
import { renderPdf } from '../../../src-main/cli/render-pdf';
import { pdfPages } from '../../e2e/pdf-text';
import { FEUDAL } from '../../support/armies';
import { reviewArmy } from '@shared/army/review';
import { readDocument } from '@shared/import/book/read-document';
import { checkSource } from '@shared/import/checked-army';
import type { Source } from '@shared/import/source';
import { bookTools } from '../../../src-main/cli/book-tools';

const LONG = 'Ḥalqa troopers of the ʿaskar of Ḥimṣ and Ḥamāh';

/** Four commands, with a long name on every fifth row. */
function armyOf(rows: number) {
  const row = (index: number): ArmyRow => ({
    id: `row ${index}`,
    name: `${index % 5 === 4 ? LONG : 'Horsemen'} ${index}`,
    troop: { drill: 'Irr', type: 'LH', grade: 'O' },
    role: index === 0 ? 'cinc' : index < 4 ? 'sub' : undefined,
    counts: [0, 0, 0, 0].with(index % 4, index < 4 ? 1 : 2),
  });
  return {
    ...newDbmArmy('id', null, [], { apLimit: 900, name: LONG }),
    rows: Array.from({ length: rows }, (_, index) => row(index)),
  };
}

const pagesOf = async (rows: number, paper) =>
  (await pdfPages(await renderPdf(armySheet(armyOf(rows), paper)))).map((text) => text.replace(/\s+/g, ' '));

test.each(PAPERS.flatMap((paper) => [8, 16, 24, 33].map((rows) => [rows, paper] as const)))(
  'an army of %i rows keeps to one %s page, with its names whole',
  async (rows, paper) => {
    const pages = await pagesOf(rows, paper);
    expect(pages).toHaveLength(1);
    expect(pages[0]).toContain(`${LONG} 4 `);
    expect(pages[0]).toContain(`Horsemen ${rows - 3} `);
  },
  30_000,
);

test('one too long for a page runs over, and loses no row', async () => {
  const text = (await pagesOf(90, 'A4')).join(' ');
  expect(text.match(/Irr LH\(O\)/g)).toHaveLength(90);
  expect(text).toMatch(new RegExp(`${LONG} · page 2 of \\d`));
}, 30_000);

test.each(PAPERS)(
  'on %s a further page is named and headed, and the totals have rows above them',
  async (paper) => {
    for (const rows of [50, 76, 78, 80]) {
      const [, ...later] = await pagesOf(rows, paper);
      for (const text of later) expect(text).toMatch(/continued Troops Class.*Irr LH\(O\)/);
      expect(later.at(-1)).toMatch(/Irr LH\(O\).*Irr LH\(O\).*Baggage.*AP.*Break point/);
    }
  },
  60_000,
);

test('letters that the fonts lack are marked, and the page says so', async () => {
  const textOf = async (name: string) =>
    (await pdfPages(await renderPdf(armySheet({ ...armyOf(8), name }, 'A4')))).join();
  expect(await textOf('唐 Tang 🐎')).toMatch(/\ufffd Tang \ufffd.*could not be printed/s);
  expect(await textOf('Ḥimṣ −1')).toMatch(/^Ḥimṣ –1(?!.*could not be printed)/s);
});

describe('long names', () => {
  const WORD = 'Konstantinopolitanische';
  const textOf = async (army: Army) =>
    (await pdfPages(await renderPdf(armySheet(army, 'A4')))).map((text) => text.replace(/\s+/g, ' '));

  test('of commands stand over their columns while no word has to be broken', async () => {
    const commandNames = ['Left wing', 'Macedonians', '', 'The reserve'];
    expect((await textOf({ ...armyOf(8), commandNames }))[0]).toContain(
      'AP Left wing Macedonians Cmd 3 The reserve No.',
    );
  });

  test('of commands are otherwise numbered, with a key on every page', async () => {
    const commandNames = [`${WORD} Reichsarmee`, '', 'Left wing under Bartholomaios Palaiologos', 'Reserve'];
    const pages = await textOf({ ...armyOf(90), commandNames });
    expect(pages.length).toBeGreaterThan(1);
    for (const text of pages) {
      expect(text).toContain(`Cmd 1: ${commandNames[0]} Cmd 3: ${commandNames[2]} Cmd 4: Reserve`);
      expect(text).toContain('AP Cmd 1 Cmd 2 Cmd 3 Cmd 4 No.');
    }
  }, 30_000);

  test.each([8, 60])(
    'of commands are read back from a sheet of %i rows, with all its troops',
    async (rows) => {
      const commandNames = [`${WORD} Reichsarmee`, '', `Left wing${' under Bartholomaios'.repeat(7)}`, 'Reserve'];
      const army = { ...armyOf(rows), commandNames };
      const sources = await readDocument(
        'sheet.pdf',
        new Uint8Array(await renderPdf(armySheet(army, 'A4'))),
        bookTools,
      );
      const read = checkSource((sources.ok && sources.value[0]) as Source).army as DbmArmy;
      const commandsOf = (of: DbmArmy) => reviewArmy(of).commands.map(({ name, ap }) => ({ name, ap }));
      expect(commandsOf(read)).toEqual(commandsOf(army));
      expect(read.details).toEqual({});
    },
    30_000,
  );

  test('of troops and players are set smaller rather than broken', async () => {
    const army = armyOf(8);
    const [name, player] = [`${WORD}reichsarmeen`, `${WORD}hausenbergen`];
    const [text] = await textOf({ ...army, player, rows: army.rows.map((row) => ({ ...row, name })) });
    expect(text).toContain(player);
    expect(text?.split(name)).toHaveLength(9);
  });
});

test('a Big Battle army and its bases share one page, with each command’s elements together', async () => {
  const army = moveToCommand(makeBig(newArmy('id', { id: null, text: FEUDAL }, []) as DbaArmy, true), 0, 11, 2);
  const pages = (await pdfPages(await renderPdf(armySheet(army, 'A4')))).map((text) => text.replace(/\s+/g, ' '));
  expect(pages).toHaveLength(1);
  expect(pages[0]).toMatch(/ 24 2Ps .*? Command 2 12 2Ps .*? Command 3 25 /);
  expect(pages[0]).toContain('Camp');
});
