import { unique } from '../../base/arrays';
import { fail, ok, type Result } from '../../base/result';
import { isAggression, oneOf, textOf, type Token } from '../../troops/tokens/token';
import type { Condition } from '../model/condition';
import { CLIMATES, type Climate, type HeaderFact } from '../model/list';
import { clausesOf, closerOf, merged, wordsOf } from './line-tokens';
import { parseCondition } from './parse-condition';
import { isYear, type Era } from './parse-dates';

const isTerrain = oneOf('h(s) h(g) ww rv wd rgo rd bua o d m v e');
const isElse = oneOf('then otherwise else');
const isIdle = oneOf('climate terrain then otherwise else and plus also , : . = +');
/** With no year, "Ag 1 after" is for whatever the dated clauses leave. */
const isRemainder = oneOf('after thereafter afterwards later before earlier that elsewhere others');
const qualifies = oneOf('only in before after from until under outside if except');
const opensCase = oneOf(', ; (');
const endsClause = oneOf('. ;');

const climateOf = (token: Token | undefined): Climate | undefined =>
  CLIMATES.find((name) => name.toLowerCase() === token?.word);

/** "H (S)" is one code. */
function withHills(tokens: readonly Token[]): Token[] {
  const isHill = (at: number): boolean =>
    tokens[at]?.word === 'h' && tokens[at + 1]?.word === '(' && tokens[at + 3]?.word === ')';
  const joined = [...tokens];
  for (let at = tokens.length - 4; at >= 0; at--) {
    if (!isHill(at)) continue;
    const text = `H(${tokens[at + 2]?.text})`;
    joined.splice(at, 4, { ...merged(tokens.slice(at, at + 4), text.toLowerCase()), text });
  }
  return joined;
}

const figureAfter = (tokens: readonly Token[], at: number): Token | undefined =>
  tokens[at + (tokens[at + 1]?.kind === 'sign' ? 2 : 1)];

export function isHeader(written: readonly Token[]): boolean {
  if (written.some((token, at) => isAggression(token) && figureAfter(written, at)?.kind === 'number')) return true;
  const [first, second, third, fourth] = withHills(written.slice(0, 12));
  if (first?.word === 'climate' || first?.word === 'terrain')
    return second?.word === ':' || climateOf(second) !== undefined;
  if (climateOf(first)) return !second || endsClause(second) || second.word === ',' || qualifies(second);
  return isTerrain(first) && second?.word === ',' && isTerrain(third) && fourth?.kind !== 'word';
}

/** "Ag 2 until 1200 AD, then 3" is two clauses. The stop of "Ag. 1" ends none. */
function statementsOf(tokens: readonly Token[]): Token[][] {
  const opens = (at: number): boolean =>
    isElse(tokens[at]) ||
    isAggression(tokens[at]) ||
    climateOf(tokens[at]) !== undefined ||
    (tokens[at]?.word === 'only' && at + 1 < tokens.length);
  return clausesOf(tokens, (token, at) =>
    token.word === ',' ? opens(at + 1) : endsClause(token) && !isAggression(tokens[at - 1]),
  );
}

/** "Ag 3 (1 after 1200 AD)" and "Ag 1 before 50 AD, 3 from 50 AD" are "Ag …; Ag …". */
function withAggressions(written: readonly Token[]): Token[] {
  const tokens = [...written];
  const label = written.find(isAggression);
  for (let at = tokens.length - 2; label && at > written.indexOf(label) + 1; at--) {
    const [sign, figure, next] = [tokens[at - 1] as Token, tokens[at], tokens[at + 1]];
    const restates =
      figure?.kind === 'number' && figure.value < 10 && (qualifies(next) || isElse(next) || isRemainder(next));
    if (!restates || !opensCase(sign)) continue;
    const close = sign.word === '(' ? closerOf(tokens, at - 1) : -1;
    const stop = merged([sign], ';');
    if (close > 0) tokens[close] = stop;
    tokens.splice(at - 1, 1, stop, label);
  }
  return tokens;
}

interface Clause {
  facts: Token[];
  proviso: Token[];
  /** A proviso in front of a colon holds for the clauses that follow too. */
  opens?: boolean;
}

