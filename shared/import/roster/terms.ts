import { recentCache } from '../../base/arrays';
import { fromHalves } from '../../troops/halves';
import { oneOf, textOf, type Token, type TokenKind } from '../../troops/tokens/token';
import { tokenize } from '../../troops/tokens/tokenize';
import { countsAsElement } from '../../troops/troop';
import { rosterWordAt, type RosterWord } from './vocabulary';

/** A token as a roster means it. Counts and prices are all of the kind `number`, with their labels as their `key`. */
export type Term<K extends TokenKind = TokenKind> = Token<K> & {
  key?: RosterWord | 'quoted' | 'stamp';
  /** How many brackets are round it. A bracket is inside itself. */
  depth: number;
  /** The second figure of "4+4". */
  rear?: number;
  /** It has the x of "6 x". */
  signed?: boolean;
};
export type Terms = readonly Term[];
export type Figure = Term<'number'>;

export const isFigure = (term: Term | undefined): term is Figure => term?.kind === 'number';
export const isClass = (term: Term | undefined): term is Term<'class'> => term?.kind === 'class';
export const isRole = (term: Term | undefined): term is Term<'role'> => term?.kind === 'role' && !term.mentioned;
export const isSign = (term: Term | undefined): boolean => term?.kind === 'sign';
export const isWord = (term: Term | undefined): boolean => term?.kind === 'word';
/** A figure with nothing to say that it is not a count. */
export const isCount = (term: Term | undefined): term is Figure =>
  isFigure(term) && (term.key === undefined || term.key === 'elements');
export const hasKey = (terms: Terms, key: Term['key']): boolean => terms.some((term) => term.key === key);
export const opensBracket = oneOf('( [ {');
export const closesBracket = oneOf(') ] }');

const isRange = oneOf('- to or');
const leadsFigure = oneOf(': - on of is level');
const UNITS = new Set<Term['key']>(['ap', 'equivalents', 'elements', 'breakPoint', 'morale', 'each']);
const numbersCommand = (before: Term | undefined): boolean => before?.key === 'command' || before?.word === 'c';

type Fields<T = Term> = Partial<Record<T extends unknown ? keyof T : never, unknown>>;

/** Every term has every field, as the reader is markedly quicker over objects of one shape. */
function termOf(token: Fields, more?: Fields): Term {
  const { from, to, text, word, gap, kind, key, depth = 0, value, rear, signed } = token;
  const { troop, rearGrade, role, plain, mentioned, fraction, reason } = token;
  const term = {
    from,
    to,
    text,
    word,
    gap,
    kind,
    key,
    depth,
    value,
    rear,
    signed,
    troop,
    rearGrade,
    role,
    plain,
    mentioned,
    fraction,
    reason,
  };
  return Object.assign(term, more) as Term;
}

/** Makes one term of several, with the meaning of `like`. */
function merge(terms: Terms, like: Term, more: Partial<Term>): Term {
  const text = textOf(terms);
  return Object.assign(termOf(like, more), { text, word: text.toLowerCase(), gap: terms[0]?.gap });
}

function asTerms(token: Token): Term[] {
  if (token.kind === 'count') return [termOf(token, { kind: 'number', signed: true })];
  if (token.kind === 'verb' && token.near) return [termOf(token, { kind: 'word' })];
  if (token.text === '½') return [termOf(token, { kind: 'number', value: 0.5 })];
  if (token.kind !== 'price' || token.extra) return [termOf(token)];
  const figure = termOf(token, {
    kind: 'number',
    value: fromHalves(token.ap),
    rear: token.rearAp && fromHalves(token.rearAp),
  });
  if (token.each) return [termOf(figure, { key: 'each' })];
  // The AP of "EE 60 AP 398" belongs to the figure after it.
  const unit = token.text.search(/\p{L}*$/u);
  const [text, word] = [token.text.slice(0, unit).trim(), token.word.slice(unit)];
  return [
    termOf(figure, { text, word: text }),
    termOf(token, { kind: 'word', text: token.text.slice(unit), word, gap: text.length < unit ? 1 : 0 }),
  ];
}

