import { oncePer, only, recentCache } from '../../base/arrays';
import type { AllyLine, ListTitle } from '../model/list';
import { nameWords } from '../model/reference';

type Titled = Pick<ListTitle, 'name' | 'book' | 'number'>;

/** How an ally line points to a list. */
export type Citation = Pick<AllyLine, 'listName' | 'book' | 'number'>;

// The whole shelf is searched for each ally line.
const sought = recentCache<string[]>(64);
const wordsOf = (name: string): string[] => sought(name, () => nameWords(name));
const titleWords = oncePer(({ name }: Titled): string[] => nameWords(name));

const hasWordsOf = (name: string, list: Titled): boolean =>
  wordsOf(name).every((word) => titleWords(list).includes(word));

const COPY = / copy(?: [B-Z])?$/;

/** The titles that a copy of a list may take, in order. */
export const copyTitles = (title: string): string[] =>
  ['', ...'BCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${title.replace(COPY, '')} copy ${letter}`.trim());

/**
 * The lists that a name could mean: that with the very title, or else each whose title holds its words.
 * Of lists with one title only the first counts, and a copy does not compete with its original.
 */
function listsNamed<T extends Titled>(name: string, lists: readonly T[]): T[] {
  const partly = lists.filter((list) => hasWordsOf(name, list));
  const wholly = partly.find((list) => titleWords(list).length === wordsOf(name).length);
  if (wholly) return [wholly];
  const titleOf = (list: Titled): string => titleWords(list).join(' ');
  const firsts = new Map<string, T>();
  for (const list of partly) if (!firsts.has(titleOf(list))) firsts.set(titleOf(list), list);
  return [...firsts.values()].filter(
    (list) => !COPY.test(list.name) || !firsts.has(titleOf({ name: list.name.replace(COPY, '') })),
  );
}

const ROMAN = ['I', 'II', 'III', 'IV'];

/** Book II is book 2. */
export const bookFigure = (book: string): string => String(ROMAN.indexOf(book.toUpperCase()) + 1 || book);

const isInBook = ({ book }: Citation, list: Titled): boolean =>
  !!book && !!list.book && bookFigure(book) === bookFigure(list.book);
const hasNumber = ({ number }: Citation, list: Titled): boolean =>
  !!number && number.toLowerCase() === list.number?.toLowerCase();

/** Whether `listsCited` need look at it at all. */
export const mayBeCited = (citation: Citation, list: Titled): boolean =>
  hasWordsOf(citation.listName, list) || (isInBook(citation, list) && hasNumber(citation, list));

/**
 * The lists that an ally line could mean. Its book and number tell namesakes apart, and find a list whose title is
 * worded otherwise. Where the name means one list of that book and the number another, it could mean either.
 */
export function listsCited<T extends Titled>(citation: Citation, lists: readonly T[]): T[] {
  const named = (among: readonly T[]): T[] => listsNamed(citation.listName, among);
  if (!citation.book && !citation.number) return named(lists);
  const numbered = (among: readonly T[]): T[] => among.filter((list) => hasNumber(citation, list));
  const inBook = lists.filter((list) => isInBook(citation, list));
  // A list that does not say which book it is from may be from this one.
  const notElsewhere = lists.filter((list) => !citation.book || !list.book);
  const searches = [
    () => named(numbered(inBook)),
    () => named(numbered(notElsewhere)),
    () => [...numbered(inBook).slice(0, 1), ...named(inBook)],
    () => named(notElsewhere),
  ];
  for (const search of searches) {
    const found = search();
    if (found.length > 0) return found;
  }
  return named(lists);
}

export const findAlliedList = <T extends Titled>(name: string, lists: readonly T[]): T | undefined =>
  only(listsNamed(name, lists));

/** The player's choices for an allied list are kept with the army's own, behind the id of the ally line. */
export const allyChoice = (line: AllyLine, choice: string): string => `${line.id}:${choice}`;

/** Among those choices, which of several lists the line means. */
export const listChoice = (line: AllyLine, { name }: Titled): string => allyChoice(line, `List: ${name}`);
