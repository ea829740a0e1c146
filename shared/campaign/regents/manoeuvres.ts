import type { Random } from '../../base/dice';
import { armiesOf, battleOf, byId } from '../campaign';
import type { Stance } from '../constants';
import type { RealmView } from '../map/realm-view';
import { marchOrder } from '../orders/choices';
import type { Order } from '../orders/order-schema';
import { canFight } from '../realms/armies';
import { stanceOf, stancesOpen } from '../rules/walls';
import { pointsOf } from '../treasury/ledger';
import { Plan } from './plan';
import { Theatre } from './theatre';

/** Marches and stances for a realm's armies, the strongest choosing first. Only a bold regent leaves friendly ground. */
export function manoeuvres(view: RealmView, bold: boolean, random: Random): Order[] {
  const theatre = new Theatre(view, bold, random);
  const claimed = new Set<string>();
  const armies = armiesOf(view, view.viewer).sort((a, b) => pointsOf(view, b.id) - pointsOf(view, a.id));
  return armies.flatMap((army): Order[] => {
    const { id, place, inside, owner } = army;
    if (place === null || battleOf(view, id) || !canFight(view, army)) return [];
    const { way, fights } = new Plan(theatre, army, place, claimed).choose();
    const goal = byId(view.places, way.at(-1) ?? place);
    // A capital is held to the last, and a town is given up.
    const stance: Stance = fights
      ? 'battle'
      : inside || (goal?.owner === owner && goal.capitalOf === owner)
        ? 'siege'
        : 'withdraw';
    claimed.add(goal?.id ?? place);
    const changes = stance !== stanceOf(army) && stancesOpen(view, army).includes(stance);
    return [
      ...(way.length > 0 ? [marchOrder(view, army, way)] : []),
      ...(changes ? [{ kind: 'stance', army: id, stance } as const] : []),
    ];
  });
}
