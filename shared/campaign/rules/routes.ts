import { listWords } from '../../base/words';
import { isFriendly, placeName } from '../campaign';
import type { Campaign, FieldArmy } from '../campaign-schema';
import type { RouteKind } from '../constants';
import type { CampaignDraft } from '../draft';
import { routeKind } from '../map/map';
import { suffer } from '../realms/losses';
import { figureOf, holdsNow, seasonsOf, type CampaignRule, type RuleFigure, type RuleSeasons } from './rule';
import { inForce, type Ruled } from './switches';

const STORM: RuleFigure = { id: 'routes.storm', label: 'A storm comes on a d6 of up to', usual: 1, range: [0, 6] };
const CALM: RuleSeasons = { id: 'routes.calm', label: 'The sea is safe in', usual: /summer/i };

export const takesWholeMove = (ruled: Ruled, kind: RouteKind): boolean => kind === 'pass' && inForce(ruled, 'routes');

/** The faces of a d6 that bring a storm this turn. */
export const stormFaces = (ruled: Ruled): number =>
  inForce(ruled, 'routes') && !holdsNow(ruled, CALM) ? figureOf(ruled, STORM) : 0;

export const mayRetreatBy = (campaign: Campaign, from: string, to: string, player: string): boolean =>
  !inForce(campaign, 'routes') || routeKind(campaign, from, to) !== 'sea' || isFriendly(campaign, from, player);

/** Rolls for the weather on one stage of a march, which is counted from 0. */
export function weather(draft: CampaignDraft, army: FieldArmy, from: string, to: string, stage: number): void {
  const { campaign } = draft;
  const faces = stormFaces(campaign);
  if (faces === 0 || routeKind(campaign, from, to) !== 'sea') return;
  const [subject, bound] = [`${army.id}.${stage + 1}`, placeName(campaign, to)];
  if (draft.roll('d6', 'storm', subject, `The weather for ${army.name}, bound for ${bound}`) > faces) return;
  const count = draft.roll('d3', 'wreck', subject, `Elements that the storm takes from ${army.name}`);
  suffer(draft, army, count, { kind: 'storm', cause: `A storm off ${bound}` }, `met a storm off ${bound}`);
}

const makeFaces = (faces: number): string => (faces === 1 ? 'a 1' : `${faces} or less`);

/** K10. */
export const routes: CampaignRule = {
  id: 'routes',
  title: 'Passes and sea lanes',
  figures: { storm: STORM },
  seasons: { calm: CALM },
  explain(ruled) {
    const [calm, faces] = [listWords(seasonsOf(ruled, CALM)), figureOf(ruled, STORM)];
    const storms = ` Roll a d6 for each move by sea${calm ? `, except in ${calm}` : ''}. On ${makeFaces(faces)} there is a storm, and the army loses 1 to 3 elements.`;
    return `Crossing a mountain pass takes an army’s whole turn.${faces > 0 ? storms : ''} An army can retreat by sea only from a friendly place.`;
  },
};
