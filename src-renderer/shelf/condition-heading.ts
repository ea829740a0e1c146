import type { Condition } from '@shared/lists/model/condition';

/** What stands over a list's lines that share a condition, or have none. */
export const conditionHeading = (condition?: Condition): string =>
  condition ? `Only ${condition.text}` : 'At any date, anywhere';
