import { sum } from '../../base/arrays';
import { FACES } from '../../base/dice';
import { plural } from '../../base/words';
import type { Base } from '../../troops/bases';
import { isMounted, isNaval } from '../../troops/troop';
import { bySide, enemyOf, type Pair, type SideId } from '../battle';
import {
  isUnconfirmed,
  type Effect,
  type Figure,
  type GoingKind,
  type NumberFigure,
  type Part,
  type Score,
  type TroopsFigure,
  type When,
} from './figure';
import { circumstancesOf, holds, type Circumstance, type Fighter, type Situation } from './circumstances';
import { concerns, factorOf, figureOf, figuresOn, isOneOf, type Ruleset } from './ruleset';

export interface Fight {
  fighters: Pair<Fighter>;
  /** Undefined for close combat. */
  shooter?: SideId | 'both';
  /** Whose bound it is. The first side's, unless given. */
  active?: SideId;
}

/** What a score does to one side. */
export interface Consequence {
  effect: Effect;
  /** The lines of the table that decide it. */
  restsOn: Figure[];
}

/** One side's sum, and what each score would do to it. */
export interface FactorSum {
  /** All that might apply, for the player to tick. */
  offered: Circumstance[];
  applied: Circumstance[];
  going: GoingKind;
  /** Undefined where the tables have no such line, and without a value where it is a blank. */
  base?: NumberFigure;
  total: number;
  grading: NumberFigure[];
  if: Record<Score, Consequence>;
}

/** Throws out of 36. */
export type Odds = Record<Effect | Score, number>;

export const percent = (throws: number): number => Math.round((100 * throws) / FACES.d6.length ** 2);

export interface Combat {
  sides: Pair<FactorSum>;
  /** By the side that suffers. Undefined while a factor is a blank. */
  odds?: Pair<Odds>;
  /** Every figure that the odds depend on, blanks included. */
  restsOn: Figure[];
}

interface Reckoning {
  factorSum: FactorSum;
  known: boolean;
  restsOn: Figure[];
}

function baseFactor({ ruleset, own, enemy, parts }: Situation, applied: Circumstance[]): [NumberFigure?, Figure?] {
  const special =
    (applied.some(({ garrison }) => garrison) && factorOf(ruleset, own, 'garrison')) ||
    (parts.includes('close') && factorOf(ruleset, own, 'contact')) ||
    (parts.includes('shotAt') && factorOf(ruleset, own, 'shotAt'));
  if (special) return [special];
  const usual = factorOf(ruleset, own, isMounted(enemy.troop.type) ? 'mounted' : 'foot');
  const naval = isNaval(enemy.troop.type) ? figureOf(ruleset, 'factor.naval') : undefined;
  return [naval && !naval.value ? undefined : usual, naval];
}

/** Goes down a table to the first line that names the enemy, keeping the lines that might have. */
function lookUp(
  situation: Situation,
  termsOf: (line: TroopsFigure) => When | false | undefined,
): [TroopsFigure | undefined, Figure[]] {
  const { ruleset, own, enemy } = situation;
  const read: Figure[] = [];
  for (const line of ruleset.figures) {
    const terms = line.kind === 'troops' && termsOf(line);
    if (!terms || !concerns(ruleset, line, own) || !holds(situation, { ...terms, going: undefined })) continue;
    const named = line.value !== undefined && isOneOf(ruleset, enemy, line.value);
    if (!holds(situation, terms)) {
      if (named && line.goingRule) read.push(line.goingRule);
      if (line.goingRule?.value !== false) continue;
    }
    if (named) return [line, [...read, line]];
    if (isOneOf(ruleset, enemy, line.about ?? 'any')) read.push(line);
  }
  return [undefined, read];
}

function consequence(situation: Situation, score: Score): Consequence {
  // Nothing can befall a shooter that is not shot back at.
  if (situation.parts.every((part) => part === 'shooting')) return { effect: 'stands', restsOn: [] };
  const [line, restsOn] = lookUp(situation, ({ outcome }) => outcome?.score === score && outcome);
  return { effect: line?.outcome?.effect ?? 'stands', restsOn };
}

function gradingFor(situation: Situation): [NumberFigure[], Figure[]] {
  const { ruleset, own, enemy } = situation;
  const [regraded, read] = lookUp(situation, ({ countsAs }) => countsAs);
  const graded: Base = regraded ? { ...own, troop: { ...own.troop, grade: regraded.countsAs?.grade } } : own;
  const rows = figuresOn(ruleset, 'grading').filter(
    (row): row is NumberFigure =>
      row.kind === 'number' &&
      row.grading !== undefined &&
      concerns(ruleset, row, graded) &&
      holds(situation, row.grading),
  );
  const riders = rows.flatMap(({ against }) =>
    against && isOneOf(ruleset, enemy, against.about ?? 'any') ? against : [],
  );
  const counted = rows.filter(({ against }) => isOneOf(ruleset, enemy, against?.value ?? 'any'));
  return [counted, [...read, ...counted, ...riders]];
}

