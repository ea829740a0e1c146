import type { Refusal } from '@shared/event/event-table';
import { MAX_FILE_BYTES } from '@shared/formats/file';
import type { Source, Terms } from '@shared/import/entry';
import { joinBytes } from '@shared/import/join-bytes';
import { readFile } from '@shared/import/read-file';
import { fail, type Result } from '@shared/result';
import { Store } from '../storage/store';

/** Something that has been read, and what the player has said about it since. */
export interface Arrival {
  id: string;
  file: string;
  source: Source;
  terms: Omit<Terms, 'lists'>;
  /** The list to hold it to: an id, or an empty string for none. */
  listId?: string;
}

export interface InboxState {
  arrivals: Arrival[];
  refusals: Refusal[];
  progress?: { done: number; total: number };
}

const SHOW_EVERY_MS = 100;
/** Once this many are on show, the rest wait for the last file: each showing lays out the whole table again. */
const SCREENFUL = 20;
/** What systems and Office leave in a folder. */
const LITTER = /^(?:\.|~\$|thumbs\.db$|desktop\.ini$)/i;

/** Stops once past the limit. Asking a file's size instead would hold the window still while the disk is asked. */
async function bytesOf(file: File): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of file.stream()) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_FILE_BYTES) break;
  }
  return joinBytes(chunks);
}

async function read(file: File): Promise<Result<Source[]>> {
  const bytes = await bytesOf(file).catch(() => undefined);
  return bytes ? readFile(file.name, bytes) : fail('it could not be read, and may be a folder');
}

/** Files that have been read and not stored. It lasts until the window is closed. */
export class Inbox extends Store<InboxState> {
  private queue = Promise.resolve();

  constructor() {
    super({ arrivals: [], refusals: [] });
  }

  readonly addFiles = (files: readonly File[]): Promise<void> =>
    (this.queue = this.queue
      .catch(() => undefined)
      .then(() => this.readAll(files.filter(({ name }) => !LITTER.test(name)))));

  change(changed: Arrival): void {
    this.update({ arrivals: this.get().arrivals.map((arrival) => (arrival.id === changed.id ? changed : arrival)) });
  }

  remove(gone: readonly Arrival[]): void {
    const ids = new Set(gone.map(({ id }) => id));
    this.update({ arrivals: this.get().arrivals.filter(({ id }) => !ids.has(id)) });
  }

  update(changes: Partial<InboxState>): void {
    this.set({ ...this.get(), ...changes });
  }

  private async readAll(files: readonly File[]): Promise<void> {
    const arrivals: Arrival[] = [];
    const refusals: Refusal[] = [];
    const show = (progress?: InboxState['progress']): void => {
      const state = this.get();
      if (progress && state.arrivals.length >= SCREENFUL) return this.update({ progress });
      this.set({
        arrivals: [...state.arrivals, ...arrivals.splice(0)],
        refusals: [...state.refusals, ...refusals.splice(0)],
        progress,
      });
    };
    // Reads are started a few ahead, since each is a round trip to another process.
    const reads = new Map<number, Promise<Result<Source[]>>>();
    let shown = -Infinity;
    try {
      for (const [done, { name: file }] of files.entries()) {
        if (performance.now() - shown > SHOW_EVERY_MS) {
          show({ done, total: files.length });
          shown = performance.now();
        }
        files
          .slice(done, done + 8)
          .forEach((next, ahead) => reads.has(done + ahead) || reads.set(done + ahead, read(next)));
        const sources = await (reads.get(done) as Promise<Result<Source[]>>);
        if (sources.ok)
          arrivals.push(...sources.value.map((source) => ({ id: crypto.randomUUID(), file, source, terms: {} })));
        else refusals.push({ file, reason: sources.reason });
      }
    } finally {
      show();
    }
  }
}
