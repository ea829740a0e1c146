import { plural } from '../../base/words';
import { makeClass, ROLE_NAMES, type Role, type Troop } from '../../troops/troop';

/** An answer that a question offers. Only its id is stored, so the wording is free to change. */
export interface Choice {
  id: string;
  label: string;
}

/** Stops a row of troops from being read, and gives the answers that would settle it. */
export class Question extends Error {
  constructor(
    reason: string,
    readonly choices: Choice[] = [],
  ) {
    super(reason);
  }
}

export const COUNTED: Choice = { id: 'counted', label: 'Count them' };
export const LEFT_OUT: Choice = { id: 'left-out', label: 'Leave them out' };
export const GENERAL_AMONG: Choice = { id: 'general-among', label: 'One of them is the general' };
export const GENERAL_BESIDES: Choice = { id: 'general-besides', label: 'The general is one more' };
export const NO_GENERAL: Choice = { id: 'no-general', label: 'Not generals' };
export const MOUNTED: Choice = { id: 'mounted', label: 'Mounted infantry' };
export const CHARIOTS: Choice = { id: 'chariots', label: 'Chariots' };
export const ONLY_A_NAME: Choice = { id: 'only-a-name', label: 'It is only their name' };

export const roleChoice = (role: Role): Choice => ({ id: `role-${role}`, label: ROLE_NAMES[role] });

export const countChoice = (count: number): Choice => ({ id: `count-${count}`, label: plural(count, 'element') });
export const pairsChoice = (pairs: number): Choice => ({
  id: `pairs-${pairs}`,
  label: `${plural(pairs, 'double base')} (${pairs * 2} elements)`,
});
export const classChoice = (troop: Troop): Choice => ({ id: makeClass(troop), label: makeClass(troop) });
