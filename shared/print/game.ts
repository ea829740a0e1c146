import { armyName, type Army } from '../army/army';
import { uniqueBy } from '../base/arrays';
import { listWords } from '../base/words';
import { bySide, newBattle, type Battle, type BattleSetup, type Pair, type SideId } from '../battle/battle';
import { usualField, type Measure } from '../battle/field';
import { forceOf, sidesOf } from '../battle/forces';
import { stateOf } from '../battle/reducer';
import type { RuleBook } from '../battle/rule-book';
import { rulesetOf, withOwnFigures } from '../battle/rulesets/in-force';
import { isOneOf, type Ruleset } from '../battle/rulesets/ruleset';
import type { TroopSet } from '../battle/rulesets/troop-set';
import { commandsOf, elementsOf, type BattleState } from '../battle/state';
import type { RulesInPlay } from '../battle/variants/variant';
import type { DistanceUnit } from './choices';
import { DBA_CODES } from '../lists/model/dba-list';
import { baseCode, type Base } from '../troops/bases';
import { countsAsElement, TROOP_TYPES } from '../troops/troop';
import { distancesOf, type Distances } from './distances';

export interface PrintOptions {
  ruleBook: RuleBook;
  /** Without one, the sheets are for all troops. */
  battle?: Battle;
  /** The battle's own, unless given. */
  measure?: Measure;
  /** The ruleset's own, unless given. */
  unit?: DistanceUnit;
}

/** What play sheets and cards are made from. */
export interface PrintedGame extends RulesInPlay {
  ruleset: Ruleset;
  ruleBook: RuleBook;
  measure: Measure;
  distances: Distances;
  battle?: Battle;
  state?: BattleState;
  /** Each side's elements. Undefined for a side with no army, or a stand-in. */
  sides: Pair<Base[] | undefined>;
  /** The troops whose rules are wanted. Undefined for all. */
  troops?: Base[];
  /** Those that they may meet. Undefined for any. */
  enemies?: Base[];
}

function troopsOf(state: BattleState, side: SideId): Base[] | undefined {
  const commands = commandsOf(state, side);
  if (commands.length === 0 || commands.some(({ unlisted }) => unlisted > 0)) return undefined;
  const elements = elementsOf(state, side);
  // The same element on foot has other rules.
  const dismounted = elements.flatMap(({ dismountsAs: troop, dismountedCode: code }) =>
    troop ? { troop, code: code ?? baseCode(troop) } : [],
  );
  return [...elements.map(({ troop, code }) => ({ troop, code })), ...dismounted];
}

/** One of each, in the usual order of types. */
const distinct = (bases: readonly Base[], keyOf: (base: Base) => string): Base[] =>
  uniqueBy(bases, keyOf).sort((a, b) => TROOP_TYPES.indexOf(a.troop.type) - TROOP_TYPES.indexOf(b.troop.type));

/** One of each code, without baggage or a camp. */
export const fightingKinds = (bases: readonly Base[]): Base[] =>
  distinct(bases, ({ code }) => code).filter(({ troop }) => countsAsElement(troop.type));

/** The battle as it stands, measured as the player now wants. */
export const measured = (state: BattleState, measure: Measure | undefined): BattleState =>
  measure ? { ...state, field: { ...state.field, ...measure } } : state;

export function printedGame(play: RulesInPlay, { ruleBook, battle, unit, ...given }: PrintOptions): PrintedGame {
  const { game, rules } = play;
  const agreed = given.measure ?? (battle ? stateOf(battle).field : usualField(game));
  const measure = unit === 'in' || unit === 'cm' ? { ...agreed, unit } : agreed;
  const state = battle && measured(stateOf(battle), measure);
  const ruleset = rulesetOf(state ?? { game, rules }, ruleBook);
  const sides = bySide((side) => state && troopsOf(state, side));
  const known = state?.sides.every(({ forces }, side) => sides[side] ?? forces.length === 0);
  const present = sides.flatMap((bases) => bases ?? []);
  const troops = known ? distinct(present, (base) => JSON.stringify(base)) : undefined;
  const distances = distancesOf(ruleset, measure, unit);
  const enemies = sides.every(Boolean) ? troops : undefined;
  return { game, rules, ruleset, ruleBook, measure, distances, battle, state, sides, troops, enemies };
}

/** For printing one army or two that have no battle yet. */
export function battleBetween({ game, rules }: RulesInPlay, ruleBook: RuleBook, first: Army, second?: Army): Battle {
  const own = [forceOf(first, { id: 'first' })];
  const alone: BattleSetup['sides'] = [
    { name: armyName(first), forces: own },
    { name: 'Opponent', forces: [] },
  ];
  const sides = second ? sidesOf([own, [forceOf(second, { id: 'second' })]]) : alone;
  return newBattle(
    '',
    withOwnFigures({ game, rules, seed: '', sides }, ruleBook),
    second ? undefined : armyName(first),
  );
}

/** Whether any of them is of the set. Troops that are not known might be. */
export const includes = (ruleset: Ruleset, bases: readonly Base[] | undefined, set: TroopSet): boolean =>
  bases?.some((base) => isOneOf(ruleset, base, set)) ?? true;

const LISTED = String.raw`(?:fast |solid )?\b(?:${Object.keys(DBA_CODES).join('|')}|Exp)\b(?!\()`;
const QUALIFIER = / (?:not|other than) \w+/;
const JOINT = /,? (?:and|or) |, /;
const ITEM = `${LISTED}(?:${QUALIFIER.source})?`;
const LIST = new RegExp(`${ITEM}(?:(?:${JOINT.source})${ITEM})+`, 'g');

/** Words whose lists of types have only those among `bases`: "With El, Hd or Art" becomes "With El or Art". */
export const narrowedWords = (ruleset: Ruleset, bases: readonly Base[] | undefined, words: string): string =>
  words.replace(LIST, (list) => {
    const items = list.split(JOINT);
    const kept = items.filter((item) => includes(ruleset, bases, item.replace(QUALIFIER, '')));
    if (kept.length === 0 || kept.length === items.length) return list;
    const joint = / (and|or) /.exec(list)?.[1] as 'and' | 'or' | undefined;
    return joint ? listWords(kept, joint) : kept.join(', ');
  });

/** The set without the troops that are not among `bases`. Empty if that leaves none. */
export function narrowed(ruleset: Ruleset, bases: readonly Base[] | undefined, set: TroopSet): TroopSet {
  if (!includes(ruleset, bases, set)) return '';
  const [among = '', except = '', ...more] = set.split(' except ');
  // The player's own wording may be freer than this can take apart.
  if (more.length > 0 || /\bnot\b|except/i.test(among)) return set;
  const kept = (list: string): string =>
    list
      .split(/\s*,\s*/)
      .filter((term) => term && includes(ruleset, bases, term))
      .join(', ');
  return [kept(among), kept(except)].filter(Boolean).join(' except ');
}
