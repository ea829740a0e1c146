import { capitalise } from '../../base/words';
import { makeYear } from '../../base/year';
import { textOf, type Token } from '../../troops/tokens/token';
import { DRILLS, makeClass } from '../../troops/troop';
import { findReference, type Found } from '../model/find-reference';
import type { Suggestion } from '../model/list';
import { mayChange, type Opening } from './change-opening';
import { rewritten, type EntryContext, type EntryReading, type Question } from './entry';
import type { EntryParts } from './entry-parts';
import { isClass, isFigure, isPrice, spanOf, trimmed, wordsOf } from './line-tokens';
import { longestRun, troopsAbove } from './link-target';
import { namesLine } from './parse-change';
import { isCentury, opensDate, type Era } from './parse-dates';
import { parseAmounts } from './parse-limit';
import { nameEnd } from './parse-troops';

const TELLS_OF_CHANGE = /^(?:(?:up|down|re)grad|replac|reclassif|convert|promot|rearm|substitut|taken|in place of)/;

const asName = (plain: string, name: readonly Token[], label: string): Suggestion => ({
  label,
  text: rewritten(plain, name, `“${plain.slice(name[0]?.from, name.at(-1)?.to)}”`),
});

/** "Pikemen instead of spearmen" and "Give bowmen pavises" may be changes: both hold the name of a line above. */
function hiddenChange(name: readonly Token[], written: readonly Token[], context: EntryContext): Question | undefined {
  // "Field artillery" and "Train of artillery" are names.
  const gives = mayChange(name[0]) && name.length > 2 && name[1]?.word !== 'of';
  const telling = written.find(({ word }) => TELLS_OF_CHANGE.test(word)) ?? (gives ? name[0] : undefined);
  const firstClass = written.find(isClass);
  if (!telling || !firstClass) return undefined;
  const lines = troopsAbove(context);
  const find = (words: string): Found | undefined => findReference(words, lines, false);
  const at = written.indexOf(telling);
  const after = written.slice(at + 1).filter(({ kind, word }) => kind === 'word' && word !== 'any' && word !== 'all');
  // In "Substitute crossbowmen for bowmen" the old troops come last.
  const old = after.slice(after.findIndex(({ word }) => word === 'for') + 1);
  const [found] = longestRun(old, find) ?? longestRun(name, find) ?? [];
  if (!found) return undefined;
  const own = written.slice(0, Math.min(at, nameEnd(written))).filter(({ word }) => word !== '(');
  const called = own.length > 0 && !namesLine(own, lines) ? `${wordsOf(own)} - ` : '';
  const text = `Replace ${found.text} with ${called}${context.plain.slice(firstClass.from)}`;
  return {
    reason: `“${telling.text}” may mean that these take the place of other troops: choose what is meant`,
    suggestions: [{ label: `They take the place of “${found.text}”`, text }],
  };
}

/** "Guards under Orm" and "Guards in Sicily" may be for those armies only. */
function hiddenProviso(name: readonly Token[], { plain }: EntryContext): Question | undefined {
  const at = name.findLastIndex(({ word }) => word === 'under' || word === 'in');
  const clause = name.slice(at);
  if (at < 1 || clause.length < 2 || !clause.slice(1).every(({ text }) => /^\p{Lu}\p{Ll}|^the$/u.test(text)))
    return undefined;
  // Where every word has a capital, one tells nothing.
  if (clause[0]?.text !== clause[0]?.word) return undefined;
  const words = textOf(clause);
  return {
    reason: `“${words}” may say which armies can have them, or be only part of their name: choose which`,
    suggestions: [{ label: `Only armies ${words} may have them`, text: rewritten(plain, clause, `(only ${words})`) }],
  };
}

/** A name may hold no figure, no proviso and no word of a change. */
export function nameQuestion(
  name: readonly Token[],
  written: readonly Token[],
  ofTroops: boolean,
  context: EntryContext,
): Question | undefined {
  const odd = name.find((token, at) => isFigure(token, at, name) || (token.kind === 'verb' && !token.near));
  const change = (ofTroops ? hiddenChange(name, written, context) : undefined) ?? hiddenProviso(name, context);
  const reason = odd
    ? `“${odd.text}” is in the name, but may be a number, a date or a change that belongs elsewhere: move it, or keep it in the name`
    : change?.reason;
  if (!reason) return undefined;
  const words = ofTroops ? trimmed(written.slice(0, nameEnd(written))) : name;
  const whole = words.length > 0 ? [asName(context.plain, words, 'It is only part of the name')] : [];
  return { reason, suggestions: [...(change?.suggestions ?? []), ...whole] };
}

