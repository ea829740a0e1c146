import { uniqueBy } from '../base/arrays';
import { makeRolls } from '../base/dice';
import { SIDES } from './battle';
import { invasion, invasionDice, makeArrival } from './deployment';
import type { LogLine, RolledDie } from './events';
import { makePipFactors, pipDice, pipsOf } from './pips';
import { aggressionOf, allCommands, commandLabel, isAbout, rollsOf, sideName, type BattleState } from './state';
import { goingOf } from './terrain';
import { variantsInForce } from './variants/registry';
import { linesOf, makeFactor, withModifiers } from './variants/variant';

/** The bound's dice, and the PIPs that they have come to. */
export function pipsLine(state: BattleState): LogLine {
  const rolls = rollsOf(state, pipDice(state));
  const hands = pipsOf(state).map(
    (hand) => `${hand.pips} for ${hand.name}${hand.factors.length > 1 ? ` (${makePipFactors(hand)})` : ''}`,
  );
  return { topic: 'pips', text: `PIP ${rolls.length > 1 ? 'dice' : 'die'} ${makeRolls(rolls)}: ${hands.join('; ')}` };
}

function invasionLine(state: BattleState): LogLine {
  const { totals } = invasion(state);
  const throws = Array.from({ length: totals.length + 1 }, (_, round) =>
    SIDES.flatMap((side) =>
      rollsOf(state, [invasionDice(state, round)[side]]).map(
        (roll) => `${sideName(state, side)} ${makeRolls([roll])} + ${aggressionOf(state, side) ?? 0}`,
      ),
    ).join(', '),
  );
  return { topic: 'invasion', text: `Dice and aggression: ${throws.filter(Boolean).join('; a tie, then ')}` };
}

function dieLine(state: BattleState, die: RolledDie): LogLine {
  const { purpose, subject, label, roll } = die;
  if (purpose === 'pips') return pipsLine(state);
  if (purpose === 'invasion') return invasionLine(state);
  const piece = state.pieces.find(({ id }) => id === subject);
  if (piece) {
    const { name, factors = [] } = goingOf(state, piece) ?? {};
    return withModifiers({ text: `${piece.name} entered: ${makeRolls([roll])}, ${name}` }, factors.map(makeFactor));
  }
  const command = allCommands(state).find((other) => isAbout(die, other));
  const variants = variantsInForce(state);
  const own = variants.map(({ logDie }) => logDie?.(state, die, command)).find(Boolean);
  if (own) return own;
  if (!command) return { text: `${label} ${makeRolls([roll])}` };
  const name = commandLabel(state, command);
  if (purpose === 'arrival') return { text: `${name}: ${makeArrival(state, command)}` };
  const results = linesOf(variants.map(({ general }) => general?.dice?.(state, command)));
  return { topic: `rolled ${command.id}`, text: `${name}: the general ${results.join('. He ')}` };
}

/** Dice that decide one thing share a line, with what they came to. The state is the one after the roll. */
export function diceLines(state: BattleState, dice: RolledDie[]): LogLine[] {
  const lines = dice.map((die) => dieLine(state, die));
  return uniqueBy(lines, ({ text }) => text);
}
