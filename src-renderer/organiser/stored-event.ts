import { USUAL_AP } from '@shared/army/army';
import { partId } from '@shared/backup/records';
import type { EventTerms } from '@shared/event/event-table';
import { EVENT, EVENT_ENTRIES, type StoredEvent } from '@shared/event/stored-event';
import type { Arrival } from '@shared/import/arrival';
import { Inbox } from '../import/inbox';
import { readRecord, readRecords } from '../storage/database';
import { settings } from '../storage/settings';
import { Store } from '../storage/store';
import { write } from '../storage/writes';

/** Neither may be changed until `loadEvent` has resolved. From then on every change is stored. */
export const entries = new Inbox();
export const eventTerms = new Store<EventTerms>({
  name: '',
  apLimit: USUAL_AP.normal,
  edition: settings.get().edition,
  scale: 'normal',
});

function keepStored(): void {
  let [stored, storedTerms] = [entries.get(), eventTerms.get()];
  const store = (): void => {
    const [{ arrivals, refusals }, terms] = [entries.get(), eventTerms.get()];
    if (arrivals === stored.arrivals && refusals === stored.refusals && terms === storedTerms) return;
    const gone = new Map(stored.arrivals.map((arrival) => [arrival.id, arrival]));
    for (const arrival of arrivals) {
      if (gone.get(arrival.id) !== arrival) write(EVENT_ENTRIES, partId(EVENT, arrival.id), arrival);
      gone.delete(arrival.id);
    }
    for (const id of gone.keys()) write(EVENT_ENTRIES, partId(EVENT, id), undefined);
    write(EVENT, EVENT, { terms, refusals, entries: arrivals.map(({ id }) => id) } satisfies StoredEvent);
    [stored, storedTerms] = [entries.get(), terms];
  };
  entries.subscribe(store);
  eventTerms.subscribe(store);
}

async function load(): Promise<void> {
  const [event, found] = await Promise.all([
    readRecord<StoredEvent>(EVENT, EVENT),
    readRecords<Arrival>(EVENT_ENTRIES),
  ]);
  const byId = new Map(found.map((arrival) => [arrival.id, arrival]));
  if (event) {
    eventTerms.set(event.terms);
    entries.set({ arrivals: event.entries.flatMap((id) => byId.get(id) ?? []), refusals: event.refusals });
  }
  keepStored();
}

let loading: Promise<void> | undefined;
export const loadEvent = (): Promise<void> => (loading ??= load());
