import { oncePer } from '../../base/arrays';
import { CLASSIC, tablePrice } from '../../troops/price';
import { oneOf, type Token } from '../../troops/tokens/token';
import { BACKGROUND_LABEL } from '../model/background';
import { openingOf } from './change-opening';
import { isClass, isDash, isPrice } from './line-tokens';
import { allyKeyword } from './parse-ally';
import { opensDate } from './parse-dates';
import { isHeader } from './parse-header';
import { findLimit, type WrittenLimit } from './parse-limit';

/** A `note` is prose that says so, and a `limit` is one leader's or one period's for the entry above it. */
export type Shape = 'blank' | 'about' | 'header' | 'condition' | 'entry' | 'limit' | 'note' | 'prose';

/** Above this, a line that shows no other sign is taken for prose. */
const FEW_WORDS = 12;
export const NOTE_LABEL = /^(?:(?:list |rules? )?notes?|n\.?b\.?)\s*(?::\s*|\W*$)/i;

const isVerb = oneOf('is are was were has have may can cannot must need');
const opensCondition = oneOf('only before after from until if unless under in except outside not neither');
const isArmies = oneOf('army armies sub-list');

export const endsSentence = (plain: string): boolean => /(?<!\b(?:St|e\.g|i\.e))[.!?]["”')]?$/.test(plain);
export const isShort = (tokens: readonly Token[]): boolean =>
  tokens.filter(({ kind }) => kind !== 'sign').length <= FEW_WORDS;
export const statesSomething = (tokens: readonly Token[]): boolean => tokens.some(isVerb);

/** The limit of a line that may end with a bracket. */
export const limitOf = oncePer((tokens: readonly Token[]): WrittenLimit | undefined => {
  const opener = { ']': '[', ')': '(' }[tokens.at(-1)?.text ?? ''];
  const open = opener ? tokens.findLastIndex(({ word }) => word === opener) : -1;
  return open > 0 ? limitOf(tokens.slice(0, open)) : findLimit(tokens);
});

/** How many tokens of a line are a condition, such as "Only after 1250 AD:". Its first entry may follow it. */
export function conditionLength(tokens: readonly Token[], plain: string): number {
  const colon = tokens.findIndex(({ word }) => word === ':');
  const head = tokens.slice(0, colon + 1);
  const isEntry = (words: readonly Token[]): boolean =>
    words.some(isPrice) || allyKeyword(words) >= 0 || (words.some(isClass) && limitOf(words) !== undefined);
  if (tokens[0]?.word === 'only') {
    if (colon >= 0) return isEntry(head) ? 0 : head.length;
    // With no colon, "Only one ally may be used" is a note.
    const states =
      statesSomething(tokens) && (endsSentence(plain) || !tokens.some(({ word }) => word === 'if' || word === 'when'));
    return isShort(tokens) && !isEntry(tokens) && !states ? tokens.length : 0;
  }
  const words = colon < 0 ? tokens : head;
  const marked = words.some(
    ({ word, kind }) => ['only', 'except', 'other than', 'but'].includes(word) || kind === 'year',
  );
  const conditional = marked || opensCondition(words[0]) || isArmies(words.at(-2));
  if (!conditional || !isShort(words) || words.some(isClass) || isEntry(words)) return 0;
  // "Guards after 1300 AD: Reg Bd (O) 2-4" is one entry.
  if (colon >= 0)
    return colon === tokens.length - 1 || (opensCondition(words[0]) && tokens.slice(colon).some(isDash))
      ? head.length
      : 0;
  // "Melkas only", perhaps with his dates.
  const endsOnly = words.some(
    ({ word }, at) => word === 'only' && (at === words.length - 1 || words[at + 1]?.word === '('),
  );
  const heads = opensDate(words, 0) || endsOnly || words[1]?.word === 'except';
  return heads && !endsSentence(plain) && !statesSomething(words) && !limitOf(words) ? words.length : 0;
}

/** A sentence may mention a class or a price, so an entry needs a second sign. */
function isEntry(tokens: readonly Token[], plain: string): boolean {
  const classed = (token: Token): boolean => isClass(token) || token.kind === 'fault';
  const last = tokens.findLastIndex(classed);
  const limit = limitOf(tokens);
  if (last >= 0 && limit && tokens.slice(last + 1, limit.start).every(({ kind }) => kind !== 'word')) return true;
  const laidOut = tokens.some((token, at) => token.gap > 0 && isDash(token, at, tokens)) || plain.includes('\t');
  const [priced, changes] = [tokens.some(isPrice), openingOf(tokens)?.sure];
  if (endsSentence(plain))
    return (last >= 0 || priced) && (laidOut || !!changes || plain.includes('@')) && (!!limit || isShort(tokens));
  if (priced || changes || (last >= 0 && tokens[last + 1]?.kind === 'number') || tokens.at(-1)?.word === 'as above')
    return true;
  return (!!limit || last >= 0) && (laidOut || (isShort(tokens) && !statesSomething(tokens)));
}

/** What a line is meant to be, which decides who reads it and what a failure to read it is called. */
export function shapeOf(tokens: readonly Token[], plain: string): Shape {
  if (!plain) return 'blank';
  if (BACKGROUND_LABEL.test(plain)) return 'about';
  if (NOTE_LABEL.test(plain)) return 'note';
  const header = !tokens.some((token) => isClass(token) || isPrice(token) || isVerb(token)) && isHeader(tokens);
  if (!(header && isHeader(tokens.slice(0, 4))) && conditionLength(tokens, plain) > 0) return 'condition';
  if (allyKeyword(tokens) >= 0) return 'entry';
  if (header) return 'header';
  return isEntry(tokens, plain) ? 'entry' : 'prose';
}

/** Whether a table's row ends with what its class costs, which could also pass for a limit. */
export function endsWithPrice(tokens: readonly Token[]): boolean {
  const [troops, figure] = tokens.slice(-2);
  return (
    isClass(troops) &&
    figure?.kind === 'number' &&
    figure.gap === 2 &&
    tablePrice(troops.troop, CLASSIC) === figure.value * 2
  );
}
