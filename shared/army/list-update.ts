import type { Citation } from '../lists/resolve/allied-list';
import { parseList } from '../lists/read/parse-list';
import type { PriceChanges } from '../troops/price-table';
import type { Army, CarriedList, DbaArmy, DbmArmy } from './army';
import { changedPrices } from './check-prices';
import { followDbaList, followDbaLists } from './follow-dba-list';
import { followList } from './follow-list';
import { matchToList } from './match-list';
import { alliedLists, candidatesFor, type NamedList } from './new-army';
import { reviewArmy } from './review';

export function named(carried: CarriedList): NamedList {
  const { name, book, number } = parseList(carried.text);
  return { ...carried, name, book, number };
}

/** All of an army that an update of its lists reads or changes. */
export type Carrier = Pick<DbmArmy, 'game' | 'list' | 'allies'> | Pick<DbaArmy, 'game' | 'list' | 'allies' | 'big'>;

const alliesOf = (army: Carrier): (CarriedList | undefined)[] =>
  army.game === 'DBM'
    ? army.allies
    : [...(army.allies ?? []).map(({ list }) => list), ...(army.big?.twelves ?? []).map(({ ally }) => ally)];

const texts = (army: Carrier): string => JSON.stringify([army.list, ...alliesOf(army)].map((list) => list?.text));

/** The shelf's present lists in place of an army's copies, or undefined if they are the same. */
export function currentLists<T extends Carrier>(army: T, shelf: readonly NamedList[]): T | undefined {
  const current = (carried: CarriedList): CarriedList => {
    const shelved = shelf.find(
      ({ id, text }) => id !== null && id === carried.id && parseList(text).game === army.game,
    );
    return shelved ? { id: shelved.id, text: shelved.text } : carried;
  };
  const list = army.list && current(army.list);
  let updated: T = { ...army, list };
  if (army.game === 'DBM') {
    const [carried, asCarried] = [army.allies.map(current).map(named), army.allies.map(named)];
    // An ally that the army carries is never swapped for a namesake, nor lost with a deleted or retitled list.
    const find = (line: Citation, seen: readonly NamedList[]): NamedList[] => {
      const [all, own] = [candidatesFor(line, [...carried, ...seen]), candidatesFor(line, carried)];
      if (all.length === 0) return candidatesFor(line, asCarried);
      return all.length > 1 && own.length > 0 ? own : all;
    };
    updated = { ...updated, allies: alliedLists(list, shelf, find) };
  } else {
    const { allies, big } = army;
    if (allies) updated = { ...updated, allies: allies.map((ally) => ({ ...ally, list: current(ally.list) })) };
    const twelves = big?.twelves.map((twelve) => (twelve.ally ? { ...twelve, ally: current(twelve.ally) } : twelve));
    if (big) updated = { ...updated, big: { ...big, twelves } };
  }
  return texts(updated) === texts(army) ? undefined : updated;
}

/** The army under the shelf's present lists, with its troops following any lines that were renamed. */
export function withCurrentLists<T extends Army>(army: T, shelf: readonly NamedList[]): T | undefined {
  const updated = currentLists(army, shelf);
  if (army.game === 'DBA' && updated?.game === 'DBA') return followDbaLists(army, updated) as T;
  return updated?.game === 'DBM' ? (followList(updated) as T) : undefined;
}

/**
 * The army under another list, with its allies from `shelf` or else as it carries them.
 * With `findChoices`, a freehand army takes the region and leader that fit it best.
 */
export function underList(
  army: Army,
  { id, text }: CarriedList,
  shelf: readonly NamedList[],
  findChoices = true,
): Army {
  const list = { id, text };
  if (army.game === 'DBA') return followDbaList(army, list);
  const allies = alliedLists(list, [...shelf, ...army.allies.map(named)]);
  return matchToList({ ...army, list, allies }, findChoices && army.list === null);
}

/** The army at the library's prices, if that makes any difference to it. */
export function withCurrentPrices(army: Army, prices: PriceChanges): Army | undefined {
  if (army.game !== 'DBM' || JSON.stringify(army.prices) === JSON.stringify(prices)) return undefined;
  const updated = { ...army, prices };
  return changedPrices(reviewArmy(updated)) === changedPrices(reviewArmy(army)) ? undefined : updated;
}
