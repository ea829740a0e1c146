import { areFriends, armiesOf, battleOf } from '../campaign';
import { marchesFrom } from '../map/marches';
import type { RealmView } from '../map/realm-view';
import type { Order } from '../orders/order-schema';
import { MOST_SENT } from '../rules/contingents';
import { figureOf } from '../rules/rule';
import { inForce } from '../rules/switches';
import { foesAt, isReady, threatTo, turnsInField } from './outlook';

/** A contingent, from a strong army that is staying where it is, for an ally within one move that has an enemy at hand. */
export function aid(view: RealmView, marches: readonly Order[]): Order[] {
  const { viewer } = view;
  if (!inForce(view, 'tributaries') || turnsInField(view, 1) === 0) return [];
  const allies = view.armies.filter(({ owner }) => owner !== viewer && areFriends(view, owner, viewer));
  for (const army of allies.length > 0 ? armiesOf(view, viewer) : []) {
    const { id, place } = army;
    const stays = !marches.some((order) => order.kind === 'move' && order.army === id);
    if (place === null || !stays || battleOf(view, id) || !isReady(view, army) || foesAt(view, place).length > 0)
      continue;
    const reach = marchesFrom(view, place);
    const ally = allies.find(
      (one) => one.place && reach.has(one.place) && !battleOf(view, one.id) && threatTo(view, one.place) > 0,
    );
    if (ally) return [{ kind: 'send', army: id, elements: figureOf(view, MOST_SENT), to: ally.owner }];
  }
  return [];
}
