import { shuffled, type Random } from '../../base/dice';
import { bySide, enemyOf, SIDES, type BattleSetup, type Element, type Pair, type SideId } from '../../battle/battle';
import { lossValue } from '../../battle/loss-values';
import type { RuleBook } from '../../battle/rule-book';
import { rulesetOf } from '../../battle/rulesets/in-force';
import { isOneOf, type Ruleset } from '../../battle/rulesets/ruleset';
import { standings, type Standing } from '../../battle/standing';
import { startingState, type BattleState } from '../../battle/state';
import type { Halves } from '../../troops/halves';
import { countsAsElement, isNaval } from '../../troops/troop';
import { fightingKind, type FightingKind } from './quick-combat';
import { pairOff } from './quick-line';

/** Armies that cannot hurt each other must stop some time. */
const MOST_BOUNDS = 100;

interface Combatant {
  element: Element;
  side: SideId;
  command: string;
  kind: FightingKind;
  /** A contingent's starts off the table, and arrives on this d6 score. */
  arrivesOn?: number;
  double: boolean;
  /** What losing it counts as: as the first double element lost, and otherwise. */
  worth: [first: Halves, later: Halves];
}

/** Two armies, ready to be fought any number of times. */
export interface QuickBattle {
  state: BattleState;
  ruleset: Ruleset;
  sides: Pair<Combatant[]>;
  /** The fewest losses that could break the side or one of its commands. */
  danger: Pair<Halves>;
}

export interface QuickResult {
  winner: SideId | null;
  lost: Pair<Element[]>;
  /** The last bound's pairs, the invader's element first. `locked` is where neither gave ground. */
  facing: { pair: Pair<Element>; locked: boolean }[];
}

export function quickBattle(setup: BattleSetup, ruleBook?: RuleBook): QuickBattle {
  const state = startingState(setup);
  const ruleset = rulesetOf(state, ruleBook);
  const sides = bySide((side) =>
    setup.sides[side].forces.flatMap((force) =>
      force.commands.flatMap(({ id, elements }) =>
        elements
          .filter(({ troop }) => countsAsElement(troop.type) && !isNaval(troop.type))
          .map((element): Combatant => ({
            element,
            side,
            command: id,
            kind: fightingKind(ruleset, element),
            arrivesOn: force.arrivesOn,
            double: isOneOf(ruleset, element, 'double'),
            worth: [lossValue(ruleset, element, true), lossValue(ruleset, element, false)],
          })),
      ),
    ),
  );
  const danger = bySide((side) => {
    const { breakPoint, commands } = standings(state)[side];
    return Math.min(breakPoint, ...(ruleset.commands ? commands.map((command) => command.breakPoint) : []));
  });
  return { state, ruleset, sides, danger };
}

interface Casualty {
  combatant: Combatant;
  worth: Halves;
}

/** The battle screen's own reckoning, so that both keep one rule of victory. */
function standingsAfter({ state }: QuickBattle, casualties: readonly Casualty[]): Pair<Standing> {
  const losses: BattleState['losses'] = {};
  for (const { combatant, worth } of casualties) losses[combatant.element.id] = { fate: 'lost', worth };
  const then = { losses, tallies: state.tallies, marks: state.marks };
  return standings({ ...state, losses, atOwnBound: [then, then] });
}

interface Bound {
  destroyed: Combatant[];
  fled: Combatant[];
  facing: QuickResult['facing'];
}

/** Goes along the line. An element is overlapped by a spare enemy, and where its neighbour has just given ground. */
function fightBound({ ruleset }: QuickBattle, lines: Pair<Combatant[]>, active: SideId, random: Random): Bound {
  const bound: Bound = { destroyed: [], fled: [], facing: [] };
  const { clashes, overlapping } = pairOff(ruleset, lines, active);
  const gaveGround: Pair<boolean> = [false, false];
  for (const [index, { pair, doomed, combat }] of clashes.entries()) {
    const overlaps = bySide((side) => {
      const spare = overlapping[enemyOf(side)];
      return Number(spare > index) + Number(gaveGround[side] || spare > clashes.length + index);
    });
    const effects = combat.fight(overlaps, random());
    for (const side of SIDES) {
      gaveGround[side] = effects[side] !== 'stands';
      if (effects[side] === 'destroyed') bound.destroyed.push(pair[side], ...doomed[side]);
      if (effects[side] === 'flees') bound.fled.push(pair[side]);
    }
    bound.facing.push({ pair: [pair[0].element, pair[1].element], locked: !gaveGround[0] && !gaveGround[1] });
  }
  return bound;
}

/** K15. Each bound the armies are paired off afresh. One that flees misses a bound, and a demoralised command the rest. */
export function fightQuickly(battle: QuickBattle, random: Random): QuickResult {
  const { sides, danger } = battle;
  const casualties: Casualty[] = [];
  const losses: Pair<Halves> = [0, 0];
  const lostBy = (side: SideId): Combatant[] =>
    casualties.flatMap(({ combatant }) => (combatant.side === side ? combatant : []));
  const awaited = new Map(sides.flat().flatMap(({ command, arrivesOn }) => (arrivesOn ? [[command, arrivesOn]] : [])));
  let [standing, last]: [Pair<Combatant[]>, Bound] = [sides, { destroyed: [], fled: [], facing: [] }];
  let active: SideId = random() < 0.5 ? 0 : 1;
  let shaken = false;
  const result = (winner: SideId | null): QuickResult => ({
    winner,
    lost: bySide((side) => lostBy(side).map(({ element }) => element)),
    facing: last.facing,
  });

  for (let bound = 0; bound < MOST_BOUNDS; bound++, active = enemyOf(active)) {
    const gone = SIDES.filter((side) => standing[side].length === 0);
    if (gone.length > 0) return result(gone.length > 1 ? null : enemyOf(gone[0] as SideId));
    for (const [command, score] of awaited) if (1 + Math.floor(random() * 6) >= score) awaited.delete(command);
    const isInLine = (one: Combatant): boolean =>
      !(one.arrivesOn && awaited.has(one.command)) && !last.fled.includes(one);
    const lines = bySide((side) => shuffled(standing[side].filter(isInLine), random));
    last = fightBound(battle, lines, active, random);
    if (last.destroyed.length === 0) continue;
    for (const combatant of last.destroyed) {
      const { side, element, double, worth } = combatant;
      const counts = worth[double && lostBy(side).some((other) => other.double) ? 1 : 0];
      casualties.push({ combatant, worth: counts });
      losses[side] += counts;
      shaken ||= losses[side] >= danger[side] || Boolean(element.general);
    }
    standing = bySide((side) => standing[side].filter((one) => !last.destroyed.includes(one)));
    if (!shaken) continue;
    let now = standingsAfter(battle, casualties);
    // Of two sides that break in one bound, the first to break has lost.
    for (let count = casualties.length - 1; now[0].broken && now[1].broken; count--)
      now = standingsAfter(battle, casualties.slice(0, count));
    const beaten = SIDES.find((side) => now[side].broken);
    if (beaten !== undefined) return result(enemyOf(beaten));
    const demoralised = now.flatMap(({ commands }) => commands.filter(({ broken }) => broken));
    if (demoralised.length > 0)
      standing = bySide((side) =>
        standing[side].filter((one) => demoralised.every(({ command }) => command.id !== one.command)),
      );
  }
  return result(null);
}
