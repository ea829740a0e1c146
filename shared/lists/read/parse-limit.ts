import { fail, ok, type Result } from '../../base/result';
import { oneOf, textOf, type Token } from '../../troops/tokens/token';
import { ALL, NONE, type Fraction, type Limit } from '../model/limit';
import { unresolved } from '../model/reference';
import { trimmed, wordsOf } from './line-tokens';
import { opensDate } from './parse-dates';

const MAX_AMOUNT = 999;
/** "**0, or up to 1/2** elements" is about as long as one can be. */
const LONGEST = 14;

const isNone = oneOf('0 none nil');
const isEither = oneOf('or /');
const isRangeJoint = oneOf('- to or');
const isUnit = oneOf('element elements');
const isMost = oneOf('max maximum up_to');
const isLeast = oneOf('min minimum at_least');

const compares = oneOf('than over under above below but < >');
const isLimitWord = oneOf('all any none nil or to more element elements / - + * ,');
const mayBeInLimit = (token: Token | undefined): boolean =>
  token?.kind === 'number' || token?.kind === 'fraction' || isLimitWord(token) || isMost(token) || isLeast(token);

type Amount = number | Fraction;

function amountOf(token: Token | undefined): Amount | undefined {
  if (token?.kind === 'number')
    return Number.isInteger(token.value) && token.value <= MAX_AMOUNT ? token.value : undefined;
  return token?.kind === 'fraction' ? token.fraction : token?.word === 'all' ? ALL : isNone(token) ? 0 : undefined;
}

function limitBetween(low: Amount, high: Amount | null, written: string): Result<Limit> {
  const above = (min: string | number, max: string | number): Result<Limit> =>
    fail(`the minimum, ${min}, is above the maximum, ${max}: correct the limit`);
  if (typeof low === 'number' && (high === null || typeof high === 'number'))
    return high !== null && low > high ? above(low, high) : ok({ kind: 'count', min: low, max: high });
  const [min, max] = [low === 0 ? NONE : low, high ?? ALL];
  if (typeof min === 'number' || typeof max === 'number')
    return fail(`the limit “${written}” mixes a count with a fraction: write it like 2-6 or 1/3-1/2`);
  const improper = [min, max].find(([numerator, denominator]) => denominator === 0 || numerator > denominator);
  if (improper) return fail(`${improper.join('/')} is not a fraction between 0 and 1`);
  return min[0] * max[1] > max[0] * min[1] ? above(min.join('/'), max.join('/')) : ok({ kind: 'share', min, max });
}

function parseBounds(tokens: readonly Token[]): Result<Limit> | undefined {
  const written = textOf(tokens);
  const [first, second, third, fourth] = tokens;
  const [a, b, c, d] = tokens.map(amountOf);
  switch (tokens.length) {
    case 1:
      if (first?.word === 'any') return ok({ kind: 'share', min: NONE, max: ALL });
      return a === undefined ? undefined : limitBetween(a, a, written);
    case 2: {
      const amount = a ?? b;
      if (amount === undefined) return undefined;
      if (isMost(first) || (isMost(second) && second?.kind === 'logic')) return limitBetween(0, amount, written);
      return isLeast(first) || second?.word === '+' ? limitBetween(amount, null, written) : undefined;
    }
    case 3:
      if (a !== undefined && second?.word === 'or' && third?.word === 'more') return limitBetween(a, null, written);
      if (a === undefined || c === undefined || !isRangeJoint(second)) return undefined;
      return second?.word === 'or' && (typeof a !== 'number' || c !== a + 1)
        ? fail(`“${written}” is not a range: only “0 or …” may leave a gap`)
        : limitBetween(a, c, written);
    default:
      return tokens.length === 4 && isLeast(first) && isMost(third) && fourth && b !== undefined && d !== undefined
        ? limitBetween(b, d, written)
        : undefined;
  }
}

/** Reads tokens that are a limit without its "per", and nothing else: also the "up to 1/3" in front of a class. */
export function parseAmounts(written: readonly Token[]): Result<Limit> | undefined {
  if (written[0]?.word === ',' || !written.every(mayBeInLimit)) return undefined;
  const starred = written.findIndex(({ word }) => word === '*');
  const stars = starred < 0 ? 0 : [...written.slice(starred), undefined].findIndex((token) => token?.word !== '*');
  const tokens = written.filter(({ word }, index) => word !== '*' && !(word === ',' && index < written.length - 1));
  if (isUnit(tokens.at(-1))) tokens.pop();
  const noneFirst = isNone(tokens[0]) && isEither(tokens[1]);
  const noneLast = tokens.length > 2 && isNone(tokens.at(-1)) && isEither(tokens.at(-2));
  // Only a limit's own commas are passed over: the 4 of "4, 0-2" is not part of it.
  if (written.some(({ word }) => word === ',') && !noneFirst && !noneLast && !isLeast(tokens[0])) return undefined;
  const limit = parseBounds(noneFirst ? tokens.slice(2) : noneLast ? tokens.slice(0, -2) : tokens);
  if (!limit?.ok) return limit;
  return ok({ ...limit.value, ...(stars && { stars }), ...((noneFirst || noneLast) && { orNone: true }) });
}

export interface WrittenLimit {
  /** The index of its first token. */
  start: number;
  limit: Result<Limit>;
}

function amountsEndingAt(tokens: readonly Token[], end: number): WrittenLimit | undefined {
  let first = end;
  while (first > end - LONGEST && mayBeInLimit(tokens[first - 1])) first--;
  for (let start = first; start < end; start++) {
    const limit = parseAmounts(tokens.slice(start, end));
    if (!limit) continue;
    const before = tokens[start - 1];
    if (compares(before))
      return {
        start,
        limit: fail(
          `“${textOf(tokens.slice(start - 1, end))}” does not give a least and a most: write a range, such as 3-6 or 1/2-all`,
        ),
      };
    const runsOn =
      tokens[start]?.gap === 0 &&
      (before?.kind === 'word' || before?.word === '/' || (before?.word === '-' && before.gap === 0));
    return runsOn || opensDate(tokens, start - 1) ? undefined : { start, limit };
  }
  return undefined;
}

/** The limit that some tokens end with, if they have one. */
export function findLimit(tokens: readonly Token[]): WrittenLimit | undefined {
  const end = tokens.findLastIndex(({ word }) => word !== '.') + 1;
  const per = tokens.findLastIndex(({ word }) => word === 'per');
  const ratio = per > 0 && per < end - 1 ? amountsEndingAt(tokens, per) : undefined;
  if (!ratio) return amountsEndingAt(tokens, end);
  if (!ratio.limit.ok) return ratio;

  const counted = tokens.slice(per + 1, end).filter(({ word }, index) => index > 0 || word !== 'every');
  const every = counted[0]?.kind === 'number' ? counted[0].value : undefined;
  const of = trimmed(counted.slice(every === undefined ? 0 : 1));
  const { value } = ratio.limit;
  if (value.kind !== 'count' || value.max === null || every === 0 || !Number.isInteger(every ?? 1))
    return { ...ratio, limit: fail('a ratio needs whole numbers, as in “0-1 per 2 spearmen”') };
  const named = isUnit(of[0]) ? of.slice(of[1]?.word === 'of' ? 2 : 1) : of;
  const reference = named.length > 0 ? unresolved(wordsOf(named)) : undefined;
  return { ...ratio, limit: ok({ ...value, kind: 'ratio', max: value.max, per: every ?? 1, of: reference }) };
}
