import { oncePer, recentCache } from '../../base/arrays';
import { fail, ok, type Result } from '../../base/result';
import { activePlayer, byId, realmOf } from '../campaign';
import { LIMITS, type RouteKind } from '../constants';
import type { Campaign, Place, PlaceDetails, Route, Siege } from '../campaign-schema';
import { because, missing, nameFault, rangeFault, type CampaignDraft } from '../draft';
import type { EventOf } from '../event-schema';

export const USUAL_PLACE = { income: 10, country: 'open' } as const;

const roadsOf = oncePer((routes: Campaign['routes']) => {
  const roads = new Map<string, { ends: string[]; kinds: RouteKind[] }>();
  const open = (from: string, to: string, kind: RouteKind): void => {
    const { ends = [], kinds = [] } = roads.get(from) ?? {};
    roads.set(from, { ends: [...ends, to], kinds: [...kinds, kind] });
  };
  for (const [one, other, kind = 'road'] of routes) {
    open(one, other, kind);
    open(other, one, kind);
  }
  return roads;
});

/** In the order that the routes were made, which settles ties between ways. */
export const neighbours = ({ routes }: Campaign, place: string): readonly string[] =>
  roadsOf(routes).get(place)?.ends ?? [];

export const ROUTE_NAMES: Record<RouteKind, string> = { road: 'road', pass: 'mountain pass', sea: 'sea lane' };

/** Undefined where no route joins the two. */
export function routeKind({ routes }: Campaign, from: string, to: string): RouteKind | undefined {
  const roads = roadsOf(routes).get(from);
  return roads?.kinds[roads.ends.indexOf(to)];
}

export const capitalOf = ({ places }: Campaign, player: string): Place | undefined =>
  places.find((place) => place.capitalOf === player);

export const siegeAt = ({ sieges }: Campaign, place: string | null): Siege | undefined =>
  sieges?.find((siege) => siege.place === place);

/** The shortest way to each place within so many moves, nearest first. A way leaves out its start. */
export function waysFrom(
  campaign: Campaign,
  start: string,
  moves = Infinity,
  passable: (from: string, to: string) => boolean = () => true,
): Map<string, string[]> {
  const ways = new Map<string, string[]>([[start, []]]);
  for (const [place, way] of ways) {
    if (way.length >= moves) break;
    for (const next of neighbours(campaign, place))
      if (!ways.has(next) && passable(place, next)) ways.set(next, [...way, next]);
  }
  ways.delete(start);
  return ways;
}

/** For each start that is asked about, the place before each other on its shortest way. */
const approachesOf = oncePer((_routes: Campaign['routes']) => recentCache<Map<string, string>>(LIMITS.places));

/** The way that `waysFrom` gives, without working out all the others. */
export function wayBetween(campaign: Campaign, start: string, goal: string): string[] | undefined {
  const previous = approachesOf(campaign.routes)(start, () => {
    const found = new Map([[start, start]]);
    for (const [place] of found)
      for (const next of neighbours(campaign, place)) if (!found.has(next)) found.set(next, place);
    return found;
  });
  if (!previous.has(goal)) return undefined;
  const way: string[] = [];
  for (let place = goal; place !== start; place = previous.get(place) as string) way.push(place);
  return way.reverse();
}

/** For a spreadsheet's place that was given no position. Stored campaigns were laid out so, and must replay the same. */
export function spareSpot({ places }: Campaign): { x: number; y: number } {
  for (let spot = 0; ; spot++) {
    const [x, y] = [(spot % 5) * 220, Math.floor(spot / 5) * 150];
    if (places.every((place) => Math.abs(place.x - x) > 160 || Math.abs(place.y - y) > 100)) return { x, y };
  }
}

export const detailsOfPlace = ({ id: _id, ...details }: Place): PlaceDetails => details;

/** Adds a place, or changes the one with that id. */
export function setPlace(draft: CampaignDraft, { id, details, reason }: EventOf<'setPlace'>): Result<string> {
  const { campaign } = draft;
  const before = byId(campaign.places, id);
  if (id !== undefined && !before) return missing('place');
  if (details.owner !== null && !activePlayer(campaign, details.owner)) return missing('player');
  const others = campaign.places.filter((place) => place !== before);
  const fault = nameFault('place', details.name, others) ?? rangeFault('income', details.income, 0, LIMITS.crowns);
  if (fault) return fault;
  if (details.capitalOf !== undefined) {
    if (!byId(campaign.players, details.capitalOf)) return missing('player');
    const seat = others.find((place) => place.capitalOf === details.capitalOf);
    if (seat) return fail(`the capital of ${realmOf(campaign, details.capitalOf)} is already ${seat.name}`);
  }
  if (before && (before.walls !== details.walls || before.capitalOf !== details.capitalOf))
    draft.disclose(`changes the walls of ${details.name}.`);
  if (before?.income !== details.income) draft.disclose(`sets the income of ${details.name} at ${details.income}.`);
  if (!before) {
    if (campaign.places.length >= LIMITS.places) return fail(`a map has at most ${LIMITS.places} places`);
    campaign.places = [...campaign.places, { ...details, id: draft.newId('t') }];
    return ok(`Adding ${details.name}`);
  }
  if (before.owner !== details.owner)
    draft.tell(
      `${details.name} ${details.owner ? `passed to ${realmOf(campaign, details.owner)}` : 'became free'}${because(reason)}`,
    );
  campaign.places = campaign.places.map((place) => (place === before ? { ...details, id: before.id } : place));
  return ok(`Change to ${details.name}`);
}

export function removePlace(draft: CampaignDraft, { id }: EventOf<'removePlace'>): Result<string> {
  const { campaign } = draft;
  const place = byId(campaign.places, id);
  if (!place) return missing('place');
  if (campaign.armies.some((army) => army.place === id))
    return fail(`there are armies at ${place.name}: move them first`);
  campaign.places = campaign.places.filter((other) => other !== place);
  campaign.routes = campaign.routes.filter((route) => !route.includes(id));
  draft.disclose(`takes ${place.name} off the map.`);
  return ok(`Removing ${place.name}`);
}

export function setRoute(draft: CampaignDraft, { ends, open, kind }: EventOf<'setRoute'>): Result<string> {
  const { campaign } = draft;
  const [one, other] = ends.map((id) => byId(campaign.places, id));
  if (!one || !other) return missing('place');
  if (one === other) return fail('a route joins two different places');
  const rest = campaign.routes.filter((route) => !ends.every((end) => route.includes(end)));
  const was = routeKind(campaign, one.id, other.id);
  if (open ? was && was === (kind ?? was) : !was)
    return fail(`${one.name} and ${other.name} are ${open ? 'already' : 'not'} joined`);
  const route: Route = kind && kind !== 'road' ? [...ends, kind] : ends;
  campaign.routes = open ? [...rest, route] : rest;
  draft.disclose(`${open ? 'opens a' : 'closes the'} route from ${one.name} to ${other.name}.`);
  return ok(`${open ? 'Route' : 'Removing the route'} from ${one.name} to ${other.name}`);
}

export function setPicture({ campaign }: CampaignDraft, { picture }: EventOf<'setPicture'>): Result<string> {
  campaign.picture = picture;
  return ok(picture ? 'Picture for the map' : 'Removing the map’s picture');
}
