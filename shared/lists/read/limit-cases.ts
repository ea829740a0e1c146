import type { Result } from '../../base/result';
import { listWords } from '../../base/words';
import { oneOf } from '../../troops/tokens/token';
import type { Condition } from '../model/condition';
import type { Limit } from '../model/limit';
import { endsWithPrice, limitOf } from './line-shapes';
import { trimmed } from './line-tokens';
import type { ShapedLine } from './page-layout';
import { parseCondition } from './parse-condition';
import type { Era } from './parse-dates';

/** An entry under one of its limits. With no `limit`, it is the one on the entry's own line. */
export interface LimitCase {
  line: ShapedLine;
  limit?: Result<Limit>;
  condition?: Condition;
}

const isOthers = oneOf(
  'all any other others otherwise else rest the army armies leader leaders general generals at time times date dates elsewhere',
);

/** The limits that follow an entry, as "- Dorvan: 16-40" and "- Others: 0-12" do. The first that fits an army is its own. */
export function limitCases(entry: ShapedLine, later: readonly ShapedLine[], era: Era): LimitCase[] {
  const end = later.findIndex(({ shape }) => shape !== 'limit');
  const lines = later.slice(0, end < 0 ? undefined : end);
  if (lines.length === 0) return [{ line: entry }];
  const cases: LimitCase[] = [];
  const earlier: Condition[] = [];
  const others: LimitCase[] = limitOf(entry.tokens) && !endsWithPrice(entry.tokens) ? [{ line: entry }] : [];
  for (const line of lines) {
    const { start, limit } = limitOf(line.tokens) ?? {};
    const words = trimmed(line.tokens.slice(0, start));
    const read = words.every(isOthers) ? undefined : parseCondition(words, era);
    if (!read && others.length > 0)
      cases.push({
        line,
        limit: {
          ok: false,
          reason: 'the other armies have a limit already: say which leader, region or dates this one is for',
        },
      });
    else if (!read) others.push({ line, limit });
    else if (!read.ok) cases.push({ line, limit: read });
    else {
      const { text, test } = read.value;
      cases.push({
        line,
        limit,
        condition: { text, test: { kind: 'all', of: [test, { kind: 'none', of: earlier.map((each) => each.test) }] } },
      });
      earlier.push(read.value);
    }
  }
  const text = `for all except ${listWords(
    earlier.map((each) => each.text),
    'or',
  )}`;
  const condition: Condition | undefined =
    earlier.length > 0 ? { text, test: { kind: 'none', of: earlier.map(({ test }) => test) } } : undefined;
  return [...cases, ...others.map((other) => ({ ...other, condition }))];
}
