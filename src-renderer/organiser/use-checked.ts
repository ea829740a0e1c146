import { useMemo } from 'react';
import { USUAL_AP } from '@shared/army/army';
import { eventRow, listNamedBy, type EventRow, type EventTerms } from '@shared/event/event-table';
import { checkEntry, gameOf, type Entry } from '@shared/import/entry';
import { parseList } from '@shared/lists/parse-list';
import { isStarter, shelve, type ShelvedList } from '@shared/lists/shelf';
import type { Arrival } from '../import/inbox';
import { settings } from '../storage/settings';
import { Store } from '../storage/store';

export const eventTerms = new Store<EventTerms>({
  name: '',
  apLimit: USUAL_AP.normal,
  edition: settings.get().edition,
  scale: 'normal',
});

export interface Checked {
  arrival: Arrival;
  entry: Entry;
  row: EventRow;
  /** The id of the list that it is held to, in place of any that it carries. */
  listId: string;
}

/** A DBM list among the files is the organiser's own copy. A DBA list is somebody's army. */
export const isEventList = ({ source }: Arrival): boolean => source.kind === 'list' && gameOf(source) === 'DBM';

/** The lists that came with the entries, then the library's. The same array for as long as those stay the same. */
export function useEventLists(arrivals: readonly Arrival[], shelf: readonly ShelvedList[] | undefined): ShelvedList[] {
  const given = JSON.stringify(
    arrivals.filter(isEventList).map(({ id, source }) => [id, 'text' in source && source.text]),
  );
  return useMemo(
    () => [
      ...(JSON.parse(given) as [string, string][]).map(([id, text]) => shelve(id, text, parseList(text))),
      ...(shelf ?? []),
    ],
    [given, shelf],
  );
}

const known = new WeakMap<Arrival, { key: string; lists: readonly ShelvedList[]; checked: Checked }>();

/** An entry is checked again only when it, the event's terms or the lists have changed. */
export function check(
  arrival: Arrival,
  { apLimit, edition, scale }: EventTerms,
  lists: readonly ShelvedList[],
): Checked {
  const key = `${apLimit} ${edition} ${scale}`;
  const last = known.get(arrival);
  if (last?.key === key && last.lists === lists) return last.checked;
  // Starter lists are unofficial, so no entry is held to one unasked.
  const listId =
    arrival.listId ??
    listNamedBy(
      arrival.source,
      lists.filter(({ id }) => !isStarter(id)),
    )?.id;
  const list = lists.find(({ id }) => id === listId);
  const allies = isStarter(listId) ? lists : lists.filter(({ id }) => !isStarter(id));
  const terms = { ...arrival.terms, apLimit, edition, scale, lists: list && [list, ...allies] };
  const entry = checkEntry(arrival.source, terms, { prices: settings.get().prices });
  const checked = { arrival, entry, row: eventRow(arrival.file, entry), listId: list?.id ?? '' };
  known.set(arrival, { key, lists, checked });
  return checked;
}
