import { withLikeliest } from '../../../lists/read/doubts';
import type { Place } from '../book';
import { boxAround, median, type Box, type Word } from '../page';

/** Words that stand together, with a wide gap or leaders on either side. */
export interface Cell {
  text: string;
  left: number;
  right: number;
}

/** A line as it is printed. Its measures are in its source's own units. */
export interface Row {
  cells: Cell[];
  size: number;
  /** From the baseline above, in sizes of type. The first row of a column has none. */
  drop?: number;
  /** Of its column. */
  edge: number;
  margin: number;
  file: number;
  place?: Place;
}

/** Words on one baseline. */
export interface Line extends Box {
  words: Word[];
  baseline: number;
  size: number;
}

const LEADERS = /\s*(?:[.·](?: ?[.·]){3,}|…(?: ?…)+\.*|_{3,}|-{4,})\s*/g;

/** Without the marks of doubt, and with single spaces. */
export const sureText = (text: string): string => withLikeliest(text).replace(/\s+/g, ' ').trim();
export const textOf = (cells: readonly Cell[]): string => cells.map(({ text }) => text).join('\t');

export function linesOf(words: readonly Word[]): Line[] {
  const groups: Word[][] = [];
  for (const word of words.toSorted((a, b) => a.baseline - b.baseline)) {
    const last = groups.at(-1)?.at(-1);
    if (last && word.baseline - last.baseline < Math.max(word.size, last.size) * 0.42) groups.at(-1)?.push(word);
    else groups.push([word]);
  }
  return groups.map((group) => {
    const { baseline, size } = group.reduce((most, word) => (word.text.length > most.text.length ? word : most));
    // Some programs make bold by printing twice.
    const once = group
      .sort((a, b) => a.left - b.left)
      .filter((word, at) => word.text !== group[at - 1]?.text || word.left - (group[at - 1]?.left ?? 0) > size * 0.1);
    return { ...boxAround(group), words: once, baseline, size };
  });
}

/** Tabs, several spaces and leaders part the cells of a text. */
export function cellsIn(text: string, left: number, letterWidth: number): Cell[] {
  const spaced = text.replace(LEADERS, (leaders) => '\t'.repeat(leaders.length));
  return [...spaced.matchAll(/\S+(?:[^\S\t]{1,2}\S+)*/g)].map(({ 0: words, index }) => ({
    text: words,
    left: left + index * letterWidth,
    right: left + (index + words.length) * letterWidth,
  }));
}

/** Leaders are dropped, and leave a gap as wide as they were. */
function withoutLeaders(words: readonly Word[]): Cell[] {
  const isDot = (at: number): boolean => /^[.·… ]+$/.test(words[at]?.text ?? '');
  return words.flatMap(({ text, left, right }, at) => {
    if (isDot(at) && (isDot(at - 1) || isDot(at + 1) || text.length > 2)) return [];
    const [first = '', ...others] = text.replace(LEADERS, '\t').split('\t');
    if (others.length === 0) return { text, left, right };
    // Dots are narrow, so the words at either end are measured from there.
    const letter = Math.min((words[at] as Word).size * 0.45, (right - left) / (text.length / 2));
    const tail = others.join(' ').trim();
    return [
      { text: `${first}\t`, left, right: left + first.length * letter },
      { text: `\t${tail}`, left: right - tail.length * letter, right },
    ].filter((cell) => cell.text !== '\t');
  });
}

/** A gap of `least` sizes parts two cells. At one of the `stops`, where other rows start a cell, less will do. */
export function cellsOf({ words, size }: Line, scanned: boolean, least: number, stops: readonly number[] = []): Cell[] {
  const pieces = withoutLeaders(words);
  const gaps = pieces.map(({ left }, at) => (left - (pieces[at - 1]?.right ?? left)) / size);
  const spaces = gaps.filter((gap) => gap > 0.12);
  // Justified prose may have wide spaces, but they are all alike.
  const stretched =
    spaces.length > 1 && median(spaces) < 4 && pieces.filter(({ text }) => /^\p{Ll}/u.test(text)).length > 1;
  const wide = stretched && Math.max(...spaces) < median(spaces) * 1.6 ? Infinity : least;
  const cells: Cell[] = [];
  pieces.forEach((piece, at) => {
    const [last, gap = 0] = [cells.at(-1), gaps[at]];
    const atStop =
      gap > (scanned ? 0.6 : 0.35) &&
      stops.filter((stop) => Math.abs(stop - piece.left) < size * (scanned ? 0.15 : 0.02)).length > 2;
    if (!last || gap > wide || atStop || last.text.endsWith('\t') || piece.text.startsWith('\t'))
      cells.push({ ...piece });
    else
      Object.assign(last, { text: `${last.text}${gap > 0.12 || scanned ? ' ' : ''}${piece.text}`, right: piece.right });
  });
  return cells.map((cell) => ({ ...cell, text: cell.text.replace(/[\s\p{Cc}]+/gu, ' ').trim() }));
}

/** A hyphen after these is the word's own, even at the end of a row. */
const COMPOUND = /(?:\b(?:sub|ally|double|half|non|in|c|ex|semi|horse|foot|men|at|well|\d+)|\s|^)[-‐–]$/i;

function joinWrapped(first: string, second: string): string {
  if (first.endsWith('\u00ad')) return first.slice(0, -1) + second;
  if (!/\S[-‐–/]$/.test(first)) return `${first} ${second}`;
  const broken = /[-‐]$/.test(first) && /^\p{Ll}/u.test(second) && !COMPOUND.test(first);
  return (broken ? first.slice(0, -1) : first) + second;
}

/** Each cell of a further row carries on the cell that it stands under. A row `beside` another overlaps it. */
export function withWrapped(cells: readonly Cell[], further: readonly Cell[], size: number, beside = false): Cell[] {
  // A full cell ends within a letter of the next column, so a row of several cells gets no leeway.
  const leeway = further.length > 1 ? 0 : size;
  const isTable = beside || cells.length > 1 || further.length > 1;
  const whole = cells.map((cell) => ({ ...cell }));
  for (const cell of further) {
    const flush = cells.findIndex(({ left }) => Math.abs(left - cell.left) < size / 2);
    const overlapped = cells.findLastIndex(({ left, right }) => left < cell.right && right + leeway > cell.left);
    const over = !isTable ? 0 : flush < 0 ? overlapped : flush;
    // Under the start of a line that has a tab in it, words carry on its end.
    const runsOn =
      !beside &&
      further.length === 1 &&
      over < cells.length - 1 &&
      /(?:\b(?:or|Reg|Irr)|[@,])$/.test(cells.at(-1)?.text ?? '');
    const above = whole[runsOn ? cells.length - 1 : over];
    if (above)
      Object.assign(above, { text: joinWrapped(above.text, cell.text), right: Math.max(above.right, cell.right) });
    else whole.push({ ...cell });
  }
  return whole.sort((a, b) => a.left - b.left);
}
