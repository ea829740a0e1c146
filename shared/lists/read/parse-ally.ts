import { fail, ok, type Result } from '../../base/result';
import { isBook, oneOf, textOf, type Token } from '../../troops/tokens/token';
import { isAll, type CountLimit, type Limit } from '../model/limit';
import type { AllyLine, Mark } from '../model/list';
import { splitNames } from '../model/reference';
import type { Unplaced } from './entry';
import { markOf, takeLimit, type Aside } from './entry-parts';
import { closerOf, isFigure, isOr, nameOf, trimmed, wordsOf } from './line-tokens';
import { findLimit } from './parse-limit';
import { takeProvisos } from './parse-provisos';

const isList = oneOf('list lists');
const isDeterminer = oneOf('this that the a an their own following');

const isContingent = oneOf('contingent contingents');
const isBringing = oneOf('include bring have take');
const isModal = oneOf('may can');
const isIdle = oneOf('which who also');
const isAge = oneOf('early middle late later old new eastern western northern southern east west');

/** The index of the "List" of "Fen allies - List: Fenfolk", or -1. */
export const allyKeyword = (tokens: readonly Token[]): number =>
  tokens.findIndex((token, at) => {
    if (!isList(token) || isDeterminer(tokens[at - 1])) return false;
    // "Only the Eastern sub-list:" is a heading.
    if (tokens[at - 2]?.word === 'sub' || (tokens[0]?.word === 'only' && at === tokens.length - 2)) return false;
    const colon = tokens[at + (tokens[at + 1]?.kind === 'number' ? 2 : 1)]?.word === ':';
    return colon || tokens.slice(0, at).findLast(({ kind }) => kind !== 'sign')?.word === 'allies';
  });

interface Citation extends Pick<AllyLine, 'book' | 'number'> {
  at: number;
}

/** "Bk 3", "Book 3, list 12", "Bk 3/12" or "3/12", and how many tokens it takes. */
function citationAt(tokens: readonly Token[], start: number): [Citation, length: number] | undefined {
  const at = isBook(tokens[start]) ? start + (tokens[start + 1]?.word === '.' ? 2 : 1) : start;
  const [figure, place] = [tokens[at], { at: tokens[start]?.from ?? 0 }];
  if (
    figure?.kind === 'fraction' &&
    /^[1-4]\//.test(figure.word) &&
    (at > start || figure.fraction[1] > 9 || tokens[at - 1]?.word === '(')
  )
    return [{ ...place, book: String(figure.fraction[0]), number: String(figure.fraction[1]) }, at + 1 - start];
  if (at === start || figure?.kind !== 'number') return undefined;
  const list = at + (tokens[at + 1]?.word === ',' ? 2 : 1);
  const number = isList(tokens[list]) && tokens[list + 1]?.kind === 'number' ? tokens[list + 1]?.word : undefined;
  return [{ ...place, book: figure.word, number }, (number ? list + 2 : at + 1) - start];
}

/** The names after "may include", if some words open so. */
function broughtBy(tokens: readonly Token[]): Token[] | undefined {
  const words = tokens.slice(Number(isIdle(tokens[0])));
  if (words[0]?.word === 'including') return words.slice(1);
  const verb = isIdle(words[1]) ? 2 : 1;
  return isModal(words[0]) && isBringing(words[verb]) ? words.slice(verb + 1) : undefined;
}

interface AllyParts {
  tokens: Token[];
  citations: Citation[];
  brings: string[];
  asides: Aside[];
  /** The fewest contingents and the most. */
  contingents: [number, number];
}

function takeParts(written: readonly Token[]): Result<AllyParts> {
  const parts: AllyParts = { tokens: [], citations: [], brings: [], asides: [], contingents: [0, 1] };
  const { tokens } = parts;
  const bring = (names: Token[]): void => {
    if (names.some((name, at) => name.kind === 'logic' || isFigure(name, at, names)))
      parts.asides.push({ tokens: names, at: Infinity });
    parts.brings.push(...splitNames(wordsOf(names)).filter((name) => !/^(?:their |its )?baggage$/i.test(name)));
  };
  for (let at = 0; at < written.length; at++) {
    const token = written[at] as Token;
    const close = token.word === '(' || token.word === '[' ? closerOf(written, at) : undefined;
    const [citation, length = 0] = citationAt(written, close ? at + 1 : at) ?? [];
    if (close === -1) return fail('a bracket has no partner: add the missing one');
    if (citation) parts.citations.push(citation);
    if (close) {
      const inside = trimmed(written.slice(at + 1 + length, close));
      const brought = broughtBy(inside);
      if (brought) bring(brought);
      else if (findLimit(inside)?.start === 0) tokens.push(...inside);
      else if (inside.length > 0) parts.asides.push({ tokens: inside, at: token.from });
      at = close;
    } else if (citation) at += length - 1;
    else if (broughtBy(written.slice(at, at + 5))) {
      const end = Math.max(at + 2, findLimit(written)?.start ?? written.length);
      bring(broughtBy(written.slice(at, end)) ?? []);
      at = end - 1;
    } else if (isContingent(token)) {
      const found = findLimit(tokens);
      const range = found?.limit.ok && found.limit.value.kind === 'count' ? found.limit.value : undefined;
      if (!found || !range) return fail('say how many contingents, as in “Up to 2 contingents”');
      parts.contingents = [tokens.splice(found.start).length > 1 ? range.min : 0, range.max ?? 0];
      while (/^(?:each|of|,)$/.test(written[at + 1]?.word ?? '')) at++;
    } else if (token.word !== 'each' && token.word !== ')') tokens.push(token);
  }
  return ok(parts);
}

