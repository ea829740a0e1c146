import { oneOf, type Token } from '../../troops/tokens/token';
import type { Condition } from '../model/condition';
import type { Question } from './entry';
import { centuryRepairs } from './line-questions';
import { endsSentence, statesSomething } from './line-shapes';
import { wordsOf } from './line-tokens';
import { conditionText, parseCondition } from './parse-condition';
import type { Era } from './parse-dates';
import { parseTitle } from './parse-title';

const isSection = oneOf(
  'generals commanders troops mounted foot infantry cavalry naval allies fortifications options optional compulsory core main other upgrades and :',
);
const isAlways = oneOf('all any every for at in army armies date dates time times period periods :');
const isOthers = oneOf('only other others otherwise');

/** "Infantry" only sorts the lines under it. */
export const onlySorts = (tokens: readonly Token[]): boolean => tokens.every(isSection);

/** "All armies" and "Otherwise" name no date, place or leader of their own. */
export const namesNoCase = (tokens: readonly Token[]): boolean =>
  tokens.every((token) => isAlways(token) || isOthers(token));

/** What governs the lines under a heading, until any question about it is answered. */
export interface Heading {
  condition?: Condition;
  question?: Question;
}

function othersThan(last: Condition | undefined): Heading {
  const reason = 'it does not say which armies are left out: write it like “All except Dorvan:”';
  if (!last) return { question: { reason } };
  const text = `for all except ${last.text}`;
  return {
    condition: { text, test: { kind: 'none', of: [last.test] } },
    question: { reason, suggestions: [{ label: `The lines under it are ${text}`, text: `All except ${last.text}:` }] },
  };
}

/** `last` is the condition of the heading before. */
export function parseHeading(tokens: readonly Token[], plain: string, era: Era, last: Condition | undefined): Heading {
  if (tokens.every(isAlways)) return {};
  if (namesNoCase(tokens)) return othersThan(last);
  const read = parseCondition(tokens, era);
  if (read.ok) return { condition: read.value };
  const text = conditionText(tokens);
  const tick = {
    label: 'Let me tick it for an army that it applies to',
    text: `Only if “${text.replace(/^if /, '')}”:`,
  };
  return {
    // The lines under it must not become free for all: the player has to tick it.
    condition: { text, test: { kind: 'proviso', name: text || 'condition' } },
    question: { reason: read.reason, suggestions: text ? [...centuryRepairs(tokens, plain, era), tick] : [] },
  };
}

/** A few words above some troops may govern them, or end the `current` condition. Undefined where they are only prose. */
export function headingQuestion(
  tokens: readonly Token[],
  plain: string,
  current: Condition | undefined,
  amidTroops: boolean,
): Question | undefined {
  const sorts = onlySorts(tokens);
  const heads = sorts || plain.endsWith(':') || (!plain.endsWith('.') && parseTitle(plain).period);
  if (!heads && (!amidTroops || endsSentence(plain) || statesSomething(tokens))) return undefined;
  const words = wordsOf(tokens);
  return {
    reason: heads
      ? 'this may limit which armies can have the troops under it, or be only a heading: choose which'
      : 'these words may be a heading, or part of a name that was broken over two lines: if so, join them to their troops’ line',
    suggestions: [
      ...(sorts ? [] : [{ label: `The lines under it are only for ${words}`, text: `Only ${words}:` }]),
      ...(current ? [{ label: `The lines under it are still only ${current.text}`, text: '' }] : []),
      { label: 'The lines under it are for every army', text: current ? 'All armies:' : '' },
    ],
  };
}
