import { isOutOfDate } from '../army/check-list';
import type { Roster } from '../army/roster';
import { sum } from '../base/arrays';
import { hasMinimum } from '../lists/model/limit';
import { isOfContingent, type Contingent } from '../lists/resolve/contingent';

/** More than a printed list offers at any one date. The search slows sharply with each. */
const MOST_TRIED = 10;

export const FEW_ALLIES_TRIED = `The list offers many allies, and only ${MOST_TRIED} of them were tried`;

/** Roughly the most AP that a contingent can field. */
function capacity({ lines, cap }: Contingent, { priceOf }: Roster): number {
  const troops = lines.flatMap(({ source, limit, options }) =>
    source.kind === 'troops' && limit.kind === 'count'
      ? { most: limit.max ?? limit.min, ap: Math.max(0, ...options.map((option) => priceOf(option).ap)) }
      : [],
  );
  const elements = Math.max(
    1,
    sum(troops, ({ most }) => most),
  );
  return sum(troops, ({ most, ap }) => most * ap) * Math.min(1, (cap.max ?? elements) / elements);
}

/** Of a very long roll of allies, those that the search leaves out: the out of date first, and then the smallest. */
export function alliesLeftOut(roster: Roster): Set<Contingent> {
  const { resolved, rows, army } = roster;
  const spare = (resolved?.contingents ?? []).filter(
    ({ id, source, closed }) => !closed && !hasMinimum(source.limit) && !rows.some((row) => isOfContingent(row, id)),
  );
  if (spare.length <= MOST_TRIED) return new Set();
  const ranked = spare
    .map((ally) => ({ ally, inDate: Number(!isOutOfDate(ally, army.year)), ap: capacity(ally, roster) }))
    .sort((a, b) => b.inDate - a.inDate || b.ap - a.ap);
  return new Set(ranked.slice(MOST_TRIED).map(({ ally }) => ally));
}
