import { splitLines } from '../../base/text';
import { listWords } from '../../base/words';
import type { Mark, UnreadLine } from '../model/list';
import { UNTITLED } from './parse-title';

/** "{4-12? 4-17?}": the readings of something that was hard to make out on a page, the likeliest first. */
const DOUBT = /\{((?:[^{}?\n]{0,80}\?){1,6})\}/g;

const readingsOf = (inside: string): string[] =>
  inside
    .split('?')
    .slice(0, -1)
    .map((reading) => reading.trim());

export const makeDoubt = (readings: readonly string[]): string =>
  `{${readings
    .slice(0, 6)
    .map((reading) => `${reading.replace(/[{}?]/g, '').slice(0, 78)}?`)
    .join(' ')}}`;

/** The text with the likeliest reading of each doubt, and every offset as it was. */
export const withLikeliest = (text: string): string =>
  text.replace(DOUBT, (doubt, inside: string) => (readingsOf(inside)[0] ?? '').padEnd(doubt.length));

/** A question for the first doubt of each line. The next is asked when that is answered. */
function questionsIn(text: string): Required<UnreadLine>[] {
  return splitLines(text).flatMap(({ line, from, text: written }) => {
    const [found] = written.matchAll(DOUBT);
    if (!found) return [];
    const readings = readingsOf(found[1] ?? '');
    const quoted = readings.map((reading) => (reading ? `“${reading}”` : 'nothing'));
    const untitled = readings[0] === UNTITLED;
    const suggestions = readings.map((reading, index) => ({
      label: untitled ? 'Keep them as a list with no title' : `The page says ${quoted[index]}`,
      text: `${written.slice(0, found.index)}${reading}${written.slice(found.index + found[0].length)}`.trim(),
    }));
    const reason = untitled
      ? 'these troops have no title above them, so they may be only the end of a list: add the page before, or type the list’s name here'
      : `this was hard to read, and may say ${listWords(quoted, 'or')}: check it against the book`;
    return { line, text: written, reason, span: { from, to: from + written.length }, suggestions };
  });
}

/** Reads a list by the likeliest readings, and keeps each doubt as a question. */
export function readWithDoubts<T extends { unread: UnreadLine[]; marks: Mark[] }>(
  text: string,
  read: (text: string) => T,
): T {
  const likeliest = withLikeliest(text);
  const list = read(likeliest);
  if (likeliest === text) return list;
  const questions = questionsIn(text);
  const isSettled = (mark: Mark): boolean =>
    !questions.some(({ span }) => mark.from >= span.from && mark.from < span.to);
  const others = list.unread.filter(({ line }) => !questions.some((question) => question.line === line));
  return {
    ...list,
    unread: [...others, ...questions].sort((a, b) => a.line - b.line),
    marks: [...list.marks.filter(isSettled), ...questions.map(({ span }): Mark => ({ ...span, kind: 'unread' }))],
  };
}
