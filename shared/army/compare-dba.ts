import { unique } from '../base/arrays';
import { makeDbaGroup, type DbaList } from '../lists/model/dba-list';
import { verdictChange, type Comparison, type Difference } from './compare';
import { makeDbaSlot, type DbaReview } from './dba-army';
import { makeVerdict } from './finding';
import { listWords } from '../base/words';
import { makePeriod } from '../base/year';
import { periodsOf } from '../lists/model/list';

const kindsIn = ({ slots }: DbaReview): string[] => slots.map(makeDbaSlot);

const countOf = (kind: string, kinds: readonly string[]): string =>
  String(kinds.filter((other) => other === kind).length);

const datesOf = (list: DbaList): string => listWords(periodsOf(list).map(makePeriod)) || 'none';

/** The dates, and the groups of elements that only one of the two lists has. */
function listChanges(before: DbaList, after: DbaList): Difference[] {
  const onlyIn = (list: DbaList, other: DbaList): string => {
    const own = list.groups.map(makeDbaGroup);
    for (const group of other.groups.map(makeDbaGroup)) if (own.includes(group)) own.splice(own.indexOf(group), 1);
    return own.join(', ') || 'none';
  };
  return [
    { subject: 'Dates', before: datesOf(before), after: datesOf(after) },
    { subject: 'Elements offered', before: onlyIn(before, after), after: onlyIn(after, before) },
    { subject: 'Allies', before: before.allies ?? 'none', after: after.allies ?? 'none' },
  ].filter((change) => change.before !== change.after);
}

/** By kind of element, so that one which only moves along the list is no change. */
export function compareDbaArmies(before: DbaReview, after: DbaReview): Comparison {
  const [had, has] = [kindsIn(before), kindsIn(after)];
  const elements = unique([...had, ...has]).map((kind) => ({
    subject: kind,
    before: countOf(kind, had),
    after: countOf(kind, has),
  }));
  return {
    totals: [{ subject: 'Verdict', before: makeVerdict(before.verdict), after: makeVerdict(after.verdict) }],
    troops: elements.filter((element) => element.before !== element.after),
    limits: listChanges(before.list, after.list),
    ...verdictChange(before.findings, after.findings),
  };
}
