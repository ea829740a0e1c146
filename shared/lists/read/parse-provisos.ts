import { isComma, oneOf, type Token } from '../../troops/tokens/token';
import { needsIn, type Condition, type Need } from '../model/condition';
import { carriesLogic, isBasing, type Aside } from './entry-parts';
import { isClass, isDash, isFigure, isOr, isPrice, trimmed, wordsOf } from './line-tokens';
import { parseCondition } from './parse-condition';
import { isCentury, opensDate, spansYears, type Era } from './parse-dates';

const isJoint = oneOf('to as with by into');
const opensAlternative = oneOf('all half rest remainder');

const isRough = oneOf('by about around circa towards');
const mentions = oneOf('no any if unless except');

/** A class within a proviso, as in "if no Irr Kn (O) are used", has more words after it. */
const isMentioned = (tokens: readonly Token[], at: number): boolean =>
  mentions(tokens[at - 1]) && tokens[at + 1]?.kind === 'word' && !isOr(tokens[at + 1]) && !isBasing(tokens[at + 1]);

/** Whether a clause that began earlier stops at this token. */
function endsClause(tokens: readonly Token[], at: number, inChange: boolean): boolean {
  const [token, next] = [tokens[at] as Token, tokens[at + 1]];
  const inDates =
    (tokens[at - 1]?.kind === 'year' || tokens[at - 1]?.kind === 'number') &&
    (next?.kind === 'year' || next?.kind === 'number');
  if (inDates) return false;
  if (isClass(token)) return !isMentioned(tokens, at);
  if (isPrice(token) || isDash(token, at, tokens) || token.word === ':' || token.word === 'as above' || isBasing(token))
    return true;
  if (isComma(token)) return !opensDate(tokens, at + 1) && next?.word !== 'only';
  if (isOr(token)) return isClass(next) || opensAlternative(next);
  return inChange && isJoint(token) && !tokens.slice(at + 1).some(isJoint);
}

/** Takes out the clauses that carry logic, such as "after 1300 AD only". One that opens the line is its name, and stays. */
export function takeProvisos(written: readonly Token[], inChange: boolean): { tokens: Token[]; asides: Aside[] } {
  const tokens: Token[] = [];
  const asides: Aside[] = [];
  for (let at = 0; at < written.length; at++) {
    const token = written[at] as Token;
    const compels = token.word === 'must' && isBasing(written[at + 2]);
    if (!carriesLogic(token, at, written) || compels) {
      tokens.push(token);
      continue;
    }
    let end = at + 1;
    while (end < written.length && !endsClause(written, end, inChange && !tokens.some(isClass))) end++;
    // In "Guards, Dorvan only" and "Guards, in Sicily after 1300" the clause began at the comma.
    const comma = tokens.findLastIndex((word) => isComma(word) || isClass(word) || isPrice(word) || word.word === '-');
    const reaches = (token.word === 'only' && end === at + 1) || tokens[comma + 1]?.word === 'in';
    const lead =
      reaches && comma >= 0 && !tokens.slice(comma + 1).some((word) => isOr(word) || isJoint(word))
        ? tokens.splice(comma + 1)
        : [];
    const withNo = token.word === 'no' && tokens.at(-1)?.word === 'with' && !inChange;
    if (withNo || (token.kind === 'year' && isRough(tokens.at(-1)))) lead.push(...tokens.splice(-1));
    const clause = [...lead, ...written.slice(at, end)];
    const isName = trimmed(tokens).length === 0 && !written.slice(end + 1).some(isDash);
    asides.push({ tokens: isName && !clause.some(isFigure) ? [token] : clause, at: token.from });
    if (isName) tokens.push(...clause.map((word): Token => ({ ...word, kind: 'word' })));
    at = end - 1;
  }
  return { tokens, asides };
}

export type Proviso = { at: number } & ({ condition: Condition } | { remark: string; fault?: string; tokens: Token[] });

/** Dates, regions and leaders are conditions, which the app checks. Anything else is left to the player. */
export function readAside({ tokens, at }: Aside, era: Era): Proviso {
  const isRange = (token: Token, index: number): boolean =>
    token.kind === 'number' &&
    tokens[index + 1]?.word === '-' &&
    tokens[index + 2]?.kind === 'number' &&
    !opensDate(tokens, index - 1) &&
    !spansYears(tokens, index);
  if (tokens.some(isRange))
    return {
      at,
      tokens,
      remark: '',
      fault: 'it gives a second limit: put each on a line under it, as in “- Dorvan: 16-40”',
    };
  const read = parseCondition(tokens, era);
  const dated = tokens.some(
    (token, index) =>
      token.kind === 'year' || opensDate(tokens, index) || spansYears(tokens, index) || isCentury(tokens, index),
  );
  const only = tokens.some(({ word }) => word === 'only');
  // In "knights except Templars" the name may be of troops, and not of a leader.
  const isChoice = ({ kind, bare, name }: Need): boolean =>
    kind === 'region' || (kind !== 'proviso' && bare !== 'unclear' && (only || dated) && !/^\p{Ll}/u.test(name));
  if (read.ok && needsIn(read.value).every(isChoice) && (dated || only || tokens[1]?.word === 'in'))
    return { at, condition: read.value };
  const fault = dated
    ? read.ok
      ? 'it mixes a date with words that cannot be checked: give the date a bracket of its own'
      : read.reason
    : undefined;
  const remark = trimmed(tokens).length > 1 ? wordsOf(tokens) : `see what “${wordsOf(tokens)}” means for them`;
  return { at, remark, fault, tokens };
}
