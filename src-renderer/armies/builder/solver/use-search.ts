import { useEffect, useRef, useState } from 'react';
import type { Outcome, Progress } from '@shared/solver/proposal';
import type { Task } from '@shared/solver/task';
import { runSolver } from '../../../workers/run-solver';

/** A search that ends sooner than this shows only its outcome, so that nothing flickers. */
const QUIET_MS = 250;

export interface SearchState extends Outcome {
  running: boolean;
  stopped?: boolean;
  stop: () => void;
}

const NOTHING_FOUND = { summary: 'The search was stopped before it had found an army.', details: [] };

/** Runs a task in the solver's worker, and again whenever it changes, so it should be memoised. */
export function useSearch(task: Task): SearchState {
  const [state, setState] = useState<Omit<SearchState, 'stop'> & { task: Task }>();
  const stopper = useRef<() => void>(undefined);
  useEffect(() => {
    let found: Progress = { proposals: [] };
    const soFar = (): Outcome['proposals'] => [...found.proposals, ...(found.latest ? [found.latest] : [])];
    let shown: Progress | undefined;
    const ticker = setInterval(() => {
      if (shown !== found) setState({ task, running: true, proposals: soFar() });
      shown = found;
    }, QUIET_MS);
    const finish = (outcome: Outcome, stopped?: boolean): void => {
      clearInterval(ticker);
      setState({ task, running: false, stopped, ...outcome });
    };
    const cancel = runSolver(task, finish, (progress) => (found = progress));
    stopper.current = () => {
      cancel();
      const proposals = soFar();
      finish({ proposals, explanation: proposals.length === 0 ? NOTHING_FOUND : undefined }, true);
    };
    return () => {
      cancel();
      clearInterval(ticker);
    };
  }, [task]);
  return { ...(state?.task === task ? state : { running: true, proposals: [] }), stop: () => stopper.current?.() };
}
