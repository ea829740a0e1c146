import { database, records, type Kind } from './database';
import { Store } from './store';

export type SaveState = { state: 'saved' | 'saving' } | { state: 'failed'; reason: string };
export const saveState = new Store<SaveState>({ state: 'saved' });

interface Write {
  kind: Kind;
  id: string;
  /** Undefined deletes the record. */
  record: object | undefined;
}

/** A write stays here until it has committed, so one that fails is tried again with the next. */
const pending = new Map<string, Write>();
let running: Promise<boolean> | undefined;

function reasonOf(error: unknown): string {
  const { name, message, inner } = error as { name?: string; message?: string; inner?: Error };
  return [name, inner?.name].includes('QuotaExceededError') ? 'the disk is full' : (message ?? String(error));
}

async function drain(): Promise<boolean> {
  // Waiting a tick puts all that one action writes into one transaction.
  await Promise.resolve();
  try {
    while (pending.size > 0) {
      const batch = [...pending];
      await database.transaction('rw', records, () =>
        Promise.all(
          batch.map(([, { kind, id, record }]) =>
            record ? records.put(record, [kind, id]) : records.delete([kind, id]),
          ),
        ),
      );
      for (const [key, written] of batch) if (pending.get(key) === written) pending.delete(key);
    }
    saveState.set({ state: 'saved' });
    return true;
  } catch (error) {
    saveState.set({ state: 'failed', reason: reasonOf(error) });
    return false;
  } finally {
    running = undefined;
  }
}

/** Resolves to whether everything is now on disk. */
export const flush = (): Promise<boolean> => (running ??= drain());

export function write(kind: Kind, id: string, record: object | undefined): void {
  pending.set(`${kind}/${id}`, { kind, id, record });
  if (saveState.get().state === 'saved') saveState.set({ state: 'saving' });
  void flush();
}

/** What is waiting to be written, which is newer than what a read would find. */
export const unwritten = (kind: Kind, id: string): Write | undefined => pending.get(`${kind}/${id}`);
