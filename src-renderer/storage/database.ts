import Dexie from 'dexie';
import { FORMAT_VERSION } from '@shared/formats/file';

/** What a record is, such as `armies` or `armySummaries`. Kinds are part of the stored format: never rename one. */
export type Kind = string;

// The name is part of where the data lives: it must never change.
export const database = new Dexie('strategikon', { chromeTransactionDurability: 'strict' });
// One table, keyed by kind and id, so that a new kind needs no upgrade and a backup cannot miss one.
database.version(1).stores({ records: '' });
export const records = database.table<unknown, [Kind, string]>('records');

export const readRecord = <T>(kind: Kind, id: string): Promise<T | undefined> =>
  records.get([kind, id]) as Promise<T | undefined>;

/** In the order of their ids, and only those whose ids start with `prefix`. */
export const readRecords = <T>(kind: Kind, prefix = ''): Promise<T[]> =>
  records
    .where(':id')
    .between([kind, prefix], [kind, `${prefix}\uffff`])
    .toArray() as Promise<T[]>;

/** Dexie lets old code open a newer database, so we keep and check a version of our own. */
export async function checkFormat(): Promise<void> {
  const format = await readRecord<{ version: number }>('settings', 'format');
  if (!format) await records.put({ version: FORMAT_VERSION }, ['settings', 'format']);
  else if (format.version > FORMAT_VERSION) {
    throw new Error(`It was saved by a newer Strategikon (format ${format.version}). Update the app to open it.`);
  }
}
