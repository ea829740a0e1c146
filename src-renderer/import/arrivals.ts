import { navigate } from 'wouter/use-hash-location';
import { armyName } from '@shared/army/army';
import { checkEntry, readingOf, type Entry } from '@shared/import/entry';
import { parseList } from '@shared/lists/parse-list';
import type { ShelvedList } from '@shared/lists/shelf';
import { listSizeFault } from '@shared/lists/text';
import { plural } from '@shared/words';
import { armies } from '../storage/armies';
import { backUpBeforeImport } from '../storage/backups';
import { lists } from '../storage/lists';
import { settings } from '../storage/settings';
import { showToast } from '../ui/toasts';
import type { Arrival } from './inbox';
import { imports } from './inboxes';

/** A list is stored as a list, unless the player has asked for a DBA army of it. */
export const isListOnly = ({ source, listId }: Arrival): boolean => source.kind === 'list' && listId === undefined;

export function entryFor({ source, terms, listId }: Arrival, shelf: readonly ShelvedList[]): Entry {
  const list = shelf.find(({ id }) => id === listId);
  const { edition, prices } = settings.get();
  return checkEntry(source, { ...terms, lists: list && [list, ...shelf] }, { edition, prices });
}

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

function store(arrival: Arrival, shelf: readonly ShelvedList[]): string {
  const { id, source } = arrival;
  if (source.kind === 'list' && isListOnly(arrival)) {
    lists.add({ id, text: source.text });
    return `/lists/${id}`;
  }
  armies.add({ ...entryFor(arrival, shelf).army, id });
  return `/armies/${id}`;
}

/** Stores them, and once nothing is left to look at, shows what was stored. */
export async function addToLibrary(ready: readonly Arrival[], shelf: readonly ShelvedList[]): Promise<void> {
  await backUpBeforeImport(ready.length);
  const paths = ready.map((arrival) => store(arrival, shelf));
  imports.remove(ready);
  const [first] = ready;
  const listCount = ready.filter(isListOnly).length;
  const counts = [
    ready.length > listCount && plural(ready.length - listCount, 'army', 'armies'),
    listCount > 0 && plural(listCount, 'list'),
  ];
  showToast(`Added ${first && ready.length === 1 ? `“${nameOf(first)}”` : counts.filter(Boolean).join(' and ')}.`);
  const { arrivals, refusals, progress } = imports.get();
  if (arrivals.length + refusals.length > 0 || progress) return;
  navigate(paths.length === 1 ? (paths[0] ?? '') : listCount === ready.length ? '/lists' : '/armies');
}
