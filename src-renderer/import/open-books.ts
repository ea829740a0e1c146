import { navigate } from 'wouter/use-hash-location';
import type { Result } from '@shared/base/result';
import { plural } from '@shared/base/words';
import { titleOf } from '@shared/import/files/read-file';
import type { Source } from '@shared/import/source';
import type { ReadList } from '@shared/lists/shelf/book';
import { IMPORT_PATH } from '../app/open-files';
import { bookPath } from '../shelf/book-path';
import { keepReading } from '../shelf/stored-books';
import { showError, showToast } from '../ui/toasts';
import { FEWEST_IN_BOOK } from '../workers/book-jobs';
import { readPages } from '../workers/read-pages';
import { formatOfFile, inOrder, type Inbox } from './inbox';

interface Found {
  name: string;
  lists: ReadList[];
}

/** Pictures are the pages of one book. Any other file is read by itself. */
async function volumesOf(files: readonly File[]): Promise<File[][]> {
  const formats = await Promise.all(files.map(formatOfFile));
  const pictures = files.filter((_, index) => formats[index] === 'picture');
  return [...files.filter((file) => !pictures.includes(file)).map((file) => [file]), pictures].filter(
    ({ length }) => length > 0,
  );
}

/** Files of a list or two each make one book between them. */
function gathered(found: readonly Found[]): Found[] {
  const leaves = found.filter(({ lists }) => lists.length < FEWEST_IN_BOOK);
  const [first] = leaves;
  const whole = found.filter((book) => !leaves.includes(book));
  return first ? [...whole, { name: first.name, lists: leaves.flatMap(({ lists }) => lists) }] : whole;
}

/** Stores the books, and gives the path that shows them and what to say of them. */
async function keepBooks(found: readonly Found[], into?: string): Promise<{ path?: string; news: string[] }> {
  const news: string[] = [];
  let path: string | undefined;
  for (const book of gathered(found)) {
    const { id, name, known } = await keepReading(book.name, book.lists, into);
    news.push(
      `Found ${plural(book.lists.length, 'list')} in “${name}”.${known > 0 ? ` You had ${known} already.` : ''}`,
    );
    path = path ? '/lists' : bookPath(id);
  }
  return { path, news };
}

/**
 * Reads files that may be list books, and keeps their lists to be looked over. What turns out to be a roster goes to
 * `inbox`. With `into`, they are more pages of that book.
 */
export async function openBooks(files: readonly File[], inbox: Inbox, into?: string): Promise<void> {
  const [stopper, startedAt] = [new AbortController(), location.hash];
  const others = new Map<File, Result<Source[]>>();
  const found: Found[] = [];
  const volumes = await volumesOf(inOrder(files));
  const readings = volumes.map((volume) => ({ volume, reading: readPages({ as: 'book', files: volume }, stopper) }));
  for (const { volume, reading } of readings) {
    const { lists, others: rest } = await reading;
    if (lists.length > 0) found.push({ name: titleOf(volume[0]?.name ?? ''), lists });
    for (const [index, sources] of rest) others.set(volume[index] as File, sources);
  }

  const rosters = [...others].flatMap(([file, sources]) => (sources.ok ? [file] : []));
  const { path = rosters.length > 0 ? IMPORT_PATH : undefined, news } = await keepBooks(found, into);
  // The player who has gone on to something else is not pulled away from it.
  const goes = path !== undefined && location.hash === startedAt;
  if (goes) navigate(path);
  const isOnImport = location.hash === `#${IMPORT_PATH}`;
  if (rosters.length > 0 && !isOnImport)
    news.push(`Import has ${plural(rosters.length, 'file')} for you to look over.`);
  if (stopper.signal.aborted)
    news.push(found.length > 0 ? 'Open it again to read the rest.' : 'Stopped before any list was read to its end.');
  if (news.length > 0)
    showToast(news.join(' '), path && !goes ? { label: 'Show', run: () => navigate(path) } : undefined);
  // The Import screen has a place of its own for refusals.
  for (const [{ name }, sources] of isOnImport ? [] : others)
    if (!sources.ok) showError(`“${name}” was not opened: ${sources.reason}.`);
  await inbox.addFiles(isOnImport ? [...others.keys()] : rosters, others);
}
