import { sum } from '../../base/arrays';
import { DBA_ELEMENTS, POINTS_PER_ELEMENT } from '../../lists/model/dba-list';
import { areFriends } from '../campaign';
import type { FieldArmy } from '../campaign-schema';
import type { RealmView } from '../map/realm-view';
import { isInQuarters } from '../rules/seasons';
import { nextDate } from '../settings';
import { pointsOf } from '../treasury/ledger';

// How things look to a regent. The weights in this folder are the app's own, found by playing the scenarios.

/** The enemy armies in the open at a place. */
export const foesAt = (view: RealmView, place: string): FieldArmy[] =>
  view.armies.filter((army) => army.place === place && !army.inside && !areFriends(view, army.owner, view.viewer));

/** Numbers tell steeply, as every spare element is an overlap. */
export const chanceAgainst = (own: number, enemy: number): number => (enemy > 0 ? 1 / (1 + (enemy / own) ** 4) : 1);

/** An army's size in the elements that the campaign's rules take: a DBM army has twelve when it is whole. */
export function sizeOf(view: RealmView, { id, roster, fallen }: FieldArmy): number {
  if (!roster) return pointsOf(view, id) / POINTS_PER_ELEMENT;
  const present = sum(roster.rows, ({ counts }) => sum(counts, Number));
  return (DBA_ELEMENTS * present) / Math.max(1, present + sum(fallen, ({ count }) => count));
}

/** Whether the army has three quarters of a whole one's elements. */
export const isReady = (view: RealmView, army: FieldArmy): boolean => sizeOf(view, army) >= 0.75 * DBA_ELEMENTS;

/** Counting this one. Infinite where no end is set, or play has gone on past it. */
export const turnsLeft = ({ settings: { lastTurn }, turn, victor }: RealmView): number =>
  lastTurn >= turn && !victor ? lastTurn - turn + 1 : Infinity;

/** The turns, counting this one, in which places can still be taken before the winter or the end. It looks no further than `most`. */
export function turnsInField(view: RealmView, most: number): number {
  const left = Math.min(turnsLeft(view), most);
  let turns = 0;
  for (let date = view.settings; turns < left && !isInQuarters({ settings: date }); turns++) date = nextDate(date);
  return turns;
}
