import { sum } from '../../../base/arrays';
import { makeDoubt } from '../../../lists/read/doubts';
import { endsSentence } from '../../../lists/read/line-shapes';
import { parseTitle } from '../../../lists/read/parse-title';
import { bookFigure } from '../../../lists/resolve/allied-list';
import { elementsIn, FEWEST_ELEMENTS, isNumbered, isShouted, wordCount } from '../layout/signs';
import type { Passage } from './passage';

export interface PrintedList {
  title?: Passage;
  /** All that follows its title. */
  body: Passage[];
  /** The book that the last heading in front of it names. */
  book?: string;
}

const BOOK = /\b(?:book|bk\.?|volume)\s*(\d|I{1,3}|IV|one|two|three|four)\b/i;
const BOOK_WORDS = ['one', 'two', 'three', 'four'];
const BACK_MATTER =
  /^(?:(?:alphabetical |general )?index|appendix|appendices|bibliography|(?:table of )?contents|glossary|errata|acknowledge?ments)\b/i;
const COMMANDER = /^(?:[^-–—]{0,30} )?(?:C-?in-?C|Commander.in.chief)\b/i;

export function bookNamedIn(heading: string): string | undefined {
  const written = BOOK.exec(heading.replaceAll('_', ' '))?.[1]?.toLowerCase();
  return written && String(BOOK_WORDS.indexOf(written) + 1 || bookFigure(written));
}

export const holdsTroops = ({ kind }: Passage): boolean => kind === 'troops' || kind === 'groups';
export const isCommander = ({ kind, sure }: Passage): boolean =>
  kind === 'troops' && COMMANDER.test(sure) && !/^(?:up|down|re)-?(?:grade|place)/i.test(sure);
const isHeading = ({ kind, sure }: Passage): boolean =>
  (kind === 'prose' || kind === 'limited') &&
  wordCount(sure) < 14 &&
  /^[\p{Lu}\d]/u.test(sure) &&
  (!endsSentence(sure) || isShouted(sure));
const isDated = (title: Passage | undefined): boolean => parseTitle(title?.sure ?? '').period !== undefined;

const elementsAmong = (passages: readonly Passage[]): number =>
  sum(passages, ({ kind, sure }) => (kind === 'groups' ? elementsIn(sure) : 0));

/** Among the passages in front of some troops, the index of a new list's title: -1 if it has none, or else undefined. */
function openingOf(between: readonly Passage[], troops: Passage, current: PrintedList | undefined): number | undefined {
  const header = between.findLastIndex(({ kind }) => kind === 'header');
  const titled = between.findLastIndex(({ kind }) => kind === 'title');
  const heading = (before: number): number => between.slice(0, before).findLastIndex(isHeading);
  if (troops.kind === 'groups') {
    if (titled >= 0) return titled;
    return !current || elementsAmong(current.body) >= 12 ? heading(between.length) : undefined;
  }
  const conditioned = between.slice(Math.max(titled, header) + 1).some(({ kind }) => kind === 'condition');
  const led = isCommander(troops);
  if (header >= 0) {
    const first = between.findIndex(({ kind }, at) => kind === 'header' && at > titled);
    const nearest = heading(first);
    // The contents end with a title too, which is not the first list's.
    const named = nearest === first - 1 && nearest > titled + 1;
    if (titled >= 0 && titled < header && !named) return titled;
    const ofCondition = between[first - 1]?.kind === 'condition';
    if (led && !ofCondition) return nearest >= first - 2 ? nearest : -1;
  }
  const numbered = isNumbered(between[titled]?.sure ?? '');
  if (titled >= 0 && (led || (numbered && (titled >= between.length - 2 || isDated(between[titled]))))) return titled;
  // Troops that are not the first list's own are the end of one whose start is missing.
  if (!current && !led) return titled >= 0 ? titled : -1;
  if (!led || conditioned) return current ? undefined : -1;
  const name = between.length - 1;
  return between[name] && isHeading(between[name]) && !between[name].sure.endsWith(':')
    ? name
    : current
      ? undefined
      : -1;
}

/** One line of troops with no title is an example in the introduction, unless the book opens with it. */
const isList = ({ body, title }: PrintedList, opening: Passage | undefined): boolean =>
  body.some(isCommander) ||
  elementsAmong(body) >= FEWEST_ELEMENTS ||
  body.filter(({ kind }) => kind === 'troops').length > 1 ||
  (opening?.kind === 'troops' && body[0] === opening) ||
  (title?.kind === 'title' && isNumbered(title.sure) && (body[0]?.kind !== 'prose' || isDated(title)));

/** A title with no number may have begun on the line above, if that is set like it. Only the player can say. */
function withLineAbove(title: Passage, above: Passage | undefined): Passage {
  if (!above || !isHeading(above) || above.kind !== 'prose' || BOOK.test(above.sure) || isNumbered(title.sure))
    return title;
  const alike =
    Math.abs(above.size - title.size) < title.size * 0.05 && isShouted(above.sure) === isShouted(title.sure);
  const text = title.text.replace(/^[^\s{]+/, (word) => makeDoubt([word, `${above.sure} ${word}`]));
  return alike && (title.drop ?? Infinity) < 1.5 ? { ...title, text } : title;
}

/** What follows a list's troops is its own, up to the next part of the book. */
function closing(between: readonly Passage[]): Passage[] {
  const end = between.findIndex(
    (passage) =>
      (passage.kind === 'title' && isNumbered(passage.sure)) ||
      (isHeading(passage) && (BACK_MATTER.test(passage.sure) || /^(?:book|part|section) \w+\b/i.test(passage.sure))),
  );
  return between.slice(0, end < 0 ? undefined : end);
}

/** Cuts a book at each title that troops follow, which leaves out its contents, its introduction and its index. */
export function findLists(passages: readonly Passage[]): PrintedList[] {
  const lists: PrintedList[] = [];
  let between: Passage[] = [];
  let book: string | undefined;
  for (const passage of passages) {
    if (!holdsTroops(passage)) {
      if (isHeading(passage) || (passage.kind === 'title' && !isNumbered(passage.sure)))
        book = bookNamedIn(passage.sure) ?? book;
      between.push(passage);
      continue;
    }
    const current = lists.at(-1);
    const at = openingOf(between, passage, current);
    if (at === undefined) current?.body.push(...between, passage);
    else {
      const header = between.findIndex(({ kind }) => kind === 'header');
      const condition = current ? -1 : between.findLastIndex(({ kind }) => kind === 'condition');
      const start = [at, header, condition].find((index) => index >= 0) ?? between.length;
      current?.body.push(...closing(between.slice(0, start)));
      lists.push({
        title: between[at] && withLineAbove(between[at], between[at - 1]),
        body: [...between.slice(at < 0 ? start : at + 1), passage],
        book,
      });
    }
    between = [];
  }
  lists.at(-1)?.body.push(...closing(between));
  return lists.filter((list) => isList(list, passages[0]));
}
