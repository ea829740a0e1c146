import { MAX_LINE_CHARACTERS } from '../../../base/text';
import { endsSentence } from '../../../lists/read/line-shapes';
import type { Place } from '../book';
import { boxAround, median } from '../page';
import { sureText, textOf, withWrapped, type Cell, type Row } from './rows';
import {
  CLASS,
  DBA_GROUP,
  HEADER,
  isNumbered,
  isShouted,
  LABEL,
  LIMIT,
  NAMES_TROOPS,
  STARTS_CLASS,
  showsEntry,
  showsTitle,
  showsTroops,
} from './signs';

/** Rows that their writer meant as one line. */
export interface Paragraph {
  cells: Cell[];
  /** What stands at the right margin. */
  limit?: Cell;
  first: Row;
  last: Row;
  place?: Place;
  /** Whether it only starts a new sentence of the paragraph above. */
  runsOn: boolean;
  /** How many more of its rows stand above its limit than below. */
  rise: number;
}

const HANGS =
  /(?:\b(?:or|and|with|to|as|per|rest|all|half|if|of|the|Reg|Irr|List:|Bk|(?:Reg|Irr) \p{Lu}\w{1,2}|\d ?[x×])|[-–—,@&+/])$|\([^)]*$|\[[^\]]*$/u;
const TAKES_UP = /^(?:[\p{Ll}@([&]|[\d½]+ ?AP\b|AP\b|[-–—] (?:all |Reg|Irr))/u;
const TERRAIN = /^(?:WW|Rv|H ?\([SG]\)|Wd|RGo|Rd|BUA|[ODMVE]|Ag \d)(?:[,.]|$)/;
const DATES = /^(?:[-–—&(] ?)?(?:\d{1,4}\b(?![.)] )|(?:AD|BC)\b)/;
/** Copied from a page, a limit has only a space in front of it. */
const TRAILING_LIMIT =
  /(?:AP|[)\]]|as above) (?:\**\d+(?:[-–]\d+)?\**|any|all\S*|up to \d.*|\S+ (?:per|or) \d.*)$| up to \d+ (?:elements?|contingents?)$/i;

/** A long line may leave no more than a space in front of its limit. */
function withLimitApart(row: Row): Row {
  const last = row.cells.at(-1) as Cell;
  const [, troops, limit] = /^(.*\S) (Up to \d+(?: elements)?|\**\d+[-–]\d+)$/.exec(last.text) ?? [];
  if (
    !row.place ||
    !troops ||
    !limit ||
    !showsEntry(troops) ||
    /\bor$/.test(troops) ||
    (last.right < row.margin - row.size && !limit.startsWith('Up'))
  )
    return row;
  const left = last.right - (limit.length * row.size) / 2;
  return {
    ...row,
    cells: [...row.cells.slice(0, -1), { ...last, text: troops, right: left }, { ...last, text: limit, left }],
  };
}

function paragraphOf(row: Row): Paragraph {
  const last = row.cells.at(-1) as Cell;
  const alone = row.cells.length === 1;
  const isLimit =
    LIMIT.test(sureText(last.text)) &&
    !DBA_GROUP.test(sureText(textOf(row.cells))) &&
    (!alone || !row.place || last.left > (row.edge + row.margin) / 2);
  const cells = isLimit ? row.cells.slice(0, -1) : row.cells;
  return { cells, limit: isLimit ? last : undefined, first: row, last: row, place: row.place, runsOn: false, rise: 0 };
}

const leftOf = ({ cells, edge }: Row): number => (cells[0]?.left ?? edge) - edge;

/** Whether the first word of the next row would not have fitted on it, even with room left for a limit. */
function isFull({ cells, margin, size }: Row, next: string, spare = 1): boolean {
  const [word = ''] = next.split(' ');
  return (cells.at(-1)?.right ?? 0) + (word.length * 0.6 + spare) * size > margin;
}

/** How a book sets its lines. */
interface Habits {
  /** The usual distance between the rows of a paragraph. */
  pitch: number;
  /** Which row of its troops a limit stands beside. A text has no such habit. */
  limitRow?: 'first' | 'middle' | 'last';
  /** How far from its column's edge a row may run in front of its limit. */
  reach: number;
  /** How far from that edge the classes stand, where they have a column of their own. */
  stop?: number;
}