/** The term that starts at a token: a quoted name, a phrase, "4+4", a limit, or the token itself. */
function termAt(tokens: Terms, at: number, before: Term | undefined): [Term, end: number] {
  const [first, second, third] = [tokens[at] as Term, tokens[at + 1], tokens[at + 2]];
  const upTo = (end: number, more: Partial<Term>): [Term, number] => [merge(tokens.slice(at, end), first, more), end];
  const [key, end = at + 1] = rosterWordAt(tokens, at) ?? [];
  if (isFigure(first) && !key) {
    const [unit, past = 0] = rosterWordAt(tokens, at + 1) ?? [];
    if (unit === 'model') return upTo(past, { kind: 'word', key: unit });
    if (second?.word === '-' && third?.kind === 'fraction') return upTo(at + 3, { kind: 'logic', key: 'limit' });
    if (!second || !isFigure(third) || (first.gap === 0 && isWord(before))) return [first, at + 1];
    if (second.word === '+' && !first.signed) return upTo(at + 3, { rear: third.value, signed: third.signed });
    // "4 - 12" is a count and its total, unless the line has opened with its count.
    const quoted =
      at > 0 && isFigure(tokens[0]) && before?.word !== '-' && first.value < third.value && third.value < 50;
    const spaced = second.word === '-' && second.gap + third.gap > 0 && !quoted;
    if (!isRange(second) || spaced || numbersCommand(before)) return [first, at + 1];
    return upTo(second.word === 'or' && tokens[at + 3]?.word === '-' ? at + 5 : at + 3, {
      kind: 'logic',
      key: 'limit',
    });
  }
  if (key === 'bound' && isFigure(tokens[end])) return upTo(end + 1, { kind: 'logic', key: 'limit' });
  return end > at + 1 ? upTo(end, { kind: 'word', key }) : [Object.assign(first, { key }), end];
}

/** Gives each figure the label before it or the unit after it: "EE: 25", "breaks at 8", "= 60", "6 elements". */
function withLabels(terms: Terms): Term[] {
  const labelled: Term[] = [];
  let label: { key: Term['key']; from: number } | undefined;
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at] as Term;
    if (!isFigure(term) || term.key) {
      const labels = !isFigure(term) && (UNITS.has(term.key) || term.key === 'total' || term.key === 'at');
      const kept = label?.key === 'breakPoint' || (label && !UNITS.has(term.key));
      if (labels && !kept) label = { key: term.key, from: label?.from ?? labelled.length };
      else if (!labels && !leadsFigure(term) && !(label?.key === 'breakPoint' && term.word === 'after'))
        label = undefined;
      labelled.push(term);
      continue;
    }
    const unit = !isFigure(terms[at + 1]) && UNITS.has(terms[at + 1]?.key) ? terms[at + 1]?.key : undefined;
    const colon = terms[at + 2]?.word === ':';
    const next = at + (colon ? 3 : 2);
    const labelsNext = UNITS.has(label?.key) || unit === 'breakPoint' || (colon && unit !== 'elements');
    const passedOn = labelsNext && isFigure(terms[next]) && (!colon || !!label || !UNITS.has(terms[next + 1]?.key));
    const takesUnit = unit && !passedOn && !numbersCommand(labelled.at(-1));
    const key = takesUnit && (label?.key !== 'breakPoint' || unit === 'morale') ? unit : label?.key;
    const all = [...labelled.splice(label?.from ?? Infinity), term, ...(takesUnit ? [terms[++at] as Term] : [])];
    labelled.push(key ? merge(all, term, { key: key === 'at' ? 'each' : key }) : term);
    label = undefined;
  }
  return labelled;
}

