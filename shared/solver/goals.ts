import { MAX_COMMANDS, MIN_COMMANDS, type DbmArmy } from '../army/army';
import { addCompulsory } from '../army/compulsory';
import { rosterOf } from '../army/roster';
import { counted } from './candidates';
import type { Model } from './model';
import type { Program, Terms } from './program';
import { isPadding } from './typical';

// Each of these is 0 at best, and means what it says only while it is being minimised or held.

export const unspent = ({ ap, budget }: Model, program: Program): Terms => program.under(ap, budget);

export const removed = ({ candidates }: Model, program: Program): Terms =>
  candidates.flatMap((row) => (row.taken > 0 ? program.under(counted([row]), row.taken) : []));

/** Fortifications, boats and baggage beyond those that the player has chosen. */
export const padding = ({ candidates }: Model, program: Program): Terms =>
  candidates.filter(isPadding).flatMap((row) => program.over(counted([row]), row.taken));

/** The elements of contingents that the army does not have yet. */
export function newAllies({ candidates }: Model): Terms {
  const present = new Set(candidates.flatMap(({ offer, taken }) => (taken > 0 && offer?.contingent) || []));
  return counted(candidates.filter(({ offer }) => offer?.contingent && !present.has(offer.contingent)));
}

export function otherThan(commands: number, { candidates }: Model, program: Program): Terms {
  const generals = counted(candidates.filter(({ role }) => role));
  return program.awayFrom(generals, commands);
}

/** Whether there are troops worth keeping: those that a new army starts with are the app's choice. */
export function hasOwnChoices(army: DbmArmy): boolean {
  const { counts } = rosterOf(addCompulsory({ ...army, rows: [] }));
  return rosterOf(army).rows.some(({ id, taken }) => taken !== counts.get(id));
}

const AP_FOR_THREE_COMMANDS = 275;
const AP_FOR_FOUR_COMMANDS = 475;

/** Where the player has not said: enough generals to keep a command to about 25 elements. */
export function usualCommands({ scale, apLimit }: Pick<DbmArmy, 'scale' | 'apLimit'>): number {
  if (scale === 'condensed') return 1;
  return apLimit >= AP_FOR_FOUR_COMMANDS ? MAX_COMMANDS : MIN_COMMANDS + Number(apLimit >= AP_FOR_THREE_COMMANDS);
}
