import { sum } from '../collections';
import { excess, total, type BoundConstraint, type Constraint, type Counts } from '../lists/constraint';
import type { Muster, Offer } from '../lists/muster';
import type { Role } from '../troops/troop';
import { MIN_COMMANDS, type DbmArmy } from './army';
import { addTo, rowFor } from './edit';
import { commandsFor } from './placing';
import { rosterOf, type Roster } from './roster';

/** A guard against lists whose minima feed one another. */
const MOST_ADDED = 600;

function distance(constraint: Constraint, counts: Counts): number {
  if (constraint.kind === 'command') return 0;
  if (constraint.kind !== 'exclusive') return Math.abs(excess(constraint, counts));
  return Math.max(0, constraint.groups.filter((group) => total(group, counts) > 0).length - 1) * 2;
}

/** The offer that leaves the army nearest to its list's limits; the list's first, where that makes no difference. */
function bestOf(offers: readonly Offer[], { constraints }: Muster, counts: Counts): Offer | undefined {
  const score = ({ option }: Offer): number => {
    const more = new Map(counts).set(option.id, (counts.get(option.id) ?? 0) + 1);
    return sum(constraints, (constraint) => distance(constraint, more));
  };
  const usable = offers.filter(({ option }) => !option.supersededBy && option.guise !== 'fastBows');
  const scores = usable.length > 1 ? usable.map(score) : [0];
  return usable[scores.indexOf(Math.min(...scores))];
}

function nextGeneral(roster: Roster, muster: Muster, roles: readonly Role[]): Offer | undefined {
  const ofRole = (role: Role): Offer[] => [...muster.offers.values()].filter(({ option }) => option.role === role);
  return bestOf(roles.flatMap(ofRole), muster, roster.counts);
}

function nextNeeded(roster: Roster, muster: Muster, within: (constraint: BoundConstraint) => boolean): Offer[] {
  const lacking = muster.constraints.flatMap((constraint) =>
    (constraint.kind === 'count' || constraint.kind === 'ratio') &&
    within(constraint) &&
    excess(constraint, roster.counts) < 0
      ? [constraint]
      : [],
  );
  const offers = lacking.flatMap(
    ({ of }) =>
      bestOf(
        [...of.keys()].flatMap((id) => muster.offers.get(id) ?? []),
        muster,
        roster.counts,
      ) ?? [],
  );
  // Generals first, so that there are commands to share the troops among.
  return offers.toSorted((a, b) => Number(b.option.role !== undefined) - Number(a.option.role !== undefined));
}

function place(roster: Roster, offer: Offer): DbmArmy | undefined {
  const strength = (index: number): number => roster.commands.find((command) => command.index === index)?.elements ?? 0;
  const commands = commandsFor(roster, offer);
  const [command] = offer.option.role ? commands : commands.toSorted((a, b) => strength(a) - strength(b) || a - b);
  return command === undefined ? undefined : addTo(roster.army, rowFor(offer), command, 1);
}

function addWhile(army: DbmArmy, next: (roster: Roster, muster: Muster) => (Offer | undefined)[]): DbmArmy {
  let roster = rosterOf(army);
  for (let added = 0; roster.muster && added < MOST_ADDED; added++) {
    const current = roster;
    const grown = next(current, roster.muster).reduce<DbmArmy | undefined>(
      (done, offer) => done ?? (offer && place(current, offer)),
      undefined,
    );
    if (!grown) break;
    roster = rosterOf(grown);
  }
  return roster.army;
}

/** Adds what the list makes compulsory, and the generals that any army needs, shared evenly among the commands. */
export const addCompulsory = (army: DbmArmy): DbmArmy =>
  addWhile(army, (roster, muster) => {
    const generals = roster.rows.filter(({ role }) => role);
    if (!generals.some(({ role }) => role === 'cinc')) {
      const cinc = nextGeneral(roster, muster, ['cinc']);
      if (cinc) return [cinc];
    }
    const needed = nextNeeded(roster, muster, () => true);
    const short = army.scale === 'normal' && sum(generals, ({ taken }) => taken) < MIN_COMMANDS;
    return short && !needed[0]?.option.role ? [nextGeneral(roster, muster, ['sub', 'ally']), ...needed] : needed;
  });

/** Starts a contingent with its general, in a free command, and its compulsory troops. */
export function addContingent(army: DbmArmy, id: string): DbmArmy {
  return addWhile(army, (roster, muster) => {
    const contingent = muster.contingents.find((candidate) => candidate.id === id);
    if (!contingent) return [];
    if (contingent.options.some((option) => roster.counts.has(option.id))) {
      return nextNeeded(roster, muster, (constraint) => contingent.constraints.includes(constraint));
    }
    const first = army.scale === 'condensed' ? (contingent.lines[1] ?? contingent.lines[0]) : contingent.lines[0];
    const offers = [...(first?.counted.keys() ?? [])].flatMap((optionId) => muster.offers.get(optionId) ?? []);
    return [bestOf(offers, muster, roster.counts)];
  });
}

export const removeContingent = (army: DbmArmy, id: string): DbmArmy => ({
  ...army,
  rows: army.rows.filter((row) => !row.id.startsWith(`${id}:`)),
});
