import type { Grade } from '../../troops/troop';
import {
  changeWithRiders,
  type DistanceFigure,
  type Effect,
  type FactorColumn,
  type Figure,
  type FigureValue,
  type Modifier,
  type MoveColumn,
  type NumberFigure,
  type Score,
  type Topic,
  type TroopsFigure,
  type When,
  type WordsFigure,
  type YesNoFigure,
} from './figure';
import type { TroopSet } from './troop-set';

// The short forms in which the tables are written. A bare value is sure.

interface Marked<T> {
  value?: T;
  standing: 'recalled' | 'doubtful';
}
export type Given<T> = T | Marked<T>;

export const recalled = <T extends FigureValue>(value: T): Marked<T> => ({ value, standing: 'recalled' });
export const BLANK: Marked<never> = { standing: 'doubtful' };

type Plain<T> = Pick<Figure, 'id' | 'key' | 'topic' | 'label' | 'troops' | 'standing'> & { value?: T };

const plain = <T extends FigureValue>(
  topic: Topic,
  key: string,
  label: string,
  given: Given<T>,
  troops: TroopSet,
): Plain<T> => ({
  id: key,
  key,
  topic,
  label,
  troops,
  ...(typeof given === 'object' ? given : { value: given, standing: 'sure' }),
});

type Writer<T, Made> = (key: string, label: string, given: Given<T>, troops?: TroopSet) => Made;

interface Writers {
  number: Writer<number, NumberFigure>;
  /** A number that is added to something. */
  plus: Writer<number, NumberFigure>;
  distance: Writer<number, DistanceFigure>;
  troops: Writer<TroopSet, TroopsFigure>;
  yesNo: Writer<boolean, YesNoFigure>;
  words: Writer<string, WordsFigure>;
}

export function under(topic: Topic): Writers {
  const writer =
    <T extends FigureValue, More>(more: More): Writer<T, Plain<T> & More> =>
    (key, label, given, troops = 'any') => ({ ...plain(topic, key, label, given, troops), ...more });
  return {
    number: writer({ kind: 'number' as const }),
    plus: writer({ kind: 'number' as const, signed: true }),
    distance: writer({ kind: 'distance' as const }),
    troops: writer({ kind: 'troops' as const }),
    yesNo: writer({ kind: 'yesNo' as const }),
    words: writer({ kind: 'words' as const }),
  };
}

/** Gives the figures their ids. */
export const inBook = (book: string, figures: Figure[]): Figure[] =>
  figures.map((whole) => changeWithRiders(whole, (figure) => ({ ...figure, id: `${book}.${figure.key}` })));

/** For figures that are not the book's to check. */
export const comingFrom = (from: string, figures: Figure[]): Figure[] =>
  figures.map((whole) => changeWithRiders(whole, (figure) => ({ ...figure, from })));

const slug = (troops: TroopSet): string => troops.replace(/\W+/g, '-').replace(/^-|-$/g, '');

const FACTOR_WORDS: Record<FactorColumn, string> = {
  foot: 'against foot',
  mounted: 'against mounted',
  contact: 'in close combat',
  shotAt: 'when shot at',
  garrison: 'in a city or fort',
};

export const factor = (type: string, column: FactorColumn, given: Given<number>): NumberFigure => ({
  ...under('factors').number(`factor.${type}.${column}`, `${type} ${FACTOR_WORDS[column]}`, given, type),
  column,
});

export const factors = (table: Record<string, [foot: Given<number>, mounted: Given<number>]>): NumberFigure[] =>
  Object.entries(table).flatMap(([type, [foot, mounted]]) => [
    factor(type, 'foot', foot),
    factor(type, 'mounted', mounted),
  ]);

export const move = (troops: TroopSet, column: MoveColumn, where: string, given: Given<number>): DistanceFigure => ({
  ...under('moves').distance(`move.${slug(troops)}.${column}`, `${troops} ${where}`, given, troops),
  column,
});

export const range = (troops: TroopSet, given: Given<number>): DistanceFigure => ({
  ...under('shooting').distance(`range.${slug(troops)}`, `Range of ${troops}`, given, troops),
  column: 'range',
});

