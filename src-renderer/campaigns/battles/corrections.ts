import { useMemo } from 'react';
import type { RuleBook } from '@shared/battle/rule-book';
import { correctionsIn } from '@shared/campaign/battles/quick-figures';
import { useRuleBook } from '../../storage/rule-book';
import { useOpenCampaign } from '../context';

/** The player's own figures, for a step that may dice a battle. */
export function useCorrections(): RuleBook | undefined {
  const { campaign } = useOpenCampaign();
  const ruleBook = useRuleBook();
  return useMemo(() => ruleBook && correctionsIn(ruleBook, campaign), [ruleBook, campaign]);
}
