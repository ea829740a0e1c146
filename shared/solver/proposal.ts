import type { DbmArmy } from '../army/army';
import { reviewArmy } from '../army/review';
import { raiseBreakPoints } from './break-points';
import { draft, withPlacings } from './draft';
import { explain, GAVE_UP, type Explanation } from './explain';
import { isLocked } from './locks';
import { selectionOf, type Model } from './model';
import type { Solve, Values } from './program';
import type { Search } from './search';
import { FEW_ALLIES_TRIED } from './shortlist';
import { faultsIn } from '../army/finding';

export interface Proposal {
  title: string;
  army: DbmArmy;
  /** What it achieves: "24 mounted elements". */
  merit: string;
  /** That no army does better. Never set without a proof. */
  best: boolean;
  /** Why it is not called the best. */
  caveat?: string;
}

/** What can be said of an army before its search has ended. */
export type Sketch = Pick<Proposal, 'title' | 'army' | 'merit'>;

export interface Outcome {
  proposals: Proposal[];
  /** Given when there are none. */
  explanation?: Explanation;
}

/** What a search has so far, and all that is left of it if it is stopped. */
export interface Progress {
  proposals: Proposal[];
  /** The best yet for the proposal that is being worked on. */
  latest?: Proposal;
}

export interface Solver {
  solve: Solve;
  onProgress?: (progress: Progress) => void;
}

export const UNFINISHED = 'The search did not finish, so there may be a better army';

export const refused = (explanation: Explanation): Outcome => ({ proposals: [], explanation });

export function impossible({ solve }: Solver, model: Model, search: Search): Outcome {
  const { summary, details } = search.proved ? explain(solve, model) : GAVE_UP;
  return refused({ summary, details: model.partial ? [...details, FEW_ALLIES_TRIED] : details });
}

/** A solution as an army. `afresh` lets unlocked troops change commands. Without `solve`, break points are left to chance. */
export function armyOf(model: Model, values: Values, afresh: boolean, solve?: Solve): DbmArmy {
  const { roster, candidates } = model;
  const drafted = draft(roster, candidates, selectionOf(model, values), afresh);
  const raised = solve && raiseBreakPoints(solve, drafted, ({ row }) => !afresh || isLocked(roster.army, row.id));
  return withPlacings(roster.army, raised?.placings ?? drafted);
}

export const isLegal = ({ army }: Proposal): boolean => reviewArmy(army).verdict.legal;

/** The checker is the judge: what it does not pass is not offered. */
export function judged(proposals: readonly Proposal[]): Outcome {
  const [first] = proposals;
  if (!first || proposals.some(isLegal)) return { proposals: proposals.filter(isLegal) };
  const faults = faultsIn(reviewArmy(first.army).findings);
  return refused({
    summary: 'You will need to put these right yourself:',
    details: faults.map(({ message }) => message),
  });
}

/** Reports each better solution of an unfinished search. It is called from within the solver, so cannot use it. */
export const reporter =
  ({ onProgress }: Solver, proposals: readonly Proposal[], propose: (values: Values) => Sketch) =>
  (values: Values): void => {
    if (!onProgress) return;
    const latest = { ...propose(values), best: false, caveat: UNFINISHED };
    if (isLegal(latest)) onProgress({ proposals: proposals.filter(isLegal), latest });
  };
