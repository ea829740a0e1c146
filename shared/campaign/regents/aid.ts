import { areFriends, armiesOf, battleOf } from '../campaign';
import { marchesFrom } from '../map/marches';
import type { RealmView } from '../map/realm-view';
import type { Order } from '../orders/order-schema';
import { MOST_SENT } from '../rules/contingents';
import { figureOf } from '../rules/rule';
import { inForce } from '../rules/switches';
import { foesAt, isReady, turnsInField } from './outlook';

/**
 * A contingent from a strong army that is staying where it is, for an ally that may fight within one move of it: the
 * ally's army is there, or an enemy stands before one of its places. If no battle comes of it, nothing is lost.
 */
export function aid(view: RealmView, marches: readonly Order[]): Order[] {
  const { viewer } = view;
  if (!inForce(view, 'tributaries') || turnsInField(view, 1) === 0) return [];
  const isAlly = (realm: string | null): boolean => realm !== viewer && areFriends(view, realm, viewer);
  for (const army of armiesOf(view, viewer)) {
    const { id, place } = army;
    const moves = marches.some((order) => order.kind === 'move' && order.army === id);
    if (place === null || moves || battleOf(view, id) || !isReady(view, army) || foesAt(view, place).length > 0)
      continue;
    const reach = marchesFrom(view, place);
    const inNeed =
      view.places.find((one) => reach.has(one.id) && isAlly(one.owner) && foesAt(view, one.id).length > 0) ??
      view.armies.find((one) => reach.has(one.place ?? '') && isAlly(one.owner) && !battleOf(view, one.id));
    if (inNeed?.owner) return [{ kind: 'send', army: id, elements: figureOf(view, MOST_SENT), to: inNeed.owner }];
  }
  return [];
}
