import { fail, type Failure } from '../../base/result';
import type { Campaign } from '../campaign-schema';
import type { RouteKind } from '../constants';
import { takesWholeMove } from '../rules/routes';
import { seasonOf } from '../rules/rule';
import { isShut, ROUTES_NAMES } from '../rules/seasons';
import { inForce } from '../rules/switches';
import { neighbours, routeKind, waysFrom } from './map';

/** Whether a route's kind makes any difference to a march. */
export const mindsRoutes = (campaign: Campaign): boolean => inForce(campaign, 'seasons') || inForce(campaign, 'routes');

/** The kind of each stage of a way, and undefined where there is no route. */
export const stagesOf = (campaign: Campaign, start: string, way: readonly string[]): (RouteKind | undefined)[] =>
  way.map((next, step) => routeKind(campaign, way[step - 1] ?? start, next));

export function stagesFault(campaign: Campaign, stages: readonly RouteKind[]): Failure | undefined {
  const shut = stages.find((kind) => isShut(campaign, kind));
  if (shut) return fail(`${ROUTES_NAMES[shut]} are shut in ${seasonOf(campaign)}`);
  return stages.length > 1 && stages.some((kind) => takesWholeMove(campaign, kind))
    ? fail('crossing a mountain pass takes an army’s whole turn')
    : undefined;
}

/** The shortest way to each place that this turn's move can reach, by land where that is as short. */
export function marchesFrom(campaign: Campaign, start: string, only?: RouteKind): Map<string, string[]> {
  const { moves } = campaign.settings;
  if (!only && !mindsRoutes(campaign)) return waysFrom(campaign, start, moves);
  const kindOf = (from: string, to: string): RouteKind => routeKind(campaign, from, to) as RouteKind;
  const by = (fits: (kind: RouteKind) => boolean): Map<string, string[]> =>
    waysFrom(campaign, start, moves, (from, to) => {
      const kind = kindOf(from, to);
      return fits(kind) && !isShut(campaign, kind) && !takesWholeMove(campaign, kind);
    });
  if (only) return by((kind) => kind === only);
  const ways = by(() => true);
  for (const [to, way] of by((kind) => kind !== 'sea')) if (way.length === ways.get(to)?.length) ways.set(to, way);
  for (const to of neighbours(campaign, start)) if (!isShut(campaign, kindOf(start, to))) ways.set(to, [to]);
  return ways;
}
