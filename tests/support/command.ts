import { vi } from 'vitest';
import { run } from '../../src-main/cli/program';

/** Runs a command line in this process. */
export async function strategikon(...args: string[]) {
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    vi.spyOn(process[stream], 'write').mockImplementation((text) => Boolean((output[stream] += text)));
  }
  vi.spyOn(console, 'log').mockImplementation((text) => (output.stdout += `${text}\n`));
  await run(args);
  vi.restoreAllMocks();
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { ...output, status };
}
