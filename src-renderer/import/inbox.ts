import type { Refusal } from '@shared/tournament/tournament-schema';
import { MAX_FILE_BYTES } from '@shared/base/files';
import { distinctLabel, labelsOf, shortPath } from '@shared/import/file-labels';
import { formatOf, isDocument, type Format } from '@shared/import/book/formats';
import type { Source } from '@shared/import/source';
import { titleOf } from '@shared/import/files/read-file';
import type { ImportItem } from '@shared/import/import-item';
import { joinBytes } from '@shared/import/files/join-bytes';
import { readAnyFile } from '@shared/stored/files/any-file';
import { fail, ok, type Result } from '@shared/base/result';
import { MAX_LIST_CHARACTERS } from '@shared/base/text';
import { plural, compareNames } from '@shared/base/words';
import { Store } from '../storage/store';
import { showToast } from '../ui/toasts';
import { holdsBook } from '../workers/book-jobs';
import { readPages } from '../workers/read-pages';

type Sources = Result<Source[]>;
/** Undefined for a file that may be a book, and so is to be read as one. */
type Read = Result<ImportItem[]> | undefined;

export interface InboxState {
  items: ImportItem[];
  refusals: Refusal[];
  progress?: { done: number; total: number };
}

const SHOW_EVERY_MS = 100;
/** Once this many are on show, the rest wait for the last file: each showing lays out the whole table again. */
const SCREENFUL = 20;
/** Reads are started this far ahead, since each is a round trip to another process. */
const READ_AHEAD = 8;
/** A text of this many bytes, opened by itself, may be a book, and would hold the window up if it were read there. */
const LONG_TEXT = 10_000;
/** What systems and Office leave in a folder. */
const LITTER = /(?:^|\/)(?:\.|~\$|thumbs\.db$|desktop\.ini$)/i;

const pathOf = ({ webkitRelativePath, name }: File): string => webkitRelativePath || name;

/** A folder lists its files in no order. */
export function inOrder(files: readonly File[]): File[] {
  return files
    .filter((file) => !LITTER.test(shortPath(pathOf(file))))
    .sort((a, b) => compareNames(pathOf(a), pathOf(b)));
}

/** Stops once past the limit. Asking a file's size instead would hold the window still while the disk is asked. */
async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of file.stream()) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_FILE_BYTES) break;
  }
  return joinBytes(chunks);
}

/** A file that cannot be read passes for text, and is refused with the others. */
export async function formatOfFile(file: File): Promise<Format> {
  const start = await file
    .slice(0, 1024)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return formatOf(file.name, new Uint8Array(start));
}

async function itemsOf(file: File, bytes: Uint8Array<ArrayBuffer>, reading: Sources | Promise<Sources>): Promise<Read> {
  const [sources, hash] = await Promise.all([
    reading,
    crypto.subtle.digest('SHA-256', bytes.subarray(0, MAX_FILE_BYTES)),
  ]);
  if (!sources.ok) return sources;
  const digest = btoa(String.fromCharCode(...new Uint8Array(hash)));
  return ok(sources.value.map((source) => ({ id: crypto.randomUUID(), file: file.name, digest, source, terms: {} })));
}

async function readDocument(file: File, stopper: AbortController): Promise<Sources> {
  const { others } = await readPages({ as: 'entry', files: [file] }, stopper);
  return others[0]?.[1] ?? ok([]);
}

const likeness = ({ digest, source }: ImportItem): string => `${source.title}/${digest}`;

/** Files that have been read, and are not in the library. */
export class Inbox extends Store<InboxState> {
  private queue = Promise.resolve();

  /** Without `takeBooks`, a book's lists are taken one by one. */
  constructor(private readonly takeBooks?: (files: readonly File[]) => Promise<void>) {
    super({ items: [], refusals: [] });
  }

  /** `already` has what is known of those that have been read before. */
  readonly addFiles = (files: readonly File[], already?: ReadonlyMap<File, Sources>): Promise<void> =>
    (this.queue = this.queue.catch(() => undefined).then(() => this.readAll(inOrder(files), already)));

  change(changed: ImportItem): void {
    this.update({ items: this.get().items.map((item) => (item.id === changed.id ? changed : item)) });
  }

