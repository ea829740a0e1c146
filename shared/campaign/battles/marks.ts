import { meanOf, seededOrder } from '../../base/dice';
import { enemyOf, type SideId } from '../../battle/battle';
import { isBaggage } from '../../troops/element';
import type { Campaign, FieldArmy } from '../campaign-schema';
import { forfeitsPursuit } from './extra-round';
import type { ExtraRound, Marks } from './aftermath-schema';
import type { FieldedElement } from './fielding';
import { pairPursuers, type PursuitPair } from './pursuit';
import { speedOf } from './speeds';
import type { Fate } from '../constants';
import { inForce, uses } from '../rules/switches';

export const NO_MARKS: Marks = { winner: null, fates: {}, reach: {}, pairs: [] };

/** K5.2, K5.3 and K6 cost odd points, which an army of elements does not have. */
export const hasPursuit = (campaign: Campaign): boolean => campaign.game === 'DBA' && !inForce(campaign, 'elements');
/** K5.4. */
export const hasPlunder = (campaign: Campaign): boolean => campaign.game === 'DBA' && uses(campaign, 'crowns');
/** Whether a DBA camp's fall makes any difference. In DBM the baggage is marked like an element. */
export const campsCount = (campaign: Campaign): boolean =>
  campaign.game === 'DBA' && (inForce(campaign, 'elements') || inForce(campaign, 'prestige'));

export const CAUGHT_MULTIPLIER = 10;

/** K5.3: whom each pursuer could catch. `inReach` stands in for the marks, before there are any. */
export function quarryOf(
  campaign: Campaign,
  elements: readonly FieldedElement[],
  { fates, reach }: Marks,
  winner: SideId,
  inReach = (pursuer: FieldedElement, { id }: FieldedElement): boolean =>
    fates[pursuer.id] === 'near' && (reach[pursuer.id]?.includes(id) ?? false),
): Map<string, string[]> {
  const loose = (side: SideId): FieldedElement[] =>
    elements.filter(({ id, side: own }) => own === side && (fates[id] === undefined || fates[id] === 'near'));
  const fugitives = loose(enemyOf(winner));
  const speed = (element: FieldedElement): number => speedOf(campaign.settings, element);
  return new Map(
    loose(winner).map((pursuer) => [
      pursuer.id,
      fugitives
        .filter((fugitive) => inReach(pursuer, fugitive) && speed(pursuer) >= speed(fugitive))
        .map(({ id }) => id),
    ]),
  );
}

export function pursuitOf(campaign: Campaign, elements: readonly FieldedElement[], marks: Marks): PursuitPair[] {
  const { winner, extraRound, pairs } = marks;
  if (winner === null || forfeitsPursuit(extraRound, winner)) return [];
  return pairPursuers(quarryOf(campaign, elements, marks, winner), pairs);
}

export type Ending = 'lost' | 'fled' | 'caught' | 'pursued' | 'clear' | 'contact' | 'near' | 'free';

/** What becomes of each element (K5). Survivors have no ending in DBM, or where nobody won. */
export function endingsOf(campaign: Campaign, elements: readonly FieldedElement[], marks: Marks): Map<string, Ending> {
  const { winner, fates } = marks;
  const pursuit = hasPursuit(campaign) && winner !== null;
  const pursued = new Set(pursuit ? pursuitOf(campaign, elements, marks).map(([, fugitive]) => fugitive) : []);
  const endings = new Map<string, Ending>();
  for (const { id, side } of elements) {
    const fate = fates[id];
    if (fate === 'destroyed' || fate === 'fled') endings.set(id, fate === 'fled' ? fate : 'lost');
    else if (side === winner) {
      if (hasPlunder(campaign) || (pursuit && fate)) endings.set(id, fate ?? 'free');
    } else if (pursuit) endings.set(id, fate === 'contact' ? 'caught' : pursued.has(id) ? 'pursued' : 'clear');
  }
  return endings;
}

export interface Stakes {
  /** Whether reach has been marked. If not, `pursuits` is the most that the speeds allow. */
  marked: boolean;
  pursuits: number;
  /** The points that a pursuit, and all of them, are expected to cost the loser. */
  each: number;
  total: number;
  /** For each element caught in contact, and each that plunders. */
  caught: number;
  plunder: number;
}

/** K6: what the winner gives up with the pursuit. */
export function stakesOf(
  campaign: Campaign,
  elements: readonly FieldedElement[],
  marks: Marks,
  winner: SideId,
): Stakes {
  const marked = Object.values(marks.reach).some((fugitives) => fugitives.length > 0);
  const pursuits = pairPursuers(quarryOf(campaign, elements, marks, winner, marked ? undefined : () => true)).length;
  const each = meanOf('average') * campaign.settings.pursuitMultiplier;
  return {
    marked,
    pursuits,
    each,
    total: each * pursuits,
    caught: meanOf('d10') * CAUGHT_MULTIPLIER,
    plunder: meanOf('d10'),
  };
}

/** Reach is the winner's to mark, so it goes when the winner changes. The extra round goes with the pursuit. */
export function withWinner(marks: Marks | undefined, winner: SideId | null, pursuit: boolean): Marks {
  const extraRound: ExtraRound | undefined =
    pursuit && winner !== null ? { winner, inOwnTurn: true, choice: 'none' } : undefined;
  if (marks?.winner === winner) return { ...marks, extraRound };
  const fates = Object.entries(marks?.fates ?? {}).filter(([, fate]) => fate !== 'near');
  return { ...NO_MARKS, winner, extraRound, camps: marks?.camps, fates: Object.fromEntries(fates) };
}

/** Gives an element a fate, or with none clears it. */
export function withFate(marks: Marks, id: string, fate: Fate | undefined): Marks {
  const { [id]: _fate, ...fates } = marks.fates;
  const { [id]: _reach, ...reach } = marks.reach;
  return { ...marks, reach, fates: fate ? { ...fates, [id]: fate } : fates };
}

/** Marks so many of an army's elements as destroyed, for a result that gives only the number. Any more are drawn by lot. */
export function withLosses(
  campaign: Campaign,
  elements: readonly FieldedElement[],
  marks: Marks,
  army: FieldArmy,
  count: number,
): Marks {
  const isLost = ({ id }: FieldedElement): boolean => marks.fates[id] === 'destroyed';
  const own = elements.filter((element) => element.army.id === army.id && !isBaggage(element));
  const key = { seed: campaign.seed, turn: 0, purpose: 'losses', subject: `${army.id}.${army.battles}` };
  const rank = (element: FieldedElement): number =>
    isLost(element) ? (element.general ? 0 : 1) : element.general ? 3 : 2;
  return seededOrder(own, key)
    .sort((a, b) => rank(a) - rank(b))
    .reduce(
      (next, element, index) =>
        index < count === isLost(element) ? next : withFate(next, element.id, index < count ? 'destroyed' : undefined),
      marks,
    );
}
