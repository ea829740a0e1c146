import { sum } from '../../base/arrays';
import { ok, type Result } from '../../base/result';
import { enemyOf, type SideId } from '../../battle/battle';
import { isBaggage } from '../../troops/element';
import type { Marks } from '../battles/aftermath-schema';
import type { FieldedElement } from '../battles/fielding';
import { activePlayer, placesOf, sideArmies, tributariesOf } from '../campaign';
import type { Campaign, PendingBattle, Player } from '../campaign-schema';
import { LIMITS } from '../constants';
import { because, missing, rangeFault, reasonFault, type CampaignDraft } from '../draft';
import type { EventOf } from '../event-schema';
import { makeFigure } from '../treasury/ledger';
import { blowsTo } from './elements';
import { figureOf, type CampaignRule, type RuleFigure } from './rule';
import { inForce } from './switches';

export const PRESTIGE = {
  element: { id: 'prestige.element', label: 'For each extra element that the enemy lost', usual: 1, range: [0, 100] },
  general: { id: 'prestige.general', label: 'For the enemy’s general', usual: 2, range: [0, 100] },
  camp: { id: 'prestige.camp', label: 'For the enemy’s camp', usual: 2, range: [0, 100] },
  place: { id: 'prestige.place', label: 'For each place, at the end', usual: 3, range: [0, 100] },
  tributary: { id: 'prestige.tributary', label: 'For each place of a tributary', usual: 2, range: [0, 100] },
} satisfies Record<string, RuleFigure>;

export const elementsLost = (elements: readonly FieldedElement[], { fates }: Marks, side: SideId): number =>
  elements.filter((element) => element.side === side && fates[element.id] === 'destroyed' && !isBaggage(element))
    .length;

/** What one side gains by a battle. Only losses on the table count. */
export function prestigeWon(
  campaign: Campaign,
  battle: PendingBattle,
  elements: readonly FieldedElement[],
  marks: Marks,
  side: SideId,
): number {
  if (marks.winner !== side) return 0;
  const margin = Math.max(0, elementsLost(elements, marks, enemyOf(side)) - elementsLost(elements, marks, side));
  const trophies = sum(sideArmies(campaign, battle, enemyOf(side)), (army) => {
    const { general, camp } = blowsTo(army, elements, marks);
    return Number(general) * figureOf(campaign, PRESTIGE.general) + Number(camp) * figureOf(campaign, PRESTIGE.camp);
  });
  return margin * figureOf(campaign, PRESTIGE.element) + trophies;
}

/** A realm's prestige if the campaign ended now. */
export function finalPrestige(campaign: Campaign, { id, prestige: won }: Player): number {
  if (!inForce(campaign, 'prestige')) return won;
  const subject = sum(tributariesOf(campaign, id), (tributary) => placesOf(campaign, tributary.id).length);
  return (
    won +
    placesOf(campaign, id).length * figureOf(campaign, PRESTIGE.place) +
    subject * figureOf(campaign, PRESTIGE.tributary)
  );
}

/** The umpire gives prestige, or with a negative figure takes it, in any campaign. */
export function award(draft: CampaignDraft, { player: id, prestige: gain, reason }: EventOf<'award'>): Result<string> {
  const player = activePlayer(draft.campaign, id);
  if (!player) return missing('player');
  const fault = rangeFault('the size of an award', Math.abs(gain), 1, LIMITS.prestige) ?? reasonFault(reason);
  if (fault) return fault;
  draft.changePlayer(id, { prestige: player.prestige + gain });
  const deed = gain > 0 ? `awards ${makeFigure(gain)} prestige to` : `takes ${makeFigure(-gain)} prestige from`;
  draft.tell(`${draft.umpire} ${deed} ${player.realm}${because(reason)}`);
  return ok(`Prestige for ${player.realm}`);
}

/** K14. */
export const prestige: CampaignRule = {
  id: 'prestige',
  title: 'Prestige',
  figures: PRESTIGE,
  explain(ruled) {
    const of = (figure: RuleFigure): number => figureOf(ruled, figure);
    return `The winner of a battle gains ${of(PRESTIGE.element)} prestige for each element that the enemy lost beyond its own losses. It also gains ${of(PRESTIGE.general)} for killing the enemy’s general, and ${of(PRESTIGE.camp)} for taking the camp. When the campaign ends, each realm adds ${of(PRESTIGE.place)} for each of its places, and ${of(PRESTIGE.tributary)} for each place that its tributaries hold.`;
  },
  realmLines: (campaign, player) => [
    `You have ${makeFigure(player.prestige)} prestige, and would have ${makeFigure(finalPrestige(campaign, player))} if the campaign ended now.`,
  ],
};
