import { Store } from './store';
import { flush } from './writes';

const NAME = 'strategikon-library';
/** Long enough for a page that is being reloaded to let go. */
const PATIENCE_MS = 400;
const channel = new BroadcastChannel(NAME);

/** Set while another tab has the library. It refuses to hand over while it has unsaved work. */
export const otherTab = new Store<{ refused: boolean } | undefined>(undefined);

/** Resolves once this tab is the only one with the library open, so that two can never overwrite each other. */
export function lockLibrary(): Promise<void> {
  let ours = false;
  // On a busy machine the lock may only be slow to come, so ask whether it is really being waited for.
  const sayIfWaiting = async (): Promise<void> => {
    const { pending = [] } = await navigator.locks.query();
    if (!ours && pending.some(({ name }) => name === NAME)) otherTab.set({ refused: false });
  };
  const timer = setTimeout(() => void sayIfWaiting(), PATIENCE_MS);
  // A third tab goes to the back of the queue, or it would get the library in place of the one that asked.
  channel.onmessage = ({ data }) => (data === 'refused' ? otherTab.set({ refused: true }) : location.reload());
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(NAME, () => {
        ours = true;
        clearTimeout(timer);
        otherTab.set(undefined);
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
