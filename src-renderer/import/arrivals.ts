import { navigate } from 'wouter/use-hash-location';
import { isListOnly, nameOf, type Arrival } from '@shared/import/arrival';
import { checkEntry, type Entry } from '@shared/import/entry';
import type { ShelvedList } from '@shared/lists/shelf';
import { plural } from '@shared/words';
import { armies } from '../storage/armies';
import { backUpBeforeImport } from '../storage/backups';
import { lists } from '../storage/lists';
import { settings } from '../storage/settings';
import { showToast } from '../ui/toasts';
import { imports } from './inboxes';

export function entryFor({ source, terms, listId }: Arrival, shelf: readonly ShelvedList[]): Entry {
  const list = shelf.find(({ id }) => id === listId);
  const { edition, prices } = settings.get();
  return checkEntry(source, { ...terms, lists: list && [list, ...shelf] }, { edition, prices });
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
