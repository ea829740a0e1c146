import type { Collection } from '@shared/collection/collection';
import { useAwaited } from '../storage/awaited';
import { readRecord } from '../storage/database';
import { History } from '../storage/history';
import { Store, useStore } from '../storage/store';
import { write } from '../storage/writes';

const KIND = 'collection';

export const collection = new Store<Collection>({ holdings: [] });
export const collectionHistory = new History();

let loading: Promise<void> | undefined;
export const loadCollection = (): Promise<void> =>
  (loading ??= readRecord<Collection>(KIND, KIND).then((stored) => stored && collection.set(stored)));

/** Undefined until it has been read. */
export function useCollection(): Collection | undefined {
  const loaded = useAwaited(loadCollection());
  const current = useStore(collection);
  return loaded && current;
}

/** One step that can be undone. The collection must have been loaded. */
export function setCollection(label: string, after: Collection, merge?: string): void {
  const show = (version: Collection) => (): void => {
    write(KIND, KIND, version);
    collection.set(version);
  };
  collectionHistory.perform({ label, merge, undo: show(collection.get()), redo: show(after) });
}
