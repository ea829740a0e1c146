import type { ReactElement } from 'react';
import {
  NO_HOUSE_RULES,
  rulesOfSet,
  sameRules,
  setName,
  type HouseRules,
  type HouseRuleSet,
} from '@shared/army/house-rules';
import { compareNames } from '@shared/base/words';
import { houseRuleSets } from '../storage/house-rules';
import { useKept } from '../storage/kept';
import { Select } from '../ui/fields';
import { forSameGame } from '@shared/battle/dba-rules';

/** By name. Undefined until they have been read. */
export const useRuleSets = (): HouseRuleSet[] | undefined =>
  useKept(houseRuleSets)?.toSorted((a, b) => compareNames(setName(a), setName(b)));

interface Props {
  rules: HouseRules;
  /** Is given a copy of the chosen set's rules. */
  onChange: (rules: HouseRules) => void;
}

export function RulesPicker({ rules, onChange }: Props): ReactElement {
  const sets = useRuleSets() ?? [];
  const same = sets.find((set) => sameRules(forSameGame(rulesOfSet(set), rules), rules));
  const none = sameRules(forSameGame(NO_HOUSE_RULES, rules), rules);
  const held = !same && (rules.name ?? (none ? undefined : 'Chosen one by one'));
  // What is held is a copy. If its set has since changed, choosing that again takes up the changes.
  const options: (readonly [string, string])[] = [
    ...(held ? [['held', held] as const] : []),
    ['none', 'None'],
    ...sets.map((set) => [set.id, setName(set) === held ? `${held}, as it is now` : setName(set)] as const),
  ];
  const choose = (id: string): void => {
    const set = sets.find((other) => other.id === id);
    onChange(forSameGame(set ? rulesOfSet(set) : NO_HOUSE_RULES, rules));
  };
  return (
    <Select label="House-rule set" value={same?.id ?? (held ? 'held' : 'none')} options={options} onChange={choose} />
  );
}
