import { EMPTY_RULE_BOOK, gradingOf, type RuleBook } from '../../battle/rule-book';
import type { Topic } from '../../battle/rulesets/figure';
import { rulesetOf } from '../../battle/rulesets/in-force';
import { allFigures } from '../../battle/rulesets/ruleset';
import type { Campaign } from '../campaign-schema';

const TOPICS_USED: readonly Topic[] = ['troops', 'factors', 'support', 'tactical', 'grading', 'outcomes', 'victory'];

/** As much of a rule book as could change this campaign's quick results, for a step to keep. Undefined for none of it. */
export function correctionsIn(ruleBook: RuleBook, { game, scale, settings }: Campaign): RuleBook | undefined {
  const ruleset = rulesetOf(
    { game: game === 'DBM' && scale === 'condensed' ? scale : game, rules: settings.houseRules },
    ruleBook,
  );
  const figures = allFigures(ruleset).flatMap(({ id, topic, shipped }) => {
    const own = ruleBook.figures[id];
    return shipped && own !== undefined && own !== shipped.value && TOPICS_USED.includes(topic)
      ? [[id, own] as const]
      : [];
  });
  const grading = gradingOf(ruleBook, ruleset.book);
  if (figures.length === 0 && grading.length === 0) return undefined;
  return { ...EMPTY_RULE_BOOK, figures: Object.fromEntries(figures), grading };
}
