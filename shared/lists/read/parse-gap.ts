import type { Result } from '../../base/result';
import { isComma, oneOf, textOf, type Token } from '../../troops/tokens/token';
import type { Limit } from '../model/limit';
import { isBasing } from './entry-parts';
import { isOr, trimmed } from './line-tokens';
import { parseAmounts } from './parse-limit';

/** Of the class after it: "all", "rest", or a limit such as "up to 1/3". */
export interface Portion {
  text: string;
  limit?: Result<Limit>;
}

/** What the words between two classes say, or those before the first or after the last. */
export interface Gap {
  /** Words that trail the class before, and those that tell of its double base. */
  trailing: Token[];
  basingBefore: string[];
  /** "or", "with", or "," for any other. */
  joint?: 'or' | 'with' | ',';
  part?: Portion;
  label: Token[];
  basingAfter: string[];
}

const isModal = oneOf('may can must');

const joins = oneOf(', ; and with / + &');
const isTo = oneOf('to as');
const isRest = oneOf('rest remainder');
const leadsPart = (token: Token | undefined): boolean =>
  token?.word === 'of which' || token?.word === 'either' || token?.word === 'the';

/** The words of a double base, with their "may be" and their brackets. */
function basingIn(tokens: readonly Token[]): Set<Token> {
  const found = new Set<Token>();
  tokens.forEach((token, at) => {
    const next = tokens[at + 1];
    const placed = token.word === 'behind' || token.word === 'in front';
    if (placed ? next !== undefined && !joins(next) && !isOr(next) && next.word !== ')' : !isBasing(token)) return;
    const modal = tokens[at - 1]?.word === 'be' && isModal(tokens[at - 2]) ? at - 2 : at;
    const [from, to] = [modal - Number(tokens[modal - 1]?.word === '('), at + Number(next?.word === ')')];
    for (const word of tokens.slice(from, to + 1)) found.add(word);
  });
  return found;
}

/** The portion that some words open with, and what is left of them. */
export function takePortion(words: readonly Token[]): [Portion | undefined, Token[]] {
  const tokens = words.slice(Number(leadsPart(words[0])));
  const rest = (portionEnd: number): Token[] => {
    const end = portionEnd + Number(tokens[portionEnd]?.word === 'of which');
    const verb = tokens[end]?.word === 'as' ? 1 : isModal(tokens[end]) && tokens[end + 1]?.word === 'be' ? 2 : 0;
    return trimmed(tokens.slice(end + verb));
  };
  if (isRest(tokens[0])) return [{ text: 'rest' }, rest(1)];
  for (let end = Math.min(tokens.length, 6); end > 0; end--) {
    const limit = parseAmounts(tokens.slice(0, end));
    const inName = (tokens[end]?.gap === 0 && !isComma(tokens[end])) || /^horses?$/.test(tokens[end]?.word ?? '');
    if (limit && !inName) return [{ text: textOf(tokens.slice(0, end)).toLowerCase(), limit }, rest(end)];
  }
  return [undefined, words.slice(Number(words[0]?.word === 'either'))];
}

/** All of the `first` gap leads a class, and all of the `last` trails one. */
export function parseGap(written: readonly Token[], place: 'first' | 'between' | 'last'): Gap {
  if (written.length === 0) return { trailing: [], basingBefore: [], label: [], basingAfter: [] };
  const basing = basingIn(written);
  const tokens = written.filter((token) => !basing.has(token));
  const or = tokens.findIndex(isOr);
  const start = place === 'between' ? (or < 0 ? tokens.findIndex(joins) : or) : place === 'last' ? tokens.length : -1;
  let end = start + 1;
  while (place === 'between' && start >= 0 && isComma(tokens[end - 1]) && joins(tokens[end])) end++;

  const jointWords = place === 'between' ? tokens.slice(Math.max(0, start), end) : [];
  const cut = place === 'last' ? Infinity : (jointWords[0]?.from ?? -1);
  // In a change, ", or to Reg Pk (O)" repeats the line's own "to".
  const [part, label] = takePortion(trimmed(tokens.slice(end + Number(or >= 0 && isTo(tokens[end])))));
  const basingWhere = (before: boolean): string[] =>
    [...basing].filter(({ from }) => from < cut === before).map(({ word }) => word);
  const joint = jointWords.some(isOr) ? 'or' : jointWords.at(-1)?.word === 'with' ? 'with' : ',';
  return {
    trailing: trimmed(tokens.slice(0, Math.max(0, start))),
    basingBefore: basingWhere(true),
    joint: jointWords.length > 0 ? joint : undefined,
    part,
    label,
    basingAfter: basingWhere(false),
  };
}