const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`;
/** The day on which a roster was saved or sent, perhaps with the time. Its figures count nothing. */
const STAMP = new RegExp(
  String.raw`\b(?:20\d\d[-/.]\d\d?[-/.]\d\d?|(?:\d\d?[-/.]\d\d?[-/.]|${DAY}[ -]${MONTH}[ ,-]+|${MONTH} ${DAY},? )20\d\d)(?:(?:T|,? | at )\d\d?:\d\d(?::\d\d)?(?:Z| ?[ap]m)?)?\b`,
  'i',
);

function scan(text: string): Terms {
  const stamp = text.includes('20') ? STAMP.exec(text) : null;
  const tokens: Term[] = [];
  for (const token of tokenize(text)) tokens.push(...asTerms(token));
  const terms: Term[] = [];
  let depth = 0;
  for (let at = 0; at < tokens.length;) {
    const first = tokens[at] as Term;
    const key = first.from === stamp?.index ? 'stamp' : 'quoted';
    const close =
      key === 'stamp'
        ? tokens.findLastIndex(({ from }) => from < first.from + (stamp?.[0].length ?? 0))
        : first.text === '“'
          ? tokens.findIndex((token, index) => index > at && token.text === '”')
          : -1;
    const [term, end]: [Term, number] =
      close < 0
        ? termAt(tokens, at, terms.at(-1))
        : [termOf(first, { kind: 'word', key, text: text.slice(first.from, tokens[close]?.to) }), close + 1];
    if (opensBracket(term)) depth++;
    term.depth = depth;
    if (closesBracket(term) && depth > 0) depth--;
    terms.push(term);
    at = end;
  }
  return withLabels(terms);
}

const scanned = recentCache<Terms>(1024);
/** A line is looked at several times over, and a table's cells repeat. */
export const termsOf = (text: string): Terms => scanned(text, () => scan(text));

export const holdsElements = (text: string): boolean =>
  termsOf(text).some((term) => isClass(term) && countsAsElement(term.troop.type));

/** Baggage and expendables have one class, so their name and a figure are enough. */
export function withNamedClass(terms: Terms): Terms {
  const at = terms.findIndex(({ key }) => key === 'baggage' || key === 'expendables');
  const named = terms[at];
  if (!named || terms.some(isClass) || !terms.some(isCount)) return terms;
  const troop = { type: named.key === 'baggage' ? 'Bge' : 'Exp' } as const;
  return terms.with(at, termOf(named, { kind: 'class', troop, key: undefined }));
}

export const holdsClass = (terms: Terms): boolean => withNamedClass(terms).some(isClass);

/** The terms of the outermost brackets round one. */
export function bracketAt(terms: Terms, at: number): Terms {
  const from = terms.findLastIndex((term, index) => index <= at && term.depth === 1 && opensBracket(term));
  const to = terms.findIndex((term, index) => index >= at && term.depth === 1 && closesBracket(term));
  return terms[at]?.depth ? terms.slice(Math.max(from, 0), to < 0 ? undefined : to + 1) : [];
}

export const bracketsIn = (terms: Terms): Terms[] =>
  terms.flatMap((term, at) => (term.depth === 1 && opensBracket(term) ? [bracketAt(terms, at)] : []));

/** Without the signs at either end, or brackets round the whole. */
export function trimmed(terms: Terms): Terms {
  const whole = opensBracket(terms[0]) && bracketAt(terms, 0).length === terms.length;
  if (whole) return trimmed(terms.slice(1).map((term) => termOf(term, { depth: term.depth - 1 })));
  const stays = (term: Term): boolean => !isSign(term) || term.depth > 0 || term.text === '"' || term.text.length > 1;
  const inner = terms.slice(Math.max(0, terms.findIndex(stays)), terms.findLastIndex(stays) + 1);
  return inner.length < terms.length ? trimmed(inner) : terms;
}

/** Some terms as a name. One in curly quotes is only ever a name, and is all of it. */
export const nameIn = (terms: Terms): string =>
  terms.find(({ key }) => key === 'quoted')?.text.slice(1, -1) ?? textOf(trimmed(terms));
