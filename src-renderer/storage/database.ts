import Dexie from 'dexie';
import { FORMAT_VERSION } from '@shared/formats/file';

/** Every table is keyed by `id`. Each kind of document has a second table of summaries, which libraries list. */
export const TABLES = ['settings', 'armies', 'armySummaries', 'lists', 'listSummaries'] as const;
export type TableName = (typeof TABLES)[number];

// The name is part of where the data lives: it must never change.
export const database = new Dexie('strategikon', { chromeTransactionDurability: 'strict' });
database.version(1).stores(Object.fromEntries(TABLES.map((table) => [table, 'id'])));

export const readRecord = <T>(table: TableName, id: string): Promise<T | undefined> =>
  database.table<T, string>(table).get(id);
export const readTable = <T>(table: TableName): Promise<T[]> => database.table<T, string>(table).toArray();

/** Dexie lets old code open a newer database, so we keep and check a version of our own. */
export async function checkFormat(): Promise<void> {
  const format = await readRecord<{ version: number }>('settings', 'format');
  if (!format) await database.table('settings').put({ id: 'format', version: FORMAT_VERSION });
  else if (format.version > FORMAT_VERSION) {
    throw new Error(`It was saved by a newer Strategikon (format ${format.version}). Update the app to open it.`);
  }
}
