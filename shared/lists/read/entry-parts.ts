import { fail, ok, type Result } from '../../base/result';
import { parseHalves, type Halves } from '../../troops/halves';
import { oneOf, type Token } from '../../troops/tokens/token';
import type { Limit } from '../model/limit';
import type { Mark, Permissions } from '../model/list';
import { unresolved } from '../model/reference';
import { clausesOf, closerOf, isClass, isOr, isPrice, merged, spanOf, wordsOf } from './line-tokens';
import { isCentury, isYear, opensDate, spansYears } from './parse-dates';
import { findLimit, parseAmounts, type WrittenLimit } from './parse-limit';

/** Words that qualify a line, or the alternative that they stand beside. */
export interface Aside {
  tokens: Token[];
  /** Its offset, or Infinity after the limit. */
  at: number;
}

/** A line of troops, with its limit and brackets taken out of `tokens`. */
export interface EntryParts {
  tokens: Token[];
  limit?: Result<Limit>;
  permissions: Permissions;
  /** What square brackets hold besides: who may embark, or a remark. */
  bracketed: string[];
  asides: Aside[];
  marks: Mark[];
}

export const isBasing = oneOf('dbe optional optionally compulsory compulsorily behind');
const isModal = oneOf('can may must be give gives rear -');
const startsPermission = oneOf('can may support supports pass passes');
const parts = oneOf(', and');

export const markOf = (tokens: readonly Token[], kind: Mark['kind']): Mark => ({ ...spanOf(tokens), kind });
export const carriesLogic = (token: Token, at: number, tokens: readonly Token[]): boolean =>
  token.kind === 'logic' ||
  token.kind === 'year' ||
  isCentury(tokens, at) ||
  opensDate(tokens, at) ||
  (isYear(token) && tokens[at + 1]?.word === '-' && tokens[at + 2]?.kind === 'year');

/** "(in Sicily)", "(Eastern armies)" and "(1200-1250)" may limit a line, with no word that says so. */
const namesCase = (inside: readonly Token[]): boolean =>
  spansYears(inside, 0) || /^(?:in|under) (?:the )?\p{Lu}\S*$|\b(?:armies|period)$/u.test(wordsOf(inside));

const isOnlyBasing = (tokens: readonly Token[]): boolean =>
  tokens.some(isBasing) && tokens.every((token) => isBasing(token) || isModal(token) || token.word === ',');

const permissionsIn = (inside: readonly Token[]): Token[][] =>
  clausesOf(inside, (token, at) => token.word === ';' || (parts(token) && startsPermission(inside[at + 1])));

/** Files a clause in square brackets. Words of a double base are returned, since they belong with their class. */
function readBracket(clause: Token[], entry: EntryParts, at: number): Token[] {
  const [verb, second, ...rest] = clause.slice(
    Math.max(
      0,
      clause.findIndex((token) => !isModal(token)),
    ),
  );
  const whom = (skip: string): string => wordsOf(second && second.word !== skip ? [second, ...rest] : rest);
  const { permissions } = entry;
  if (second && /^supports?$/.test(verb?.word ?? '') && !permissions.supports)
    permissions.supports = unresolved(whom('to'));
  else if (second && /^(?:pass(?:es)?|interpenetrates?)$/.test(verb?.word ?? '') && !permissions.passesThrough)
    permissions.passesThrough = unresolved(whom('through'));
  else if (isOnlyBasing(clause)) return clause;
  else if (clause.some((token, index) => token.kind === 'year' || opensDate(clause, index)))
    entry.asides.push({ tokens: clause, at });
  else entry.bracketed.push(wordsOf(clause));
  return [];
}

const hasBareClass = (tokens: readonly Token[]): boolean =>
  tokens.some((token, at) => isClass(token) && tokens[at - 1]?.word !== '(' && !isOr(tokens[at - 1]));

