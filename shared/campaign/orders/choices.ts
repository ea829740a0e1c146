import { plural } from '../../base/words';
import { byId, isFriendly, placeName } from '../campaign';
import type { Campaign, FieldArmy, Place } from '../campaign-schema';
import type { CampaignEvent } from '../event-schema';
import { wayBetween } from '../map/map';
import { marchesFrom, stagesOf } from '../map/marches';
import { siegeScore } from '../map/sieges';
import { MOST_SENT } from '../rules/contingents';
import { JUST_RETREATED } from '../rules/retreat';
import { stormFaces } from '../rules/routes';
import { figureOf } from '../rules/rule';
import { isInQuarters } from '../rules/seasons';
import { hungerOf, isSupplied } from '../rules/supply';
import { inForce } from '../rules/switches';
import { STANCE_NAMES, stanceOf, stancesOpen } from '../rules/walls';
import { firstLeg, standingIfLong } from './long-march';
import { ordersOf } from './standing-orders';
import { marchWords } from './move-order';
import type { Order, OrderOf } from './order-schema';
import { forecast, ordersEvent } from './orders';

/** An order that could be given. It is worked out from nothing that the army's player may not know. */
export interface OrderChoice {
  label: string;
  /** Undefined for holding. */
  order?: Order;
  /** What it costs or risks. */
  notes: string[];
  /** Why it cannot be done. */
  fault?: string;
  /** Whether the army has this order, or this stance, already. */
  given: boolean;
  /** The step that gives it, in place of any order that it contradicts. */
  event: CampaignEvent;
}

/** The realm's orders, with an army's of one kind replaced. To march is to send no contingent, and the other way round. */
export function ordersWith(campaign: Campaign, { id, owner }: FieldArmy, kind: Order['kind'], order?: Order): Order[] {
  const rivals: Order['kind'][] = order && (kind === 'move' || kind === 'send') ? ['move', 'send'] : [kind];
  const kept = ordersOf(campaign, owner).filter(
    (one) => !('army' in one && one.army === id && rivals.includes(one.kind)),
  );
  return order ? [...kept, order] : kept;
}

export const orderOf = <Kind extends Order['kind']>(
  campaign: Campaign,
  { id, owner }: FieldArmy,
  kind: Kind,
): OrderOf<Kind> | undefined =>
  ordersOf(campaign, owner).find(
    (order): order is OrderOf<Kind> => order.kind === kind && 'army' in order && order.army === id,
  );

function choiceOf(campaign: Campaign, army: FieldArmy, choice: Omit<OrderChoice, 'event' | 'fault'>): OrderChoice {
  const { owner } = army;
  const orders = ordersWith(campaign, army, choice.order?.kind ?? 'move', choice.order);
  const { refusals } = forecast({ ...campaign, orders: { [owner]: orders } }, owner);
  const fault = refusals.find(({ order }) => order === choice.order)?.reason;
  return { ...choice, fault, event: ordersEvent(campaign, owner, orders) };
}

/** The order that takes an army along a way: a siege, if that is what awaits it. */
export function marchOrder(campaign: Campaign, { id, owner, place }: FieldArmy, way: string[]): OrderOf<'move'> {
  const goal = byId(campaign.places, way.at(-1));
  const besiege =
    goal && inForce(campaign, 'walls') && !isFriendly(campaign, goal.id, owner) && siegeScore(campaign, goal, owner);
  return standingIfLong(campaign, place, { kind: 'move', army: id, way, ...(besiege && { besiege: true }) });
}

/** "Sail to Syracuse via Messana". */
export function marchLabel(campaign: Campaign, order: OrderOf<'move'>): string {
  const { verb, goal } = marchWords(campaign, order);
  return order.besiege ? `${verb} ${goal}` : `${verb} to ${goal}`;
}

/** What an army risks by going along a way and ending the turn at a place. */
export function marchNotes(campaign: Campaign, army: FieldArmy, place: Place, way: readonly string[]): string[] {
  const { owner, retreated } = army;
  if (isInQuarters(campaign))
    return isFriendly(campaign, place.id, owner) ? [] : ['It will go into quarters in the nearest friendly place.'];
  const stages = stagesOf(campaign, army.place ?? '', way);
  const [atSea, storms] = [stages.filter((kind) => kind === 'sea').length, stormFaces(campaign)];
  const hostile = !isFriendly(campaign, place.id, owner);
  // That an army is standing a siege is in the gazette, so the score gives nothing away.
  const score = hostile && siegeScore(campaign, place, owner);
  const siege = retreated ? JUST_RETREATED : score && `A siege needs a roll of ${score}.`;
  const halt = firstLeg(campaign, army.place ?? '', way).at(-1);
  return [
    halt &&
      halt !== place.id &&
      `A long march: it reaches ${placeName(campaign, halt)} this turn, and goes on by itself.`,
    stages.includes('pass') && 'It crosses a mountain pass.',
    atSea > 0 &&
      storms > 0 &&
      `${plural(atSea, 'move')} by sea, with ${plural(storms, 'chance')} in 6 of a storm${atSea > 1 ? ' on each' : ''}.`,
    hostile && siege,
    !isSupplied(campaign, place.id, owner) &&
      `Out of supply there: ${plural(hungerOf(campaign, army), 'element')} will be lost unless the place falls.`,
  ].flatMap((note) => note || []);
}

/** What an army may be told to do at a place: march there or, where it stands, hold and take a stance; and help its owner. */
export function armyOrdersAt(campaign: Campaign, army: FieldArmy, placeId: string): OrderChoice[] {
  const place = byId(campaign.places, placeId);
  if (!place || army.place === null) return [];
  const goal = orderOf(campaign, army, 'move')?.way.at(-1);
  const choose = (choice: Omit<OrderChoice, 'event' | 'fault'>): OrderChoice => choiceOf(campaign, army, choice);
  if (place.id === army.place) {
    const stance = orderOf(campaign, army, 'stance')?.stance ?? stanceOf(army);
    return [
      choose({ label: `Hold at ${place.name}`, notes: marchNotes(campaign, army, place, []), given: !goal }),
      ...stancesOpen(campaign, army).map((one) =>
        choose({
          label: STANCE_NAMES[one],
          order: { kind: 'stance', army: army.id, stance: one },
          notes: [],
          given: one === stance,
        }),
      ),
    ];
  }
  const way = marchesFrom(campaign, army.place).get(place.id) ?? wayBetween(campaign, army.place, place.id);
  if (!way) return [];
  const order = marchOrder(campaign, army, way);
  const choices = [
    choose({
      label: marchLabel(campaign, order),
      order,
      notes: marchNotes(campaign, army, place, way),
      given: goal === place.id,
    }),
  ];
  const ally = byId(campaign.players, place.owner);
  if (
    !inForce(campaign, 'tributaries') ||
    !ally ||
    ally.id === army.owner ||
    !isFriendly(campaign, place.id, army.owner)
  )
    return choices;
  const elements = figureOf(campaign, MOST_SENT);
  const help = choose({
    label: `Send ${plural(elements, 'element')} to ${ally.realm}`,
    order: { kind: 'send', army: army.id, elements, to: ally.id },
    notes: [`They go only if an army of ${ally.realm} begins a battle within one move.`],
    given: orderOf(campaign, army, 'send')?.to === ally.id,
  });
  return [...choices, help];
}
