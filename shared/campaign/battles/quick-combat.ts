import { once, oncePer } from '../../base/arrays';
import { FACES } from '../../base/dice';
import { bySide, enemyOf, type Pair, type SideId } from '../../battle/battle';
import type { Fighter } from '../../battle/rulesets/circumstances';
import { effectsOf, sumsOf, type FactorSum } from '../../battle/rulesets/fight';
import type { Effect, Supporter } from '../../battle/rulesets/figure';
import { concerns, figureOf, isOneOf, type Ruleset } from '../../battle/rulesets/ruleset';
import type { Base } from '../../troops/bases';

const THROWS = FACES.d6.flatMap((first) => FACES.d6.map((second): Pair<number> => [first, second]));
const NO_RESULT: Pair<Effect> = ['stands', 'stands'];
/** From none to two on each side. */
const OVERLAP_COUNTS = 3;

/** What a friend could add to one side of a combat. */
export interface Support {
  stands: Supporter['stands'];
  isGivenBy: (friend: FightingKind) => boolean;
  /** Whether the friend is destroyed with the element in front. */
  sharesFate: boolean;
  /** The same combat, with this support. */
  combat: () => CloseCombat;
}

/** A close combat in good going. */
export interface CloseCombat {
  /** Those that could still be added. */
  supports: Pair<Support[]>;
  /** `lot` is from 0 up to 1, and stands for both dice. */
  fight: (overlaps: Pair<number>, lot: number) => Pair<Effect>;
}

function overlapped(sum: FactorSum, overlaps: number): FactorSum {
  const each = sum.offered.find(({ id }) => id === 'tactical.overlap')?.value ?? 0;
  return { ...sum, total: sum.total + each * overlaps };
}

function fightOf(sides: Pair<FactorSum>): CloseCombat['fight'] {
  const isBlank = (side: SideId): boolean => sides[side].base?.value === undefined;
  if (isBlank(0) && isBlank(1)) return () => NO_RESULT;
  // A factor that the tables leave blank is not guessed: it is taken to match the enemy's.
  const known = bySide((side) =>
    isBlank(side)
      ? { ...sides[side], total: sides[side].total + (sides[enemyOf(side)].base?.value ?? 0) }
      : sides[side],
  );
  const results: Pair<Effect>[] = [];
  return (overlaps, lot) => {
    const thrown = Math.floor(lot * THROWS.length);
    return (results[(overlaps[0] * OVERLAP_COUNTS + overlaps[1]) * THROWS.length + thrown] ??= effectsOf(
      bySide((side) => overlapped(known[side], overlaps[side])),
      THROWS[thrown] as Pair<number>,
    ));
  };
}

function closeCombat(ruleset: Ruleset, fighters: Pair<Fighter>, active: SideId): CloseCombat {
  const sides = sumsOf(ruleset, { fighters, active });
  const fate = figureOf(ruleset, 'support.fate');
  const supports = bySide((side) => {
    const [own, { offered, applied }] = [fighters[side], sides[side]];
    return offered.flatMap(({ id, value, group, restsOn: [figure] = [] }): Support[] => {
      const givenBy = figure?.kind === 'number' && figure.modifier?.givenBy;
      if (!givenBy || value <= 0 || applied.some((other) => other.id === id || (group && other.group === group)))
        return [];
      const { stands, troops } = givenBy;
      const isGivenBy = ({ base }: FightingKind): boolean =>
        troops
          ? isOneOf(ruleset, base, troops)
          : base.troop.type === own.troop.type && base.troop.grade === own.troop.grade;
      const sharesFate = stands === 'behind' && value === 1 && fate?.value === true && concerns(ruleset, fate, own);
      const helped = bySide((one) => (one === side ? { ...own, ticks: { ...own.ticks, [id]: true } } : fighters[one]));
      return [{ stands, isGivenBy, sharesFate, combat: once(() => closeCombat(ruleset, helped, active)) }];
    });
  });
  return { supports, fight: fightOf(sides) };
}

/** Elements that fight alike, with the combats that have been worked out for them as invaders. */
export interface FightingKind {
  base: Base;
  combats: Pair<Map<FightingKind, CloseCombat>>;
}

const kindsUnder = oncePer((_ruleset: Ruleset) => new Map<string, FightingKind>());

export function fightingKind(ruleset: Ruleset, { troop, code, general = false }: Base): FightingKind {
  const base = { troop, code, general };
  const [kinds, key] = [kindsUnder(ruleset), JSON.stringify(base)];
  const kind = kinds.get(key) ?? { base, combats: bySide(() => new Map<FightingKind, CloseCombat>()) };
  kinds.set(key, kind);
  return kind;
}

/** Read from the tables once, as a thousand trials meet the same few combats again and again. */
export function combatBetween(ruleset: Ruleset, one: FightingKind, other: FightingKind, active: SideId): CloseCombat {
  let combat = one.combats[active].get(other);
  if (!combat) one.combats[active].set(other, (combat = closeCombat(ruleset, [one.base, other.base], active)));
  return combat;
}
