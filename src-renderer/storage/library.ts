import { useAwaited } from './awaited';
import { readRecord, readRecords, type Kind } from './database';
import { editable, type OpenDocument } from './editable';
import { History } from './history';
import { Store, useStore } from './store';
import { unwritten, write } from './writes';

interface Identified {
  id: string;
}

export type Filed<Summary> = Summary & {
  updatedAt: number;
  /** Deleted things wait in the bin until it is emptied. */
  binned?: boolean;
};

/** So many documents stay in memory, with their undo histories. */
const KEPT_OPEN = 20;

/** One kind of document. Memory is changed first, so that the screen never waits for the disk. */
export class Library<T extends Identified, Summary extends Identified> {
  /** Deleting and restoring, as undone from the library's own screen. */
  readonly history = new History();
  private readonly opened = new Map<string, Promise<OpenDocument<T> | undefined>>();
  private readonly summaries = new Store<ReadonlyMap<string, Filed<Summary>>>(new Map());
  /** Summaries changed since the store was last told: copying thousands at each keystroke would be felt. */
  private readonly changed = new Map<string, Filed<Summary> | undefined>();
  private loaded: Promise<void> | undefined;
  private watchers = 0;

  constructor(
    private readonly kind: Kind,
    private readonly summaryKind: Kind,
    private readonly summarise: (document: T) => Summary,
  ) {}

  /** The same promise for as long as the document stays open, as `useAwaited` needs. */
  open(id: string): Promise<OpenDocument<T> | undefined> {
    return this.keep(id, this.opened.get(id) ?? this.read(id).then((document) => document && this.editable(document)));
  }

  async read(id: string): Promise<T | undefined> {
    const waiting = unwritten(this.kind, id);
    return waiting ? (waiting.record as T | undefined) : readRecord<T>(this.kind, id);
  }

  add(document: T): void {
    this.save(document);
    void this.keep(document.id, Promise.resolve(this.editable(document)));
  }

  /** Moves a document to the bin, or back, as a step that can be undone. Returns what reverses it. */
  setBinned({ id }: Identified, binned: boolean, label: string): () => void {
    const set = (to: boolean) => (): void =>
      void this.load().then(() => {
        const current = this.index().get(id);
        if (current) this.file(id, { ...current, binned: to });
      });
    this.history.perform({ label, redo: set(binned), undo: set(!binned) });
    return set(!binned);
  }

  destroy(id: string): void {
    this.opened.delete(id);
    write(this.kind, id, undefined);
    this.file(id, undefined);
  }

  /** Reads the summaries, once. */
  load(): Promise<void> {
    return (this.loaded ??= readRecords<Filed<Summary>>(this.summaryKind).then((rows) => {
      this.summaries.set(new Map([...rows.map((row) => [row.id, row] as const), ...this.summaries.get()]));
    }));
  }

  /** Every summary by id, binned ones included. Complete once `load` has resolved. */
  readonly index = (): ReadonlyMap<string, Filed<Summary>> => {
    if (this.changed.size > 0) {
      const summaries = new Map(this.summaries.get());
      for (const [id, summary] of this.changed) {
        if (summary) summaries.set(id, summary);
        else summaries.delete(id);
      }
      this.changed.clear();
      this.summaries.set(summaries);
    }
    return this.summaries.get();
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    const stop = this.summaries.subscribe(listener);
    this.watchers++;
    return () => {
      this.watchers--;
      stop();
    };
  };

  private keep(id: string, opening: Promise<OpenDocument<T> | undefined>): Promise<OpenDocument<T> | undefined> {
    this.opened.delete(id);
    this.opened.set(id, opening);
    if (this.opened.size > KEPT_OPEN) this.opened.delete(this.opened.keys().next().value as string);
    return opening;
  }

  private save(document: T): void {
    write(this.kind, document.id, document);
    this.file(document.id, { ...this.summarise(document), updatedAt: Date.now() });
  }

  private file(id: string, summary: Filed<Summary> | undefined): void {
    write(this.summaryKind, id, summary);
    this.changed.set(id, summary);
    if (this.watchers > 0) this.index();
  }

  private editable(document: T): OpenDocument<T> {
    return editable(document, (version) => this.save(version));
  }
}

/** Undefined until the summaries have been read. */
export function useSummaries<T extends Identified, Summary extends Identified>(
  library: Library<T, Summary>,
): ReadonlyMap<string, Filed<Summary>> | undefined {
  const loaded = useAwaited(library.load());
  const summaries = useStore({ subscribe: library.subscribe, get: library.index });
  return loaded && summaries;
}
