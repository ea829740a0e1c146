import type { PendingBattle } from '../campaign-schema';
import type { LoggedRoll } from '../history-schema';
import type { ExtraChoice, Edge } from '../constants';
import type { Pledge } from './aftermath-schema';

export const pledgeKey = ({ dice }: PendingBattle): string => `${dice.turn} ${dice.subject}`;

export const anySeeded = (rolls: readonly LoggedRoll[]): boolean => rolls.some(({ typed }) => !typed);

/** A choice may be changed once the app's dice have been seen, but only for real ones. */
export const spareFault = (
  { spare: pledged }: Pledge,
  spare: [Edge, Edge],
  [edge]: LoggedRoll[],
): string | undefined =>
  pledged && pledged.join() !== spare.join() && !edge?.typed
    ? `you have already seen the app’s roll, when a 5 gave ${pledged[0]} and a 6 gave ${pledged[1]}. Choose those edges again, or roll a real die and type it in`
    : undefined;

export const choiceFault = (pledge: Pledge, choice: ExtraChoice, rolls: LoggedRoll[]): string | undefined =>
  pledge.choice && pledge.choice !== choice && anySeeded(rolls)
    ? 'you have changed the choice about the extra round since you saw the app’s dice. Change it back, or roll real dice and type them all in'
    : undefined;
