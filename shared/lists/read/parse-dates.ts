import { fail, ok, type Result } from '../../base/result';
import { yearAfter, yearBefore, type Period, type Year } from '../../base/year';
import { oneOf, textOf, type Token } from '../../troops/tokens/token';

/** What a year with no AD or BC is taken for. In a list that spans both it is undefined: such a year is refused. */
export type Era = 1 | -1 | undefined;

export function eraOf({ from = 1, to = 1 }: Period = {}): Era {
  if (to < 0) return -1;
  return from > 0 ? 1 : undefined;
}

const OPENINGS = new Map<string, (year: Year) => Period>([
  ['before', (year) => ({ to: yearBefore(year) })],
  ['pre', (year) => ({ to: yearBefore(year) })],
  ['after', (year) => ({ from: yearAfter(year) })],
  ['post', (year) => ({ from: yearAfter(year) })],
  ['from', (year) => ({ from: year })],
  ['since', (year) => ({ from: year })],
  ['until', (year) => ({ to: year })],
  ['till', (year) => ({ to: year })],
  ['to', (year) => ({ to: year })],
  ['up to', (year) => ({ to: year })],
  ['in', (year) => ({ from: year, to: year })],
  ['between', (year) => ({ from: year, to: year })],
]);
const opensRange = oneOf('from between in');
const spans = oneOf('- to until till');
/** "1200 AD or later" is "from 1200 AD". */
const TRAILING = new Map(Object.entries({ later: 'from', after: 'from', earlier: 'until', before: 'until' }));
const isEither = oneOf('or and');
const isOnward = oneOf('on onward onwards +');

export const isYear = (token: Token | undefined): token is Token<'year' | 'number'> =>
  token?.kind === 'year' || (token?.kind === 'number' && Number.isInteger(token.value) && token.value < 10_000);

/** Whether a word such as "after" stands at an index, with its year. "Up to 6" and "in 2 ranks" are no dates. */
export function opensDate(tokens: readonly Token[], at: number): boolean {
  const { word = '' } = tokens[at] ?? {};
  const place = at + (tokens[at + 1]?.word === '-' ? 2 : 1);
  const year = tokens[place];
  if (!OPENINGS.has(word) || !isYear(year)) return false;
  return year.kind === 'year' || !(word.endsWith('to') || (word === 'in' && year.value < 10));
}

export interface Dates {
  period: Result<Period>;
  end: number;
  /** A lone number, which only its place can make a year. */
  bare: boolean;
}

/** Reads "after 1250 AD", "from 300 to 250 BC", "1100-1200" or "1066". */
export function datesAt(tokens: readonly Token[], start: number, era: Era): Dates | undefined {
  const opening = OPENINGS.get(tokens[start]?.word ?? '');
  const at = opening ? start + (tokens[start + 1]?.word === '-' ? 2 : 1) : start;
  const [first, joint, second] = [tokens[at], tokens[at + 1], tokens[at + 2]];
  if (!isYear(first)) return undefined;
  const joins = spans(joint) || (joint?.word === 'and' && tokens[start]?.word === 'between');
  const last = joins && isYear(second) && (!opening || opensRange(tokens[start])) ? second : undefined;
  const trailing = isEither(joint) && !isYear(tokens[at + 3]) ? TRAILING.get(second?.word ?? '') : undefined;
  const open = last ? undefined : OPENINGS.get(isOnward(joint) ? 'from' : (trailing ?? ''));
  const end = at + (last || trailing ? 3 : open ? 2 : 1);

  // In "500-200 BC" the first year takes the era of the second.
  const stated = [first, last].find((token) => token?.kind === 'year');
  const sign = stated ? Math.sign(stated.year) : era;
  const yearOf = (token: Token<'year' | 'number'>): Year =>
    token.kind === 'year' ? token.year : token.value * (sign ?? 1);
  const [from, until] = [yearOf(first), yearOf(last ?? first)];
  // "1204-15" leaves out the century.
  const step = 10 ** String(until).length;
  const to = until > 0 && until < 100 && from >= 100 ? from - (from % step) + until : until;
  const read = (period: Result<Period>): Dates => ({ period, end, bare: !opening && !last && !stated && !open });
  if (from === 0 || to === 0 || from > to) {
    const written = textOf(tokens.slice(start, end));
    return read(fail(`“${written}” is not a possible date: years run forward, and there is no year 0`));
  }
  if (!sign) return read(fail('the list runs from BC to AD, so each year needs “BC” or “AD” after it'));
  const bound = opening && !(open && opensRange(tokens[start])) ? opening : open;
  return read(ok(bound && !last ? bound(from) : { from, to }));
}

/** "13th century": a date, though it gives no year to check. */
export const isCentury = (tokens: readonly Token[], at: number): boolean =>
  tokens[at + 1]?.word === 'century' && /(?:st|nd|rd|th)$/.test(tokens[at]?.word ?? '');

/** From the first year of some periods to the last. */
export const spanning = (periods: readonly Required<Period>[]): Required<Period> => ({
  from: Math.min(...periods.map(({ from }) => from)),
  to: Math.max(...periods.map(({ to }) => to)),
});

/** "1200-1250" has no AD, but is too great for a limit. */
export function spansYears(tokens: readonly Token[], at: number): boolean {
  const first = tokens[at];
  return first?.kind === 'number' && first.value >= 200 && tokens[at + 1]?.word === '-' && isYear(tokens[at + 2]);
}
