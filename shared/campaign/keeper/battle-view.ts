import { SIDES } from '../../battle/battle';
import { POINTS_PER_ELEMENT } from '../../lists/model/dba-list';
import { contingentsOf, fieldForce, slotsOnTable } from '../battles/fielding';
import type { FacedArmy, OnTable } from '../battles/on-table';
import { knowsBattle } from '../battles/sealed';
import { byId, sideArmies } from '../campaign';
import type { Campaign, FieldArmy, PendingBattle } from '../campaign-schema';
import { knowsRealm, type Viewer } from '../map/sight';
import { battleSeed } from '../seed';
import { pointsOf } from '../treasury/ledger';
import { campaignView, type CampaignView } from './keeper-view';

export interface BattleInView {
  campaign: CampaignView;
  battle: PendingBattle;
}

/** Each field is named, so that one added later stays secret until it is listed here. */
function armyFaced(view: Campaign, { id, owner, name, battles }: FieldArmy, onTable: OnTable): FacedArmy {
  const place = byId(view.armies, id)?.place ?? null;
  return { id, owner, name, place, battles, picks: [], generals: [], fallen: [], onTable };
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
  const isForeign = ({ owner }: FieldArmy): boolean => !knowsRealm(viewer, owner);
  const present = SIDES.flatMap((side) => sideArmies(whole, battle, side)).filter(isForeign);
  const sent = SIDES.flatMap((side) => contingentsOf(whole, battle, side)).filter(({ army }) => isForeign(army));
  const faced = [
    ...present.map((army) => ({
      ...armyFaced(view, army, { force: fieldForce(whole, army), slots: slotsOnTable(whole, army) }),
      generals: army.generals,
    })),
    // The army that sent a contingent stays away, so its strength is known only as far as scouts have seen it.
    ...sent.map(({ army, force }) => armyFaced(view, army, { force, slots: [] })),
  ];
  const points = Object.fromEntries(present.map((army) => [army.id, pointsFaced(whole, army)]));
  const campaign = {
    ...view,
    seed: battleSeed(whole.seed, battle.dice.turn, battle.dice.subject),
    armies: [...view.armies.filter((army) => !byId(faced, army.id)), ...faced],
    battles: view.battles.map((other) => (other.id === id ? battle : other)),
    balances: { ...view.balances, points: { ...view.balances.points, ...points } },
  };
  return { campaign, battle };
}