function reckon(ruleset: Ruleset, { fighters, shooter, active = 0 }: Fight, side: SideId): Reckoning {
  const own = fighters[side];
  const parts: Part[] =
    shooter === undefined
      ? ['close']
      : shooter === 'both'
        ? ['shooting', 'shotAt']
        : [shooter === side ? 'shooting' : 'shotAt'];
  const { situation, offered, applied } = circumstancesOf({
    ruleset,
    own,
    enemy: fighters[enemyOf(side)],
    parts,
    enemyBound: side !== active,
  });
  const [base, column] = baseFactor(situation, applied);
  const [grading, graded] = gradingFor(situation);
  const total = (base?.value ?? 0) + sum(applied, ({ value }) => value) + (own.other ?? 0);
  const results = {
    tied: consequence(situation, 'tied'),
    beaten: consequence(situation, 'beaten'),
    doubled: consequence(situation, 'doubled'),
  };
  return {
    factorSum: { offered, applied, going: situation.going, base, total, grading, if: results },
    known: base?.value !== undefined,
    restsOn: [
      ...[base, column].flatMap((figure) => figure ?? []),
      ...applied.flatMap(({ restsOn = [] }) => restsOn),
      ...graded,
    ],
  };
}

const isMet = ({ grading }: NumberFigure, lead: number): boolean =>
  grading !== undefined &&
  { lower: lead < 0, notHigher: lead <= 0, equal: lead === 0, higher: lead > 0 }[grading.scores];

/** One side's part in one throw of the dice. */
export interface Throw {
  /** What made the die count as another face. */
  recounted?: Circumstance;
  /** The lines of grading that applied. */
  graded: NumberFigure[];
  total: number;
}

export function throwsFor(sides: Pair<FactorSum>, dice: Pair<number>): Pair<Throw> {
  const recounted = bySide((side) => sides[side].applied.find(({ counts }) => counts?.[0] === dice[side]));
  const raw = bySide((side) => sides[side].total + (recounted[side]?.counts?.[1] ?? dice[side]));
  return bySide((side) => {
    const graded = sides[side].grading.filter((row) => isMet(row, raw[side] - raw[enemyOf(side)]));
    return { recounted: recounted[side], graded, total: raw[side] + sum(graded, ({ value = 0 }) => value) };
  });
}

/** The final totals for one throw of the dice. */
export function totalsFor(sides: Pair<FactorSum>, dice: Pair<number>): Pair<number> {
  const [first, second] = throwsFor(sides, dice);
  return [first.total, second.total];
}

/** Undefined for the side that wins. */
export const scoresOf = (totals: Pair<number>): Pair<Score | undefined> =>
  bySide((side) => {
    const [own, enemy] = [totals[side], totals[enemyOf(side)]];
    return own > enemy ? undefined : own === enemy ? 'tied' : 2 * own <= enemy ? 'doubled' : 'beaten';
  });

/** What one throw does to each side. */
export function effectsOf(sides: Pair<FactorSum>, dice: Pair<number>): Pair<Effect> {
  const scores = scoresOf(totalsFor(sides, dice));
  return bySide((side) => (scores[side] ? sides[side].if[scores[side]].effect : 'stands'));
}

function oddsOf(sides: Pair<FactorSum>): Pair<Odds> {
  const throws = FACES.d6.flatMap((first) => FACES.d6.map((second) => scoresOf(totalsFor(sides, [first, second]))));
  return bySide((side) => {
    const odds: Odds = { destroyed: 0, flees: 0, recoils: 0, stands: 0, tied: 0, beaten: 0, doubled: 0 };
    for (const { [side]: score } of throws) {
      if (score) odds[score]++;
      odds[score ? sides[side].if[score].effect : 'stands']++;
    }
    return odds;
  });
}

/** The factors and outcomes alone, for those who throw the dice and have no use for the odds. */
export const sumsOf = (ruleset: Ruleset, fight: Fight): Pair<FactorSum> =>
  bySide((side) => reckon(ruleset, fight, side).factorSum);

const SCORES: readonly Score[] = ['tied', 'beaten', 'doubled'];

/** The factors, outcomes and odds of one combat. With nothing ticked it is in good going, with no help or hindrance. */
export function combatOf(ruleset: Ruleset, fight: Fight): Combat {
  const both = bySide((side) => reckon(ruleset, fight, side));
  const sides = bySide((side) => both[side].factorSum);
  const odds = both.every(({ known }) => known) ? oddsOf(sides) : undefined;
  const decisive = bySide((side) =>
    SCORES.filter((score) => odds?.[side][score]).flatMap((score) => sides[side].if[score].restsOn),
  );
  const all = [...both.flatMap(({ restsOn }) => restsOn), ...decisive.flat()];
  return { sides, odds, restsOn: [...new Map(all.map((figure) => [figure.id, figure])).values()] };
}

/** The recalled figures and the blanks among those that it rests on. */
export const unconfirmedIn = ({ restsOn }: Pick<Combat, 'restsOn'>): Figure[] => restsOn.filter(isUnconfirmed);

/** "These odds use 2 unconfirmed figures and 1 blank." */
export function makeDoubts(unconfirmed: readonly Figure[], opening = 'These odds use'): string {
  const blanks = unconfirmed.filter(({ value }) => value === undefined).length;
  const recalled = unconfirmed.length - blanks;
  const parts = [recalled > 0 && plural(recalled, 'unconfirmed figure'), blanks > 0 && plural(blanks, 'blank')];
  return `${opening} ${parts.filter(Boolean).join(' and ')}.`;
}
