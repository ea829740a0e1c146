import { areFriends, byId, isFriendly, placeName, realmOf } from '../campaign';
import type { FieldArmy } from '../campaign-schema';
import type { CampaignDraft } from '../draft';
import { enemiesAt } from '../map/hosts';
import { neighbours, waysFrom } from '../map/map';
import { loseArmy } from '../realms/losses';
import { mayRetreatBy } from './routes';
import type { CampaignRule } from './rule';
import { inForce } from './switches';
import { goInside } from './walls';

export const JUST_RETREATED = 'It has just retreated, so it cannot capture a place this turn.';

/** Before the marches: an army that has stood a turn with no enemy no longer has a route at its back. */
export function forgetOldMarches(draft: CampaignDraft): void {
  const { campaign } = draft;
  if (!inForce(campaign, 'retreat')) return;
  for (const { id, owner, place, cameFrom } of campaign.armies)
    if (cameFrom && place && enemiesAt(campaign, place, owner).length === 0)
      draft.changeArmy(id, { cameFrom: undefined });
}

/** Of two enemies who came by one route, it is behind the later. */
export function takeTheRoute(draft: CampaignDraft, { owner }: FieldArmy, from: string, to: string): void {
  const { campaign } = draft;
  if (!inForce(campaign, 'retreat')) return;
  for (const army of campaign.armies)
    if (army.place === to && army.cameFrom === from && !areFriends(campaign, army.owner, owner))
      draft.changeArmy(army.id, { cameFrom: undefined });
}

/** After the sieges: those who retreated may take places again. */
export function rally(draft: CampaignDraft): void {
  for (const { id, retreated } of draft.campaign.armies) if (retreated) draft.changeArmy(id, { retreated: undefined });
}

/**
 * Back the way it came, or to the nearest friendly place, or failing those to the nearest with no enemy in it.
 * `beaten` is false for an invader that falls back from a battle that nobody won.
 */
export function fallBack(draft: CampaignDraft, army: FieldArmy, enemies: readonly FieldArmy[], beaten: boolean): void {
  const { campaign } = draft;
  const { id, name, owner, place, cameFrom } = army;
  if (place === null) return;
  // A place with no routes is only a name, as in a campaign with no map.
  const strict = inForce(campaign, 'retreat') && neighbours(campaign, place).length > 0;
  const isClear = (step: string): boolean => enemiesAt(campaign, step, owner).length === 0;
  const isBarred = (from: string, to: string): boolean =>
    from === place && enemies.some((enemy) => enemy.cameFrom === to);
  const ways = waysFrom(
    campaign,
    place,
    Infinity,
    (from, to) => mayRetreatBy(campaign, from, to, owner) && (!strict || (isClear(to) && !isBarred(from, to))),
  );
  const clear = [...ways].flatMap(([to, way]) => (way.every(isClear) ? to : []));
  const refuge =
    clear.find((to) => to === cameFrom && ways.get(to)?.length === 1) ??
    clear.find((to) => isFriendly(campaign, to, owner)) ??
    clear[0];
  if (refuge) {
    draft.tell(`${name} fell back to ${placeName(campaign, refuge)}.`, [owner], 'loss');
    return draft.changeArmy(id, {
      place: refuge,
      cameFrom: undefined,
      inside: undefined,
      ...(strict && beaten && { retreated: true }),
    });
  }
  draft.tell(`The enemy cut off ${name}, leaving nowhere to fall back to.`, [owner], 'loss');
  if (!strict || !beaten) return;
  if (byId(campaign.places, place)?.owner === owner) return goInside(draft, army);
  draft.proclaim(`The army of ${realmOf(campaign, owner)} is cut off at ${placeName(campaign, place)}, and is lost.`, {
    kind: 'armyLost',
    losers: [owner],
    place,
  });
  loseArmy(draft, army, { kind: 'scattered', cause: `Cut off at ${placeName(campaign, place)}` });
}

/** K12's retreat. */
export const retreat: CampaignRule = {
  id: 'retreat',
  title: 'Lines of retreat',
  explain: () =>
    'A beaten army cannot retreat along the route by which the winner came, and cannot capture a place in the next turn. If it has nowhere to go it is lost, unless the place is its own: then it goes inside and stands a siege.',
  armyLines: (_campaign, { retreated }) => (retreated ? [JUST_RETREATED] : []),
  lapse: rally,
};
