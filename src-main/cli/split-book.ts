import { mkdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileName } from '@shared/base/files';
import { plural } from '@shared/base/words';
import type { BookFile, Progress } from '@shared/import/book/book';
import { BOOK_TOO_BIG, MAX_BOOK_BYTES } from '@shared/import/book/formats';
import { readBook } from '@shared/import/book/read-book';
import { parseList, type List } from '@shared/lists/read/parse-list';
import { bookTools } from './book-tools';
import { EXIT, UsageError } from './exit';
import { fileError, readBytes, refuse, writeText } from './files';
import { printJson, printLines, unreadLines } from './output';

export interface BookFlags {
  out: string;
  json?: boolean;
}

interface Entry extends Pick<List, 'name' | 'game' | 'book' | 'number' | 'unread'> {
  file: string;
}

/** A wrong name is told at once, and not after minutes of reading the files in front of it. */
async function bookFile(name: string): Promise<BookFile> {
  const found = await stat(name).catch(refuse(name));
  if (found.isDirectory()) throw fileError(name, 'it is a folder: name the files in it');
  return { name, size: found.size, bytes: () => readBytes(name, { bytes: MAX_BOOK_BYTES, reason: BOOK_TOO_BIG }) };
}

const stemOf = ({ book, number, name }: List): string =>
  [[book, number?.replace(/^\d+/, (digits) => digits.padStart(2, '0'))].filter(Boolean).join('-'), name]
    .join(' ')
    .trim();

/** A file that says something else may have been mended by hand, so it is never written over. */
async function writeList(folder: string, stem: string, text: string, written: Set<string>): Promise<string> {
  for (let copy = 1; ; copy++) {
    const file = join(folder, fileName(stem, 'txt').replace(/\.txt$/, copy > 1 ? ` (${copy}).txt` : '.txt'));
    if (written.has(file) || (await readFile(file, 'utf8').catch(() => text)) !== text) continue;
    await writeText(file, text);
    written.add(file);
    return file;
  }
}

function showProgress({ pagesRead, pages }: Progress): void {
  if (process.stderr.isTTY)
    process.stderr.write(
      `\x1b[K${pagesRead < pages ? `Page ${pagesRead + 1} of ${pages}. Ctrl+C stops, and keeps what is done.` : ''}\r`,
    );
}

export async function splitBook(names: readonly string[], { out, json }: BookFlags): Promise<void> {
  const files: BookFile[] = [];
  for (const name of names) files.push(await bookFile(name));
  await mkdir(out, { recursive: true }).catch(refuse(out));
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  process.once('SIGINT', abort);
  const book = await readBook(files, bookTools, { onProgress: showProgress, signal: stop.signal }).finally(() =>
    process.off('SIGINT', abort),
  );

  const written = new Set<string>();
  const entries: Entry[] = [];
  for (const { text } of book.lists) {
    const list = parseList(text);
    const unread = list.unread.map(({ line, text: words, reason }) => ({ line, text: words, reason }));
    const file = await writeList(out, stemOf(list), text, written);
    entries.push({ file, name: list.name, game: list.game, book: list.book, number: list.number, unread });
  }
  const asking = entries.filter(({ unread }) => unread.length > 0);
  if (entries.length > 0 && json) printJson(entries);
  else if (entries.length > 0)
    printLines([
      ...entries.flatMap(({ file, unread }) => [file, ...unreadLines(unread).slice(2)]),
      '',
      `${plural(entries.length, 'list')} written, ${asking.length || 'none'} with questions.`,
    ]);
  const faults = [
    ...book.refused.map(({ file, reason }) => `${file}: ${reason}`),
    ...book.rosters.map(({ file }) => `${names[file]}: it is an army, and not a list: “strategikon check” reads it`),
    ...(book.stopped ? ['stopped before the end of the book'] : []),
  ];
  if (faults.length > 0) throw new UsageError(faults.join('; '));
  process.exitCode = asking.length > 0 ? EXIT.findings : EXIT.ok;
}
