import { POINTS_PER_ELEMENT } from '../../lists/model/dba-list';
import type { Campaign } from '../../campaign/campaign-schema';
import { realmView } from '../../campaign/map/realm-view';
import { armiesAsScouted, armiesSighted, TURNS_REMEMBERED, type Sighting } from '../../campaign/reports/sightings';
import { pointsOf } from '../../campaign/treasury/ledger';

/** All that a turn page's script is given. */
export interface PageData {
  view: Campaign;
  player: string;
  replyTo: string;
  /** What is known of the armies at a place, by its id. */
  seen: Record<string, string>;
  /** What is said of any other place. */
  unseen: string;
}

/**
 * The realm's view, less what no order needs. Ids are dealt from one series, so a real one would tell an army apart
 * from turn to turn, or how many the other realms have raised.
 */
function orderingView(campaign: Campaign, player: string): Campaign {
  const view = realmView(campaign, player);
  const armies = armiesAsScouted(view, player);
  const aliases = new Map(armies.map(({ id }, index) => [id, `army${index}`]));
  const alias = (id: string): string => aliases.get(id) ?? 'gone';
  const aliased = <T extends object>(one: T): T => ('army' in one ? { ...one, army: alias(one.army as string) } : one);
  const orders = view.orders[player]?.filter((order) => !('army' in order) || aliases.has(order.army));
  return {
    ...view,
    background: undefined,
    land: undefined,
    picture: null,
    disbanded: {},
    players: view.players.map((one) => ({ ...one, briefing: undefined, email: undefined })),
    armies: armies.map((army) => ({ ...army, id: alias(army.id) })),
    orders: orders ? { [player]: orders.map(aliased) } : {},
    alliances: view.alliances.map((alliance, index) => ({ ...alliance, id: `alliance${index}` })),
    battles: view.battles.map((battle, index) => ({
      ...battle,
      id: `battle${index}`,
      sides: [battle.sides[0].map(alias).sort(), battle.sides[1].map(alias).sort()],
      contingents: battle.contingents?.map(aliased),
    })),
    balances: {
      ...view.balances,
      points: Object.fromEntries(
        armies.map(({ id, owner }) => [alias(id), owner === player ? pointsOf(view, id) : POINTS_PER_ELEMENT]),
      ),
    },
  };
}

export function pageData(campaign: Campaign, player: string, sightings: readonly Sighting[]): PageData {
  const known = (sighting: Sighting): string =>
    sighting.turn === campaign.turn
      ? `Your scouts see ${armiesSighted(campaign, sighting)}.`
      : `Last seen in turn ${sighting.turn}: ${armiesSighted(campaign, sighting)}.`;
  return {
    view: orderingView(campaign, player),
    player,
    replyTo: campaign.post?.replyTo ?? '',
    seen: Object.fromEntries(sightings.map((sighting) => [sighting.place, known(sighting)])),
    unseen: `Your scouts have not seen it${campaign.turn > TURNS_REMEMBERED ? ' lately' : ''}.`,
  };
}
