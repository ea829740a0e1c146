import type { Arrival } from '../import/arrival';
import { checkEntry, gameOf, type Entry } from '../import/entry';
import { listNamedBy } from '../import/named-list';
import { isStarter, type ShelvedList } from '../lists/shelf';
import type { PriceChanges } from '../troops/price-table';
import { eventRow, type EventRow, type EventTerms } from './event-table';

/** All that an entry's verdict rests on, besides the entry. */
export interface Conditions extends Omit<EventTerms, 'name'> {
  /** Those that came with the entries, then the library's. */
  lists: readonly ShelvedList[];
  prices: PriceChanges;
}

export interface Checked {
  arrival: Arrival;
  conditions: Conditions;
  entry: Entry;
  row: EventRow;
  /** The id of the list that it is held to, in place of any that it carries. */
  listId: string;
}

/** A DBM list among the files is the organiser's own copy. A DBA list is somebody's army. */
export const isEventList = ({ source }: Arrival): boolean => source.kind === 'list' && gameOf(source) === 'DBM';

export function checkForEvent(arrival: Arrival, conditions: Conditions): Checked {
  const { lists, prices, ...format } = conditions;
  // Starter lists are unofficial, so no entry is held to one unasked.
  const own = lists.filter(({ id }) => !isStarter(id));
  const listId = arrival.listId ?? listNamedBy(arrival.source, own)?.id;
  const list = lists.find(({ id }) => id === listId);
  const terms = { ...arrival.terms, ...format, lists: list && [list, ...(isStarter(listId) ? lists : own)] };
  const entry = checkEntry(arrival.source, terms, { prices });
  return { arrival, conditions, entry, row: eventRow(arrival.file, entry), listId: list?.id ?? '' };
}
