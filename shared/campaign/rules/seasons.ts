import { groupBy } from '../../base/arrays';
import { capitalise, listWords, plural } from '../../base/words';
import { battleOf, isFriendly, placeName } from '../campaign';
import { ROUTE_KINDS, type RouteKind } from '../constants';
import type { CampaignDraft } from '../draft';
import { waysFrom } from '../map/map';
import { holdsNow, seasonsOf, WINTER, type CampaignRule, type RuleSeasons } from './rule';
import { inForce, type Ruled } from './switches';

const SEASONS = {
  road: { id: 'seasons.road', label: 'Roads are shut in', usual: WINTER },
  pass: { id: 'seasons.pass', label: 'Mountain passes are shut in', usual: WINTER },
  sea: { id: 'seasons.sea', label: 'Sea lanes are shut in', usual: WINTER },
  quarters: { id: 'seasons.quarters', label: 'Armies go into quarters in', usual: WINTER },
} satisfies Record<string, RuleSeasons>;

export const ROUTES_NAMES: Record<RouteKind, string> = { road: 'roads', pass: 'mountain passes', sea: 'sea lanes' };

export const isShut = (ruled: Ruled, kind: RouteKind): boolean =>
  inForce(ruled, 'seasons') && holdsNow(ruled, SEASONS[kind]);

/** No place is besieged or taken on such a turn. */
export const isInQuarters = (ruled: Ruled): boolean => inForce(ruled, 'seasons') && holdsNow(ruled, SEASONS.quarters);

/** Lifts the sieges, and sends each army that is free to go to the nearest friendly place with no battle waiting at it. */
export function goIntoQuarters(draft: CampaignDraft): void {
  const { campaign } = draft;
  if (!isInQuarters(campaign)) return;
  for (const { place } of campaign.sieges ?? []) draft.tell(`The siege of ${placeName(campaign, place)} is lifted.`);
  campaign.sieges &&= [];
  for (const { id, name, owner, place } of campaign.armies) {
    if (place === null || isFriendly(campaign, place, owner) || battleOf(campaign, id)) continue;
    const home = [...waysFrom(campaign, place).keys()].find(
      (to) => isFriendly(campaign, to, owner) && !campaign.battles.some((battle) => battle.place === to),
    );
    draft.tell(
      home ? `${name} went into quarters at ${placeName(campaign, home)}.` : `${name} had no friendly place to go to.`,
      [owner],
      home ? 'plain' : 'check',
    );
    if (home) draft.changeArmy(id, { place: home, cameFrom: undefined });
  }
}

const shutRoutes = (kinds: readonly RouteKind[]): string =>
  `${capitalise(listWords(kinds.map((kind) => ROUTES_NAMES[kind])))} are shut`;

/** K9. */
export const seasons: CampaignRule = {
  id: 'seasons',
  title: 'Seasons',
  seasons: SEASONS,
  explain(ruled) {
    const when = (setting: RuleSeasons): string => listWords(seasonsOf(ruled, setting));
    const quarters = when(SEASONS.quarters);
    return [
      `An army makes ${plural(ruled.settings.moves, 'move')} a turn, each from one place to the next.`,
      ...[...groupBy(ROUTE_KINDS, (kind) => when(SEASONS[kind]))].flatMap(([shut, kinds]) =>
        shut ? `${shutRoutes(kinds)} in ${shut}.` : [],
      ),
      ...(quarters
        ? [
            `In ${quarters} sieges are lifted, and an army that is not in a friendly place goes back to the nearest one.`,
          ]
        : []),
    ].join(' ');
  },
  gazetteLines(campaign) {
    const shut = ROUTE_KINDS.filter((kind) => isShut(campaign, kind));
    return [
      ...(shut.length > 0 ? [`${shutRoutes(shut)} this turn.`] : []),
      ...(isInQuarters(campaign) ? ['As this turn ends, sieges are lifted and the armies go into quarters.'] : []),
    ];
  },
};
