import { activePlayers, armiesOf, battleOf, byId, placeName } from '../campaign';
import type { Campaign, FieldArmy } from '../campaign-schema';
import type { CampaignDraft } from '../draft';
import { firstLeg } from './long-march';
import type { Order, OrderOf } from './order-schema';
import { possibleOrders } from './orders';

type March = OrderOf<'move'>;

/** The rest of an army's long march, unless it has been moved since. */
function restOf({ id, place, marching }: FieldArmy): March | undefined {
  if (!marching || marching.from !== place) return undefined;
  return { kind: 'move', army: id, way: marching.way, standing: true, ...(marching.besiege && { besiege: true }) };
}

/** The long marches that a realm carries on this turn unless it says otherwise. One that cannot go on yet waits. */
export function standingOrders(campaign: Campaign, player: string): March[] {
  const orders = armiesOf(campaign, player).flatMap((army) => restOf(army) ?? []);
  if (orders.length === 0) return orders;
  return possibleOrders(campaign, player, orders);
}

/** What a realm will do if the turn ends now. */
export const ordersOf = (campaign: Campaign, player: string): Order[] =>
  campaign.orders[player] ?? standingOrders(campaign, player);

/** The army that an order sets marching, or keeps from it. */
export const armyMoved = (order: Order): string | undefined =>
  order.kind === 'move' || order.kind === 'send' ? order.army : undefined;

/** What a mail must add to these orders, to halt the long marches that they leave out. */
export const haltingLines = (campaign: Campaign, player: string, orders: readonly Order[]): string[] =>
  standingOrders(campaign, player)
    .filter(({ army }) => !orders.some((order) => armyMoved(order) === army))
    .map(({ army }) => `Hold ${byId(campaign.armies, army)?.name}`);

/** As the turn ends, a realm that sent nothing marches on. Any other has its marches in its orders, or has halted them. */
export function carryOnMarches(draft: CampaignDraft): void {
  const { campaign } = draft;
  for (const { id } of activePlayers(campaign)) {
    const standing = standingOrders(campaign, id);
    for (const { army } of standing) draft.changeArmy(army, { marching: undefined });
    if (campaign.orders[id] || standing.length === 0) continue;
    draft.tell('No orders came, so the armies on a long march went on, and any others held.', [id], 'orderFailed');
    campaign.orders = { ...campaign.orders, [id]: standing };
  }
}

/** Cuts each march to this turn's part. `onward` is what is then left of the long ones. */
export function legsOf(campaign: Campaign, marches: readonly March[]): { legs: March[]; onward: Map<March, string[]> } {
  const onward = new Map<March, string[]>();
  const legs = marches.map((order) => {
    if (!order.standing) return order;
    const leg = { ...order, way: firstLeg(campaign, byId(campaign.armies, order.army)?.place ?? '', order.way) };
    if (leg.way.length < order.way.length) onward.set(leg, order.way.slice(leg.way.length));
    return leg;
  });
  return { legs, onward };
}

/** Keeps the rest of each long march for next turn. A battle, or being put anywhere else, ends it. */
export function keepMarches(draft: CampaignDraft, onward: ReadonlyMap<March, string[]>): void {
  const { campaign } = draft;
  const end = ({ id, name, owner }: FieldArmy, way: string[]): void => {
    draft.changeArmy(id, { marching: undefined });
    draft.tell(
      `${name} gave up the march to ${placeName(campaign, way.at(-1) ?? null)}, and will wait for orders.`,
      [owner],
      'orderDropped',
    );
  };
  for (const [{ army, way, besiege }, rest] of onward)
    draft.changeArmy(army, { marching: { from: way.at(-1) ?? '', way: rest, ...(besiege && { besiege }) } });
  for (const army of campaign.armies) {
    const { id, name, owner, marching } = army;
    if (!marching) continue;
    const goal = placeName(campaign, marching.way.at(-1) ?? null);
    if (!restOf(army) || battleOf(campaign, id)) end(army, marching.way);
    else draft.tell(`${name} will march on to ${goal} as soon as possible, unless you give another order.`, [owner]);
  }
}