  remove(gone: readonly ImportItem[]): void {
    const ids = new Set(gone.map(({ id }) => id));
    this.update({ items: this.get().items.filter(({ id }) => !ids.has(id)) });
  }

  /** Removes them, and says so with an offer to put them back where they were. */
  discard(gone: readonly ImportItem[], message: string, refused: readonly Refusal[] = []): void {
    const place = this.get().items.findIndex(({ id }) => id === gone[0]?.id);
    this.remove(gone);
    this.update({ refusals: this.get().refusals.filter((refusal) => !refused.includes(refusal)) });
    const restore = (): void => {
      const { items, refusals } = this.get();
      this.update({ items: items.toSpliced(place, 0, ...gone), refusals: [...refused, ...refusals] });
    };
    showToast(message, { label: 'Undo', run: restore });
  }

  update(changes: Partial<InboxState>): void {
    this.set({ ...this.get(), ...changes });
  }

  private async read(file: File, alone: boolean, stopper: AbortController, known?: Sources): Promise<Read> {
    const bytes = await bytesOf(file).catch(() => undefined);
    if (!bytes) return fail('it could not be read, and may be a folder');
    if (known) return itemsOf(file, bytes, known);
    // Only the start of a big file is at hand, and a Word file is known by its end.
    const isForWorker = isDocument(file.name, bytes) || /\.docx$/i.test(file.name);
    if (isForWorker) return this.takeBooks ? undefined : itemsOf(file, bytes, readDocument(file, stopper));
    if (this.takeBooks && alone && bytes.length > LONG_TEXT) return undefined;
    const sources = await readAnyFile(file.name, bytes);
    const isBook = holdsBook(sources) || (!sources.ok && bytes.length > MAX_LIST_CHARACTERS);
    return this.takeBooks && isBook ? undefined : itemsOf(file, bytes, sources);
  }

  /** A folder may be added again as late entries come in: what is here already stays, with any mending. */
  private async readAll(files: readonly File[], already?: ReadonlyMap<File, Sources>): Promise<void> {
    const known = new Set(this.get().items.map(likeness));
    const labels = labelsOf(files.map(pathOf));
    const names = new Set(labels);
    this.update({ refusals: this.get().refusals.filter(({ file }) => !names.has(file)) });
    const taken = new Set([...this.get().items, ...this.get().refusals].map(({ file }) => file));
    const claim = (label: string): string => {
      const distinct = distinctLabel(label, taken);
      taken.add(distinct);
      return distinct;
    };
    let repeats = 0;
    const items: ImportItem[] = [];
    const refusals: Refusal[] = [];
    const show = (progress?: InboxState['progress']): void => {
      const state = this.get();
      if (progress && state.items.length >= SCREENFUL) return this.update({ progress });
      this.set({
        items: [...state.items, ...items.splice(0)],
        refusals: [...state.refusals, ...refusals.splice(0)],
        progress,
      });
    };
    const [stopper, books] = [new AbortController(), [] as File[]];
    const read = (file: File): Promise<Read> => this.read(file, files.length === 1, stopper, already?.get(file));
    const reads = files.slice(0, READ_AHEAD).map(read);
    let shown = -Infinity;
    try {
      for (const [done, label] of labels.entries()) {
        if (performance.now() - shown > SHOW_EVERY_MS) {
          show({ done, total: files.length });
          shown = performance.now();
        }
        const next = files[done + READ_AHEAD];
        if (next) reads.push(read(next));
        const found = await (reads.shift() as Promise<Read>);
        if (!found) books.push(files[done] as File);
        else if (!found.ok) refusals.push({ file: claim(label), reason: found.reason });
        else if (found.value.every((item) => known.has(likeness(item)))) repeats++;
        else
          for (const item of found.value.filter((each) => !known.has(likeness(each)))) {
            // Where a file holds several, each title goes on from the file's with its sheet or its list.
            const part = item.source.title.slice(titleOf(item.file).length);
            items.push({ ...item, file: claim(`${label}${part}`) });
          }
      }
    } finally {
      show();
    }
    if (books.length > 0) void this.takeBooks?.(books);
    if (repeats > 0) showToast(`Skipped ${plural(repeats, 'file')} that you had already added.`);
  }
}
