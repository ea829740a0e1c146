import { POINTS_PER_ELEMENT } from '../../lists/model/dba-list';
import { knowsBattle, playersIn } from '../battles/sealed';
import { battleOf, byId } from '../campaign';
import type { Campaign, FieldArmy, PendingBattle } from '../campaign-schema';
import { knowsRealm, type Viewer } from '../map/sight';
import { battleSeed } from '../seed';
import { pointsOf } from '../treasury/ledger';
import { campaignView, type CampaignView } from './keeper-view';

export interface BattleInView {
  campaign: CampaignView;
  battle: PendingBattle;
}

/** What is on the table. Each field is named, so that one added later stays secret until it is listed here. */
function armyFaced(
  view: Campaign,
  { id, owner, name, battles, picks, roster, generals, reserve }: FieldArmy,
): FieldArmy {
  const place = byId(view.armies, id)?.place ?? null;
  return { id, owner, name, place, battles, picks, roster, generals, reserve, fallen: [] };
}

/** A DBA army's odd points field nothing, so its enemy never learns them. */
const pointsFaced = (campaign: Campaign, { id, roster }: FieldArmy): number =>
  pointsOf(campaign, id) - (roster ? 0 : pointsOf(campaign, id) % POINTS_PER_ELEMENT);

/**
 * The viewer's view with one battle's troops added, and that battle's seed for the campaign's, so that its dice are the
 * same whoever runs it. Undefined if it is sealed, or there is no such battle.
 */
export function battleView(whole: Campaign, viewer: Viewer, id: string | undefined): BattleInView | undefined {
  const battle = byId(whole.battles, id);
  if (!battle || !knowsBattle(whole, viewer, battle)) return undefined;
  const view = campaignView(whole, viewer);
  const faced = whole.armies.filter((army) => !knowsRealm(viewer, army.owner) && battleOf(whole, army.id) === battle);
  const fighting = playersIn(whole, battle);
  const points = Object.fromEntries(faced.map((army) => [army.id, pointsFaced(whole, army)]));
  const campaign = {
    ...view,
    seed: battleSeed(whole.seed, battle.dice.turn, battle.dice.subject),
    players: view.players.map((player) => {
      const { list, sameChoices } = (fighting.includes(player.id) && byId(whole.players, player.id)) || player;
      return { ...player, list, sameChoices };
    }),
    armies: [...view.armies.filter((army) => !byId(faced, army.id)), ...faced.map((army) => armyFaced(view, army))],
    battles: view.battles.map((other) => (other.id === id ? battle : other)),
    balances: { ...view.balances, points: { ...view.balances.points, ...points } },
  };
  return { campaign, battle };
}
