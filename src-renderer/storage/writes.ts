import { BOOKKEEPING, type StoredRecord } from '@shared/backup/records';
import { database, records, type Kind } from './database';
import { storageFault } from './open-database';
import { Store } from './store';

export type SaveState = { state: 'saved' | 'saving' } | { state: 'failed'; reason: string };
export const saveState = new Store<SaveState>({ state: 'saved' });

/** Counts transactions, tried or done. It is stored with each, so that a launch can tell if a backup is due. */
export const revision = new Store(0);

interface Write {
  kind: Kind;
  id: string;
  /** Undefined deletes the record. */
  record: object | undefined;
}

/** A write stays here until it has committed, so one that fails is tried again with the next. */
const pending = new Map<string, Write>();
let running: Promise<boolean> | undefined;

async function drain(): Promise<boolean> {
  // Waiting a tick puts all that one action writes into one transaction.
  await Promise.resolve();
  try {
    while (pending.size > 0) {
      const batch = [...pending];
      revision.set(revision.get() + 1);
      await database.transaction('rw', records, () =>
        Promise.all([
          records.put(revision.get(), BOOKKEEPING.revision),
          ...batch.map(([, { kind, id, record }]) =>
            record ? records.put(record, [kind, id]) : records.delete([kind, id]),
          ),
        ]),
      );
      for (const [key, written] of batch) if (pending.get(key) === written) pending.delete(key);
    }
    saveState.set({ state: 'saved' });
    return true;
  } catch (error) {
    saveState.set({ state: 'failed', reason: storageFault(error) });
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
  // In a task of its own, so that the keystroke that caused it is answered first.
  setTimeout(() => void flush());
}

/** What is waiting to be written, which is newer than what a read would find. */
export const unwritten = (kind: Kind, id: string): Write | undefined => pending.get(`${kind}/${id}`);

export const allUnwritten = (): StoredRecord[] =>
  [...pending.values()].map(({ kind, id, record }) => [kind, id, record]);
