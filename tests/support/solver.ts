import loadHighs from 'highs';
import type { DbmArmy } from '../../shared/army/army';
import { USUAL_AP } from '../../shared/army/army';
import { complete, type Wishes } from '../../shared/solver/complete';
import { solveWith } from '../../shared/solver/highs';
import { toggleLock } from '../../shared/solver/locks';
import type { Outcome } from '../../shared/solver/proposal';
import { resize } from '../../shared/solver/resize';
import { offerOf } from './armies';

export const solver = { solve: solveWith(await loadHighs()) };

export function first({ proposals, explanation }: Outcome) {
  if (!proposals[0]) throw new Error(`No army: ${JSON.stringify(explanation)}`);
  return proposals[0];
}

export const completion = (army: DbmArmy, wishes: Partial<Wishes> = {}) =>
  complete(solver, army, { aims: ['balanced'], ...wishes });

export const completed = (army: DbmArmy, wishes?: Partial<Wishes>) => first(completion(army, wishes)).army;

export const rescaled = (army: DbmArmy, scale: DbmArmy['scale']) =>
  first(resize(solver, army, { scale, edition: army.edition, apLimit: USUAL_AP[scale] })).army;

export const lock = (army: DbmArmy, ...names: string[]) =>
  names.reduce((current, name) => toggleLock(current, offerOf(current, name).option.id), army);
