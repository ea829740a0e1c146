import { areFriends, byId, placeName } from '../campaign';
import type { FieldArmy } from '../campaign-schema';
import type { CampaignDraft } from '../draft';
import type { OrderOf } from '../orders/order-schema';
import { canFight } from '../realms/armies';
import { forgetOldMarches, takeTheRoute } from '../rules/retreat';
import { weather } from '../rules/routes';
import { pointsOf } from '../treasury/ledger';
import { enemiesAt } from './hosts';
import { routeKind } from './map';

/** All armies take each step together, and one that finds an enemy stops. Gives those that moved. */
export function march(draft: CampaignDraft, orders: OrderOf<'move'>[]): Set<string> {
  const { campaign } = draft;
  const marched = new Set<string>();
  forgetOldMarches(draft);
  let moving = orders;
  for (let step = 0; moving.length > 0; step++) {
    const steps = moving.flatMap((order) => {
      const army = byId(campaign.armies, order.army);
      const to = order.way[step];
      return to && army?.place ? [{ order, army, from: army.place, to }] : [];
    });
    const outweighs = (one: FieldArmy, other: FieldArmy): boolean =>
      (pointsOf(campaign, one.id) - pointsOf(campaign, other.id) ||
        campaign.armies.indexOf(other) - campaign.armies.indexOf(one)) > 0;
    // Enemies cannot pass on one road: the side with the strongest army on it pushes the others back.
    const blocked = steps.filter(({ army, from, to }) => {
      const road = steps.filter((other) => canFight(campaign, other.army));
      const against = road.filter(
        (other) => other.from === to && other.to === from && !areFriends(campaign, other.army.owner, army.owner),
      );
      const along = road.filter(
        (other) => other.from === from && other.to === to && areFriends(campaign, other.army.owner, army.owner),
      );
      return against.some((enemy) => along.every((friend) => outweighs(enemy.army, friend.army)));
    });
    for (const { army, from } of blocked)
      draft.tell(
        `${army.name} met the enemy on the road, and halted at ${placeName(campaign, from)}.`,
        [army.owner],
        'check',
      );
    const made = steps.filter((one) => !blocked.includes(one));
    for (const { army, from, to } of made) {
      draft.changeArmy(army.id, { place: to, cameFrom: from });
      marched.add(army.id);
      takeTheRoute(draft, army, from, to);
      weather(draft, army, from, to, step);
    }
    moving = made.flatMap(({ order, army, from, to }) => {
      // A storm may have left nothing of it.
      if (byId(campaign.armies, army.id)?.place !== to) return [];
      const arrived = step + 1 === order.way.length;
      if (!arrived && enemiesAt(campaign, to, army.owner).length === 0) return [order];
      const went = routeKind(campaign, from, to) === 'sea' ? 'sailed to' : 'marched to';
      if (arrived) draft.tell(`${army.name} ${went} ${placeName(campaign, to)}.`, [army.owner]);
      else draft.tell(`The enemy stopped ${army.name} at ${placeName(campaign, to)}.`, [army.owner], 'check');
      return [];
    });
  }
  return marched;
}
