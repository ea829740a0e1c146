import type { Text } from '@codemirror/state';
import { holdBack } from '../storage/writes';

const PAUSE_MS = 250;
const LONGEST_HOLD_MS = 1000;

/**
 * Storing a list reads all of it again, which a long one would make felt at each key. So typing is passed on at a
 * pause or a flush, and until then the window does not say that all is saved.
 */
export class HeldTyping {
  private held: { text: Text; since: number; endHold: () => void } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `store` must write to the database. */
  constructor(private readonly store: (text: string) => void) {}

  hold(text: Text): void {
    const now = performance.now();
    this.held = { ...(this.held ?? { since: now, endHold: holdBack(this.release) }), text };
    clearTimeout(this.timer);
    this.timer = setTimeout(this.release, Math.min(PAUSE_MS, this.held.since + LONGEST_HOLD_MS - now));
  }

  /** Passes on what is held, if anything is. */
  readonly release = (): void => {
    if (!this.held) return;
    clearTimeout(this.timer);
    const { text, endHold } = this.held;
    this.held = undefined;
    endHold();
    this.store(text.toString());
  };
}
