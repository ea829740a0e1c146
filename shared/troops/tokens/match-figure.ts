import { oneOf, textOf, type Fraction, type Match, type Token } from './token';

const FRACTIONS = new Map<string, Fraction>([
  ['½', [1, 2]],
  ['⅓', [1, 3]],
  ['⅔', [2, 3]],
  ['¼', [1, 4]],
  ['¾', [3, 4]],
  ['half', [1, 2]],
  ['a third', [1, 3]],
  ['one third', [1, 3]],
  ['two thirds', [2, 3]],
  ['a quarter', [1, 4]],
  ['one quarter', [1, 4]],
  ['three quarters', [3, 4]],
]);
const ERAS = new Map([
  ['bc', -1],
  ['bce', -1],
  ['ad', 1],
  ['ce', 1],
]);

const isApWord = oneOf('ap aps pt pts point points');
const isEach = oneOf('each ea');
const isExtra = oneOf('extra more additional');
const isShare = oneOf('third thirds quarter quarters');

const opensFigure = oneOf('@ + . x c a b ad bc ce bce half one two three ½ ⅓ ⅔ ¼ ¾');

type Figure = readonly [value: number, end: number];

const glued = (piece: Token | undefined, word?: string): piece is Token =>
  piece?.gap === 0 && (word === undefined ? piece.kind === 'number' : piece.word === word);

/** "4", "4.5", "4½" or ".5". The comma of "4,5" is a decimal one unless a range or a count follows it. */
function numberAt(pieces: readonly Token[], at: number, startsTroops: (at: number) => boolean): Figure | undefined {
  const [first, second, third] = [pieces[at], pieces[at + 1], pieces[at + 2]];
  if (first?.word === '.' && first.gap > 0 && glued(second, '5')) return [0.5, at + 2];
  if (first?.kind !== 'number') return undefined;
  if (second?.word === '½' && (second.gap === 0 || isApWord(third))) return [first.value + 0.5, at + 2];
  const comma = glued(second, ',') && /^[05]0?$/.test(third?.word ?? '');
  const decimal = glued(second, '.') || (comma && !glued(pieces[at + 3], '-') && !startsTroops(at + 3));
  return decimal && glued(third) ? [Number(`${first.word}.${third.word}`), at + 3] : [first.value, at + 1];
}

function fractionAt(pieces: readonly Token[], at: number): readonly [Fraction, end: number] | undefined {
  const [first, second, third] = [pieces[at], pieces[at + 1], pieces[at + 2]];
  if (first?.kind === 'number') {
    const small = third?.kind === 'number' && first.value > 0 && first.value < 100 && third.value < 100;
    return second?.word === '/' && small ? [[first.value, third.value], at + 3] : undefined;
  }
  const two = isShare(second);
  const named = FRACTIONS.get(two ? `${first?.word} ${second?.word}` : (first?.word ?? ''));
  // "Half-armoured" is a name, and "half-all" a limit.
  const inName = first?.word === 'half' && glued(second, '-') && third?.kind === 'word' && third.word !== 'all';
  return named && !inName ? [named, at + (two ? 2 : 1)] : undefined;
}

/** A price may also be "½", "1/2" or "3 1/2AP". */
function apAt(pieces: readonly Token[], at: number): Figure | undefined {
  const halfEnd = (from: number): number | undefined => {
    const [fraction, end] = fractionAt(pieces, from) ?? [];
    return fraction?.[0] === 1 && fraction[1] === 2 ? end : undefined;
  };
  const alone = halfEnd(at);
  if (alone) return [0.5, alone];
  const whole = numberAt(pieces, at, () => false);
  const after = whole && halfEnd(whole[1]);
  return whole && after && isApWord(pieces[after]) ? [whole[0] + 0.5, after] : whole;
}