function habitsOf(single: readonly Paragraph[]): Habits {
  const drops = single.flatMap(({ first }) => first.drop ?? []).sort((a, b) => a - b);
  const reaches = single.flatMap(({ cells, limit, first }) => (limit ? (cells.at(-1)?.right ?? 0) - first.edge : []));
  const stops = single.flatMap(({ cells, limit, first }) => (limit && cells[1] ? cells[1].left - first.edge : []));
  const wraps = single.flatMap((next, at) => {
    const above = single[at - 1];
    const [before, text] = [textOf(above?.cells ?? []), textOf(next.cells)];
    const sure = above && (/^\p{Ll}/u.test(text) || (HANGS.test(before) && CLASS.test(before)));
    return sure && !above.limit !== !next.limit ? [!!next.limit] : [];
  });
  const [falling, rising] = [wraps.filter((rises) => !rises).length, wraps.filter(Boolean).length];
  const limitRow = rising * 3 <= falling ? 'first' : falling * 3 <= rising ? 'last' : 'middle';
  return {
    pitch: drops[Math.floor(drops.length / 5)] ?? 1,
    limitRow: single[0]?.place && limitRow,
    stop: stops.length > reaches.length / 2 ? median(stops) : undefined,
    reach: reaches.sort((a, b) => a - b)[Math.floor(reaches.length * 0.9)] ?? 0,
  };
}

function entryCarriesOn(above: Paragraph, next: Paragraph, before: string, text: string, habits: Habits): boolean {
  const limited = above.limit !== undefined || TRAILING_LIMIT.test(before);
  if (limited && (next.limit || TRAILING_LIMIT.test(text))) return false;
  if (!text) return true;
  const complete = CLASS.test(before) || /@|as above|List ?:/.test(before);
  if (
    complete &&
    !/\b(?:to|as|with)$/.test(before) &&
    NAMES_TROOPS.test(text) &&
    /^\p{Lu}/u.test(text) &&
    !STARTS_CLASS.test(text)
  )
    return false;
  if (
    /^Only\b.*:$/.test(text) ||
    (/^[-–•]|:$/.test(text) && !TAKES_UP.test(text) && showsTroops(before) && !HANGS.test(before))
  )
    return false;
  if (HANGS.test(before) && !TRAILING_LIMIT.test(before)) return true;
  if (TAKES_UP.test(text)) return !(limited && NAMES_TROOPS.test(text) && CLASS.test(before));
  if (before.endsWith(':') || endsSentence(before)) return false;
  const indented = leftOf(next.first) > leftOf(above.first) + next.first.size / 2;
  if (!showsTroops(before) || !CLASS.test(before)) {
    if (STARTS_CLASS.test(text) || (!showsTroops(before) && showsTroops(text))) return true;
  }
  if (!limited) return indented || isFull(above.last, text, 8);
  // Prose runs on under the limits, where troops stop short of them.
  const stopsShort = (next.cells.at(-1)?.right ?? 0) < (above.limit?.left ?? Infinity);
  const spans = next.cells.some(
    ({ left, right }) => above.cells.filter((cell) => cell.left < right && cell.right > left).length > 1,
  );
  if (!stopsShort || spans || endsSentence(text) || text.endsWith(':') || /^Only\b/.test(text) || showsTitle(text))
    return false;
  if (NAMES_TROOPS.test(text) && CLASS.test(before)) return false;
  const cramped =
    above.cells.length > 1 ||
    isFull({ ...above.last, cells: above.cells, margin: above.last.edge + habits.reach }, text, 2);
  return (indented && !showsTroops(text)) || (habits.limitRow === 'first' && cramped);
}

function groupsCarryOn(above: Paragraph, next: Paragraph, before: string, text: string): boolean {
  if (above.cells.length > 2 && !isNumbered(text))
    return next.cells.length < above.cells.length - Number(above.cells.length > 3);
  if (isNumbered(text) || showsTitle(text)) return false;
  const inCell = above.cells.length > 1 && (next.cells[0]?.left ?? 0) > (above.cells[0]?.right ?? 0);
  if (inCell || HANGS.test(before) || TAKES_UP.test(text)) return true;
  return !endsSentence(before) && text.search(DBA_GROUP) !== 0 && isFull(above.last, text) && !/^[^,]*:/.test(text);
}

/** Where a limit stands below the start of its troops, the rows between two limits are shared out by that habit. */
function carriesOnToLimit(
  above: Paragraph,
  next: Paragraph,
  { limitRow, reach, stop = reach }: Habits,
): boolean | undefined {
  const [before, text] = [sureText(textOf(above.cells)), sureText(textOf(next.cells))];
  if (limitRow !== 'middle' && limitRow !== 'last') return undefined;
  if (above.limit)
    return (
      !next.limit &&
      (limitRow === 'middle' ? above.rise > 0 : /^\p{Ll}/u.test(text) && leftOf(next.first) < next.first.size * 2)
    );
  if (
    endsSentence(before) ||
    /^Only\b|:$/.test(before) ||
    HEADER.test(before) ||
    showsTitle(before) ||
    showsTitle(text)
  )
    return undefined;
  const { last } = above;
  const margin = last.edge + stop;
  return (
    showsTroops(before) ||
    leftOf(last) > last.size * 4 ||
    isFull({ ...last, cells: last.cells.slice(0, 1), margin }, text, 3) ||
    undefined
  );
}

