import type { TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';
import { armyName, type Army, type DbaArmy, type DbmArmy } from '../army/army';
import { DBA_LOSS_LIMIT, reviewDbaArmy } from '../army/dba-army';
import { reviewArmy } from '../army/review';
import { sum } from '../collections';
import { armyArray, dbaArray, type BattleLine } from '../drawing/array';
import { dbaType, makeDbaElement } from '../lists/dba-list';
import { dbaElementName } from '../lists/dba-names';
import { makeHalves } from '../troops/halves';
import { variantsOn } from '../variants/registry';
import { capitalise } from '../words';
import { arrayDrawing } from './array-drawing';
import { page, printable, type Paper } from './page';
import { entryBlock, headCell, verdictBlock, type Block } from './sheet-parts';
import { troopsTable } from './troops-table';

/** To keep to one page, the table's type shrinks through these, and the drawing gives way first. */
const FONT_SIZES = [9, 8, 7, 6.5];

function assemble(army: Army, paper: Paper, blocks: Block[], lines: BattleLine[]): TDocumentDefinitions {
  const { width, height } = printable(paper);
  const room = height - sum(blocks, (block) => block.height);
  return page(armyName(army), paper, [
    ...blocks.flatMap(({ content }) => content),
    ...arrayDrawing(lines, width, room),
  ]);
}

function dbmSheet(army: DbmArmy, paper: Paper): TDocumentDefinitions {
  const review = reviewArmy(army);
  const { width, height } = printable(paper);
  const houseRules = variantsOn(army.houseRules).map(({ title }) => title.toLowerCase());
  const rules = [
    `DBM at ${army.scale} scale`,
    `${makeHalves(review.totals.ap)} of ${army.apLimit} AP`,
    `${army.edition} prices${review.changedFigures.length > 0 ? ', changed' : ''}`,
    houseRules.length > 0 && `house rules: ${houseRules.join(', ')}`,
  ];
  const entry = entryBlock(army, rules.filter(Boolean).join('  ·  '), width);
  const verdict = verdictBlock(review.verdict, review.findings, [army.notes], width);
  const fits = (size: number): boolean =>
    entry.height + troopsTable(review, width, size).height + verdict.height <= height;
  const table = troopsTable(review, width, FONT_SIZES.find(fits) ?? Math.min(...FONT_SIZES));
  return assemble(army, paper, [entry, table, verdict], armyArray(review));
}

function dbaSheet(army: DbaArmy, paper: Paper): TDocumentDefinitions {
  const review = reviewDbaArmy(army);
  const { width } = printable(paper);
  const body: TableCell[][] = [
    ['No.', 'Element', 'Troops', 'Fights as', ''].map((text) => headCell(text)),
    ...review.slots.map(({ element, general }, slot) => [
      String(slot + 1),
      { text: makeDbaElement(element), bold: true },
      capitalise(dbaElementName(element)),
      dbaType(element),
      general ? 'General' : '',
    ]),
  ];
  const table: Block = {
    content: [{ layout: 'ruled', fontSize: 10, table: { headerRows: 1, widths: [24, 80, '*', 110, 60], body } }],
    height: body.length * 24,
  };
  const defeat = `In DBA 2.2 the army loses on losing its general or ${DBA_LOSS_LIMIT} elements, if it has also lost more than the enemy.`;
  const entry = entryBlock(army, `DBA  ·  ${review.slots.length} elements and a camp`, width);
  return assemble(
    army,
    paper,
    [entry, table, verdictBlock(review.verdict, review.findings, [defeat, army.notes], width)],
    dbaArray(review),
  );
}

/** The entry form that organisers ask for, with the army drawn under it where there is room. */
export const armySheet = (army: Army, paper: Paper): TDocumentDefinitions =>
  army.game === 'DBM' ? dbmSheet(army, paper) : dbaSheet(army, paper);
