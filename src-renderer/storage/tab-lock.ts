import { flush } from './writes';

const NAME = 'strategikon-library';
/** Long enough for a page that is being reloaded to let go. */
const PATIENCE_MS = 400;
const channel = new BroadcastChannel(NAME);

/** Resolves once this tab is the only one with the library open, so that two can never overwrite each other. */
export function lockLibrary(onWaiting: () => void): Promise<void> {
  const timer = setTimeout(onWaiting, PATIENCE_MS);
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(NAME, () => {
        clearTimeout(timer);
        // Reloading lets go of the lock and of all that is in memory.
        channel.onmessage = () => void flush().then((saved) => saved && location.reload());
        resolve();
        return new Promise<never>(() => undefined);
      })
      .catch(reject);
  });
}

/** Asks the tab that has the library to save and hand it over. */
export const askForLibrary = (): void => channel.postMessage('hand over');
