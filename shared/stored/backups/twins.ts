import { groupBy } from '../../base/arrays';
import { fingerprint } from '../../base/records';
import { TOURNAMENT } from '../../tournament/stored-tournament';
import { documentOf, filingOf, type Item } from '../items';
import { ARMIES } from '../kinds/armies';

type Items = ReadonlyMap<string, Item>;

/** What was passed on as a file has another id, but is still the same one. */
const likeness = (item: Item): string | undefined =>
  fingerprint([item.type?.kind, { ...(documentOf(item) as object), id: '' }]);

/**
 * The library's items that are just like a file's but for their ids, by the key of the file's. Each stands in for one
 * item only, and never for one that the file has under its own id: two alike may be meant.
 */
export function twinsOf(offered: Items, held: Items, kind?: string): Map<string, Item> {
  const alone = (items: Items, others: Items): Item[] =>
    [...items.values()].filter(
      ({ key, type }) => type?.summaryKind && type.kind === (kind ?? type.kind) && !others.has(key),
    );
  const spare = groupBy(
    alone(held, offered).filter((own) => !filingOf(own).binned),
    likeness,
  );
  const twins = new Map<string, Item>();
  for (const item of spare.size > 0 ? alone(offered, held) : []) {
    const twin = spare.get(likeness(item))?.shift();
    if (twin) twins.set(item.key, twin);
  }
  return twins;
}

function relink(value: unknown, ids: ReadonlyMap<unknown, string>): unknown {
  if (!value || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((part) => relink(part, ids));
  const link = 'text' in value ? 'id' : 'listId';
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, key === link ? (ids.get(part) ?? part) : relink(part, ids)]),
  );
}

/** Points an army, or a tournament's entries, at other ids for its lists. */
export const withListIds = (item: Item, ids: ReadonlyMap<string, string>): Item =>
  ids.size > 0 && (item.type?.kind === ARMIES.kind || item.type?.kind === TOURNAMENT)
    ? { ...item, records: item.records.map(([kind, id, value]) => [kind, id, relink(value, ids)]) }
    : item;
