import { armyName } from '../army/army';
import { parseList } from '../lists/parse-list';
import { listSizeFault } from '../lists/text';
import { plural } from '../words';
import { draftOf, makeLine } from './draft';
import { gameOf, readingOf, type Source, type Terms } from './entry';

/** Something that has been read, and what the player has said about it since. */
export interface Arrival {
  id: string;
  file: string;
  /** Of the file's bytes, by which it is known if it is added again. */
  digest: string;
  source: Source;
  terms: Omit<Terms, 'lists'>;
  /** The list to hold it to: an id, or an empty string for none. */
  listId?: string;
}

/** A list is stored as a list, unless the player has asked for a DBA army of it. */
export const isListOnly = ({ source, listId }: Arrival): boolean => source.kind === 'list' && listId === undefined;

export function nameOf({ source, terms }: Arrival): string {
  if (source.kind === 'list') return parseList(source.text).name;
  return armyName({
    name:
      terms.name ?? (source.kind === 'army' ? source.army.name : (readingOf(source.draft).facts.name ?? source.title)),
  });
}

/** Why it cannot be added yet. A list's unread lines stay in its text, so they hold nothing up. */
export function holdUp({ source }: Arrival): string | false {
  if (source.kind === 'list') return listSizeFault(source.text) ?? false;
  const doubts = source.kind === 'roster' ? readingOf(source.draft).unread.length : 0;
  return doubts > 0 && `${plural(doubts, 'question')} to settle`;
}

export const withTerms = (arrival: Arrival, terms: Arrival['terms']): Arrival => ({
  ...arrival,
  terms: { ...arrival.terms, ...terms },
});

/** The regions and leaders of one list mean nothing in another. */
export const heldTo = (arrival: Arrival, listId: string): Arrival => ({
  ...withTerms(arrival, { choices: undefined }),
  listId,
});

/** Typed text is taken for a list if it gives limits, and the player may say otherwise. A DBA list stays one. */
export function readAs(arrival: Arrival, kind: 'army' | 'list'): Arrival {
  let { source } = arrival;
  const { title } = source;
  if (source.kind === 'roster' && kind === 'list')
    source = { kind, title, text: source.draft.map((line) => makeLine(line).replaceAll(' | ', '\t')).join('\n') };
  else if (source.kind === 'list' && kind === 'army' && gameOf(source) === 'DBM')
    source = { kind: 'roster', title, draft: draftOf(source.text), typed: true };
  return { ...arrival, source, terms: {}, listId: kind === 'army' && source.kind === 'list' ? '' : undefined };
}
