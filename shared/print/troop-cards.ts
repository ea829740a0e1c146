import { groupBy, unique } from '../base/arrays';
import { markOf, type Figure, type Topic } from '../battle/rulesets/figure';
import { concerns, distanceOf, factorOf, makeBasing, type Ruleset } from '../battle/rulesets/ruleset';
import { lettersOf, type Base } from '../troops/bases';
import { CARD_WIDTH, setCards, type Card } from './card-sheet';
import { DISTANCE_UNIT_NAMES } from './distances';
import { applies, figureRow, numberText } from './figure-text';
import { fightingKinds, includes, type PrintedGame } from './game';
import { outcomeLines, outcomeText, tiesText } from './outcome-text';
import { SHADE } from './page';
import { moveColumns } from './play/moves-table';
import { nameOf, typeOf } from './troop-names';
import { abreast, bar, moved, space, stacked, type Box } from './typeset/box';
import { setRow, type Row } from './typeset/table';
import { clipped, grey, serif, setText, SMALL, type Run, type Text } from './typeset/text';
import { widthOf } from './typeset/widths';

const SYMBOL = 22;
const NAME = { size: 12, leading: 14 };
const FIGURE = { size: 12, leading: 14 };
const OWN_TOPICS: readonly Topic[] = ['factors', 'support', 'pursuit'];

/** With more columns of moves than this, there is no room for the unit beside each. */
const MOST_WITH_UNITS = 3;

function setHead({ ruleset, distances }: PrintedGame, first: Base, bases: readonly Base[]): Box {
  const indent = SYMBOL + 7;
  const width = CARD_WIDTH - indent;
  const type = typeOf(ruleset, first);
  const about = [
    unique(bases.map(({ code }) => code)).join(', '),
    bases.map((base) => makeBasing(ruleset, base)).sort()[0],
    lettersOf(first) !== type && `as ${type}`,
    moveColumns(ruleset).length > MOST_WITH_UNITS && `moves in ${DISTANCE_UNIT_NAMES[distances.unit]}`,
  ];
  const words = stacked([
    setText(clipped(serif(nameOf(first)), width, NAME.size), width, NAME),
    setText(about.filter(Boolean).join(' · '), width, SMALL),
  ]);
  return {
    height: words.height + 3,
    inks: [
      { kind: 'symbol', troop: first.troop, x: SYMBOL / 2 + 1, y: 12, size: SYMBOL },
      ...moved(words.inks, indent, 0),
    ],
  };
}

/** Large figures over their names. */
function setFigures(figures: [name: string, figure: Run][], shaded: boolean): Box {
  const width = CARD_WIDTH / figures.length;
  const widest = Math.max(...figures.map(([, { text }]) => widthOf(text, 'bold', 1)));
  const type = { ...FIGURE, size: Math.min(FIGURE.size, (width - 4) / widest) };
  const cells = figures.map(([name, figure]) =>
    stacked([space(1), setText(figure, width, type, 'centre'), setText(name, width, SMALL, 'centre'), space(1)]),
  );
  const { height, inks } = abreast(cells, width);
  return { height, inks: [...(shaded ? [bar(0, 0, CARD_WIDTH, height, SHADE)] : [bar(0, 0, CARD_WIDTH, 1)]), ...inks] };
}

/** The enemies that it destroys by a plain win, with the terms on which it does. */
function killsText({ ruleset, enemies }: PrintedGame, bases: readonly Base[]): Text {
  const victims = fightingKinds(enemies ?? ruleset.kinds);
  const shoots = bases.some((base) => distanceOf(ruleset, base, 'range'));
  const kills = victims.flatMap((victim) => {
    const line = outcomeLines(ruleset, 'beaten').find(
      (other) =>
        concerns(ruleset, other, victim) &&
        includes(ruleset, bases, other.value ?? 'none') &&
        (other.outcome.going?.includes('good') ?? true) &&
        (other.outcome.parts?.includes('close') !== false || (shoots && other.value !== 'any')),
    );
    if (line?.outcome.effect !== 'destroyed') return [];
    const { going, parts, tick } = line.outcome;
    const terms = [
      going && line.goingRule?.value !== false && `in good going${markOf(line.goingRule)}`,
      parts?.includes('close') === false && 'by shooting',
      tick?.toLowerCase(),
    ];
    return { name: typeOf(ruleset, victim) + markOf(line), terms: terms.filter(Boolean).join(' ') };
  });
  const lists = [...groupBy(kills, ({ terms }) => terms)].map(([terms, own]) =>
    `${unique(own.map(({ name }) => name)).join(', ')} ${terms}`.trim(),
  );
  return lists.join('; ') || grey(enemies ? 'none of these' : 'nothing');
}

/** Those that are about its type, and not about all troops. */
const isOwn = (ruleset: Ruleset, figure: Figure, bases: readonly Base[]): boolean =>
  OWN_TOPICS.includes(figure.topic) &&
  !figure.troops.startsWith('any') &&
  includes(ruleset, bases, figure.troops) &&
  (figure.kind === 'number' ? figure.column !== 'foot' && figure.column !== 'mounted' : figure.kind === 'distance');

function rowsOf(game: PrintedGame, bases: Base[]): Row[] {
  const { ruleset } = game;
  const own = { ...game, troops: bases };
  const row = (label: string, text: Text): Row => ({ cells: [[grey(`${label}: `), text]] });
  const extras = ruleset.figures.filter(
    (figure) => (isOwn(ruleset, figure, bases) || figure.key === 'move.fast') && applies(own, figure),
  );
  return [
    row('A plain win kills', killsText(game, bases)),
    row('If beaten', outcomeText(game, bases, 'beaten', true)),
    row('If doubled', outcomeText(game, bases, 'doubled', true)),
    row('In a tie', tiesText(own)),
    ...extras.map((figure) => figureRow(own, figure)),
  ];
}

function troopCard(game: PrintedGame, bases: Base[]): Card[] {
  const { ruleset } = game;
  const [first] = bases;
  if (!first) return [];
  const range = distanceOf(ruleset, first, 'range');
  const moves = moveColumns(ruleset).map(({ column, name }, _, { length }): [string, Run] => [
    name.toLowerCase(),
    numberText(game, distanceOf(ruleset, first, column), length > MOST_WITH_UNITS),
  ]);
  const factors = (['foot', 'mounted'] as const).map((column): [string, Run] => [
    `v ${column}`,
    numberText(game, factorOf(ruleset, first, column)),
  ]);
  const top = [
    setHead(game, first, bases),
    setFigures(moves, false),
    setFigures(range ? [...factors, ['range', numberText(game, range)]] : factors, true),
  ];
  const rows = rowsOf(game, bases);
  return [{ title: nameOf(first), set: (type) => [...top, ...rows.map((row) => setRow(row, CARD_WIDTH, type))] }];
}

/** One for each type in the armies, or in the game if they are not known. Kinds that move differently have one each. */
export function troopCards(game: PrintedGame): Box[] {
  const { ruleset, sides } = game;
  const known = sides.flatMap((bases) => bases ?? []);
  const kinds = known.length > 0 ? known : ruleset.kinds;
  const keyOf = (base: Base): string => lettersOf(base) + typeOf(ruleset, base) + distanceOf(ruleset, base, 'good')?.id;
  return setCards([...groupBy(fightingKinds(kinds), keyOf).values()].flatMap((bases) => troopCard(game, bases)));
}
