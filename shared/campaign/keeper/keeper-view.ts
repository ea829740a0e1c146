import { activePlayers, byId } from '../campaign';
import type { Campaign, FieldArmy } from '../campaign-schema';
import { realmView } from '../map/realm-view';
import type { Viewer } from '../map/sight';

declare const fitToShow: unique symbol;

/** A campaign that holds only what whoever sits at the screen may know. Only this folder makes one. */
export type CampaignView = Campaign & { readonly [fitToShow]: true };

/** The gazette says whose armies fight, and no more of them. */
function armyHeardOf({ id, owner }: FieldArmy): FieldArmy {
  return { id, owner, place: null, name: '', battles: 0, picks: [], generals: [], fallen: [] };
}

/** The realm's own view, and what keeping the file takes: the players' addresses, whose orders are in, and who fights whom. */
function keeperView(campaign: Campaign, keeper: string): Campaign {
  const view = realmView(campaign, keeper);
  const fighting = new Set(campaign.battles.flatMap(({ sides }) => sides.flat()));
  const unseen = campaign.armies.filter(({ id }) => fighting.has(id) && !byId(view.armies, id));
  return {
    ...view,
    players: view.players.map((player) => ({ ...player, email: byId(campaign.players, player.id)?.email })),
    armies: [...view.armies, ...unseen.map(armyHeardOf)],
    orders: { ...Object.fromEntries(Object.keys(campaign.orders).map((player) => [player, []])), ...view.orders },
    battles: view.battles.map((battle) => {
      const { sides, openedBy } = byId(campaign.battles, battle.id) ?? battle;
      return { ...battle, sides, openedBy };
    }),
    post: campaign.post,
    lastId: campaign.lastId,
    reversed: campaign.reversed,
  };
}

/** An umpire is shown everything. */
export const campaignView = (campaign: Campaign, viewer: Viewer): CampaignView =>
  (viewer === null ? campaign : keeperView(campaign, viewer)) as CampaignView;

/** One player keeps the file, and regents rule every other realm. */
export const isSolo = (campaign: Campaign, viewer: Viewer): boolean =>
  viewer !== null && activePlayers(campaign).every(({ id, regent }) => id === viewer || regent?.forGood);
