import { sum } from '../collections';
import { distance, excess, type Constraint, type Counts } from '../lists/constraint';
import { isOfContingent } from '../lists/contingent';
import { isCompulsory } from '../lists/limit';
import { offersIn, type Muster, type Offer } from '../lists/muster';
import type { Role } from '../troops/troop';
import { MIN_COMMANDS, type DbmArmy } from './army';
import { addTo, rowFor } from './edit';
import { commandsFor } from './placing';
import { rosterOf, type Roster } from './roster';

/** More than any army's compulsory elements: a guard against lists whose minima feed one another. */
const MOST_ADDED = 300;

/** The offer that leaves the army nearest to its list's limits; the list's first, where that makes no difference. */
function bestOf(offers: readonly Offer[], { constraints }: Muster, counts: Counts): Offer | undefined {
  const score = ({ option }: Offer): number => {
    const more = new Map(counts).set(option.id, (counts.get(option.id) ?? 0) + 1);
    return distance(constraints, more);
  };
  const usable = offers.filter(({ option }) => !option.supersededBy && option.guise !== 'fastBows');
  const scores = usable.length > 1 ? usable.map(score) : [0];
  return usable[scores.indexOf(Math.min(...scores))];
}

/** For each minimum that is not met, the offers that would count toward it. */
const lacking = (constraints: readonly Constraint[], { counts }: Roster, muster: Muster): Offer[][] =>
  constraints.flatMap((constraint) =>
    (constraint.kind === 'count' || constraint.kind === 'ratio') && excess(constraint, counts) < 0
      ? [offersIn(constraint.of.keys(), muster)]
      : [],
  );

const areGenerals = (offers: readonly Offer[]): boolean => offers.every(({ option }) => option.role);

/** The C-in-C, the list's compulsory generals, and one more if the army would have too few commands. */
function lackingGenerals(roster: Roster, muster: Muster): Offer[][] {
  const ofRole = (role: Role): Offer[] => [...muster.offers.values()].filter(({ option }) => option.role === role);
  const generals = roster.rows.filter(({ role }) => role);
  const short = roster.army.scale === 'normal' && sum(generals, ({ taken }) => taken) < MIN_COMMANDS;
  return [
    generals.some(({ role }) => role === 'cinc') ? [] : ofRole('cinc'),
    ...lacking(muster.constraints, roster, muster).filter(areGenerals),
    short ? [...ofRole('sub'), ...ofRole('ally')] : [],
  ];
}

/** Adds one element, to the weakest command that can take it. */
function place(roster: Roster, offer: Offer): DbmArmy | undefined {
  const strength = (index: number): number => roster.commands.find((command) => command.index === index)?.elements ?? 0;
  const commands = commandsFor(roster, offer);
  const [command] = offer.option.role ? commands : commands.toSorted((a, b) => strength(a) - strength(b) || a - b);
  return command === undefined ? undefined : addTo(roster.army, rowFor(offer), command, 1);
}

/** Meets the first of the wants that there is room for. */
function grow(roster: Roster, muster: Muster, wants: readonly Offer[][]): DbmArmy | undefined {
  for (const offers of wants) {
    const offer = bestOf(offers, muster, roster.counts);
    const grown = offer && place(roster, offer);
    if (grown) return grown;
  }
  return undefined;
}

function addWhile(army: DbmArmy, wants: (roster: Roster, muster: Muster) => Offer[][]): DbmArmy {
  let roster = rosterOf(army);
  for (let added = 0; roster.muster && added < MOST_ADDED; added++) {
    const grown = grow(roster, roster.muster, wants(roster, roster.muster));
    if (!grown) break;
    roster = rosterOf(grown);
  }
  return roster.army;
}

/** Adds what the list makes compulsory, and the generals that any army needs, shared evenly among the commands. */
export const addCompulsory = (army: DbmArmy): DbmArmy =>
  addWhile(army, (roster, muster) => [
    ...lackingGenerals(roster, muster),
    ...lacking(muster.constraints, roster, muster),
  ]);

/** Starts a contingent with its general, in a free command, and its compulsory troops. */
export const addContingent = (army: DbmArmy, id: string): DbmArmy =>
  addWhile(army, (roster, muster) => {
    const contingent = muster.contingents.find((candidate) => candidate.id === id);
    if (!contingent) return [];
    const { options, lines, constraints } = contingent;
    if (options.some((option) => roster.counts.has(option.id))) return lacking(constraints, roster, muster);
    // At condensed scale it has no general, so its first compulsory troops start it.
    const first = lines.find(({ limit }) => isCompulsory(limit)) ?? lines[0];
    return [offersIn(first?.counted.keys() ?? [], muster)];
  });

export const removeContingent = (army: DbmArmy, id: string): DbmArmy => ({
  ...army,
  rows: army.rows.filter((row) => !isOfContingent(row, id)),
});
