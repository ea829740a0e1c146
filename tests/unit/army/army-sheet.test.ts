import { expect, test } from 'vitest';
import type { ArmyRow } from '@shared/army/army';
import { newDbmArmy } from '@shared/army/new-army';
import { armySheet } from '@shared/print/army-sheet';
import { PAPERS } from '@shared/print/page';
import { renderPdf } from '../../../src-main/cli/render-pdf';
import { pdfPages } from '../../e2e/pdf-text';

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
  expect(text).toMatch(/page 2 of \d/);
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