/** Takes out all square brackets, and the round ones that hold a proviso or follow the limit. */
function takeBrackets(written: readonly Token[], entry: EntryParts): Result<Token[]> {
  const afterLimit: Token[] = [];
  for (let at = 0; at < written.length; at++) {
    const token = written[at] as Token;
    const close = token.word === '[' || token.word === '(' ? closerOf(written, at) : -1;
    if (close < 0) {
      if (token.word === '[' || token.word === ']') return fail('a square bracket has no partner: add the missing one');
      entry.tokens.push(token);
      continue;
    }
    const inside = written.slice(at + 1, close);
    const ends = !written.slice(close + 1).some((later) => isClass(later) || later.kind === 'number');
    const late = ends && findLimit(entry.tokens) !== undefined && entry.tokens.some(isClass);
    const place = late ? Infinity : token.from;
    const kept = late ? afterLimit : entry.tokens;
    const isLimit = ends && findLimit(inside)?.start === 0;
    // "(or Irr Ax (S))", and the class of "Guards (Reg Bd (O))".
    const holdsClasses = isOr(inside[0]) ? inside.some(isClass) : isClass(inside[0]) && !hasBareClass(written);
    if (token.word === '[' || startsPermission(inside[0])) {
      entry.marks.push(markOf(written.slice(at, close + 1), 'permission'));
      kept.push(...permissionsIn(inside).flatMap((clause) => readBracket(clause, entry, place)));
    } else if (!late && (isLimit || inside.some(isPrice) || holdsClasses)) entry.tokens.push(...inside);
    else if (isOnlyBasing(inside)) kept.push(...(late ? inside : written.slice(at, close + 1)));
    else if (late || inside.some(carriesLogic) || namesCase(inside)) entry.asides.push({ tokens: inside, at: place });
    else {
      entry.tokens.push(token);
      continue;
    }
    at = close;
  }
  return ok(afterLimit);
}

/** Takes the limit off the end, along with any proviso that follows it, as in "0-4 if defending". */
export function takeLimit(tokens: Token[], asides: Aside[]): (WrittenLimit & { tokens: Token[] }) | undefined {
  let found = findLimit(tokens);
  const firstClass = tokens.findIndex(isClass);
  const lastClass = found ? tokens.findLastIndex(isClass) : firstClass;
  for (let at = Math.max(lastClass, tokens.findLastIndex(isPrice)) + 1; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const opens = token.word === ',' ? !found : token.word !== 'per' && carriesLogic(token, at, tokens);
    const limit = opens ? findLimit(tokens.slice(0, at)) : undefined;
    if (!limit || parseAmounts(tokens.slice(limit.start))) continue;
    asides.push({ tokens: tokens.splice(at), at: Infinity });
    found = limit;
  }
  return found && { ...found, tokens: tokens.splice(found.start) };
}

/** Some players put the limit first: "0-4 Levy - Irr Hd (O)". */
function takeLeadingLimit(tokens: Token[]): { limit: Result<Limit>; tokens: Token[] } | undefined {
  const end = tokens.findIndex(
    (token) => isClass(token) || (token.kind === 'word' && token.word !== 'or' && token.gap > 0),
  );
  const limit = end > 2 ? parseAmounts(tokens.slice(0, end)) : undefined;
  return limit && { limit, tokens: tokens.splice(0, end) };
}

const asPrice = (figure: Token, ap: Halves): Token => ({
  ...merged([figure], ''),
  kind: 'price',
  ap,
  extra: false,
  each: true,
});

/** A table's price column has no "@" or "AP". In "2  6" the first figure may be a minimum, so it is not taken. */
function barePrice(tokens: readonly Token[], limit: Limit): Halves | undefined {
  const figure = tokens.at(-1);
  const ap = figure && isClass(tokens.at(-2)) && !tokens.some(isPrice) ? parseHalves(figure.text) : undefined;
  return limit.kind === 'count' && limit.min === limit.max && (ap ?? 0) <= limit.min * 2 ? undefined : ap;
}

/** In a table, "Reg Kn (F) or Reg Pk (O)  31/24" has a price for each class. */
function pricePair(tokens: Token[]): void {
  const [first, second, third] = tokens.filter(isClass);
  const figures = tokens.at(-1);
  if (figures?.kind !== 'fraction' || figures.gap < 2 || tokens.at(-2) !== second || third || tokens.some(isPrice))
    return;
  const [one, other] = figures.fraction.map((ap) => asPrice(figures, ap * 2)) as [Token, Token];
  tokens.splice(-1, 1, other);
  tokens.splice(tokens.indexOf(first as Token) + 1, 0, one);
}

export function entryParts(written: readonly Token[]): Result<EntryParts> {
  const entry: EntryParts = { tokens: [], permissions: {}, bracketed: [], asides: [], marks: [] };
  const afterLimit = takeBrackets(written, entry);
  if (!afterLimit.ok) return afterLimit;
  const { tokens, marks } = entry;
  const found = takeLimit(tokens, entry.asides) ?? takeLeadingLimit(tokens);
  if (found) marks.push(markOf(found.tokens, 'limit'));
  const ap = found?.limit.ok ? barePrice(tokens, found.limit.value) : undefined;
  if (ap !== undefined) tokens.push(asPrice(tokens.pop() as Token, ap));
  for (const token of tokens) if (isClass(token) || isPrice(token)) marks.push(markOf([token], token.kind));
  if (found) pricePair(tokens);
  tokens.push(...afterLimit.value);
  entry.limit = found?.limit;
  return ok(entry);
}
