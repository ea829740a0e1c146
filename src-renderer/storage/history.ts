import { Store } from './store';

const MOST_STEPS = 200;
/** Keystrokes in one field that come closer together than this are undone together. */
const MERGE_MS = 1500;

export interface Step {
  /** Completes "Undo …". */
  label: string;
  undo: () => void;
  redo: () => void;
  /** Names the field or cell that is being typed in. */
  merge?: string;
}

/** What can be undone and redone on one screen. */
export class History {
  readonly labels = new Store<{ undo?: string; redo?: string }>({});
  private readonly done: Step[] = [];
  private undone: Step[] = [];
  private lastAt = -Infinity;

  /** Carries out a step and remembers it. */
  perform(step: Step): void {
    const last = this.done.at(-1);
    if (last && step.merge !== undefined && step.merge === last.merge && performance.now() - this.lastAt < MERGE_MS) {
      last.redo = step.redo;
    } else if (this.done.push(step) > MOST_STEPS) this.done.shift();
    this.undone = [];
    step.redo();
    this.announce(performance.now());
  }

  readonly undo = (): void => this.move(this.done, this.undone)?.undo();
  readonly redo = (): void => this.move(this.undone, this.done)?.redo();

  private move(from: Step[], to: Step[]): Step | undefined {
    const step = from.pop();
    if (step) to.push(step);
    this.announce(-Infinity);
    return step;
  }

  private announce(at: number): void {
    this.lastAt = at;
    this.labels.set({ undo: this.done.at(-1)?.label, redo: this.undone.at(-1)?.label });
  }
}
