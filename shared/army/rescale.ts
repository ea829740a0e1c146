import { distance, excess } from '../lists/constraint';
import { BAGGAGE_PER_COMMAND } from '../lists/scale-limit';
import { makeKind, type Scale } from '../troops/element';
import { fromHalves, toHalves } from '../troops/halves';
import { noCounts, USUAL_AP, type DbmArmy } from './army';
import { musterOf } from './army-muster';
import { addCompulsory, addGenerals } from './compulsory';
import { addTo, rowFor, setCounts, takeAway } from './edit';
import { commandsFor } from './placing';
import { rosterOf, type Roster, type RosterRow } from './roster';

/** More steps than any army needs, so that a wild one cannot hold up the screen. */
const MOST_TRIMMED = 300;

/** The one general of a condensed army may be a sub-general's type, which is no C-in-C's at normal scale. */
function carryCommander(army: DbmArmy, row: RosterRow): DbmArmy {
  if (row.line === undefined) return setCounts(army, row, [1]);
  const offers = [...(musterOf(army)?.offers.values() ?? [])];
  const offer = offers.find(({ option }) => option.role === 'cinc' && makeKind(option) === makeKind(row));
  return offer ? setCounts(army, rowFor(offer), [1]) : army;
}

/** Shares a row evenly among the commands that can take it. */
function carryTroops(army: DbmArmy, row: RosterRow, count: number): DbmArmy {
  const offer = musterOf(army)?.offers.get(row.id);
  if (!offer) return setCounts(army, row, [count]);
  const roster = rosterOf(army);
  const commands = commandsFor(roster, offer);
  // A condensed contingent's element of its general's type becomes its general.
  if (offer.option.role) return setCounts(army, rowFor(offer), noCounts().with(commands[0] ?? 0, 1));
  const strength = (index: number): number => roster.commands.find((command) => command.index === index)?.elements ?? 0;
  const weakestFirst = commands.length > 0 ? commands.toSorted((a, b) => strength(a) - strength(b)) : [0];
  return weakestFirst.reduce(
    (current, command, place) =>
      addTo(current, rowFor(offer), command, Math.ceil((count - place) / weakestFirst.length)),
    army,
  );
}

/** The army less one element whose loss brings it nearer its list's limits, or else nearer its AP limit at no harm. */
function trimOne({ army, muster, rows, counts, totals }: Roster): DbmArmy | undefined {
  const constraints = muster?.constraints ?? [];
  const now = distance(constraints, counts);
  const dearestFirst = rows.filter(({ role }) => !role).sort((a, b) => b.taken * b.price.ap - a.taken * a.price.ap);
  const without = ({ id, taken }: RosterRow): number => distance(constraints, new Map(counts).set(id, taken - 1));
  const over = constraints.flatMap((constraint) =>
    (constraint.kind === 'count' || constraint.kind === 'ratio') && excess(constraint, counts) > 0 ? constraint.of : [],
  );
  const overspent = totals.ap > toHalves(army.apLimit);
  const row =
    dearestFirst.find((other) => over.some((tally) => tally.has(other.id)) && without(other) < now) ??
    dearestFirst.find((other) => overspent && other.price.ap > 0 && without(other) <= now);
  return row && takeAway(army, row, 1);
}

/** Rounding overshoots, and maxima do not grow in step with AP. */
function trim(army: DbmArmy): DbmArmy {
  let trimmed = army;
  for (let step = 0; step < MOST_TRIMMED; step++) {
    const next = trimOne(rosterOf(trimmed));
    if (!next) break;
    trimmed = next;
  }
  return trimmed;
}

/** The same army in proportion at the other scale, brought within that scale's limits where simple steps can. */
export function rescale(army: DbmArmy, scale: Scale): DbmArmy {
  if (scale === army.scale) return army;
  const { rows, totals } = rosterOf(army);
  const apLimit = USUAL_AP[scale];
  const empty: DbmArmy = {
    ...army,
    scale,
    apLimit,
    rows: army.rows.filter(({ line }) => line === undefined).map((row) => ({ ...row, counts: noCounts() })),
    standards: army.standards.map((standard) => ({ ...standard, command: 0 })),
  };
  const factor = apLimit / Math.max(army.apLimit, fromHalves(totals.ap));
  const scaled = ({ taken, troop }: RosterRow): number =>
    troop.type === 'Bge' ? Math.min(taken, BAGGAGE_PER_COMMAND) : Math.max(1, Math.round(taken * factor));
  const commander = rows.find(({ role }) => role === 'cinc');
  const led = addGenerals(commander ? carryCommander(empty, commander) : empty);
  const carried = rows
    .filter(({ role }) => !role)
    .reduce((current, row) => carryTroops(current, row, scaled(row)), led);
  return trim(addCompulsory(carried));
}
