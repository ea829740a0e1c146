import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { armyName, type Army, type DbaArmy, type DbmArmy } from '../army/army';
import { editionOf, gameNameOf, reviewDbaArmy, type WholeDbaReview } from '../army/dba-army';
import { reviewArmy } from '../army/review';
import { ownNotes } from '../army/uncounted';
import { sum } from '../base/arrays';
import { armyArray, dbaArray, type BattleLine } from '../drawing/array';
import { makeHalves } from '../troops/halves';
import { variantsOn } from '../battle/variants/registry';
import { arrayDrawing } from './array-drawing';
import { elementsTable } from './elements-table';
import { heading, lineHeight, page, printable, type Paper } from './page';
import { entryBlock, linesOf, verdictBlock, type Block } from './sheet-parts';
import { troopsTables } from './troops-table';

/** To keep to one page, the table's type shrinks through these, and the drawing gives way first. */
const FONT_SIZES = [9, 8, 7, 6.5];
/** For an army that takes more than a page at any of those. */
const LONG_SIZE = 8.5;

/** The drawing takes what room is left on the last page. */
function assemble(army: Army, paper: Paper, pages: Block[][], lines: BattleLine[]): TDocumentDefinitions {
  const { width, height } = printable(paper);
  const room = height - sum(pages.at(-1) ?? [], (block) => block.height);
  return page(armyName(army), paper, [
    ...pages.flat().flatMap(({ content }) => content),
    ...arrayDrawing(lines, width, room),
  ]);
}

function continuation(army: Army, width: number): Block {
  const text = `${armyName(army)}, continued`;
  return {
    content: [{ ...heading(text), margin: [0, 0, 0, 4], pageBreak: 'before' }],
    height: 4 + lineHeight(10.5) * linesOf(text, 10.5, width, 'title'),
  };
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

  const verdict = verdictBlock(review.verdict, review.findings, [ownNotes(army.notes)], width);
  const fits = (size: number): boolean =>
    sum([entry, ...troopsTables(review, width, size, () => Infinity), verdict], (block) => block.height) <= height;
  const carriedOn = continuation(army, width);
  const top = (at: number): Block => (at === 0 ? entry : carriedOn);
  // Findings and notes that would fill half a page are left to run on.
  const below = verdict.height < height / 2 ? verdict.height : 0;
  const tables = troopsTables(
    review,
    width,
    FONT_SIZES.find(fits) ?? LONG_SIZE,
    (at) => height - top(at).height,
    below,
  );
  const pages = tables.map((table, at) => [top(at), table, ...(at === tables.length - 1 ? [verdict] : [])]);
  return assemble(army, paper, pages, armyArray(review));
}

function whenBeaten({ army, breakPoint }: WholeDbaReview): string {
  if (army.big)
    return `The army is beaten when it has lost ${breakPoint} elements, or when its C-in-C’s command is demoralised.`;
  return editionOf(army) === '2.2'
    ? `The army is beaten when it has lost its general or ${breakPoint} elements, and has lost more than the enemy.`
    : `The army is beaten when it has lost ${breakPoint} elements, and more than the enemy. Its general counts as 2.`;
}

function dbaSheet(army: DbaArmy, paper: Paper): TDocumentDefinitions {
  const review = reviewDbaArmy(army);
  const { width } = printable(paper);
  const size = `${review.slots.length} elements${army.big ? ' in three commands' : ' and a camp'}`;
  const blocks = [
    entryBlock(army, `${gameNameOf(army)}  ·  ${size}`, width),
    elementsTable(review, width),
    verdictBlock(review.verdict, review.findings, [whenBeaten(review), ownNotes(army.notes)], width),
  ];
  return assemble(army, paper, [blocks], dbaArray(review));
}

/** The entry form that organisers ask for, with the army drawn under it where there is room. */
export const armySheet = (army: Army, paper: Paper): TDocumentDefinitions =>
  army.game === 'DBM' ? dbmSheet(army, paper) : dbaSheet(army, paper);
