import { seededOrder } from '../../base/dice';
import { enemyOf, SIDES, type SideId } from '../../battle/battle';
import { isBaggage } from '../../troops/element';
import type { Campaign, PendingBattle } from '../campaign-schema';
import type { Fate } from '../constants';
import type { Marks } from './aftermath-schema';
import { fieldBattle, type FieldedElement } from './fielding';
import { hasPlunder, hasPursuit, NO_MARKS, quarryOf } from './marks';
import { pairPursuers } from './pursuit';

/** How one side ended, in counts that name none of its troops. */
export interface SentSide {
  /** Elements destroyed, the general's among them. */
  lost: number;
  general: boolean;
  camp: boolean;
  /** DBM only. */
  fled: number;
  baggage: number;
  /** The loser's (K5). */
  caught: number;
  pursued: number;
  /** The winner's. */
  plundering: number;
}

export const NOTHING_SENT: SentSide = {
  ...{ lost: 0, general: false, camp: false, fled: 0, baggage: 0 },
  ...{ caught: 0, pursued: 0, plundering: 0 },
};

export interface SentResult {
  winner: SideId | null;
  sides: [SentSide, SentSide];
}

/**
 * The table as the players of a sealed battle describe it, with the elements drawn by lot. A count that is too high takes
 * all that there are, since a refusal would tell the keeper an army's size.
 */
export function marksOfSent(campaign: Campaign, battle: PendingBattle, { winner, sides }: SentResult): Marks {
  const key = { seed: campaign.seed, turn: 0, purpose: 'losses', subject: battle.dice.subject };
  const elements = seededOrder(fieldBattle(campaign, battle), key);
  const camps = SIDES.flatMap((side) => (sides[side].camp ? battle.sides[side] : []));
  const marks: Marks = { ...NO_MARKS, winner, fates: {}, reach: {}, ...(camps.length > 0 && { camps }) };
  const mark = (some: FieldedElement[], fate: Fate): void => some.forEach(({ id }) => (marks.fates[id] = fate));
  const unmarked = (side: SideId): FieldedElement[] =>
    elements.filter((element) => element.side === side && !marks.fates[element.id]);
  const troops = (side: SideId): FieldedElement[] =>
    unmarked(side)
      .filter((element) => !isBaggage(element))
      .sort((a, b) => Number(Boolean(a.general)) - Number(Boolean(b.general)));
  for (const side of SIDES) {
    const { lost, general, fled, baggage } = sides[side];
    const generals = troops(side).filter((element) => general && element.general);
    // In DBM the C-in-C leads the first command.
    const fallen = generals.sort((a, b) => a.number - b.number).slice(0, 1);
    mark(fallen, 'destroyed');
    mark(troops(side).slice(0, Math.max(0, lost - fallen.length)), 'destroyed');
    mark(troops(side).slice(0, fled), 'fled');
    mark(unmarked(side).filter(isBaggage).slice(0, baggage), 'destroyed');
  }
  if (winner === null) return marks;
  if (hasPursuit(campaign)) {
    const { caught, pursued } = sides[enemyOf(winner)];
    mark(troops(enemyOf(winner)).slice(0, caught), 'contact');
    const pairs = pairPursuers(quarryOf(campaign, elements, marks, winner, () => true));
    for (const [pursuer, fugitive] of pairs.slice(0, pursued)) {
      marks.fates[pursuer] = 'near';
      marks.reach[pursuer] = [fugitive];
    }
  }
  if (hasPlunder(campaign)) mark(troops(winner).slice(sides[winner].plundering), 'near');
  return marks;
}