function capOf(limit: Limit | undefined, compulsory: boolean): Result<CountLimit> {
  const least = compulsory ? 1 : 0;
  if (limit?.kind === 'count') return ok({ ...limit, min: Math.max(limit.min, least) });
  const open = !limit || (limit.kind === 'share' && limit.min[0] === 0 && isAll(limit.max));
  return open
    ? ok({ kind: 'count', min: least, max: null })
    : fail('a contingent’s limit is a number of elements, such as “Up to 14”');
}

/** "Fenfolk or Moorfolk" is two lists, and so is "Early or Later Qaran". */
function listsIn(tokens: readonly Token[], citations: readonly Citation[]): Token[][] {
  const lists: Token[][] = [[]];
  tokens.forEach((token, at) => {
    const cited = citations.some(
      (citation) => citation.at > (tokens[at - 1]?.from ?? Infinity) && citation.at < token.from,
    );
    if (isOr(token) || (cited && token.word === ',')) lists.push([]);
    else if (!isList(token)) lists.at(-1)?.push(token);
  });
  const named = lists.map(trimmed).filter((list) => list.length > 0);
  return named.map((list) =>
    list.length === 1 && isAge(list[0]) ? [...list, ...(named.at(-1)?.slice(1) ?? [])] : list,
  );
}

export interface ReadAlly {
  lines: Unplaced<AllyLine>[];
  asides: Aside[];
  marks: Mark[];
}

/** Reads "Fen allies - List: Fenfolk (Bk 3) Up to 14 elements". */
export function parseAlly(written: readonly Token[], given?: Limit): Result<ReadAlly> {
  const keyword = allyKeyword(written);
  const numbered =
    written[keyword + 1]?.kind === 'number' && written[keyword + 2]?.word === ':'
      ? written[keyword + 1]?.word
      : undefined;
  const parts = takeParts(written.slice(keyword + (numbered ? 2 : 1)));
  if (!parts.ok) return parts;
  const {
    citations,
    brings,
    contingents: [fewest, contingents],
  } = parts.value;
  const words = trimmed(parts.value.tokens);
  const found = takeLimit(words, parts.value.asides);
  const rest = takeProvisos(words, false);
  const head = takeProvisos(written.slice(0, keyword), false);

  const lists = listsIn(rest.tokens, citations);
  if (lists.length === 0) return fail('“List:” is not followed by the name of a list: add the allies’ list');
  const odd = [rest.tokens, head.tokens].find((tokens) =>
    tokens.some(
      (token, at) =>
        isFigure(token, at, tokens) ||
        ['up to', ']'].includes(token.word) ||
        token.kind === 'class' ||
        token.kind === 'price',
    ),
  );
  if (odd) return fail(`“${wordsOf(odd)}” is more than the name of a list: end the line with its limit`);
  if (contingents < 1 || contingents > 3) return fail('an army has room for 1 to 3 contingents');
  if (fewest > 1) return fail('only one contingent of a line can be compulsory: give each its own line');
  if (found?.limit.ok === false) return found.limit;
  const cap = capOf(given ?? found?.limit.value, fewest === 1);
  if (!cap.ok) return cap;

  const name = nameOf(head.tokens.filter(({ word }, at, all) => !(word === '(' && at === all.length - 1)));
  const lines = lists.map((list): Unplaced<AllyLine> => {
    const { book, number = numbered } = citations.find(({ at }) => at > (list[0]?.from ?? 0)) ?? {};
    const listName = nameOf(list);
    return {
      kind: 'ally',
      name: name || `${textOf(list)} allies`,
      listName,
      book,
      number,
      limit: cap.value,
      contingents,
      brings,
    };
  });
  return ok({
    lines,
    asides: [...head.asides, ...rest.asides, ...parts.value.asides],
    marks: lists.map((list) => markOf(list, 'class')),
  });
}
