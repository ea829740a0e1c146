import { fail, ok, type Result } from '../result';
import { fold } from '../words';
import { isWithin, parsePeriod, parseYear, YEAR_PATTERN, yearAfter, yearBefore, type Period, type Year } from './year';

/** An army has one region and one leader at most. A proviso is anything else, which the player ticks. */
export type ChoiceKind = 'region' | 'leader' | 'proviso';

export interface Need {
  kind: ChoiceKind;
  anyOf: string[];
  negated?: boolean;
}

export interface Condition {
  /** As written, without "Only" and the colon. */
  text: string;
  /** The year must be in one of these, if there are any. */
  periods: Period[];
  needs: Need[];
}

export interface Circumstances {
  year: Year | null;
  /** The regions, leaders and provisos that the player has chosen. */
  choices: readonly string[];
}

/** "The Lowlands" and "lowlands" are one place. */
export const choiceKey = (choice: string): string => fold(choice).replace(/(^|:)the\s+/, '$1');

export function holds(condition: Condition | undefined, { year, choices }: Circumstances): boolean {
  if (!condition) return true;
  const { periods, needs } = condition;
  if (year !== null && periods.length > 0 && !periods.some((period) => isWithin(year, period))) return false;
  const chosen = choices.map(choiceKey);
  return needs.every(
    ({ anyOf, negated = false }) => anyOf.some((name) => chosen.includes(choiceKey(name))) !== negated,
  );
}

const DATES = new RegExp(
  String.raw`(?<or>\bor\s+)?(?:\b(?:and|but)\s+)?(?:` +
    String.raw`(?:\b(?:from|between|in)\s+)?\b(?<first>${YEAR_PATTERN})\s*(?:-|to|until|and)\s*(?<last>${YEAR_PATTERN})|` +
    String.raw`\b(?<word>before|after|from|since|until|till|up to|to|in)\s+(?<year>${YEAR_PATTERN})(?:\s+on(?:wards?)?\b)?)`,
  'gi',
);

function periodOf(parts: Record<string, string | undefined>, era: 1 | -1): Period | undefined {
  if (parts.first && parts.last) return parsePeriod(parts.first, parts.last, era);
  const year = parseYear(parts.year ?? '', era);
  if (year === undefined) return undefined;
  switch (parts.word?.toLowerCase()) {
    case 'before':
      return { to: yearBefore(year) };
    case 'after':
      return { from: yearAfter(year) };
    case 'from':
    case 'since':
      return { from: year };
    case 'in':
      return { from: year, to: year };
    default:
      return { to: year };
  }
}

const alternatives = (text: string): string[] => text.split(/\s*,\s*(?:or\s+)?|\s+or\s+(?:in\s+)?/i).filter(Boolean);

function needsOf(text: string): Need[] {
  if (/^(?:if|unless|when|against)\b/i.test(text)) return [{ kind: 'proviso', anyOf: [text] }];
  const place = /(?:^|\s)(not in|except in|outside|in)\s+(.+)$/i.exec(text);
  const leader = (place ? text.slice(0, place.index) : text).replace(/^(?:under|with|for)\s+/i, '').trim();
  const needs: Need[] = leader ? [{ kind: 'leader', anyOf: alternatives(leader) }] : [];
  if (place) {
    const [, word = '', regions = ''] = place;
    needs.push({ kind: 'region', anyOf: alternatives(regions), negated: word.toLowerCase() !== 'in' });
  }
  return needs;
}

/** Reads "in the lowlands after 1250 AD". A year with no era takes `era`, the list's own. */
export function parseCondition(text: string, era: 1 | -1): Result<Condition> {
  const periods: Period[] = [];
  for (const { 0: written, groups = {} } of text.matchAll(DATES)) {
    const period = periodOf(groups, era);
    if (!period) return fail(`“${written.trim()}” is not a possible date: years run forward, and there is no year 0`);
    // "after X and before Y" narrows one period; "or" starts another.
    periods.push(groups.or ? period : { ...periods.pop(), ...period });
  }
  const rest = text
    .replace(DATES, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,]+|[\s,]+$/g, '');
  if (/\b(?:before|after|from|until)\b|\d\s*(?:AD|BC)\b/i.test(rest) && !/^(?:if|unless|when)\b/i.test(rest)) {
    return fail(`the date in “${rest}” is not understood: write it as “before 1200 AD” or “from 300 BC to 250 BC”`);
  }
  if (!rest && periods.length === 0) return fail('the condition is empty');
  return ok({ text, periods, needs: needsOf(rest) });
}
