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
