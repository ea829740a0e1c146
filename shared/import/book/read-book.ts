import { withLikeliest } from '../../lists/read/doubts';
import { parseList } from '../../lists/read/parse-list';
import { isList } from '../files/is-list';
import { titleOf } from '../files/read-file';
import type { Book, BookFile, FoundList, Watch } from './book';
import { layOut, type FilePage } from './layout/page-rows';
import { listsInFlow, listsOnPages } from './lists/lists-of';
import { readFiles, type Contents } from './read-files';
import { rosterOf } from './roster-of';
import type { BookTools } from './tools';

export const NO_LISTS = 'no DBM or DBA list was found in it';

/** Files of one page each are the pages of one book. Any other file is a book by itself. */
function volumesOf(contents: readonly Contents[]): Contents[][] {
  const isLeaf = (file: Contents | undefined): boolean => file?.pages.length === 1 && !file.flow;
  const volumes: Contents[][] = [];
  contents.forEach((file, at) => {
    if (isLeaf(file) && isLeaf(contents[at - 1])) volumes.at(-1)?.push(file);
    else volumes.push([file]);
  });
  return volumes;
}

/** No list is carried over a page that was not read. */
function listsInVolume(volume: readonly Contents[], nameOf: (file: number) => string): FoundList[] {
  const [first] = volume;
  if (first?.flow) return listsInFlow(first.flow, first.name);
  const stretches: FilePage[][] = [[]];
  for (const page of volume.flatMap(({ pages }) => pages)) {
    if (page) stretches.at(-1)?.push(page);
    else stretches.push([]);
  }
  return stretches.flatMap((pages, at) => listsOnPages(layOut(pages, 'book'), nameOf, at < stretches.length - 1));
}

/** Reads files in their order, and cuts them into lists. One that is refused does not stop the rest. */
export async function readBook(
  files: readonly BookFile[],
  tools: BookTools | undefined,
  watch: Watch = {},
): Promise<Book> {
  const contents = await readFiles(files, tools, watch);
  const book: Book = { lists: [], rosters: [], refused: [], stopped: watch.signal?.aborted ?? false };
  for (const volume of volumesOf(contents)) {
    const lists = listsInVolume(volume, (file) => files[file]?.name ?? '');
    // Troops with no limits are an army's, and so may be a DBA list that is by itself.
    const limited = lists.some(({ text }) => isList(withLikeliest(text)));
    const mayBeArmy =
      !book.stopped && (!limited || (lists.length === 1 && parseList(lists[0]?.text ?? '').game === 'DBA'));
    const rostersBefore = book.rosters.length;
    for (const file of volume) {
      const army = mayBeArmy && !file.fault ? await rosterOf(file, titleOf(file.name)) : undefined;
      const reason = file.fault ?? (mayBeArmy && !limited ? NO_LISTS : undefined);
      if (army?.ok) book.rosters.push({ file: contents.indexOf(file), sources: army.value });
      else if (reason) book.refused.push({ file: file.name, reason });
    }
    if (limited && book.rosters.length === rostersBefore) book.lists = book.lists.concat(lists);
  }
  return book;
}
