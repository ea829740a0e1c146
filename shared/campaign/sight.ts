import type { Campaign, FieldArmy } from './campaign';
import type { TurnLog } from './chronicle';
import type { News } from './draft';
import { holderOf, makeStrength, pointsOf, type Entry } from './ledger';
import { neighbours } from './map';

/** Whose eyes: a player's id, or null for the umpire's. */
export type Viewer = string | null;

export const knowsRealm = (viewer: Viewer, player: string): boolean => viewer === null || viewer === player;

/** The places that a player holds or has an army in, and those next to them. */
export function placesInSight(campaign: Campaign, player: string): Set<string> {
  const own = [
    ...campaign.places.flatMap(({ id, owner }) => (owner === player ? [id] : [])),
    ...campaign.armies.flatMap(({ place, owner }) => (owner === player && place ? [place] : [])),
  ];
  return new Set([...own, ...own.flatMap((place) => neighbours(campaign, place))]);
}

export function armiesInSight(campaign: Campaign, viewer: Viewer): FieldArmy[] {
  if (viewer === null) return campaign.armies;
  const places = placesInSight(campaign, viewer);
  return campaign.armies.filter(({ owner, place }) => owner === viewer || (place !== null && places.has(place)));
}

/** Scouts count to the nearest 500 points, or 50 AP. */
const ROUGH_COUNT = { DBA: 500, DBM: 100 };

export function strengthSeen(campaign: Campaign, viewer: Viewer, { id, owner }: FieldArmy): string {
  const { game } = campaign;
  const points = pointsOf(campaign, id);
  if (knowsRealm(viewer, owner)) return makeStrength(game, points);
  const rough = Math.round(points / ROUGH_COUNT[game]) * ROUGH_COUNT[game];
  return rough > 0 ? `about ${makeStrength(game, rough)}` : 'a small force';
}

export const knowsEntry = (campaign: Campaign, viewer: Viewer, { from, to }: Entry): boolean =>
  viewer === null || holderOf(campaign, from) === viewer || holderOf(campaign, to) === viewer;

export const publicNews = ({ steps }: TurnLog): News[] => steps.flatMap(({ news }) => news.filter(({ to }) => !to));

export const knowsNews = (viewer: Viewer, { to }: News): boolean => viewer === null || !to || to.includes(viewer);
