import { randomFor } from '../../base/dice';
import { fail, ok, type Result } from '../../base/result';
import { listWords } from '../../base/words';
import { SIDES } from '../../battle/battle';
import { activePlayer, activePlayers, byId, realmOf, sideArmies } from '../campaign';
import type { Campaign, PendingBattle, Regent } from '../campaign-schema';
import type { RegentKind } from '../constants';
import { missing, type CampaignDraft } from '../draft';
import type { EventOf } from '../event-schema';
import { realmView } from '../map/realm-view';
import { makeOrder } from '../orders/order-kinds';
import { raise, spareArmyName } from '../realms/armies';
import { levyOf } from './recruiting';
import { regentOrders } from './regent';

const TITLES: Record<RegentKind, string> = { caretaker: 'a caretaker', adventurer: 'an adventurer' };

/** "an adventurer, on turns when no orders come". */
export const makeRegent = ({ kind, forGood }: Regent): string =>
  `${TITLES[kind]}, ${forGood ? 'for good' : 'on turns when no orders come'}`;

/** With no regent, the realms go back to their players. */
export function appointRegent(draft: CampaignDraft, { players, regent }: EventOf<'appointRegent'>): Result<string> {
  const { campaign } = draft;
  if (players.some((id) => !activePlayer(campaign, id))) return missing('player');
  const changed = players.filter((id) => {
    const { kind, forGood } = byId(campaign.players, id)?.regent ?? {};
    return kind !== regent?.kind || forGood !== regent?.forGood;
  });
  if (changed.length === 0) return fail('nothing is changed');
  for (const id of changed) draft.changePlayer(id, { regent: regent ?? undefined });
  const realms = listWords(changed.map((id) => realmOf(campaign, id)));
  draft.tell(regent ? `A regent rules ${realms}: ${makeRegent(regent)}.` : `A regent no longer rules ${realms}.`);
  return ok(`${regent ? 'A' : 'No'} regent for ${realms}`);
}

/** As the turn ends, regents give orders for their realms that have none. All write from the campaign as it stood. */
export function actForAbsent(draft: CampaignDraft): void {
  const { campaign } = draft;
  const { seed, turn } = campaign;
  const plans = activePlayers(campaign).flatMap(({ id, regent }) => {
    if (!regent || campaign.orders[id]) return [];
    const view = realmView(campaign, id);
    const random = randomFor({ seed, turn, purpose: 'regent', subject: id });
    return { id, orders: regentOrders(view, regent.kind, random), levy: levyOf(view, regent.kind === 'adventurer') };
  });
  for (const { id, orders, levy } of plans) {
    const written = orders.map((order) => `“${makeOrder(campaign, order)}”`);
    draft.tell(
      `The regent of ${realmOf(campaign, id)} ${orders.length > 0 ? `ordered ${listWords(written)}` : 'held'}.`,
      [id],
    );
    campaign.orders = { ...campaign.orders, [id]: orders };
    if (levy) raise(draft, { ...levy, owner: id, name: spareArmyName(campaign, id), paid: true });
  }
}

/** No player commands on either side, so there is nobody to wait for. */
export const isAmongRegents = (campaign: Campaign, battle: PendingBattle): boolean =>
  SIDES.flatMap((side) => sideArmies(campaign, battle, side)).every(
    ({ owner }) => byId(campaign.players, owner)?.regent?.forGood,
  );
