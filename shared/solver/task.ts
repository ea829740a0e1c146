import type { DbmArmy } from '../army/army';
import { reviewArmy } from '../army/review';
import type { Stock } from '../collection/collection';
import { toHalves } from '../troops/halves';
import { arrange } from './arrange';
import { complete, quickOpponent, type Wishes } from './complete';
import { isSameFormat, type Format } from './format';
import { repair } from './repair';
import type { Outcome, Solver } from './proposal';
import { resize } from './resize';

/** Plain data, so that it can cross to a worker. */
export type Task = { army: DbmArmy } & (
  | { kind: 'complete'; wishes: Wishes }
  | { kind: 'repair'; format: Format; stock?: readonly Stock[] }
  | { kind: 'arrange' }
  | { kind: 'opponent'; seed: string }
);

/** At another scale only proportion makes sense. At another limit the player has the choice of both. */
function repairTo(solver: Solver, army: DbmArmy, format: Format, stock?: readonly Stock[]): Outcome {
  if (format.scale !== army.scale) return resize(solver, army, format, stock);
  const moved = { ...army, ...format };
  const smallest = repair(solver, moved, stock);
  const overspent = reviewArmy(moved).totals.ap > toHalves(format.apLimit);
  if (smallest.explanation || (isSameFormat(format, army) && !overspent)) return smallest;
  const { proposals } = smallest;
  solver.onProgress?.({ proposals });
  const onProgress: Solver['onProgress'] = ({ latest }) => solver.onProgress?.({ proposals, latest });
  return { proposals: [...proposals, ...resize({ ...solver, onProgress }, army, format, stock).proposals] };
}

export function perform(solver: Solver, task: Task): Outcome {
  switch (task.kind) {
    case 'complete':
      return complete(solver, task.army, task.wishes);
    case 'repair':
      return repairTo(solver, task.army, task.format, task.stock);
    case 'arrange':
      return arrange(solver, task.army);
    case 'opponent':
      return quickOpponent(solver, task.army, task.seed);
  }
}
