import { sum } from '../../base/arrays';
import { LINE_TOO_LONG, splitLines, withoutBullet, type TextLine } from '../../base/text';
import { plural } from '../../base/words';
import type { Period } from '../../base/year';
import { addBackground, noBackground } from '../model/background';
import { DBA_CODES, DBA_ELEMENTS, isWhole, type DbaList } from '../model/dba-list';
import type { Mark, Placed, Span, Suggestion, UnreadLine } from '../model/list';
import type { Item } from './dba/items';
import { NO_COUNT, piecesOf, readGroups, type Setting, type Style } from './dba/parse-group';
import { addHomeland } from './dba/parse-homeland';
import { statementsOf, type Statement } from './dba/statements';
import { troopsAt } from './dba/troops-at';
import { spanOf, trimmed, wordsOf } from './line-tokens';
import { datesAt, eraOf, spanning } from './parse-dates';
import { entitle, outranks, UNTITLED } from './parse-title';

const LIBERTIES: Style[] = [
  { countless: true },
  { countless: true, signless: true },
  { bareBlocks: true },
  { countless: true, bareBlocks: true },
];
const NUMBERED_CODE = new RegExp(String.raw`\d\s*(?:${Object.keys(DBA_CODES).join('|')})\b`, 'g');
const OPENS_WITH_COUNT = /(?:^|[,;&•:(])\s*\d{1,2}(?:x|\s*(?:[×*]|x(?![a-z]{4})|(?:bases?|elements?|stands?)\s+of\b))/i;
/** Every army has these, so saying them changes nothing. */
const NO_ELEMENT = /^(?:(?:1 ?x? ?|a )?camp(?: followers?)?(?: \(CF\))?|(?:total:? ?)?12 elements|total:? ?12)$/i;

/** "Frisians 250-690 AD or Saxons 250-804 AD": a list may be for several armies, each with its dates. */
function periodsAmong(items: readonly Item[]): Required<Period>[] {
  const periods: Required<Period>[] = [];
  for (let at = 0; at < items.length; at++) {
    const dates = datesAt(items, at, 1);
    if (!dates || !items.slice(at, dates.end).some(({ kind }) => kind === 'year')) continue;
    const { from, to } = dates.period.ok ? dates.period.value : {};
    if (from === undefined || to === undefined) return [];
    periods.push({ from, to });
    at = dates.end - 1;
  }
  return periods;
}

/** A Big Battle army is its list three `times` over. */
export function countFault({ groups }: DbaList, times = 1): UnreadLine | undefined {
  const [elements, last, whole] = [sum(groups, ({ count }) => count), groups.at(-1), DBA_ELEMENTS * times];
  if (!last || elements === whole) return undefined;
  const army = times > 1 ? 'a Big Battle army' : 'a DBA army';
  const reason = `the list has ${plural(elements, 'element')}, and ${army} has ${whole}: check the counts`;
  return { line: last.line, text: last.text, span: last.span, reason };
}

function read(text: string, lines: readonly TextLine[], statements: readonly Statement[], style: Style): DbaList {
  const list: DbaList = {
    game: 'DBA',
    name: '',
    ...noBackground(),
    groups: [],
    terrain: [],
    notes: [],
    unread: [],
    marks: [],
  };
  const placed = ({ from, to }: Span): Placed => ({
    line: lines.findLast((line) => line.from <= from)?.line ?? 1,
    text: text.slice(from, to).replace(/\s+/g, ' '),
  });
  const mark = ({ from, to }: Span, kind: Mark['kind']): void => void list.marks.push({ from, to, kind });
  const reject = (span: Span, reason: string, suggestions?: Suggestion[]): void => {
    list.unread.push({ ...placed(span), reason, span, ...(suggestions && { suggestions }) });
    mark(span, 'unread');
  };
  const note = (span: Span): void => {
    const { line, text: written } = placed(span);
    const words = written.replace(/^notes?: ?/i, '');
    if (words) list.notes.push({ line, text: words });
    mark(span, 'note');
  };

  const readWords = (items: readonly Item[], plain: string, heads: boolean): void => {
    const span = spanOf(items);
    const coded = plain.search(NUMBERED_CODE) >= 0;
    if (NO_ELEMENT.test(wordsOf(items)) || /^(?:\d{1,2}[.)]|(?:army|troops|elements|list):)$/i.test(plain))
      return mark(span, 'note');
    if (list.groups.length === 0 && !coded && (!list.name || outranks(plain, list))) {
      const fault = entitle(list, plain);
      const periods = fault ? periodsAmong(items) : [];
      if (fault && periods.length < 2) return reject(span, fault);
      if (fault) Object.assign(list, { period: spanning(periods), periods });
      return mark(span, 'title');
    }
    const isElement =
      /[\d(]/.test(plain) && items.length < 9 && readGroups(items, { countless: true, era: 1, doubts: [] }).ok;
    if (/^\d/.test(plain) || isElement || (coded && list.groups.length === 0)) return reject(span, NO_COUNT);
    // "Infantry:" only sorts the troops after it.
    return heads && trimmed(items).every(({ kind }) => kind === 'word') ? mark(span, 'note') : note(span);
  };

  const readPiece = (piece: Item[], setting: Setting): void => {
    const span = spanOf(piece);
    // A bracket that starts with "or" was opened out, so its end is no item's.
    span.to += /^ *[)\]]/.exec(text.slice(span.to, span.to + 4))?.[0].length ?? 0;
    if (NO_ELEMENT.test(wordsOf(piece))) return mark(span, 'note');
    const groups = readGroups(piece, setting);
    const doubts = setting.doubts.splice(0);
    if (!groups.ok) return reject(span, groups.reason);
    const generals = [...list.groups, ...groups.value].filter(({ general }) => general);
    if (generals.length > 1)
      return reject(span, 'the list already has a general: mark only one element as the general’s');
    list.groups.push(...groups.value.map((group) => Object.assign(group, placed(span), { span })));
    for (const doubt of doubts) reject(doubt.span, doubt.reason, doubt.suggestions);
    if (doubts.length === 0) mark(span, 'class');
  };

  for (const statement of statements) {
    const { kind, items, from, plain } = statement;
    const span = { from, to: from + plain.length };
    if (kind === 'tooLong') reject(span, LINE_TOO_LONG);
    else if (kind === 'note') note(span);
    else if (kind !== 'words') {
      const fault = kind === 'homeland' ? addHomeland(list, statement) : void addBackground(list, statement);
      if (fault) reject(span, fault);
      else mark(span, 'note');
    } else {
      const start = troopsAt(items, style);
      const label = start < 0 ? items : items.slice(0, start);
      if (label.length > 0) readWords(label, start < 0 ? plain : plain.slice(0, spanOf(label).to - from), start > 0);
      const setting = { ...style, era: eraOf(list.period), doubts: [] };
      if (start >= 0) for (const piece of piecesOf(items.slice(start), style)) readPiece(piece, setting);
    }
  }

  const fault = countFault(list);
  if (fault && list.unread.length === 0) list.unread.push(fault);
  return { ...list, name: list.name || UNTITLED };
}

/** Never fails: what it cannot read is returned in `unread`, with the reason. */
export function parseDbaList(text: string, lines = splitLines(text)): DbaList {
  const statements = statementsOf(lines);
  const list = read(text, lines, statements, {});
  if (isWhole(list)) return list;
  for (const style of LIBERTIES) {
    const other = read(text, lines, statements, style);
    if (isWhole(other) && other.unread.every(({ suggestions }) => suggestions)) return other;
  }
  return list;
}

/** Whether lines with no graded class are meant as DBA's, even if they will not all be understood. */
export const looksLikeDba = (lines: readonly TextLine[]): boolean =>
  lines.some((line) => OPENS_WITH_COUNT.test(withoutBullet(line).plain)) ||
  sum(lines, ({ plain }) => plain.match(NUMBERED_CODE)?.length ?? 0) > 1 ||
  isWhole(parseDbaList(lines.map(({ text }) => text).join('\n')));
