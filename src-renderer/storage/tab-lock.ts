import { flush } from './writes';

const NAME = 'strategikon-library';
/** Long enough for a page that is being reloaded to let go. */
const PATIENCE_MS = 400;
const channel = new BroadcastChannel(NAME);

/**
 * Resolves once this tab is the only one with the library open, so that two can never overwrite each other.
 * `onWaiting` is told whether the other tab has refused to hand over, which it does while it has unsaved work.
 */
export function lockLibrary(onWaiting: (refused: boolean) => void): Promise<void> {
  const timer = setTimeout(() => onWaiting(false), PATIENCE_MS);
  // A third tab goes to the back of the queue, or it would get the library in place of the one that asked.
  channel.onmessage = ({ data }) => (data === 'refused' ? onWaiting(true) : location.reload());
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(NAME, () => {
        clearTimeout(timer);
        // Reloading lets go of the lock and of all that is in memory.
        channel.onmessage = () =>
          void flush().then((saved) => (saved ? location.reload() : channel.postMessage('refused')));
        resolve();
        return new Promise<never>(() => undefined);
      })
      .catch(reject);
  });
}

/** Asks the tab that has the library to save and hand it over. */
export const askForLibrary = (): void => channel.postMessage('hand over');
