import { groupBy } from '../../base/arrays';
import type { Country } from '../../battle/battle';
import { byId, realmOf } from '../../campaign/campaign';
import type { Campaign, Picture, Place } from '../../campaign/campaign-schema';
import { ROUTE_KINDS, type RouteKind } from '../../campaign/constants';
import type { Survey } from '../../campaign/geography/geography';
import type { Link } from '../../campaign/geography/invented';
import type { Land } from '../../campaign/geography/land-schema';
import type { Point } from '../../campaign/geography/plane';
import { siegeAt } from '../../campaign/map/map';
import { marchesInSight, strengthSeen, type Viewer } from '../../campaign/map/sight';
import { armiesAsScouted, type Sighting } from '../../campaign/reports/sightings';
import { isShut } from '../../campaign/rules/seasons';
import { inForce } from '../../campaign/rules/switches';
import { dateOf } from '../../campaign/settings';
import { strengthUnit, unitOf } from '../../campaign/treasury/ledger';

/** A viewer who is no realm, and so sees no army and no march. */
export const PUBLIC = 'public';

export const RANKS = ['capital', 'fortress', 'walled', 'open'] as const;
export type Rank = (typeof RANKS)[number];

export interface ChartRealm {
  /** Its seat in the campaign, which picks its pattern. */
  number: number;
  name: string;
  colour: string;
  overlord?: string;
}

export interface ChartPlace extends Point {
  id: string;
  name: string;
  realm?: ChartRealm;
  rank: Rank;
  country: Country;
  armies: { realm: ChartRealm; text: string }[];
  besieger?: ChartRealm;
  battle: boolean;
}

export interface ChartRoute extends Link {
  from: ChartPlace;
  to: ChartPlace;
  kind: RouteKind;
}

/** All that a map shows. It is made for one viewer, and the drawing sees nothing else. */
export interface Chart {
  title: string;
  subtitle: string;
  land: Land | undefined;
  picture: Picture | null;
  realms: ChartRealm[];
  places: ChartPlace[];
  routes: ChartRoute[];
  /** The kinds of route that cannot be used this season. */
  shut: RouteKind[];
  marches: { realm: ChartRealm; stages: { route: ChartRoute; backwards: boolean }[] }[];
  armyUnit: string;
}

export const surveyOfChart = ({ land, picture, places, routes }: Chart): Survey => ({
  land,
  picture,
  places,
  links: routes,
});

function rankOf(campaign: Campaign, { capitalOf, walls, owner }: Place): Rank {
  if (capitalOf) return 'capital';
  if (!inForce(campaign, 'walls')) return campaign.settings.sieges && owner ? 'walled' : 'open';
  return walls === 1 ? 'open' : walls === 6 ? 'fortress' : 'walled';
}

/** "Rome 12", or "Rome ~10" by a scout's count. */
function flagText(campaign: Campaign, owner: string, seen: string): string {
  const figure = /\d[\d,.½]*/.exec(seen)?.[0];
  const realm = realmOf(campaign, owner);
  return `${realm.length > 14 ? `${realm.slice(0, 12).trimEnd()}…` : realm} ${figure ? `${seen.startsWith('about') ? '~' : ''}${figure}` : '(few)'}`;
}

function subtitleOf(campaign: Campaign, viewer: Viewer): string {
  const whose =
    viewer === null ? ' · the umpire’s map' : viewer === PUBLIC ? '' : ` · as known to ${realmOf(campaign, viewer)}`;
  return `${dateOf(campaign.settings)} · turn ${campaign.turn}${whose}`;
}

/** For the umpire (null), for `PUBLIC`, or for one player, whose `sightings` add the armies that were last seen out of sight. */
export function chartOf(campaign: Campaign, viewer: Viewer, sightings: readonly Sighting[] = []): Chart {
  const { name: title, land, picture, players, battles } = campaign;
  const realms = new Map(
    players.map(({ id, realm: name, colour, overlord }, number): [string | null | undefined, ChartRealm] => [
      id,
      { number, name, colour, overlord: byId(players, overlord)?.realm },
    ]),
  );
  const realm = (id: string): ChartRealm => realms.get(id) as ChartRealm;
  const seen = groupBy(armiesAsScouted(campaign, viewer), ({ place }) => place);
  const remembered = new Map(sightings.filter(({ turn }) => turn < campaign.turn).map((last) => [last.place, last]));
  const places = new Map(
    campaign.places.map((place): [string, ChartPlace] => {
      const { id, name, x, y, country, owner } = place;
      const armies = (seen.get(id) ?? []).map((army) => ({
        realm: realm(army.owner),
        text: flagText(campaign, army.owner, strengthSeen(campaign, viewer, army)),
      }));
      const last = remembered.get(id);
      for (const { owner, strength } of last?.armies ?? [])
        armies.push({ realm: realm(owner), text: `${flagText(campaign, owner, strength)}? (turn ${last?.turn})` });
      // The gazette tells everyone of sieges and battles.
      const [besieger, battle] = [realms.get(siegeAt(campaign, id)?.by), battles.some((one) => one.place === id)];
      return [
        id,
        { id, name, x, y, country, realm: realms.get(owner), rank: rankOf(campaign, place), armies, besieger, battle },
      ];
    }),
  );
  const routes = new Map(
    campaign.routes.map(([one, other, kind = 'road']): [string, ChartRoute] => [
      `${one} ${other}`,
      { from: places.get(one) as ChartPlace, to: places.get(other) as ChartPlace, kind, bySea: kind === 'sea' },
    ]),
  );
  const marches = marchesInSight(campaign, viewer).map(({ player, way }) => ({
    realm: realm(player),
    stages: way.slice(1).flatMap((to, index) => {
      const route = routes.get(`${way[index]} ${to}`) ?? routes.get(`${to} ${way[index]}`);
      return route ? [{ route, backwards: route.from.id === to }] : [];
    }),
  }));
  const isOnMap = (id: string): boolean => campaign.places.some(({ owner }) => owner === id);
  return {
    title,
    subtitle: subtitleOf(campaign, viewer),
    land,
    picture,
    realms: players.filter(({ id, left }) => !left || isOnMap(id)).map(({ id }) => realm(id)),
    places: [...places.values()],
    routes: [...routes.values()],
    shut: ROUTE_KINDS.filter((kind) => isShut(campaign, kind)),
    marches: marches.filter(({ stages }) => stages.length > 0),
    armyUnit: strengthUnit(unitOf(campaign)),
  };
}
