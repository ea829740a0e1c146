import { fingerprint } from '../../base/records';
import { isAhead } from '../filing';
import { contentOf, documentOf, faultOf, filingOf, itemsOf, nameOf, nounOf, type Item } from '../items';
import { ITEM_KINDS } from '../kinds/all';
import { LISTS } from '../kinds/lists';
import { currentItems } from '../migrations/library';
import { keyText, type LibraryContent, type StoredRecord } from '../records';
import { twinsOf, withListIds } from './twins';

/**
 * How a file's item stands to the library's. `conflict` is for one that both have changed, `adds` for one that can be
 * combined with ours, and `differs` for one of which nothing tells which is later.
 */
export type Standing =
  'missing' | 'binned' | 'newer' | 'older' | 'conflict' | 'adds' | 'differs' | 'mends' | 'same' | 'damaged';

export interface Match {
  item: Item;
  /** What the library has under the same key. */
  own?: Item;
  standing: Standing;
  fault?: string;
}

export interface Offered extends Pick<Match, 'standing' | 'fault'> {
  key: string;
  noun: string;
  nouns: string;
  name: string;
  updatedAt: number;
  binned: boolean;
  /** The library has something under this key, which taking the item would replace. */
  replaces: boolean;
}

const contentPrint = (item: Item): string | undefined =>
  fingerprint(Object.fromEntries(contentOf(item).map((record) => [keyText(record), record[2]])));

export function absentRecords(item: Item, own: Item | undefined): StoredRecord[] {
  const held = new Set(own?.records.map(keyText));
  return item.records.filter((record) => !held.has(keyText(record)));
}

export const combined = (item: Item, own: Item): unknown =>
  item.type?.combine?.(documentOf(own), documentOf(item)) ?? documentOf(own);

function standingTo(item: Item, own: Item, isForeign: boolean): Standing {
  if (!item.type) return absentRecords(item, own).length > 0 ? 'missing' : 'same';
  const [theirs, ours] = [filingOf(item), filingOf(own)];
  if (contentPrint(item) === contentPrint(own)) return ours.binned && !theirs.binned ? 'binned' : 'same';
  if (faultOf(own)) return 'mends';
  // The library's own backup is not combined with it: what only that has was deleted.
  if (!item.type.summaryKind)
    return isForeign && fingerprint(combined(item, own)) !== fingerprint(combined(own, own)) ? 'adds' : 'differs';
  if (isAhead(theirs, ours)) return isAhead(ours, theirs) ? 'conflict' : 'newer';
  if (isAhead(ours, theirs)) return 'older';
  return theirs.updatedAt === ours.updatedAt ? 'differs' : 'conflict';
}

/** Each item of a file, brought up to date and pointed at the library's lists, beside what the library has. */
export function matchItems(file: LibraryContent, library: LibraryContent): Match[] {
  const [offered, held] = [currentItems(file), itemsOf(library.records)];
  const listIds = new Map(
    [...twinsOf(offered, held, LISTS.kind)].map(([key, { id }]) => [offered.get(key)?.id ?? '', id]),
  );
  for (const item of offered.values()) offered.set(item.key, withListIds(item, listIds));
  const twins = twinsOf(offered, held);
  return [...offered.values()].map((item) => {
    const [own, fault] = [held.get(item.key), faultOf(item)];
    if (fault) return { item, own, fault, standing: 'damaged' };
    if (own) return { item, own, standing: standingTo(item, own, file.id !== library.id) };
    return { item, standing: twins.has(item.key) ? 'same' : 'missing' };
  });
}

/** What a file holds, for the player to choose from. */
export function compareLibraries(file: LibraryContent, library: LibraryContent): Offered[] {
  const rank = ({ type }: Item): number => (type ? ITEM_KINDS.indexOf(type) : ITEM_KINDS.length);
  return matchItems(file, library)
    .map(({ item, own, standing, fault }) => {
      const { updatedAt, binned = false } = filingOf(item);
      const words = { noun: nounOf(item), nouns: item.type?.nouns ?? nounOf(item), name: nameOf(item) };
      const replaces = Boolean(own && item.type) && standing !== 'conflict' && standing !== 'adds';
      return { row: { key: item.key, ...words, updatedAt, binned, standing, replaces, fault }, rank: rank(item) };
    })
    .sort((a, b) => a.rank - b.rank || b.row.updatedAt - a.row.updatedAt)
    .map(({ row }) => row);
}