/** `@ 11AP`, `@11`, `2 AP`, `@ +20 AP`, `@ 10+8AP` and `@ 1AP extra`. */
function matchPrice(pieces: readonly Token[], start: number): Match | undefined {
  const marked = pieces[start]?.word === '@';
  let at = marked ? start + 1 : start;
  const minus = marked && pieces[at]?.word === '-';
  const signed =
    minus || (marked && isExtra(pieces[at])) || (pieces[at]?.word === '+' && (marked || glued(pieces[at + 1])));
  const front = apAt(pieces, signed ? at + 1 : at);
  if (!front)
    return marked
      ? [
          { kind: 'fault', reason: '“@” is not followed by a price: write one, such as “@ 5AP”, or take the “@” out' },
          start + 1,
        ]
      : undefined;

  at = front[1];
  let named = isApWord(pieces[at]);
  if (named) at++;
  const joint = pieces[at];
  let rear = joint?.word === '+' || joint?.word === '/' ? apAt(pieces, at + 1) : undefined;
  // "398 AP / 400 AP" is a total and its limit.
  if (rear && (isApWord(pieces[rear[1]]) || (marked && joint?.gap === 0)) && rear[0] < 50) {
    at = rear[1] + Number(isApWord(pieces[rear[1]]));
    named = true;
  } else rear = undefined;
  if (!marked && !named) return undefined;

  const extra = isExtra(pieces[at]) && pieces[at + 1]?.word !== 'than';
  if (extra) at++;
  const each = isEach(pieces[at]);
  if (each) at++;
  const [ap, rearAp] = [front[0] * (minus ? -2 : 2), rear && rear[0] * 2];
  if (!Number.isInteger(ap) || !Number.isInteger(rearAp ?? 0) || ap > 20_000) {
    const reason = `“${textOf(pieces.slice(start, at))}” is not a price in whole or half points: correct it`;
    return [{ kind: 'fault', reason }, at];
  }
  return [{ kind: 'price', ap, rearAp, extra: signed || extra, each: marked || each }, at];
}

/** "BC" or "B.C.": -1 or 1. */
function eraAt(pieces: readonly Token[], at: number): Figure | undefined {
  const dotted = pieces[at]?.word.length === 1 && glued(pieces[at + 1], '.');
  const era = ERAS.get(`${pieces[at]?.word}${dotted ? pieces[at + 2]?.word : ''}`);
  return era === undefined ? undefined : [era, dotted ? at + 3 + Number(glued(pieces[at + 3], '.')) : at + 1];
}

function matchYear(pieces: readonly Token[], start: number): Match | undefined {
  const circa = pieces[start]?.word === 'c' && pieces[start + 1]?.word === '.';
  const at = circa ? start + 2 : start;
  const before = pieces[at]?.kind === 'word' ? eraAt(pieces, at) : undefined;
  const figure = pieces[before?.[1] ?? at];
  if (figure?.kind !== 'number' || figure.value > 9999) return undefined;
  const [era, end] = before ? [before[0], before[1] + 1] : (eraAt(pieces, at + 1) ?? []);
  return era && end ? [{ kind: 'year', year: figure.value * era }, end] : undefined;
}

/** Prices, years, fractions, counts and other numbers. `startsTroops` says whether a class is at an index. */
export function matchFigure(
  pieces: readonly Token[],
  start: number,
  startsTroops: (at: number) => boolean,
): Match | undefined {
  if (pieces[start]?.kind !== 'number' && !opensFigure(pieces[start])) return undefined;
  const marked = matchPrice(pieces, start) ?? matchYear(pieces, start);
  if (marked) return marked;
  const fraction = fractionAt(pieces, start);
  if (fraction) return [{ kind: 'fraction', fraction: fraction[0] }, fraction[1]];

  const signLeads = pieces[start]?.word === 'x';
  const number = numberAt(pieces, signLeads ? start + 1 : start, (at) => pieces[at]?.word === 'x' || startsTroops(at));
  if (!number) return undefined;
  const [value, end] = number;
  // A star after a number is a limit's, unless troops follow it.
  const starred = pieces[end]?.word === '*' && (pieces[end + 1]?.kind === 'number' || startsTroops(end + 1));
  const signFollows = !signLeads && (pieces[end]?.word === 'x' || starred);
  return [{ kind: signLeads || signFollows ? 'count' : 'number', value }, signFollows ? end + 1 : end];
}
