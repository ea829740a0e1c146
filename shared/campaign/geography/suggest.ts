import { Delaunay } from 'd3-delaunay';
import { unique } from '../../base/arrays';
import type { Campaign, Place } from '../campaign-schema';
import { routeKind } from '../map/map';
import type { NamedRoute } from '../scenarios/scenario-schema';
import { kindBetween } from './courses';
import type { Geography } from './geography';
import { between, distance } from './plane';

/** Routes between near neighbours, which join up the whole map and pass behind no place. */
export function suggestRoutes(campaign: Campaign, geography: Geography): NamedRoute[] {
  const { places } = campaign;
  const mesh = Delaunay.from(
    places,
    ({ x }) => x,
    ({ y }) => y,
  );
  return places.flatMap((from, number) =>
    unique(mesh.neighbors(number)).flatMap((other): NamedRoute[] => {
      const to = places[other] as Place;
      if (other <= number || routeKind(campaign, from.id, to.id)) return [];
      // Gabriel's test, a little eased: a third place between the two is the natural way from one to the other.
      const [middle, reach] = [between(from, to, 0.5), distance(from, to) * 0.48];
      if (places.some((third) => third !== from && third !== to && distance(third, middle) < reach)) return [];
      const kind = kindBetween(geography, from, to);
      const isSteep = kind === 'road' && from.country === 'rough' && to.country === 'rough';
      return [[from.name, to.name, isSteep ? 'pass' : kind]];
    }),
  );
}
