import type { Year } from '../../base/year';
import type { Halves } from '../halves';
import type { Grade, Role, Troop } from '../troop';

export type Fraction = readonly [numerator: number, denominator: number];

/** What a stretch of a player's text says. */
export type Meaning =
  /** A word with no meaning of its own, or one that only its place gives a meaning, such as "or". */
  | { kind: 'word' }
  /** One mark of punctuation. */
  | { kind: 'sign' }
  /** A word that changes what a line means, and so is never part of a name. */
  | { kind: 'logic' }
  /** A change verb, by its usual spelling. `near` is a word that only looks like it. */
  | { kind: 'verb'; verb: string; near: boolean }
  /** Perhaps without its drill or grade. `rearGrade` is the second of `Bw (X/S)`. */
  | { kind: 'class'; troop: Troop; rearGrade?: Grade }
  /**
   * `plain` is "general" with no word of which kind, and `short` a form that only rosters use, such as "AG".
   * A general is only `mentioned` in "guard of the C-in-C".
   */
  | { kind: 'role'; role: Role; plain: boolean; short: boolean; mentioned: boolean }
  | { kind: 'number'; value: number }
  /** A number with its sign, as in `6 x` or `x6`. */
  | { kind: 'count'; value: number }
  | { kind: 'fraction'; fraction: Fraction }
  /** `rearAp` is the second figure of `7+3`. An `extra` adds to another price, and `each` is the price of one element. */
  | { kind: 'price'; ap: Halves; rearAp?: Halves; extra: boolean; each: boolean }
  /** A number with AD or BC. */
  | { kind: 'year'; year: Year }
  /** Meant as a class or a price, and not a possible one. */
  | { kind: 'fault'; reason: string };

export type TokenKind = Meaning['kind'];

export type Token<K extends TokenKind = TokenKind> = Extract<Meaning, { kind: K }> & {
  /** Offsets in the text. */
  from: number;
  to: number;
  text: string;
  /** In lower case, with one kind of dash. */
  word: string;
  /** What parts it from the token before: nothing, a space, or a column's gap (a tab, several spaces or leaders). */
  gap: 0 | 1 | 2;
};

/** A meaning that was found among a text's words, figures and signs, and the index of the first of them after it. */
export type Match = readonly [meaning: Meaning, end: number];

export const isKind =
  <K extends TokenKind>(kind: K) =>
  (token: Token | undefined): token is Token<K> =>
    token?.kind === kind;

/** Makes a test for any of some words, given with spaces between them. A phrase is written `up_to`. */
export function oneOf(words: string): (token: Token | undefined) => boolean {
  const known = new Set(words.split(' ').map((word) => word.replaceAll('_', ' ')));
  return (token) => token !== undefined && known.has(token.word);
}

/** Some tokens as they were written, with single spaces. */
export const textOf = (tokens: readonly Token[]): string =>
  tokens.map(({ text, gap }, index) => (gap && index > 0 ? ` ${text}` : text)).join('');

export const isComma = oneOf(', ;');

export const isAggression = oneOf('ag agg aggr aggression');
export const isBook = oneOf('bk book');
export const isCinC = (token: Token | undefined): boolean => token?.kind === 'role' && token.role === 'cinc';
