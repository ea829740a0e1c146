import loadHighs from 'highs';
import wasmUrl from 'highs/runtime?url';
import { messageOf } from '@shared/base/result';
import { solveWith } from '@shared/solver/highs';
import type { Outcome, Progress } from '@shared/solver/proposal';
import { perform, type Task } from '@shared/solver/task';

export type SolverReply = { progress: Progress } | { outcome: Outcome } | { error: string };

const loading = loadHighs({ locateFile: () => wasmUrl }).then(solveWith);
// A failure to load is reported with the first task.
loading.catch(() => undefined);

const reply = (message: SolverReply): void => postMessage(message);

async function answer(task: Task): Promise<void> {
  try {
    reply({ outcome: perform({ solve: await loading, onProgress: (progress) => reply({ progress }) }, task) });
  } catch (error) {
    reply({ error: messageOf(error) });
  }
}

addEventListener('message', (event: MessageEvent<Task>) => void answer(event.data));