export const CLOSE = { parts: ['close'] } as const;
export const SHOT = { parts: ['shotAt'] } as const;
export const CLOSE_OR_SHOT = { parts: ['close', 'shotAt'] } as const;
export const GOOD = { going: ['good'] } as const;
export const BAD = { going: ['bad'] } as const;

export const REAR_SUPPORT = 'rear support';
export const GOING = 'going';
export const WORKS = 'works';

interface Riders {
  against?: Given<TroopSet>;
  spares?: Given<TroopSet>;
}

const modifierUnder =
  (topic: Topic, usual: Modifier) =>
  (
    name: string,
    label: string,
    given: Given<number>,
    troops: TroopSet,
    { against, spares, ...modifier }: Modifier & Riders = {},
  ): NumberFigure => {
    const key = `${topic}.${name}`;
    const { plus, troops: rider } = under(topic);
    return {
      ...plus(key, label, given, troops),
      modifier: { ...usual, ...modifier },
      ...(against && { against: rider(`${key}.against`, `${label}: counts against`, against, troops) }),
      ...(spares && { spares: rider(`${key}.spares`, `${label}: does not affect`, spares, troops) }),
    };
  };

/** Unless it says otherwise, it is for close combat, and from a like rank behind, in place of any other. */
export const support = modifierUnder('support', { ...CLOSE, group: REAR_SUPPORT, givenBy: { stands: 'behind' } });
/** For support that takes more than the right troops, such as a list's leave or a double base. */
export const SPECIAL = { givenBy: undefined } as const;
export const tactical = modifierUnder('tactical', {});

const EFFECT_WORDS: Record<Effect, string> = {
  destroyed: 'are destroyed by',
  flees: 'flee from',
  recoils: 'recoil from',
  stands: 'stand against',
};

/** "in good going, by shooting". `bad` is the ruleset's word for that going. */
export const makeWhen = ({ parts, going, tick, enemyBound }: When, bad: string): string =>
  [
    going && `in ${going.map((kind) => (kind === 'bad' ? bad : kind)).join(' or ')} going`,
    parts
      ?.map((part) => ({ close: 'in close combat', shooting: 'when shooting', shotAt: 'when shot at' })[part])
      .join(' or '),
    enemyBound && 'in the enemy’s bound',
    tick?.toLowerCase(),
  ]
    .filter(Boolean)
    .join(', ');

interface OutcomeTerms extends When, Pick<TroopsFigure, 'about' | 'goingRule'> {
  /** Where an earlier line gives the same outcome on the same terms. */
  also?: boolean;
}
export type OutcomeLine = [troops: TroopSet, effect: Effect, by: Given<TroopSet>, terms?: OutcomeTerms];

export const outcomes = (score: Score, lines: OutcomeLine[], bad = 'bad'): TroopsFigure[] =>
  lines.map(([troops, effect, by, { about, goingRule, also, ...when } = {}]) => {
    const terms = makeWhen(when, bad);
    const key = [
      score,
      slug(troops),
      effect,
      when.going?.join('-'),
      when.parts?.join('-'),
      when.tick && 'if',
      also && 'also',
    ];
    const who = troops === 'any' ? 'any other troops' : troops;
    const doubt = by === BLANK && about ? ` (perhaps ${about})` : '';
    const label = `If ${score}${terms && ` ${terms}`}, ${who} ${EFFECT_WORDS[effect]}${also ? ' these too' : ''}${doubt}`;
    return {
      ...under('outcomes').troops(key.filter(Boolean).join('.'), label, by, troops),
      outcome: { score, effect, ...when },
      about,
      goingRule,
    };
  });

export const countsAs = (
  troops: TroopSet,
  grade: Grade,
  label: string,
  against: TroopSet,
  when: When = {},
): TroopsFigure => ({
  ...under('grading').troops(['grading', slug(troops), grade, ...(when.parts ?? [])].join('.'), label, against, troops),
  countsAs: { grade, ...when },
});
