import { fail, ok, type Failure, type Result } from '../../base/result';
import { listWords } from '../../base/words';
import { activePlayer, activePlayers, armiesOf, byId, realmOf } from '../campaign';
import { LIMITS, type NewsKind } from '../constants';
import type { Campaign, Player } from '../campaign-schema';
import { CampaignDraft, missing } from '../draft';
import type { CampaignEvent, EventOf } from '../event-schema';
import { crownsOf, pointsOf, upkeepOf } from '../treasury/ledger';
import type { LedgerEntry } from '../treasury/ledger-schema';
import type { Order, RealmOrders } from './order-schema';
import { ORDER_KINDS, isInUse, kindOfOrder, makeOrder } from './order-kinds';
import { namesSomething } from './talk';
import { NOT_IN_FORCE, uses } from '../rules/switches';

function collect(draft: CampaignDraft, { id }: Player): void {
  const { places, settings } = draft.campaign;
  const income = { book: 'crowns', kind: 'income', from: 'land', to: id } as const;
  draft.post({ ...income, amount: settings.baseIncome, reason: 'The realm’s own revenue' });
  for (const place of places) {
    if (place.owner !== id) continue;
    const amount = Math.floor((place.income * settings.incomePercent) / 100);
    draft.post({ ...income, amount, reason: `Income from ${place.name}` });
  }
}

/** A treasury that cannot meet an army's upkeep pays what it has. */
function maintain(draft: CampaignDraft, { id }: Player): void {
  const { campaign } = draft;
  for (const army of armiesOf(campaign, id)) {
    const due = upkeepOf(campaign, pointsOf(campaign, army.id));
    const unpaid = draft.cannotPay(id, due) !== undefined;
    const amount = unpaid ? Math.max(0, crownsOf(campaign, id)) : due;
    const reason = `Upkeep of ${army.name}${unpaid ? `, ${due - amount} short` : ''}`;
    draft.post({ book: 'crowns', kind: 'upkeep', from: id, to: 'troops', amount, reason });
    if (unpaid !== Boolean(army.unpaid)) draft.changeArmy(army.id, { unpaid });
    if (unpaid) draft.tell(`${army.name} did not get full pay, and would not march.`, [id], 'loss');
  }
}

export interface Refusal {
  player: string;
  order: Order;
  reason: string;
}

function obey(draft: CampaignDraft, player: string, order: Order): Result<unknown> {
  if ('army' in order && byId(draft.campaign.armies, order.army)?.owner !== player)
    return fail('the realm has no such army');
  const kind = kindOfOrder(order);
  return isInUse(draft.campaign, kind) ? kind.obey(draft, order, player) : NOT_IN_FORCE;
}

/** Income, upkeep, then every realm's orders, a kind at a time. Gives those that could not be obeyed. */
export function settleAccounts(draft: CampaignDraft, players: readonly Player[]): Refusal[] {
  const { orders } = draft.campaign;
  if (uses(draft.campaign, 'crowns')) {
    for (const player of players) collect(draft, player);
    for (const player of players) maintain(draft, player);
  }
  return Object.keys(ORDER_KINDS).flatMap((kind) =>
    players.flatMap(({ id: player }) =>
      (orders[player] ?? []).flatMap((order) => {
        const done = order.kind === kind && obey(draft, player, order);
        return done && !done.ok ? [{ player, order, reason: done.reason }] : [];
      }),
    ),
  );
}

export interface Forecast {
  entries: LedgerEntry[];
  refusals: Refusal[];
  after: Campaign;
}

/** What ending the turn will post, by the code that will post it. A player's own counts on nobody else's orders. */
export function forecast(campaign: Campaign, player: string | null = null): Forecast {
  const draft = new CampaignDraft(campaign);
  const refusals = settleAccounts(
    draft,
    activePlayers(campaign).filter(({ id }) => player === null || id === player),
  );
  return { entries: draft.entries, refusals, after: draft.campaign };
}

/** Those of the orders that would not be refused, if they were all that the realm gave. */
export function possibleOrders<T extends Order>(campaign: Campaign, player: string, orders: T[]): T[] {
  const { refusals } = forecast({ ...campaign, orders: { [player]: orders } }, player);
  return orders.filter((order) => refusals.every((refusal) => refusal.order !== order));
}

const ONE_AN_ARMY: Partial<Record<Order['kind'], string>> = { move: 'orders to move', stance: 'stances' };

