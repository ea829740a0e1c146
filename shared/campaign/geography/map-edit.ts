import { fail, ok, type Result } from '../../base/result';
import { activePlayers, nameKey } from '../campaign';
import type { Campaign, PlaceDetails } from '../campaign-schema';
import { LIMITS } from '../constants';
import type { CampaignEvent } from '../event-schema';
import { detailsOfPlace, routeKind, USUAL_PLACE } from '../map/map';
import type { NamedRoute, ScenarioPlace } from '../scenarios/scenario-schema';
import { geographyOf, type Earth } from './geography';
import type { Land } from './land-schema';
import { layOut } from './layout';
import { boxRound, inBox, wholeUnits, type Point } from './plane';
import { frameFault, frameRound, projectionOf } from './projection';

export type MapEdit = Extract<CampaignEvent, { type: 'editMap' }>;

/** Places and routes by name, as a table or a scenario has them. A place that is on the map already is changed. */
export interface MapDraft {
  land?: Land;
  places: (ScenarioPlace & { capitalOf?: string })[];
  routes: NamedRoute[];
}

function positionOf(
  { name, longitude, latitude, x, y }: ScenarioPlace,
  land: Land | undefined,
): Result<Point | undefined> {
  if ((x === undefined) !== (y === undefined)) return fail(`the place “${name}” needs both an x and a y`);
  if (longitude === undefined && latitude === undefined)
    return ok(x === undefined || y === undefined ? undefined : { x, y });
  if (longitude === undefined || latitude === undefined)
    return fail(`the place “${name}” needs both a longitude and a latitude`);
  if (x !== undefined)
    return fail(`the place “${name}” has two positions: keep its longitude and latitude, or its x and y`);
  if (land?.kind !== 'earth')
    return fail(`the place “${name}” has a longitude and latitude, but the map is not of a real region`);
  const { box, toPoint } = projectionOf(land);
  const point = toPoint({ longitude, latitude });
  return inBox(box, point) ? ok(wholeUnits(point)) : fail(`the place “${name}” lies outside the map’s region`);
}

/** An empty map takes its region from the first places that have longitudes and latitudes. */
function landFor({ places: standing, land, picture }: Campaign, { places }: MapDraft): Result<Land | undefined> {
  const positions = places.flatMap(({ longitude, latitude }) =>
    longitude === undefined || latitude === undefined ? [] : [{ longitude, latitude }],
  );
  if (land || picture || standing.length > 0 || positions.length === 0) return ok(undefined);
  const frame = frameRound(positions);
  return frameFault(frame) ?? ok({ kind: 'earth', ...frame });
}

