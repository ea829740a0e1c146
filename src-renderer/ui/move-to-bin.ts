import { showToast } from './toasts';

interface Bin {
  setBinned(item: { id: string }, binned: boolean, label: string): () => void;
}

/** Deletes something from a library, and offers to undo that. `more` is a sentence to add to the message. */
export function moveToBin(library: Bin, item: { id: string }, name: string, more = ''): void {
  const restore = library.setBinned(item, true, `deleting ${name}`);
  showToast(`Moved “${name}” to the bin. ${more}`.trim(), { label: 'Undo', run: restore });
}
