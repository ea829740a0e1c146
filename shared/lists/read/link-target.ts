import { unique } from '../../base/arrays';
import { editDistance, fold, listWords } from '../../base/words';
import { oneOf, textOf, type Token } from '../../troops/tokens/token';
import { findReference, troopsName, type Found, type Rivalry } from '../model/find-reference';
import type { ListLine, Suggestion } from '../model/list';
import type { Reference } from '../model/reference';
import { rewritten, type EntryContext, type Question } from './entry';
import { isFigure, trimmed, wordsOf } from './line-tokens';

export interface Target {
  reference?: Reference;
  remark?: string;
  question?: Question;
}

/** Longer than any name with a remark on it, and a bound on the search for the name. */
const MOST_WORDS = 20;
const opensRemark = oneOf('with without in on of from at for who that which as ( ,');
const joins = oneOf('and or and/or &');

const quoted = (name: string): string => `“${name}”`;

/** Asks which lines a phrase means. `write` gives the line with other words in its place. */
export function rivalQuestion({ phrase, names }: Rivalry, write: (words: string) => string): Question {
  const suggestions: Suggestion[] = [
    ...names.map((name) => ({ label: `Only ${quoted(name)}`, text: write(quoted(name)) })),
    { label: names.length > 2 ? 'All of them' : 'Both of them', text: write(listWords(names.map(quoted))) },
  ];
  return { reason: `${quoted(phrase)} could mean ${listWords(names.map(quoted), 'or')}: choose which`, suggestions };
}

function nearNames(words: string, lines: readonly ListLine[]): string[] {
  const sought = fold(words);
  const isNear = (name: string): boolean =>
    Math.abs(name.length - sought.length) <= 3 && editDistance(fold(name), sought) <= sought.length / 3;
  return unique(lines.map(troopsName)).filter(isNear).slice(0, 3);
}

/** The longest run of words that names some of the lines. */
export function longestRun(
  tokens: readonly Token[],
  find: (words: string) => Found | undefined,
): [Found, Token[]] | undefined {
  for (let length = Math.min(tokens.length, MOST_WORDS); length > 0; length--) {
    for (let start = 0; start + length <= Math.min(tokens.length, MOST_WORDS); start++) {
      const run = tokens.slice(start, start + length);
      const loose = [run[0], run.at(-1)].some((token) => token?.kind === 'sign' || joins(token) || opensRemark(token));
      // "Non-noble" and "C-in-C's" are each one word.
      const cut = [tokens[start - 1], tokens[start + length]].some((token) => token?.word === '-' && token.gap === 0);
      const found = loose || cut ? undefined : find(textOf(run));
      if (found) return [found, run];
    }
  }
  return undefined;
}

export const troopsAbove = ({ earlier }: EntryContext): ListLine[] => earlier.filter(({ kind }) => kind !== 'ally');

/** A change converts troops that stand above it. Words that follow their name are a remark. */
export function linkTarget(written: readonly Token[], context: EntryContext): Target {
  const tokens = trimmed(written);
  const lines = troopsAbove(context);
  const find = (words: string): Found | undefined => findReference(words, lines, false);
  const whole = find(textOf(tokens));
  const [found, run = tokens] = whole ? [whole] : (longestRun(tokens, find) ?? []);
  const write = (words: string): string => rewritten(context.plain, tokens, words);
  const reason = `no line above matches ${quoted(textOf(tokens))}: say which troops it changes`;
  const meaning = (name: string): Suggestion => ({ label: `It changes ${quoted(name)}`, text: write(name) });
  if (!found) return { question: { reason, suggestions: nearNames(textOf(tokens), lines).map(meaning) } };

  const { rivalry, ...reference } = found;
  const after = tokens.slice(tokens.indexOf(run.at(-1) as Token) + 1);
  const remarks = opensRemark(after[0]) || /(?:ing|ed)$/.test(after[0]?.word ?? '');
  if (run[0] !== tokens[0] || (after.length > 0 && !remarks) || after.some(isFigure))
    return { reference, question: { reason, suggestions: [meaning(reference.text)] } };
  const question =
    rivalry && rivalQuestion(rivalry, (words) => write(textOf(tokens).replace(rivalry.phrase, () => words)));
  return { reference, remark: wordsOf(after) || undefined, question };
}