/** The one step that puts a draft on the map. Given `earth`, places with no position are laid out on dry land. */
export function mapEdit(campaign: Campaign, draft: MapDraft, earth?: Earth): Result<MapEdit> {
  const framed = draft.land ? ok(draft.land) : landFor(campaign, draft);
  if (!framed.ok) return framed;
  const land = framed.value ?? (campaign.picture ? undefined : campaign.land);
  const standing = new Map(campaign.places.map((place) => [nameKey(place.name), place]));
  const realms = new Map(activePlayers(campaign).map(({ id, realm }) => [nameKey(realm), id]));
  const spots = new Map<string, Point | undefined>(standing);
  const places = new Map<string, { id?: string; details: Omit<PlaceDetails, 'x' | 'y'> }>();
  for (const place of draft.places) {
    const key = nameKey(place.name);
    const before = standing.get(key);
    if (places.has(key)) return fail(`the place “${place.name}” is given twice`);
    const stranger = [place.owner, place.capitalOf].find((realm) => realm && !realms.has(nameKey(realm)));
    if (stranger) return fail(`${place.name}: no realm is called “${stranger}”`);
    const position = positionOf(place, land);
    if (!position.ok) return position;
    spots.set(key, position.value ?? before);
    const usual: Omit<PlaceDetails, 'x' | 'y'> = before
      ? detailsOfPlace(before)
      : { name: place.name, owner: null, ...USUAL_PLACE };
    const { income = usual.income, country = usual.country, walls = usual.walls } = place;
    const owner = realms.get(nameKey(place.owner ?? '')) ?? usual.owner;
    const capitalOf = realms.get(nameKey(place.capitalOf ?? '')) ?? usual.capitalOf;
    places.set(key, {
      id: before?.id,
      details: { name: usual.name, owner, income, country, ...(walls && { walls }), ...(capitalOf && { capitalOf }) },
    });
  }
  if (spots.size > LIMITS.places) return fail(`a map has at most ${LIMITS.places} places`);

  const routes = new Map<string, NamedRoute>();
  for (const [from, to, kind = 'road'] of draft.routes) {
    const stranger = [from, to].find((end) => !spots.has(nameKey(end)));
    if (stranger !== undefined) return fail(`the route from ${from} to ${to}: no place is called “${stranger}”`);
    const key = [from, to].map(nameKey).sort().join('|');
    if ((routes.get(key)?.[2] ?? kind) !== kind) return fail(`the route from ${from} to ${to} is given as two kinds`);
    routes.set(key, [from, to, kind]);
  }
  const isNew = ([from, to, kind]: NamedRoute): boolean =>
    routeKind(campaign, standing.get(nameKey(from))?.id ?? '', standing.get(nameKey(to))?.id ?? '') !== kind;

  const numbers = new Map([...spots.keys()].map((key, number) => [key, number]));

  const links = [
    ...numberedRoutes(campaign),
    ...[...routes.values()].map(([from, to]) => [numbers.get(nameKey(from)), numbers.get(nameKey(to))]),
  ] as [number, number][];
  const laid = layOut([...spots.values()], links, groundOf(campaign, land, earth));
  return ok({
    type: 'editMap',
    land: framed.value,
    places: [...places].map(([key, { id, details }]) => {
      const { x, y } = laid[numbers.get(key) as number] as Point;
      return { id, details: { ...details, x, y } };
    }),
    routes: [...routes.values()].filter(isNew),
  });
}

function numberedRoutes({ places, routes }: Campaign): [number, number][] {
  const numbers = new Map(places.map(({ id }, number) => [id, number]));
  return routes.map(([one, other]) => [numbers.get(one), numbers.get(other)] as [number, number]);
}

/** Somewhere clear of the other places and their routes, for each of so many new places. */
export const spotsForPlaces = (campaign: Campaign, count: number, earth?: Earth): Point[] =>
  layOut(
    [...campaign.places, ...Array<undefined>(count).fill(undefined)],
    numberedRoutes(campaign),
    groundOf(campaign, campaign.land, earth),
  ).slice(campaign.places.length);

function groundOf(
  { picture }: Campaign,
  land: Land | undefined,
  earth: Earth | undefined,
): Parameters<typeof layOut>[2] {
  if (!picture && (land?.kind !== 'earth' || !earth)) return undefined;
  const { box, raster, cells } = geographyOf({ land, picture, places: [], links: [] }, earth);
  return { box, allows: (point) => inBox(box, point) && (cells[raster.indexOf(point)] as number) >= 0 };
}

/** Changes the land. Between two real regions places keep their longitudes and latitudes; onto one, they are fitted in. */
export function landEdit({ land: before, picture, places }: Campaign, land: Land | null): Result<MapEdit> {
  if (land?.kind !== 'earth' || places.length === 0) return ok({ type: 'editMap', land, places: [], routes: [] });
  const { box, toPoint } = projectionOf(land);
  const old = boxRound(places, 80);
  const scale = Math.min(box.width / old.width, box.height / old.height);
  const was = before?.kind === 'earth' && !picture && projectionOf(before);
  const moved = (place: Point): Point =>
    was
      ? toPoint(was.toPosition(place))
      : {
          x: box.width / 2 + (place.x - old.x - old.width / 2) * scale,
          y: box.height / 2 + (place.y - old.y - old.height / 2) * scale,
        };
  const outside = places.find((place) => !inBox(box, moved(place)));
  if (outside) return fail(`${outside.name} would lie outside that region`);
  const edits = places.map((place) => ({
    id: place.id,
    details: { ...detailsOfPlace(place), ...wholeUnits(moved(place)) },
  }));
  return ok({ type: 'editMap', land, places: edits, routes: [] });
}
