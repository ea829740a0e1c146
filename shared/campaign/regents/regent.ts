import type { Random } from '../../base/dice';
import { LIMITS, type RegentKind } from '../constants';
import type { RealmView } from '../map/realm-view';
import type { Order } from '../orders/order-schema';
import { possibleOrders } from '../orders/orders';
import { aid } from './aid';
import { afterTreaties, diplomacy } from './diplomacy';
import { manoeuvres } from './manoeuvres';
import { recruiting } from './recruiting';

/** K16: a realm's orders for the turn, from its own view and nothing else. Like a player, it gives none that would be refused. */
export function regentOrders(view: RealmView, kind: RegentKind, random: Random): Order[] {
  const bold = kind === 'adventurer';
  const treaties = bold ? diplomacy(view) : [];
  const then = afterTreaties(view, treaties);
  const marches = manoeuvres(then, bold, random);
  const orders = [...treaties, ...marches, ...aid(then, marches), ...recruiting(view, bold)].slice(0, LIMITS.orders);
  return possibleOrders(view, view.viewer, orders);
}
