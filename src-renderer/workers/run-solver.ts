import type { Outcome, Progress } from '@shared/solver/proposal';
import type { Task } from '@shared/solver/task';
import type { SolverReply } from './solver.worker';

/** Loaded, and with nothing to do. */
let idle: Worker | undefined;

function startWorker(): Worker {
  const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => {
    if (idle === worker) idle = undefined;
  });
  return worker;
}

/** Loads the solver when the player is about to need it. */
export function warmSolver(): void {
  idle ??= startWorker();
}

/** Returns what stops the search. A busy worker cannot hear a message, so it is ended and later replaced. */
export function runSolver(
  task: Task,
  onOutcome: (outcome: Outcome) => void,
  onProgress?: (progress: Progress) => void,
): () => void {
  let worker: Worker | undefined = idle ?? startWorker();
  idle = undefined;
  const release = (reusable: boolean): void => {
    if (!worker) return;
    worker.onmessage = worker.onerror = null;
    if (reusable && !idle) idle = worker;
    else worker.terminate();
    worker = undefined;
  };
  const fail = (cause: string): void => {
    release(false);
    onOutcome({ proposals: [], explanation: { summary: 'The solver could not run:', details: [cause] } });
  };
  // A failure to load carries no message.
  worker.onerror = ({ message }) => fail(message || 'it could not be loaded');
  worker.onmessage = ({ data }: MessageEvent<SolverReply>) => {
    if ('progress' in data) return onProgress?.(data.progress);
    if ('error' in data) return fail(data.error);
    release(true);
    onOutcome(data.outcome);
  };
  worker.postMessage(task);
  return () => release(false);
}
