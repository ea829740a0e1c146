import { fingerprint } from '../../base/records';
import { FORMAT_VERSION } from '../files/file';
import { itemsOf, nameOf, nounOf, rebuild, summaryOf, type Item } from '../items';
import { keyOf, SET_ASIDE, type Changes, type SetAside, type StoredRecord } from '../records';

export function setAside(item: Item, fault: string, now: number): StoredRecord {
  const id = `${item.key}@${now}`;
  const { key, records, stuck } = item;
  const format = stuck?.format ?? FORMAT_VERSION;
  return [
    SET_ASIDE,
    id,
    { id, item: key, noun: nounOf(item), name: nameOf(item), fault, records, format } satisfies SetAside,
  ];
}

/** Makes wrong summaries again, and moves what is damaged past that out of the way. Nothing else is thrown away. */
export function mend(library: readonly StoredRecord[], now: number): Changes {
  const changes: Changes = { remove: [], put: [] };
  for (const item of itemsOf(library).values()) {
    const rebuilt = rebuild(item);
    if (!rebuilt.ok) {
      changes.remove.push(...item.records.map(keyOf));
      changes.put.push(setAside(item, rebuilt.reason, now));
      continue;
    }
    const summary = rebuilt.value.find(([kind]) => kind === item.type?.summaryKind);
    if (summary && fingerprint(summary[2]) !== fingerprint(summaryOf(item))) changes.put.push(summary);
  }
  return changes;
}
