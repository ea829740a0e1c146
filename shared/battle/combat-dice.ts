import { sum } from '../base/arrays';
import type { Roll } from '../base/dice';
import type { Combatant, Factor } from './variants/variant';
import { bySide, SIDES, type Pair, type SideId } from './battle';
import type { WantedDie, CombatRoll } from './events';
import { effectsOf, scoresOf, throwsFor, type FactorSum, type Throw } from './rulesets/fight';
import { allElements, sideName, type BattleState } from './state';

export const combatantName = (state: BattleState, side: SideId, { code }: Combatant): string =>
  `${sideName(state, side)} ${code}`;

/**
 * The dice go by the bases' codes alone. Nobody can tell which of several like bases was tapped, or check how a
 * stand-in's troops were described, so neither may change the roll.
 */
export function combatDice(state: BattleState, combatants: Pair<Combatant>): Pair<WantedDie> {
  const codes = new Map(allElements(state).map(({ id, code }) => [id, code]));
  const pairing = (ids: (string | undefined)[]): string => ids.map((id = '') => codes.get(id)).join(' v ');
  const own = pairing(combatants.map(({ element }) => element?.id));
  const earlier = state.thisBound.combats.filter((pair) => pairing(pair.map(({ element }) => element)) === own);
  return bySide((side) => ({
    turn: state.bound,
    purpose: 'combat',
    subject: `${own}/${earlier.length}/${side}`,
    label: combatantName(state, side, combatants[side]),
  }));
}

/** "General’s element" in the middle of a sentence. A troop code keeps its capital. */
const midSentence = (name: string): string => name.replace(/^[A-Z](?=[a-z]{3}| |n )/, (first) => first.toLowerCase());

/** All that was added to one side's die. */
function factorsOf({ base, applied, total }: FactorSum, { recounted, graded }: Throw): Factor[] {
  const known = [{ name: base?.label ?? '', value: base?.value ?? 0 }, ...applied];
  const [face = 0, counted = 0] = recounted?.counts ?? [];
  return [
    ...known,
    { name: 'other factors', value: total - sum(known, ({ value }) => value) },
    { name: recounted?.name ?? '', value: counted - face },
    ...graded.map(({ label, value = 0 }) => ({ name: label, value })),
  ].flatMap(({ name, value }) => (value === 0 ? [] : { name: midSentence(name), value }));
}

export function combatRolls(
  state: BattleState,
  combatants: Pair<Combatant>,
  factorSums: Pair<FactorSum>,
  rolls: Pair<Roll>,
): Pair<CombatRoll> {
  const dice = bySide((side) => rolls[side].value);
  const [throws, effects] = [throwsFor(factorSums, dice), effectsOf(factorSums, dice)];
  return bySide((side) => ({
    name: combatantName(state, side, combatants[side]),
    element: combatants[side].element?.id,
    roll: rolls[side],
    factors: factorsOf(factorSums[side], throws[side]),
    total: throws[side].total,
    effect: effects[side],
    heroic: factorSums[side].applied.some(({ heroic }) => heroic),
  }));
}

const EFFECT_WORDS = { destroyed: 'is destroyed', flees: 'flees', recoils: 'recoils', stands: 'stands' };

/** "Rome 4Bd beaten, and recoils". Combats from before the app knew the outcomes have no effect. */
export function makeResult(fought: Pair<CombatRoll>): string {
  const scores = scoresOf([fought[0].total, fought[1].total]);
  const told = fought.flatMap(({ name, effect }, side) => {
    const score = scores[side];
    if (score === 'tied') return effect && effect !== 'stands' ? `${name} ${EFFECT_WORDS[effect]}` : [];
    return score
      ? `${name} ${score}${effect ? `, ${effect === 'stands' ? 'but' : 'and'} ${EFFECT_WORDS[effect]}` : ''}`
      : [];
  });
  return [...(scores[0] === 'tied' ? ['a tie'] : []), ...told].join(', and ');
}

/** The latest combat between these two in this bound. */
export const lastCombat = (state: BattleState, combatants: Pair<Combatant>): Pair<CombatRoll> | undefined =>
  state.thisBound.combats.findLast((pair) =>
    SIDES.every(
      (side) =>
        pair[side].element === combatants[side].element?.id &&
        pair[side].name === combatantName(state, side, combatants[side]),
    ),
  );
