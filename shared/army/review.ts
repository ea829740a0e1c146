import { oncePer } from '../base/arrays';
import { isOn } from './house-rules';
import { ARMY_VARIANTS } from './army-variants';
import type { DbmArmy } from './army';
import { checkCommands } from './check-commands';
import { checkLimits } from './check-limits';
import { checkAgainstList } from './check-list';
import { checkPrices } from './check-prices';
import { verdictOf, type Finding, type Verdict } from './finding';
import { rosterOf, type Roster } from './roster';
import { checkSinceSaved } from './upgrade-note';

export interface Review extends Roster {
  /** Errors, then what the player must check, then other notes. */
  findings: Finding[];
  verdict: Verdict;
}

const rank = ({ severity, toCheck }: Finding): number => (severity === 'error' ? 0 : toCheck ? 1 : 2);

/** Prices an army and gives every finding. It never refuses one: an army may be illegal while it is being built. */
export const reviewArmy = oncePer((army: DbmArmy): Review => {
  const roster = rosterOf(army);
  const findings = [
    ...checkSinceSaved(army),
    ...checkPrices(roster),
    ...checkCommands(roster),
    ...checkLimits(roster),
    ...checkAgainstList(roster),
    ...ARMY_VARIANTS.flatMap((variant) => variant.checkArmy?.(roster, isOn(army.houseRules, variant.id)) ?? []),
  ].sort((a, b) => rank(a) - rank(b));
  return { ...roster, findings, verdict: verdictOf(findings) };
});
