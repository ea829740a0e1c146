import './no-eval';
import { MAX_FILE_BYTES } from '@shared/base/files';
import { fail, messageOf, type Result } from '@shared/base/result';
import type { BookFile, Watch } from '@shared/import/book/book';
import { BOOK_TOO_BIG, isDocument, MAX_BOOK_BYTES } from '@shared/import/book/formats';
import { readBook } from '@shared/import/book/read-book';
import type { Source } from '@shared/import/source';
import { factsOf } from '@shared/lists/shelf/book';
import { holdsBook, type BookJob, type BookReading, type BookReply, type BookRequest } from './book-jobs';
import { bookTools } from './book-tools';
import { cutQuestions } from './cuttings';

const reply = (message: BookReply): void => postMessage(message);
const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

async function readEntry(file: File, watch: Watch): Promise<Result<Source[]>> {
  if (file.size > MAX_BOOK_BYTES) return fail(BOOK_TOO_BIG);
  const { readAnyFile } = await import('@shared/stored/files/any-file');
  return readAnyFile(file.name, await bytesOf(file), bookTools, watch);
}

async function readLists(chosen: readonly File[], watch: Watch): Promise<BookReading> {
  const files = chosen.map((file): BookFile => ({ name: file.name, size: file.size, bytes: () => bytesOf(file) }));
  const { lists, refused, rosters } = await readBook(files, bookTools, watch);
  const cuttings = await cutQuestions(files, lists);
  return {
    lists: lists.map(({ text }, index) => ({
      read: text,
      ...factsOf(text),
      cuttings: cuttings[index],
    })),
    others: [
      ...rosters.map(({ file, sources }): BookReading['others'][number] => [file, { ok: true, value: sources }]),
      ...refused.map(({ file, reason }): BookReading['others'][number] => [
        files.findIndex(({ name }) => name === file),
        fail(reason),
      ]),
    ],
  };
}

async function run({ as, files }: BookJob, watch: Watch): Promise<BookReading> {
  const [file] = files;
  // A document is dear to read, so it is read once. Any other file is first given its chance as a roster.
  const triesEntry =
    file && (as === 'entry' || (file.size <= MAX_FILE_BYTES && !isDocument(file.name, await bytesOf(file))));
  if (!triesEntry) return readLists(files, watch);
  const sources = await readEntry(file, watch);
  const asEntry: BookReading = { lists: [], others: [[0, sources]] };
  if (as === 'entry' || (sources.ok && sources.value.every(({ kind }) => kind !== 'list'))) return asEntry;
  const book = await readLists(files, watch);
  return book.lists.length > (sources.ok && !holdsBook(sources) ? sources.value.length : 0) ? book : asEntry;
}

let stopper = new AbortController();

addEventListener('message', ({ data }: MessageEvent<BookRequest>) => {
  if (data === 'stop') return stopper.abort();
  stopper = new AbortController();
  run(data, { signal: stopper.signal, onProgress: (progress) => reply({ progress }) }).then(
    (reading) => reply({ reading }),
    (error: unknown) => reply({ error: messageOf(error) }),
  );
});