function carriesOn(above: Paragraph, next: Paragraph, habits: Habits): boolean {
  const [before, text] = [sureText(textOf(above.cells)), sureText(textOf(next.cells))];
  if (before.length > MAX_LINE_CHARACTERS / 2 || LABEL.test(text) || HEADER.test(text)) return false;
  if (Math.abs(above.last.size - next.first.size) > next.first.size * 0.12) return false;
  if (DBA_GROUP.test(before)) return groupsCarryOn(above, next, before, text);
  const shared = carriesOnToLimit(above, next, habits);
  if (shared !== undefined) return shared;
  if (HEADER.test(before))
    return (
      !next.limit &&
      !showsEntry(text) &&
      (TERRAIN.test(text) ||
        (TAKES_UP.test(text) && !endsSentence(before)) ||
        (HANGS.test(before) && !showsTitle(text)))
    );
  if (above.limit || showsEntry(before))
    return !(isNumbered(text) && showsTitle(text)) && entryCarriesOn(above, next, before, text, habits);
  if (endsSentence(before) || (before.endsWith(':') && !TAKES_UP.test(text))) return false;
  if (isNumbered(before) || showsTitle(before) || isShouted(before)) {
    if (showsTroops(text) || isNumbered(text))
      return isShouted(before) && !isNumbered(before) && !showsTitle(before) && STARTS_CLASS.test(text);
    const undated = !/\d (?:AD|BC)$|\d[-–]\d+/.test(before);
    return (
      HANGS.test(isShouted(before) ? before.toLowerCase() : before) ||
      DATES.test(text) ||
      (undated && isNumbered(before) && showsTitle(text)) ||
      (undated && (showsTitle(text) || isShouted(text)) && isFull(above.last, text))
    );
  }
  if (/^Only\b/.test(before) && (next.limit || showsEntry(text))) return false;
  if (!text || STARTS_CLASS.test(text) || TAKES_UP.test(text)) return true;
  if (isNumbered(text) || /^Only\b.*:$/.test(text)) return false;
  if (HANGS.test(before)) return true;
  const indented = leftOf(next.first) > leftOf(above.first) + next.first.size / 2;
  return (
    isFull(above.last, text, next.limit && indented ? 8 : 1) && !(DBA_GROUP.test(text) && text.search(DBA_GROUP) === 0)
  );
}

/** "0-1 per 2", with "spearmen" under it. */
function limitCarriesOn({ limit }: Paragraph, { cells, size, place }: Row): boolean {
  const last = cells.at(-1) as Cell;
  if (
    limit &&
    cells.length === 1 &&
    (/^(?:elements?|contingents?)$/.test(last.text) || /per(?: \d)?$/.test(limit.text))
  )
    return last.left > limit.left - size * 4 || !NAMES_TROOPS.test(last.text);
  if (!limit || !place || last.left < limit.left - size * 4 || last.right < limit.left) return false;
  return /\bper\b|(?:or|to)$/.test(limit.text)
    ? !LIMIT.test(last.text) || limit.text.endsWith('or')
    : /^(?:per|elements?|contingents?|or \d)\b/.test(last.text);
}

function join(above: Paragraph, next: Paragraph): void {
  above.cells = withWrapped(above.cells, next.cells, next.first.size);
  above.rise += above.limit ? -1 : 1;
  above.limit ??= next.limit;
  above.last = next.last;
  const { place } = above;
  if (place && next.place && next.first.drop !== undefined)
    above.place = { ...place, box: boxAround([place.box, next.place.box]) };
}

/** Joins the rows that wrapped, over the foot of a column or a page too. */
export function paragraphsOf(rows: readonly Row[]): Paragraph[] {
  const single = rows.map(withLimitApart).map(paragraphOf);
  const habits = habitsOf(single);
  const paragraphs: Paragraph[] = [];
  for (let next of single) {
    const [above, row] = [paragraphs.at(-1), next.first];
    const near = (row.drop ?? 0) < habits.pitch * 1.4;
    if (above?.limit && near && limitCarriesOn(above, row)) {
      above.limit = { ...above.limit, text: `${above.limit.text} ${row.cells.at(-1)?.text}` };
      next = { ...next, cells: row.cells.slice(0, -1), limit: undefined };
    }
    const [first] = next.cells;
    const mustJoin = !row.place && (!first || /^\p{Ll}/u.test(first.text));
    if (above && (near || mustJoin) && carriesOn(above, next, habits)) join(above, next);
    else paragraphs.push({ ...next, runsOn: !!above && near && isFull(above.last, first?.text ?? '') });
  }
  return paragraphs;
}
