import { gunzipSync, gzipSync } from 'node:zlib';
import { itemsOf, rebuild } from '../../shared/backup/items';
import { libraryLines, parseLibrary, type LibraryHeader } from '../../shared/backup/library-file';
import type { StoredRecord } from '../../shared/backup/records';

/** The records of one item, with its summary. */
export function filed(kind: string, summaryKind: string, value: { id: string }, filing: object = { updatedAt: 1000 }) {
  const [item] = itemsOf([
    [kind, value.id, value],
    [summaryKind, value.id, filing],
  ]).values();
  const rebuilt = rebuild(item!);
  if (!rebuilt.ok) throw new Error(rebuilt.reason);
  return rebuilt.value;
}

export const filedList = (id: string, name: string, filing?: object) =>
  filed('lists', 'listSummaries', { id, text: `${name}\nC-in-C - Irr Cv (O) 1` } as { id: string }, filing);

export function libraryBytes(records: StoredRecord[], header: Partial<LibraryHeader> = {}, version?: number) {
  const whole: LibraryHeader = {
    id: '0123abcd',
    revision: 1,
    madeAt: Date.UTC(2026, 0, 1),
    reason: 'changes',
    items: itemsOf(records).size,
    damaged: false,
    records: records.length,
    ...header,
  };
  return gzipSync([...libraryLines({ header: whole, records }, version)].join(''));
}

export function readLibrary(bytes: Uint8Array) {
  const read = parseLibrary(gunzipSync(bytes).toString());
  if (!read.ok) throw new Error(read.reason);
  return read.value;
}
