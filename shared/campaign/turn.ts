import { fail, ok, type Result } from '../base/result';
import { activePlayers, realmOf } from './campaign';
import { diceEvery, isOverdue } from './battles/quick-result';
import { LIMITS } from './constants';
import type { CampaignDraft } from './draft';
import type { EventOf } from './event-schema';
import { march } from './map/march';
import { meet } from './map/meeting';
import { occupy } from './map/sieges';
import { makeOrder } from './orders/order-kinds';
import { latePlayers, settleAccounts } from './orders/orders';
import { actForAbsent, isAmongRegents } from './regents/regency';
import { carryOnMarches, keepMarches, legsOf } from './orders/standing-orders';
import { victorOf } from './reports/standings';
import { sendContingents } from './rules/contingents';
import { bringBack } from './rules/elements';
import { rally } from './rules/retreat';
import { goIntoQuarters, isInQuarters } from './rules/seasons';
import { feed } from './rules/supply';
import { inForce } from './rules/switches';
import { makeTreaties } from './rules/treaties';
import { dateOf, nextDate } from './settings';

/** Money, treaties, marches, battles, sieges, supply, then the winter's replacements. With no orders or regent, a realm holds. */
export function endTurn(draft: CampaignDraft, { ruleBook }: EventOf<'endTurn'>): Result<string> {
  const { campaign } = draft;
  const { turn } = campaign;
  const players = activePlayers(campaign);
  if (players.length === 0) return fail('the campaign has no players yet');
  if (turn >= LIMITS.turn) return fail(`a campaign has at most ${LIMITS.turn} turns`);
  actForAbsent(draft);
  diceEvery(draft, ruleBook, (battle) => isOverdue(campaign, battle));
  carryOnMarches(draft);
  const { orders } = campaign;
  const refusals = settleAccounts(draft, players);
  for (const { player, order, reason } of refusals)
    draft.tell(`“${makeOrder(campaign, order)}” was not done: ${reason}.`, [player], 'orderFailed');
  const late = latePlayers(campaign).map(({ id }) => id);
  if (late.length > 0) draft.tell('No orders came, so the armies held.', late, 'orderFailed');

  const refused = new Set(refusals.map(({ order }) => order));
  const given = players.flatMap(({ id: player }) =>
    (orders[player] ?? []).flatMap((order) => (refused.has(order) ? [] : { player, order })),
  );
  const obeyed = given.map(({ order }) => order);
  makeTreaties(
    draft,
    given.flatMap(({ player, order }) => (order.kind === 'treaty' ? { player, order } : [])),
  );
  const { legs, onward } = legsOf(
    campaign,
    obeyed.filter((order) => order.kind === 'move'),
  );
  const marched = march(draft, legs);
  goIntoQuarters(draft);

  const waiting = campaign.battles;
  const occupied = campaign.places.filter(({ id }) => campaign.armies.some(({ place }) => place === id));
  for (const place of occupied) meet(draft, place, marched);
  if (!isInQuarters(campaign)) for (const place of occupied) occupy(draft, place, true);
  // The fall of a capital can make enemies of armies that stood together.
  if (inForce(campaign, 'tributaries')) for (const place of occupied) meet(draft, place, marched);
  const fresh = campaign.battles.flatMap((battle) => (waiting.includes(battle) ? [] : battle.id));
  rally(draft);
  feed(draft);
  sendContingents(
    draft,
    obeyed.filter((order) => order.kind === 'send'),
    fresh,
  );
  bringBack(draft, obeyed);
  keepMarches(draft, onward);
  diceEvery(draft, ruleBook, (battle) => isAmongRegents(campaign, battle));

  const victor = campaign.victor ? undefined : victorOf(campaign);
  if (victor)
    draft.proclaim(`${realmOf(campaign, victor)} won the campaign, in ${dateOf(campaign.settings)}.`, {
      kind: 'campaignWon',
      gainers: [victor],
    });
  campaign.victor ??= victor ?? null;
  campaign.orders = {};
  campaign.settings = nextDate(campaign.settings);
  campaign.turn++;
  return ok(`End of turn ${turn}`);
}

/** Changes nothing, but marks the point past which an undo contradicts what the players hold. */
export const sendReports = ({ campaign }: CampaignDraft): Result<string> =>
  ok(`Reports for turn ${campaign.turn} go out`);
