import { groupBy } from '../../base/arrays';
import type { Figure } from '../../battle/rulesets/figure';
import { factorOf, figuresOn } from '../../battle/rulesets/ruleset';
import type { Base } from '../../troops/bases';
import { figureRows, numberText } from '../figure-text';
import type { PrintedGame } from '../game';
import { generalOutcomeText, outcomeText, tiesText, usualOutcome } from '../outcome-text';
import { namesOf, typeOf, typeRun } from '../troop-names';
import type { Column, Row } from '../typeset/table';
import { bold, grey, joined, plainText, runsOf, type Text } from '../typeset/text';

const FIGURE: Column = { ems: 3.2, align: 'centre' };
const COLUMNS: Column[] = [{ ems: 4.9 }, { ems: 8.2 }, FIGURE, FIGURE, { ems: 0.6 }, { share: 5 }, { share: 4 }];
const LOSSES = ['beaten', 'doubled'] as const;

export const HOW_TO_FIGHT =
  'Each side adds a d6 to its factors. The lower total is beaten; at half or less it is doubled.';
const NOTE: Column[] = [{ ems: 4.9 }, {}];

const isInTable = (figure: Figure): boolean =>
  figure.kind === 'number' ? figure.column === 'foot' || figure.column === 'mounted' : 'outcome' in figure;

function troopRows(game: PrintedGame): Row[] {
  const { ruleset, troops = ruleset.kinds } = game;
  const described = troops.map((base) => {
    const factors = (['foot', 'mounted'] as const).map((column) => numberText(game, factorOf(ruleset, base, column)));
    const outcomes = LOSSES.map((score) => {
      const text = outcomeText(game, [base], score);
      return runsOf(text).length > 0 ? text : grey(usualOutcome(ruleset, score));
    });
    return { base, cells: [...factors, '', ...outcomes] };
  });
  const alike = groupBy(described, ({ base, cells }) => typeOf(ruleset, base) + plainText(cells));
  return [...alike.values()].flatMap(([first, ...others]): Row[] => {
    if (!first) return [];
    const bases: Base[] = [first, ...others].map(({ base }) => base);
    return [{ columns: COLUMNS, cells: [typeRun(ruleset, first.base), namesOf(ruleset, bases), ...first.cells] }];
  });
}

/** Those of the factors and outcomes that are not a cell of the table. */
const combatNotes = (game: PrintedGame): Row[] =>
  figureRows(
    game,
    [...figuresOn(game.ruleset, 'factors'), ...figuresOn(game.ruleset, 'outcomes')].filter(
      (figure) => !isInTable(figure),
    ),
  );

/** A row for each type, with its factors and what losing does to it. */
export function combatRows(game: PrintedGame): Row[] {
  const unless = LOSSES.map((score): Text => {
    const when = score === 'beaten' ? 'Beaten' : 'Doubled';
    return [bold(when), `: ${usualOutcome(game.ruleset, score).toLowerCase()}, unless`];
  });
  const notes = combatNotes(game).map(({ cells }) => joined(cells, ' '));
  const general = LOSSES.flatMap((score): Row[] => {
    const text = generalOutcomeText(game, score);
    return runsOf(text).length > 0
      ? [{ columns: NOTE, cells: [bold('Any type'), [`If ${score}, and its row does not say otherwise: `, text]] }]
      : [];
  });
  return [
    { head: true, columns: COLUMNS, cells: ['', '', 'v foot', 'v mtd', '', ...unless] },
    ...troopRows(game),
    ...general,
    { columns: NOTE, cells: [bold('A tie'), tiesText(game)] },
    ...(notes.length > 0 ? [{ columns: NOTE, cells: [bold('Also'), joined(notes, '.  ')] }] : []),
  ];
}
