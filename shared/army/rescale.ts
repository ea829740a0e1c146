import { sum } from '../collections';
import { excess } from '../lists/constraint';
import type { Muster } from '../lists/muster';
import { makeKind, type Scale } from '../troops/element';
import { toHalves } from '../troops/halves';
import { USUAL_AP, type ArmyRow, type DbmArmy } from './army';
import { musterOf } from './army-muster';
import { addCompulsory } from './compulsory';
import { addTo, rowFor, setCounts, takeAway } from './edit';
import { commandsFor } from './placing';
import { reviewArmy } from './review';
import { rosterOf, type Roster, type RosterRow } from './roster';

/** The one general of a condensed army may be a sub-general's type, which is no C-in-C's at normal scale. */
function carryOver(army: DbmArmy, row: RosterRow, count: number, muster: Muster | undefined): DbmArmy {
  if (!muster || row.line === undefined) return setCounts(army, row, [count]);
  const offers = [...muster.offers.values()];
  const offer = row.role
    ? offers.find(({ option }) => option.role === 'cinc' && makeKind(option) === makeKind(row))
    : muster.offers.get(row.id);
  if (!offer) return row.role ? army : setCounts(army, row, [count]);
  // A condensed contingent's element of its general's type becomes its general, and the other way round.
  const single = offer.option.role !== undefined || offer.option.root.role !== undefined;
  const [command = 0] = commandsFor(rosterOf(army), offer);
  return addTo(army, rowFor(offer), command, single ? 1 : count);
}

const overLimits = ({ muster, counts }: Roster): number =>
  sum(muster?.constraints ?? [], (constraint) =>
    constraint.kind === 'count' || constraint.kind === 'ratio' ? Math.max(0, excess(constraint, counts)) : 0,
  );

/** Rounding can overshoot. Takes away, one at a time, elements whose loss helps and breaks no limit. */
function trim(army: DbmArmy): DbmArmy {
  const now = reviewArmy(army);
  const overspent = now.totals.ap > toHalves(army.apLimit);
  if (!overspent && overLimits(now) === 0) return army;
  const candidates = now.rows
    .filter(({ role }) => !role)
    .toSorted((a, b) => b.taken * b.price.ap - a.taken * a.price.ap);
  const trials = candidates.map((row) => reviewArmy(takeAway(army, row, 1)));
  const better =
    trials.find((trial) => overLimits(trial) < overLimits(now) && trial.verdict.faults <= now.verdict.faults) ??
    trials.find((trial) => overspent && trial.totals.ap < now.totals.ap && trial.verdict.faults <= now.verdict.faults);
  return better ? trim(better.army) : army;
}

/** The same army in proportion at the other scale, brought within that scale's limits where simple steps can. */
export function rescale(army: DbmArmy, scale: Scale): DbmArmy {
  if (scale === army.scale) return army;
  const before = rosterOf(army);
  const apLimit = USUAL_AP[scale];
  const empty: DbmArmy = {
    ...army,
    scale,
    apLimit,
    rows: army.rows.filter(({ line }) => line === undefined).map((row): ArmyRow => ({ ...row, counts: [] })),
    standards: army.standards.map((standard) => ({ ...standard, command: 0 })),
  };
  const muster = musterOf(empty);
  const scaled = ({ role, taken }: RosterRow): number =>
    role ? 1 : Math.max(1, Math.round((taken * apLimit) / army.apLimit));
  const kept = before.rows.filter(({ role }) => role === 'cinc' || !role);
  const carried = kept.reduce((current, row) => carryOver(current, row, scaled(row), muster), empty);
  return trim(addCompulsory(carried));
}
