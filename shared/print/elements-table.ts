import type { TableCell } from 'pdfmake/interfaces';
import { bigCommandName } from '../army/big-battle';
import type { DbaReview } from '../army/dba-army';
import { sum } from '../base/arrays';
import { capitalise } from '../base/words';
import { playOfArmy } from '../battle/forces';
import { typeCode } from '../battle/rule-book';
import { rulesetOf } from '../battle/rulesets/in-force';
import { fightsAs, makeBasing } from '../battle/rulesets/ruleset';
import { dbaBase, makeDbaElement } from '../lists/model/dba-list';
import { dbaElementName } from '../lists/model/dba-names';
import { lineHeight } from './page';
import { headCell, linesOf, unbroken, type Block } from './sheet-parts';

const HEADINGS = ['No.', 'Element', 'Troops', 'Fights as', ''];
const TROOPS = HEADINGS.indexOf('Troops');

/** A DBA army's elements, command by command. */
export function elementsTable({ army, slots }: DbaReview, width: number): Block {
  const ruleset = rulesetOf(playOfArmy(army));
  const fontSize = army.big ? 7.5 : 10;
  const others = [20, 66, 100, army.big ? 84 : 44];
  const widths = others.toSpliced(TROOPS, 0, width - sum(others, (column) => column + 6));
  const lines = [...slots.entries()]
    .sort(([, a], [, b]) => (a.command ?? 0) - (b.command ?? 0))
    .map(([slot, { element, general, ally, command }]) => {
      const base = dbaBase(element, general);
      return [
        String(slot + 1),
        makeDbaElement(element),
        `${capitalise(dbaElementName(element))}${ally ? ` (${ally} ally)` : ''}`,
        [typeCode('DBA', fightsAs(ruleset, base)), makeBasing(ruleset, base)].filter(Boolean).join(', '),
        [command !== undefined && bigCommandName(command), general && 'General'].filter(Boolean).join(', '),
      ];
    });
  const face = (column: number): 'bold' | 'regular' => (HEADINGS[column] === 'Element' ? 'bold' : 'regular');
  const body: TableCell[][] = [
    HEADINGS.map((text) => headCell(text)),
    ...lines.map((line) => line.map((text, column) => unbroken(text, fontSize, widths[column] ?? width, face(column)))),
  ];
  const heightOf = (line: string[]): number =>
    3.4 +
    lineHeight(fontSize) *
      Math.max(...line.map((text, column) => linesOf(text, fontSize, widths[column] ?? width, face(column))));
  return {
    content: [{ layout: 'ruled', table: { headerRows: 1, widths, body } }],
    height: sum([HEADINGS, ...lines], heightOf),
  };
}
