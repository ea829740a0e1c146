import { plural } from '@shared/base/words';
import { splitLists } from '@shared/lists/read/split-lists';
import { bookListId } from '@shared/lists/shelf/shelf';
import { factsOf, textOf, withText } from '@shared/lists/shelf/book';
import type { BookList, StoredBook } from '@shared/lists/shelf/book-schema';
import { changeBook, openedBook } from '../shelf/stored-books';
import { backUpBeforeImport } from '../storage/backups';
import { books } from '../storage/books';
import { lists } from '../storage/lists';
import { showToast } from '../ui/toasts';

/** Each list is read as it is stored, so the window is given a turn this often. */
const SLICE_MS = 10;

let queue: Promise<unknown> = Promise.resolve();

/** An undo must wait for the step that it undoes, which may take several turns. */
const inTurn = (work: () => Promise<unknown>) => (): void => {
  queue = queue.then(work, work);
};

function perform(label: string, redo: () => Promise<unknown>, undo: () => Promise<unknown>): void {
  lists.history.perform({ label, redo: inTurn(redo), undo: inTurn(undo) });
}

/** A message's Undo, which does nothing once another step has been taken. */
const offerUndo = (message: string, label: string): void =>
  showToast(message, { label: 'Undo', run: () => lists.history.labels.get().undo === label && lists.history.undo() });

async function inSlices<T>(items: readonly T[], act: (item: T) => void): Promise<void> {
  let since = performance.now();
  for (const item of items) {
    act(item);
    if (performance.now() - since < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
}

const changeLists = (bookId: string, changed: readonly BookList[]): Promise<void> =>
  changeBook(bookId, (book) => ({
    ...book,
    lists: book.lists.map((list) => changed.find(({ id }) => id === list.id) ?? list),
  }));

async function currentLists(bookId: string, wanted: readonly BookList[]): Promise<BookList[]> {
  const ids = new Set(wanted.map(({ id }) => id));
  return (await openedBook(bookId))?.lists.filter(({ id }) => ids.has(id)) ?? [];
}

async function putOnShelf(bookId: string, wanted: readonly BookList[]): Promise<void> {
  const chosen = await currentLists(bookId, wanted);
  await backUpBeforeImport(chosen.length);
  await inSlices(chosen, (list) => {
    // One that was deleted comes back from the bin, with whatever the player had changed in it.
    if (lists.index().has(list.id)) lists.moveToBin(list.id, false);
    else lists.add({ id: list.id, text: textOf(list) });
  });
  await changeLists(
    bookId,
    chosen.map((list) => ({ ...list, added: true, cuttings: list.questions > 0 ? list.cuttings : undefined })),
  );
}

/** They wait in their book again, with any changes that were made on the shelf. */
async function takeOffShelf(bookId: string, wanted: readonly BookList[]): Promise<void> {
  const taken = (await currentLists(bookId, wanted)).map((list) => {
    const text = lists.index().get(list.id)?.text ?? textOf(list);
    return { ...(text === textOf(list) ? list : withText(list, text)), added: false };
  });
  await changeLists(bookId, taken);
  await inSlices(taken, ({ id }) => lists.destroy(id));
}

export function addLists({ id, name }: StoredBook, chosen: readonly BookList[]): void {
  const what = chosen.length === 1 ? `“${chosen[0]?.title.name}”` : plural(chosen.length, 'list');
  const label = `adding ${what} from ${name}`;
  perform(
    label,
    () => putOnShelf(id, chosen),
    () => takeOffShelf(id, chosen),
  );
  offerUndo(`Added ${what} to your shelf.`, label);
}

/** Changes the text of a list that is waiting. */
export function mendList(bookId: string, list: BookList, label: string, text: string): void {
  const set = (to: string) => async (): Promise<void> => {
    const current = await currentLists(bookId, [list]);
    await changeLists(
      bookId,
      current.map((each) => withText(each, to)),
    );
  };
  perform(`${label} of ${list.title.name}`, set(text), set(textOf(list)));
}

/** Parts a waiting list from those that were read as more of it. */
export function splitList(bookId: string, list: BookList): void {
  const [own = '', ...others] = splitLists(textOf(list));
  const parts = [
    withText(list, own),
    ...others.map((read) => ({ id: bookListId(bookId, crypto.randomUUID()), read, ...factsOf(read) })),
  ];
  const set = (to: readonly BookList[]) => (): Promise<void> =>
    changeBook(bookId, (book) => ({
      ...book,
      lists: book.lists.flatMap((each) =>
        each.id === list.id ? to : parts.some(({ id }) => id === each.id) ? [] : each,
      ),
    }));
  perform(`splitting ${list.title.name}`, set(parts), set([list]));
}

/** Puts a later import's reading of a list in place of the player's. */
export function takeNewReading(bookId: string, list: BookList, reread: string): void {
  const shelved = lists.index().get(list.id)?.text;
  const set = (to: BookList, text: string | undefined) => async (): Promise<void> => {
    await changeLists(bookId, [to]);
    if (text !== undefined) (await lists.open(list.id))?.edit('reading it again', (stored) => ({ ...stored, text }));
  };
  const renewed = withText({ ...list, read: reread, reread: undefined, cuttings: undefined }, reread);
  const label = `taking the new reading of ${list.title.name}`;
  perform(label, set(renewed, reread), set(list, shelved));
  offerUndo(`“${list.title.name}” now follows the new reading.`, label);
}

export function keepMyReading(bookId: string, list: BookList): void {
  const set = (to: BookList) => (): Promise<void> => changeLists(bookId, [to]);
  perform(`keeping your ${list.title.name}`, set({ ...list, reread: undefined }), set(list));
}

/** Its lists on the shelf go to the bin, and those that were waiting are forgotten. */
export function removeBook(book: StoredBook): void {
  const shelved = book.lists.filter(({ id }) => lists.index().has(id) && !lists.index().get(id)?.binned);
  const label = `removing ${book.name}`;
  perform(
    label,
    () => {
      books.destroy(book.id);
      return inSlices(shelved, ({ id }) => lists.moveToBin(id, true));
    },
    () => {
      books.add(book);
      return inSlices(shelved, ({ id }) => lists.moveToBin(id, false));
    },
  );
  offerUndo(
    `Removed “${book.name}”.${shelved.length > 0 ? ' Its lists are in the bin, and armies keep their own copies.' : ''}`,
    label,
  );
}
