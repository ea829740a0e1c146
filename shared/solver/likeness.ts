import { groupBy, sum } from '../base/arrays';
import { clamp } from '../base/numbers';
import { counted, type Candidate, type Selection } from './candidates';
import { times, type Program, type Terms } from './program';

/** A departure is weighed in AP, within these bounds, so that neither cheap troops nor generals count for too much. */
const weightOf = ({ price }: Candidate): number => clamp(price.ap, 6, 20);

/** The cost of differing from some wished-for counts: a line's total matters more than how it is graded. */
export function unlikeness(program: Program, candidates: readonly Candidate[], wished: Selection): Terms {
  const wish = ({ id }: Candidate): number => wished.get(id) ?? 0;
  const beyond = (terms: Terms, target: number, slack: number): Terms => [
    ...(target + slack > 0 ? program.over(terms, target + slack, false) : terms),
    ...(target > slack ? program.under(terms, target - slack, false) : []),
  ];
  return [...groupBy(candidates, ({ family }) => family).values()].flatMap((family) => {
    const [total, target] = [counted(family), sum(family, wish)];
    // A large departure costs more for each element, which spreads a change over several lines.
    const line = [...beyond(total, target, 0), ...beyond(total, target, Math.floor(target / 4))];
    const grades = family.length > 1 ? family.flatMap((row) => beyond(counted([row]), wish(row), 0)) : [];
    return times(Math.min(...family.map(weightOf)), [...line, ...grades]);
  });
}
