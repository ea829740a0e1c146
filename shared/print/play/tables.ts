import { makeTable, usualField } from '../../battle/field';
import { TOPICS, type Figure, type Topic } from '../../battle/rulesets/figure';
import { figureOf, figuresOn } from '../../battle/rulesets/ruleset';
import { applies, figureRows } from '../figure-text';
import type { PrintedGame } from '../game';
import type { Table } from '../typeset/table';
import { bold } from '../typeset/text';
import { combatRows, HOW_TO_FIGHT } from './combat-table';
import { houseRuleRows } from './house-rule-rows';
import { isExtraMove, moveRows } from './moves-table';
import { terrainRows } from './terrain-table';

/** The factors share the table of outcomes. */
export type TableTopic = Exclude<Topic, 'factors'>;
export const TABLE_TOPICS = (Object.keys(TOPICS) as Topic[]).filter((topic) => topic !== 'factors');
const STEPS: readonly TableTopic[] = ['pips', 'moves', 'shooting', 'outcomes', 'pursuit', 'victory'];

type Body = Partial<Table> & Pick<Table, 'rows'>;

/** The dice, then the costs, then the ranges of command. */
function pipsBody(game: PrintedGame): Body {
  const place = ({ key, kind }: Figure): number =>
    /\.(order|dice)$/.test(key) ? 0 : !key.startsWith('pips.') ? 3 : kind === 'distance' ? 2 : 1;
  return {
    // The activation die does away with PIPs, and with them the cost of a move.
    title: figureOf(game.ruleset, 'pips.move') ? TOPICS.pips : 'Activation',
    rows: figureRows(
      game,
      figuresOn(game.ruleset, 'pips').sort((a, b) => place(a) - place(b)),
    ),
  };
}

/** Where all support needs good going, the heading says so once. */
function supportBody(game: PrintedGame): Body {
  const figures = figuresOn(game.ruleset, 'support').filter((figure) => applies(game, figure));
  const added = figures.filter((figure) => figure.kind === 'number');
  const inGoodGoing = added.every(({ modifier, goingRule }) => modifier?.going?.join() === 'good' && !goingRule);
  if (added.length === 0 || !inGoodGoing) return { rows: figureRows(game, figures) };
  const anywhere = figures.map((figure) =>
    figure.kind === 'number' ? { ...figure, modifier: { ...figure.modifier, going: undefined } } : figure,
  );
  return { aside: 'in good going', rows: figureRows(game, anywhere) };
}

/** The size of the table comes first, unless the ruleset has a figure for it. */
function setupBody(game: PrintedGame): Body {
  const { ruleset, state, measure } = game;
  const size = state?.setup.board ?? makeTable(measure, (state?.field ?? usualField(game.game)).table);
  const table = figureOf(ruleset, 'big.board') ? [] : [{ cells: [[bold('Table: '), size]] }];
  return { rows: [...table, ...figureRows(game, figuresOn(ruleset, 'setup'))] };
}

const BODIES: Partial<Record<TableTopic, (game: PrintedGame) => Body>> = {
  setup: setupBody,
  terrain: (game) => ({ rows: terrainRows(game) }),
  pips: pipsBody,
  moves: (game) => ({ rows: moveRows(game) }),
  outcomes: (game) => ({ title: 'Combat', aside: HOW_TO_FIGHT, rows: combatRows(game) }),
  support: supportBody,
  grading: (game) => ({ aside: 'after comparing totals', rows: figureRows(game, figuresOn(game.ruleset, 'grading')) }),
};

/** Gives the tables on these topics that have anything to say. Those that are a step of the bound are numbered. */
export function tablesOf(game: PrintedGame): (...topics: TableTopic[]) => Table[] {
  const all = TABLE_TOPICS.map((topic) => {
    const body = BODIES[topic]?.(game) ?? { rows: figureRows(game, figuresOn(game.ruleset, topic)) };
    return { topic, title: TOPICS[topic], ...body, rows: [...body.rows, ...houseRuleRows(game, topic)] };
  });
  const extraMoves = figureRows(game, figuresOn(game.ruleset, 'moves').filter(isExtraMove));
  const steps = STEPS.filter((step) => all.some(({ topic, rows }) => topic === step && rows.length > 0));
  return (...topics) =>
    topics
      .flatMap((wanted): Table[] => [
        ...all.filter(({ topic }) => topic === wanted).map((table) => ({ ...table, step: steps.indexOf(wanted) + 1 })),
        ...(wanted === 'moves' ? [{ title: 'Extra moves', rows: extraMoves }] : []),
      ])
      .filter(({ rows }) => rows.length > 0);
}
