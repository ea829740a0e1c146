import type { EventTerms, Refusal } from './event-table';

/** The kind and id of the organiser's table. Each entry is a record of its own, so that mending one writes no other. */
export const EVENT = 'event';
export const EVENT_ENTRIES = 'eventEntries';

export interface StoredEvent {
  terms: EventTerms;
  /** The ids of its entries, in the table's order. */
  entries: string[];
  refusals: Refusal[];
}
