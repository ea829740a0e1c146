import { unique } from '../../base/arrays';
import { markOf, type Figure } from '../../battle/rulesets/figure';
import { figureOf, figuresOn } from '../../battle/rulesets/ruleset';
import { blankFor, figureRows, numberText } from '../figure-text';
import type { PrintedGame } from '../game';
import type { Column, Row } from '../typeset/table';
import { bold, type Text } from '../typeset/text';

const KINDS = ['compulsory', 'optional'] as const;
const HOMELAND = /^terrain\.([A-Z]\w+)\./;
const COUNT = /^terrain\.(compulsory|optional)\./;
const COLUMNS: Column[] = [{ ems: 4.6 }, { share: 7 }, { share: 10 }];

const wordsOf = (figure: Figure | undefined): Text =>
  figure && (figure.value === undefined ? blankFor(figure) : `${figure.value}${markOf(figure)}`);

/** The pieces of each homeland, where the ruleset has them, and its other rules of terrain. */
export function terrainRows(game: PrintedGame): Row[] {
  const { ruleset } = game;
  const figures = figuresOn(ruleset, 'terrain');
  const homelands = unique(figures.flatMap(({ key }) => HOMELAND.exec(key)?.[1] ?? []));
  const count = (kind: string, end: string): Text => numberText(game, figureOf(ruleset, `terrain.${kind}.${end}`));
  const head = KINDS.map((kind): Text => [count(kind, 'least'), bold('–'), count(kind, 'most'), ` ${kind}`]);
  return [
    ...(homelands.length > 0 ? [{ head: true, columns: COLUMNS, cells: ['', ...head] }] : []),
    ...homelands.map((name, at): Row => ({
      columns: COLUMNS,
      cells: [bold(name), ...KINDS.map((kind) => wordsOf(figureOf(ruleset, `terrain.${name}.${kind}`)))],
      keep: at < homelands.length - 1,
    })),
    ...figureRows(
      game,
      figures.filter(({ key }) => !HOMELAND.test(key) && !COUNT.test(key)),
    ),
  ];
}
