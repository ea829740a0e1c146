import { bySide, enemyOf, SIDES, type Pair, type SideId } from '../../battle/battle';
import type { Ruleset } from '../../battle/rulesets/ruleset';
import { combatBetween, type CloseCombat, type FightingKind } from './quick-combat';

/** A line that is only shorter for being deeper is overlapped at its ends, and no more. */
const ENDS = 2;

interface InLine {
  kind: FightingKind;
}

interface Clash<T> {
  pair: Pair<T>;
  /** The rear ranks that are destroyed if the front rank is. */
  doomed: Pair<T[]>;
  combat: CloseCombat;
}

/** Adds each support that one side can find. A rear rank is taken out of `spare`. */
function addSupport<T extends InLine>(clash: Clash<T>, side: SideId, line: readonly T[], spare: T[]): void {
  for (const { stands, isGivenBy, sharesFate, combat } of clash.combat.supports[side]) {
    const friend =
      stands === 'beside'
        ? line.find((one) => one !== clash.pair[side] && isGivenBy(one.kind))
        : spare.find(({ kind }) => !kind.base.general && isGivenBy(kind));
    if (!friend) continue;
    if (stands === 'behind') spare.splice(spare.indexOf(friend), 1);
    if (sharesFate) clash.doomed[side].push(friend);
    clash.combat = combat();
    return addSupport(clash, side, line, spare);
  }
}

/**
 * Pairs two lines off in their order. An element takes a friend from the line to stand behind it wherever the tables
 * reward that, and troops that help their neighbours are taken to stand together.
 */
export function pairOff<T extends InLine>(
  ruleset: Ruleset,
  lines: Pair<readonly T[]>,
  active: SideId,
): { clashes: Clash<T>[]; overlapping: Pair<number> } {
  const spare = bySide((side) => [...lines[side]]);
  const clashes: Clash<T>[] = [];
  while (spare[0].length > 0 && spare[1].length > 0) {
    const pair = bySide((side) => spare[side].pop() as T);
    const combat = combatBetween(ruleset, pair[0].kind, pair[1].kind, active);
    const clash: Clash<T> = { pair, combat, doomed: [[], []] };
    for (const side of SIDES) addSupport(clash, side, lines[side], spare[side]);
    clashes.push(clash);
  }
  const overlapping = bySide((side) =>
    Math.min(spare[side].length, ENDS + Math.max(0, lines[side].length - lines[enemyOf(side)].length)),
  );
  return { clashes, overlapping };
}
