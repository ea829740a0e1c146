import { database, type TableName } from './database';
import { Store } from './store';

export type SaveState = { state: 'saved' | 'saving' } | { state: 'failed'; reason: string };
export const saveState = new Store<SaveState>({ state: 'saved' });

interface Write {
  table: TableName;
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
      await database.transaction('rw', [...new Set(batch.map(([, { table }]) => table))], () =>
        Promise.all(
          batch.map(([, { table, id, record }]) =>
            record ? database.table(table).put(record) : database.table(table).delete(id),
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

export function write(table: TableName, id: string, record: object | undefined): void {
  pending.set(`${table}/${id}`, { table, id, record });
  if (saveState.get().state === 'saved') saveState.set({ state: 'saving' });
  void flush();
}

/** What is waiting to be written, which is newer than what a read would find. */
export const unwritten = (table: TableName, id: string): Write | undefined => pending.get(`${table}/${id}`);
