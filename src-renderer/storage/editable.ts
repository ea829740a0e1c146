import { History } from './history';
import { Store } from './store';

/** Changes a document as one step that can be undone. `merge` joins the keystrokes of one field. */
export type Edit<T> = (label: string, change: (current: T) => T, merge?: string) => void;

export interface OpenDocument<T> {
  store: Store<T>;
  history: History;
  edit: Edit<T>;
}

export function editable<T>(document: T, save: (version: T) => void): OpenDocument<T> {
  const store = new Store(document);
  const history = new History();
  const show = (version: T) => (): void => {
    save(version);
    store.set(version);
  };
  const edit: Edit<T> = (label, change, merge) => {
    const before = store.get();
    const after = change(before);
    if (after !== before) history.perform({ label, merge, undo: show(before), redo: show(after) });
  };
  return { store, history, edit };
}
