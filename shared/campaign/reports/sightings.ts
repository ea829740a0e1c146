import { groupBy } from '../../base/arrays';
import { listWords } from '../../base/words';
import { byId, placeName, realmOf } from '../campaign';
import type { Campaign, FieldArmy } from '../campaign-schema';
import { armiesInSight, placesInSight, roughPoints, strengthSeen, type Viewer } from '../map/sight';
import type { ReportSection } from './reports';

/** Scouts' news that is older than this is dropped, so that a report is as quick to make at turn 200 as at turn 20. */
export const TURNS_REMEMBERED = 8;

/** A place as a player last saw it. */
export interface Sighting {
  place: string;
  turn: number;
  /** Those of other realms. */
  armies: { owner: string; strength: string }[];
}

/** The armies in sight: the viewer's own, then the rest by place, realm and size, as their own order would tell their ages. */
export function armiesAsScouted(campaign: Campaign, viewer: Viewer): FieldArmy[] {
  const armies = armiesInSight(campaign, viewer);
  if (viewer === null) return armies;
  const places = new Map(campaign.places.map(({ id }, index): [string | null, number] => [id, index]));
  const seat = ({ owner }: FieldArmy): number => campaign.players.findIndex(({ id }) => id === owner);
  const rivals = armies
    .filter(({ owner }) => owner !== viewer)
    .sort(
      (a, b) =>
        (places.get(a.place) ?? 0) - (places.get(b.place) ?? 0) ||
        seat(a) - seat(b) ||
        roughPoints(campaign, b.id) - roughPoints(campaign, a.id) ||
        Number(a.inside ?? false) - Number(b.inside ?? false),
    );
  return [...armies.filter(({ owner }) => owner === viewer), ...rivals];
}

/** The places in sight now or lately. `past` is the campaign as each earlier turn began, oldest first. */
export function sightingsOf(campaign: Campaign, past: readonly Campaign[], player: string): Sighting[] {
  const sightings = new Map<string, Sighting>();
  for (const then of [...past.slice(-TURNS_REMEMBERED), campaign]) {
    const rivals = armiesAsScouted(then, player).filter(({ owner }) => owner !== player);
    const seen = groupBy(rivals, ({ place }) => place);
    for (const place of placesInSight(then, player)) {
      const armies = (seen.get(place) ?? []).map((army) => ({
        owner: army.owner,
        strength: strengthSeen(then, player, army),
      }));
      sightings.set(place, { place, turn: then.turn, armies });
    }
  }
  return [...sightings.values()].filter(({ place }) => byId(campaign.places, place));
}

/** "an army of Kent, about 9 elements", or "no other realm’s army". */
export const armiesSighted = (campaign: Campaign, { armies }: Sighting): string =>
  listWords(armies.map(({ owner, strength }) => `an army of ${realmOf(campaign, owner)}, ${strength}`)) ||
  'no other realm’s army';

export function outOfSightSection(campaign: Campaign, sightings: readonly Sighting[]): ReportSection {
  const past = sightings.filter(({ turn }) => turn < campaign.turn).sort((a, b) => b.turn - a.turn);
  const empty = groupBy(
    past.filter(({ armies }) => armies.length === 0),
    ({ turn }) => turn,
  );
  const name = ({ place }: Sighting): string => placeName(campaign, place);
  return {
    heading: 'Now out of sight',
    lines: [
      ...past
        .filter(({ armies }) => armies.length > 0)
        .map((seen) => `${name(seen)}, last seen in turn ${seen.turn}: ${armiesSighted(campaign, seen)}.`),
      ...[...empty].map(([turn, all]) => `Empty when last seen, in turn ${turn}: ${listWords(all.map(name))}.`),
    ],
  };
}