/** Parts a clause's facts from its proviso. In "Rv, WW (in the south), Wd" the proviso is one code's. */
function partsOf(clause: readonly Token[]): Clause[] {
  const colon = clause.findIndex(({ word }) => word === ':');
  const lead = clause.slice(0, Math.max(0, colon));
  if (lead.some((token) => !isIdle(token) && !isAggression(token) && !climateOf(token) && !isTerrain(token)))
    return [{ facts: clause.slice(colon + 1), proviso: lead, opens: true }];
  const open = clause.findIndex(({ word }) => word === '(');
  const close = closerOf(clause, open);
  const inside = open > 0 && close > 0 ? clause.slice(open + 1, close) : [];
  if (inside.some((token) => qualifies(token) || isYear(token))) {
    const start = isTerrain(clause[open - 1]) ? open - 1 : 0;
    const only = { ...merged(inside, 'only'), text: 'only', gap: 1 } as const;
    return [
      ...partsOf([...clause.slice(0, start), ...clause.slice(close + 1)]),
      { facts: clause.slice(start, open), proviso: [...inside, only] },
    ];
  }
  const stated = clause.slice(0, clause.findLastIndex((token) => !isRemainder(token)) + 1);
  const at = stated.findIndex(qualifies);
  const named =
    at > 0 && at === stated.length - 1
      ? stated.findLastIndex((token) => isTerrain(token) || isYear(token) || climateOf(token)) + 1
      : at;
  return [at < 0 ? { facts: stated, proviso: [] } : { facts: stated.slice(0, named), proviso: stated.slice(named) }];
}

function readFacts(tokens: readonly Token[]): Result<HeaderFact> {
  const stated = tokens.find(
    (token, at) =>
      token.kind === 'number' &&
      tokens.slice(Math.max(0, at - 2), at).some((word) => isAggression(word) || isElse(word)),
  );
  const aggression = stated?.kind === 'number' ? stated.value : undefined;
  if (aggression !== undefined && (aggression > 4 || !Number.isInteger(aggression)))
    return fail(`aggression runs from 0 to 4, not to ${aggression}`);
  const climate = tokens.find(climateOf);
  const listed = tokens.filter((token) => token !== stated && token !== climate && !isAggression(token));
  const codes = listed.filter((token) => !isIdle(token));
  const unknown = codes.filter((token) => !isTerrain(token));
  // Lists may know terrain that we do not; in a run of codes it is kept as written.
  if (
    unknown.length > 0 &&
    (unknown.length === codes.length || unknown.some(({ kind }) => kind !== 'word' && kind !== 'sign'))
  )
    return fail(
      `“${textOf(unknown)}” is not a climate, an aggression or a terrain code: correct it, or move it to a note`,
    );
  const terrain =
    unknown.length > 0
      ? wordsOf(listed.slice(listed.indexOf(codes[0] as Token))).split(/\s*,\s*/)
      : codes.map(({ text }) => text);
  return ok({ climate: climateOf(climate), aggression, terrain: terrain.length > 0 ? terrain : undefined });
}

/** Reads climate, aggression and terrain, in any order, each perhaps for some dates, a region or a leader only. */
export function parseHeader(
  tokens: readonly Token[],
  governing: Condition | undefined,
  era: Era,
): Result<HeaderFact[]> {
  const header: HeaderFact[] = [];
  let opening = governing;
  for (const { facts, proviso, opens } of statementsOf(withAggressions(withHills(tokens))).flatMap(partsOf)) {
    const fact = readFacts(facts);
    if (!fact.ok) return fact;
    const condition = proviso.length > 0 ? parseCondition(proviso, era) : undefined;
    if (condition?.ok === false) return condition;
    if (opens) opening = condition?.value;
    // "Dorvan only: WW" adds to the terrain that all have.
    const adds = fact.value.terrain && proviso.some(({ word }) => word === 'only');
    const common = adds
      ? (header.findLast((other) => other.terrain && other.condition === governing)?.terrain ?? [])
      : [];
    const terrain = fact.value.terrain && unique([...common, ...fact.value.terrain]);
    header.push({ ...fact.value, terrain, condition: condition?.value ?? opening });
  }
  return ok(header);
}
