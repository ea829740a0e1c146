import type { DbmArmy } from '../army/army';
import { checkAgainstList, whyNotOffered } from '../army/check-list';
import { reviewArmy } from '../army/review';
import { rosterOf } from '../army/roster';
import { makeKind } from '../troops/element';
import { makeHalves, toHalves } from '../troops/halves';
import { listWords } from '../base/words';
import type { Demand } from './list-demands';
import { isLocked } from './locks';
import { programWith, selectionOf, type Model } from './model';
import { valueOf, type Solve, type Values } from './program';
import { faultsIn } from '../army/finding';

/** Why there is no army to offer. */
export interface Explanation {
  summary: string;
  details: string[];
}

export const GAVE_UP: Explanation = {
  summary: 'The search ran out of time before it found an army. One may still be possible.',
  details: [],
};

/** The faults that no choice of unlocked troops can mend. A row with no price is not thrown out for that. */
export function obstacles(army: DbmArmy): Explanation | undefined {
  const { findings, rows, resolved } = reviewArmy(army);
  const details = [
    ...faultsIn(checkAgainstList(rosterOf({ ...army, rows: [] }))),
    ...findings.filter(({ asksFor }) => asksFor),
  ].map(({ message }) => message);
  for (const row of rows) {
    if (resolved && !row.offer && isLocked(army, row.id))
      details.push(`${row.name}: locked, but ${whyNotOffered(row, resolved)}`);
  }
  return details.length > 0 ? { summary: 'Choosing other troops cannot put this right:', details } : undefined;
}

function tooDear(model: Model, cheapest: Values): Explanation {
  const { army, extras } = model.roster;
  const selection = selectionOf(model, cheapest);
  const taken = model.candidates.filter(({ id }) => selection.get(id));
  const cost = valueOf(model.ap, cheapest) + toHalves(army.apLimit) - model.budget;
  const kinds = [
    'Compulsory troops',
    taken.some(({ id }) => isLocked(army, id)) && 'locked rows',
    extras[0] && 'extras',
  ];
  return {
    summary: `${listWords(kinds.filter((kind) => typeof kind === 'string'))} cost ${makeHalves(cost)} AP; the limit is ${army.apLimit}.`,
    details: [
      ...taken.map(
        (row) => `${row.name}: ${selection.get(row.id)} ${makeKind(row)}${isLocked(army, row.id) ? ', locked' : ''}`,
      ),
      ...extras.map(({ name, ap }) => `${name}: ${makeHalves(ap)} AP`),
    ],
  };
}

/** Some of `suspects` that clash along with `kept`, none of which can be left out. Halving finds them in few steps. */
function clashAmong(kept: Demand[], suspects: Demand[], clash: (demands: Demand[]) => boolean): Demand[] {
  if (suspects.length <= 1) return suspects;
  const [first, second] = [suspects.slice(0, suspects.length >> 1), suspects.slice(suspects.length >> 1)];
  const needed = (given: Demand[], half: Demand[]): Demand[] => (clash(given) ? [] : clashAmong(given, half, clash));
  const ofSecond = needed([...kept, ...first], second);
  return [...needed([...kept, ...ofSecond], first), ...ofSecond];
}

/** For a model that is proved to have no solution. */
export function explain(solve: Solve, model: Model): Explanation {
  const cheapest = solve(programWith(model, model.demands), model.ap);
  if (!cheapest.proved) return { summary: 'No army meets all the limits.', details: [] };
  if (cheapest.values) return tooDear(model, cheapest.values);
  const clash = (demands: Demand[]): boolean => {
    const { values, proved } = solve(programWith(model, demands), []);
    return proved && !values;
  };
  const details = clashAmong([], model.demands, clash).map(({ words }) => words);
  return { summary: `No army can meet ${details.length > 1 ? 'all of these' : 'this'}:`, details };
}