function formFault(campaign: Campaign, { player, turn, orders, replace }: RealmOrders): Failure | undefined {
  if (!activePlayer(campaign, player)) return missing('player');
  if (turn !== campaign.turn)
    return fail(
      `these orders are ${turn < campaign.turn ? 'stale' : 'early'}: they are for turn ${turn}, and it is turn ${campaign.turn}`,
    );
  const held = campaign.orders[player];
  if (held && !replace) return fail(`orders from ${realmOf(campaign, player)} for turn ${turn} are already in`);
  if (orders.length > LIMITS.orders) return fail(`a realm gives at most ${LIMITS.orders} orders a turn`);
  for (const [kind, what] of Object.entries(ONE_AN_ARMY)) {
    const armies = orders.flatMap((order) => (order.kind === kind && 'army' in order ? [order.army] : []));
    const twice = armies.find((army, index) => armies.indexOf(army) < index);
    if (twice) return fail(`there are two ${what} for ${byId(campaign.armies, twice)?.name}`);
  }
  return undefined;
}

function forecastFault(campaign: Campaign, { player, orders }: RealmOrders): Failure | undefined {
  const held = campaign.orders[player];
  // An order that was good when it was given may have lapsed since. That must not bar changing the others.
  const known = new Set(held?.map((order) => JSON.stringify(order)));
  const lapsed = held ? forecast(campaign, player).refusals.length : 0;
  const { refusals } = forecast({ ...campaign, orders: { [player]: orders } }, player);
  const refusal = refusals.find(({ order }) => !known.has(JSON.stringify(order))) ?? refusals[lapsed];
  return refusal && fail(`“${makeOrder(campaign, refusal.order)}” cannot be done: ${refusal.reason}`);
}

export const dispatchFault = (campaign: Campaign, dispatch: RealmOrders): Failure | undefined =>
  formFault(campaign, dispatch) ?? forecastFault(campaign, dispatch);

/** The step that leaves a player with just these orders. */
export const ordersEvent = ({ turn }: Campaign, player: string, orders: Order[]): CampaignEvent => ({
  type: 'giveOrders',
  dispatches: [{ player, turn, orders, replace: true }],
});

/** Those whose orders are awaited. Nobody waits for a realm that is a regent's for good. */
export const latePlayers = (campaign: Campaign): Player[] =>
  activePlayers(campaign).filter(({ id, regent }) => !campaign.orders[id] && !regent?.forGood);

/** “Cheers, Al” is told as unread too, but is no cause for alarm. Only what is quoted is the player's. */
const unreadKind = (campaign: Campaign, unread: string): NewsKind =>
  namesSomething(campaign, /“.*”/s.exec(unread)?.[0] ?? '') ? 'unread' : 'plain';

export function giveOrders(draft: CampaignDraft, { dispatches, refused = [] }: EventOf<'giveOrders'>): Result<string> {
  const { campaign } = draft;
  for (const dispatch of dispatches) {
    const fault = formFault(campaign, dispatch) ?? draft.vet(forecastFault(campaign, dispatch));
    if (fault) return fault;
    campaign.orders = { ...campaign.orders, [dispatch.player]: dispatch.orders };
    if (dispatch.unread)
      draft.tell(
        `In your orders for turn ${campaign.turn}, ${dispatch.unread}.`,
        [dispatch.player],
        unreadKind(campaign, dispatch.unread),
      );
  }
  for (const { player, reason } of refused)
    draft.tell(`A message of yours was not taken in turn ${campaign.turn}. ${reason}`, [player], 'orderDropped');
  if (dispatches.length === 0) return refused.length > 0 ? ok('Refusing orders') : fail('there are no orders to take');
  return ok(`Orders from ${listWords(dispatches.map(({ player }) => realmOf(campaign, player)))}`);
}

export function withdrawOrders(draft: CampaignDraft, { player }: EventOf<'withdrawOrders'>): Result<string> {
  const { campaign } = draft;
  const { [player]: withdrawn, ...orders } = campaign.orders;
  campaign.orders = orders;
  if (player !== campaign.keeper) draft.disclose(`withdraws the orders of ${realmOf(campaign, player)}.`);
  return withdrawn ? ok(`Withdrawing the orders of ${realmOf(campaign, player)}`) : fail('no orders are in');
}
