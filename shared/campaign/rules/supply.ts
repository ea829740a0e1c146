import { plural } from '../../base/words';
import { battleOf, isFriendly, placeName } from '../campaign';
import type { Campaign, FieldArmy } from '../campaign-schema';
import type { CampaignDraft } from '../draft';
import { neighbours } from '../map/map';
import { suffer } from '../realms/losses';
import { figureOf, type CampaignRule, type RuleFigure } from './rule';
import { isInQuarters } from './seasons';
import { inForce } from './switches';

const MOST: RuleFigure = { id: 'supply.most', label: 'Most elements lost in a turn', usual: 3, range: [1, 12] };

export const isSupplied = (campaign: Campaign, place: string, player: string): boolean =>
  !inForce(campaign, 'supply') ||
  [place, ...neighbours(campaign, place)].some((near) => isFriendly(campaign, near, player));

/** What an army loses if it ends this turn out of supply. */
export const hungerOf = (campaign: Campaign, { hungry = 0 }: Pick<FieldArmy, 'hungry'>): number =>
  Math.min(hungry + 1, figureOf(campaign, MOST));

/** An army that is waiting for a battle is left as it will be fielded. */
export function feed(draft: CampaignDraft): void {
  const { campaign } = draft;
  if (!inForce(campaign, 'supply')) return;
  for (const army of campaign.armies) {
    const { id, owner, place, hungry } = army;
    if (place === null || isSupplied(campaign, place, owner)) {
      if (hungry) draft.changeArmy(id, { hungry: undefined });
    } else if (!battleOf(campaign, id)) {
      const name = placeName(campaign, place);
      draft.changeArmy(id, { hungry: (hungry ?? 0) + 1 });
      suffer(
        draft,
        army,
        hungerOf(campaign, army),
        { kind: 'hunger', cause: `Hunger at ${name}` },
        `went without supply at ${name}`,
      );
    }
  }
}

/** K12's supply. */
export const supply: CampaignRule = {
  id: 'supply',
  title: 'Supply',
  figures: { most: MOST },
  explain: (ruled) =>
    `An army is in supply at a friendly place, or next to one. Anywhere else it loses elements: 1 in the first turn, then one more each turn than the turn before, up to ${figureOf(ruled, MOST)} a turn.`,
  armyLines: (campaign, army) =>
    army.place === null || isInQuarters(campaign) || isSupplied(campaign, army.place, army.owner)
      ? []
      : [`Out of supply: staying costs ${plural(hungerOf(campaign, army), 'element')} this turn.`],
  lapse(draft) {
    for (const { id, hungry } of draft.campaign.armies) if (hungry) draft.changeArmy(id, { hungry: undefined });
  },
};
