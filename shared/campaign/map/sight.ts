import { armyTitle, byId, placeName, realmOf } from '../campaign';
import type { Campaign, FieldArmy } from '../campaign-schema';
import { makeStrength, pointsOf, unitOf } from '../treasury/ledger';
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

/** The marches that the viewer knows to be ordered. A way starts where its army stands. */
export const marchesInSight = (campaign: Campaign, viewer: Viewer): { player: string; way: string[] }[] =>
  Object.entries(campaign.orders).flatMap(([player, orders]) =>
    orders.flatMap((order) => {
      const start = order.kind === 'move' && knowsRealm(viewer, player) && byId(campaign.armies, order.army)?.place;
      return start && order.way.length > 0 ? [{ player, way: [start, ...order.way] }] : [];
    }),
  );

/** Scouts count to the nearest 500 points, 50 AP or 3 elements. */
const ROUGH_COUNT = { DBA: 500, DBM: 100, elements: 300 };

export const roughPoints = (campaign: Campaign, army: string): number =>
  Math.round(pointsOf(campaign, army) / ROUGH_COUNT[unitOf(campaign)]) * ROUGH_COUNT[unitOf(campaign)];

export function strengthSeen(campaign: Campaign, viewer: Viewer, { id, owner }: FieldArmy): string {
  const unit = unitOf(campaign);
  if (knowsRealm(viewer, owner)) return makeStrength(unit, pointsOf(campaign, id));
  const rough = roughPoints(campaign, id);
  return rough > 0 ? `about ${makeStrength(unit, rough)}` : 'a small force';
}

/** An army as the viewer would point to it: scouts do not learn names. */
export const titleSeen = (campaign: Campaign, viewer: Viewer, army: FieldArmy): string =>
  knowsRealm(viewer, army.owner)
    ? armyTitle(campaign, army)
    : `${realmOf(campaign, army.owner)} at ${placeName(campaign, army.place)}, ${strengthSeen(campaign, viewer, army)}`;
