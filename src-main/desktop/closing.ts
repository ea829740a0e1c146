import { setTimeout } from 'node:timers/promises';

const TIME_LIMIT_MS = 10_000;

export interface ClosingSteps {
  /** Asks the window to finish saving. False means that work is unsaved. */
  finishSaving(): Promise<boolean>;
  /** Asks the player whether to close all the same. */
  confirmLoss(): Promise<boolean>;
}

/** A window that does not answer in time is let go, so that a hung page cannot block a shutdown. */
export async function mayClose(steps: ClosingSteps, timeLimitMs: number = TIME_LIMIT_MS): Promise<boolean> {
  const saved = await Promise.race([steps.finishSaving(), setTimeout(timeLimitMs, true, { ref: false })]);
  return saved || steps.confirmLoss();
}