/** For a line that opens with a word like a change's verb. `read` is the line as that change. */
export function verbQuestion(tokens: readonly Token[], opening: Opening, read: EntryReading, plain: string): Question {
  const [change] = read.lines;
  const words = tokens.slice(0, opening.length);
  const suggestions = [
    {
      label: `It changes ${change && 'target' in change ? `“${change.target.text}”` : 'other troops'}`,
      text: rewritten(plain, words.slice(-1), capitalise(opening.verb)),
    },
    asName(plain, trimmed(tokens.slice(0, nameEnd(tokens))), 'They are troops of their own'),
  ];
  return { reason: `“${textOf(words)}” may begin a change, or be part of a name: choose which`, suggestions };
}

/** "Bd (O/S)" is how lists write a double base, and how players write a choice of grades. */
export function gradesQuestion({ tokens }: EntryParts, plain: string): Question | undefined {
  const pair = tokens
    .filter(isClass)
    .find(({ troop, rearGrade }) => rearGrade && ![troop.grade, rearGrade].includes('X'));
  if (!pair?.text.includes('/') || tokens.some((token) => token.word === 'dbe' || (isPrice(token) && token.rearAp)))
    return undefined;
  const [front, rear] = [makeClass(pair.troop), makeClass({ ...pair.troop, grade: pair.rearGrade })];
  return {
    reason: `“${pair.text}” could be a double base, or a choice of grades: choose which`,
    suggestions: [
      { label: `Each element is ${front} or ${rear}`, text: rewritten(plain, [pair], `${front} or ${rear}`) },
      { label: `${front} is double-based with ${rear}`, text: rewritten(plain, [pair], `${pair.text} DBE`) },
    ],
  };
}

/** What a line that was refused for a `reason` may have meant. */
export function repairsOf({ tokens, marks }: EntryParts, reason: string, plain: string): Suggestion[] {
  const classes = tokens.filter(isClass);
  const bare = classes.find(({ troop }) => reason.startsWith(`${makeClass(troop)} needs a drill`));
  if (bare)
    return DRILLS.map((drill) => ({
      label: `They are ${drill} ${bare.text}`,
      text: rewritten(plain, [bare], `${drill} ${bare.text}`),
    }));

  const loose = classes.slice(1).find(({ troop }) => reason.includes(`${makeClass(troop)} needs “or”`));
  if (loose && !/\bas\s*$/.test(plain.slice(0, loose.from))) {
    const before = plain.slice(0, loose.from).replace(/(?:[\s,;&/+]|\band\b)+$/, '');
    return [
      { label: 'Each element may be either', text: `${before} or ${plain.slice(loose.from)}` },
      { label: 'They are double-based', text: `${before}, double-based with ${plain.slice(loose.from)}` },
    ];
  }

  const limit = marks.find(({ kind }) => kind === 'limit');
  const [stars] = /\*+/.exec(plain) ?? [];
  if (!reason.startsWith('stars go') || !limit || !stars) return [];
  const starred = plain.slice(0, limit.from) + stars + plain.slice(limit.from);
  return [
    { label: 'The minimum applies only if troops with that mark are used', text: starred.replace(stars, '') },
    { label: 'It only points to a note', text: plain.replace(stars, '') },
  ];
}

/** "In the 13th century" as its years. With any other word, such as "late" or "after", the years would be a guess. */
export function centuryRepairs(tokens: readonly Token[], plain: string, era: Era): Suggestion[] {
  const words = trimmed(trimmed(tokens).filter(({ word }) => word !== 'only'));
  const [, ordinal, stated] = /^(?:in )?(?:the )?(\d\d?)\w\w century(?: (AD|BC))?$/i.exec(textOf(words)) ?? [];
  const sign = stated ? (/^b/i.test(stated) ? -1 : 1) : era;
  if (!ordinal || !sign) return [];
  const ends = [Number(ordinal) * 100 - 99, Number(ordinal) * 100].map((year) => year * sign);
  const years = `from ${makeYear(Math.min(...ends))} to ${makeYear(Math.max(...ends))}`;
  return [{ label: `It means ${years}`, text: rewritten(plain, words, years) }];
}

/** What a proviso that was not understood may have meant: a century's years, or a second limit. */
export function provisoRepairs(tokens: readonly Token[], { plain, era }: EntryContext): Suggestion[] {
  if (tokens.some((_, at) => isCentury(tokens, at))) return centuryRepairs(tokens, plain, era);
  const end = tokens.findIndex(
    (_, index) => opensDate(tokens, index) || /^(?:if|in|under|for)$/.test(tokens[index]?.word ?? ''),
  );
  const { from, to } = spanOf(tokens);
  if (end < 1 || !parseAmounts(tokens.slice(0, end)) || plain[from - 1] !== '(' || plain[to] !== ')') return [];
  const [limit, when] = [textOf(tokens.slice(0, end)), textOf(tokens.slice(end))];
  const text = `${plain.slice(0, from - 1).trimEnd()}${plain.slice(to + 1)}\n- ${capitalise(when)}: ${limit}`;
  return [{ label: `The limit is ${limit} ${when}`, text }];
}
