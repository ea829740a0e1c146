import { fold } from '../../base/words';
import { isWithin, type Period, type Year } from '../../base/year';

/** An army has one region, one leader and one sub-list at most. A proviso is anything else, which the player ticks. */
export type ChoiceKind = 'region' | 'leader' | 'subList' | 'proviso';

/** Something that the player must have chosen. */
export interface Need {
  kind: ChoiceKind;
  name: string;
  /** Where no word gave its kind: whether the name at least looks like a person's. */
  bare?: 'personal' | 'unclear';
}

export type Test = Need | { kind: 'dates'; period: Period } | { kind: 'all' | 'any' | 'none'; of: Test[] };

export interface Condition {
  /** Follows the word "only". */
  text: string;
  test: Test;
}

export interface Circumstances {
  year: Year | null;
  /** The regions, leaders, sub-lists and provisos that the player has chosen. */
  choices: readonly string[];
}

/** "The Lowlands" and "lowlands" are one place. */
export const choiceKey = (choice: string): string => fold(choice).replace(/(^|:)the\s+/, '$1');

/** Undefined where it rests on a year or a choice that is not known. */
function outcome(test: Test, year: Year | null, chosen: readonly string[] | undefined): boolean | undefined {
  if (test.kind === 'dates') return year === null ? undefined : isWithin(year, test.period);
  if (!('of' in test)) return chosen?.includes(choiceKey(test.name));
  const outcomes = test.of.map((part) => outcome(part, year, chosen));
  if (outcomes.includes(test.kind !== 'all')) return test.kind === 'any';
  return outcomes.includes(undefined) ? undefined : test.kind !== 'any';
}

/** Whether some army of that year could meet it. With no year, every date is allowed. */
export const holdsInYear = (condition: Condition | undefined, year: Year | null): boolean =>
  !condition || outcome(condition.test, year, undefined) !== false;

export const holds = (condition: Condition | undefined, { year, choices }: Circumstances): boolean =>
  !condition || outcome(condition.test, year, choices.map(choiceKey)) !== false;

export const bothOf = (first: Condition | undefined, second: Condition | undefined): Condition | undefined =>
  first && second
    ? { text: `${first.text}, and ${second.text}`, test: { kind: 'all', of: [first.test, second.test] } }
    : (first ?? second);

const leavesOf = (test: Test): Test[] => ('of' in test ? test.of.flatMap(leavesOf) : [test]);

export const periodsIn = ({ test }: Condition): Period[] =>
  leavesOf(test).flatMap((leaf) => (leaf.kind === 'dates' ? leaf.period : []));

export const needsIn = ({ test }: Condition): Need[] => leavesOf(test).filter((leaf) => 'name' in leaf);
