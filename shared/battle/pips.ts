import { groupBy, sum } from '../base/arrays';
import { variantsInForce } from './variants/registry';
import { makeFactor, type ActivationRoll, type Factor, type PipRule, type SharingRule } from './variants/variant';
import { SIDES, type Command, type SideId } from './battle';
import { isOffTable } from './deployment';
import type { WantedDie, BattleEvent, PipModifiers } from './events';
import { isDemoralised } from './standing';
import { dieKey, rolled, sideName, unrolled, type BattleState } from './state';
import { rulesetOf } from './rulesets/in-force';

/** Whoever spends PIPs: a command where each has its own die, and otherwise a player with all their armies (K4). */
export interface Hand {
  name: string;
  /** The command that leads it, whose id is the hand's. */
  command: Command;
  commands: Command[];
}

/** Senior first. */
export function handsOf(state: BattleState, side: SideId): Hand[] {
  const { forces } = state.sides[side];
  if (rulesetOf(state).commands)
    return forces
      .flatMap(({ commands }) => commands)
      .filter((command) => !isOffTable(state, command))
      .map((command) => ({ name: command.name, command, commands: [command] }));
  const players = groupBy(forces, ({ player, name, arrivesOn }) => (arrivesOn ? name : player || name));
  return [...players].flatMap(([player, own]) => {
    const commands = own.flatMap((force) => force.commands).filter((command) => !isOffTable(state, command));
    const name = players.size > 1 ? player : sideName(state, side);
    return commands.slice(0, 1).map((command) => ({ name, command, commands }));
  });
}

/** K4: points are dealt one at a time, starting with the senior. */
export const dealPips = (roll: number, players: number): number[] =>
  Array.from({ length: players }, (_, place) => Math.floor((roll + players - 1 - place) / players));

const pipRules = (state: BattleState): PipRule[] => variantsInForce(state).flatMap(({ pips }) => pips ?? []);

const oneDieASide = (state: BattleState): boolean => !rulesetOf(state).commands && state.field.pipDice === 'side';

const pipDie = (state: BattleState, { name, command }: Hand): WantedDie => ({
  turn: state.bound,
  purpose: 'pips',
  subject: oneDieASide(state) ? `side ${state.active}` : command.id,
  label: `${oneDieASide(state) ? sideName(state, state.active) : name}: PIP die`,
});

const hasDice = (state: BattleState): boolean => !pipRules(state).some((rule) => rule.activation);

/** K4: partners choose between one die for their side and one each, but a contingent must have its own. */
export const mayChoosePipDice = (state: BattleState): boolean =>
  !rulesetOf(state).commands &&
  hasDice(state) &&
  !state.sides.some(({ forces }) => forces.some(({ arrivesOn }) => arrivesOn)) &&
  SIDES.some((side) => handsOf(state, side).length > 1);

/** All the bound's PIP dice, rolled or not. */
export function pipDice(state: BattleState): WantedDie[] {
  const hands = hasDice(state) ? handsOf(state, state.active) : [];
  return (oneDieASide(state) ? hands.slice(0, 1) : hands).map((hand) => pipDie(state, hand));
}

export const pipDiceWanted = (state: BattleState): WantedDie[] => unrolled(state, pipDice(state));

/** For the hands that these dice are for. They are fixed at the roll, so that a general who then falls takes none away. */
export function pipModifiersFor(state: BattleState, dice: WantedDie[]): Record<string, PipModifiers> {
  const rules = pipRules(state);
  const modifiers = (command: Command): PipModifiers => ({
    factors: rules.flatMap((rule) => rule.factors?.(state, command).filter((factor) => factor !== false) ?? []),
    least: Math.max(0, ...rules.map((rule) => rule.least?.(state, command) ?? 0)),
  });
  return Object.fromEntries(
    handsOf(state, state.active)
      .filter((hand) => dice.map(dieKey).includes(dieKey(pipDie(state, hand))))
      .map(({ command }) => [command.id, modifiers(command)]),
  );
}

export function activationFor(
  state: BattleState,
  { command, hard }: BattleEvent<'activate'>,
): ActivationRoll | undefined {
  const commands = handsOf(state, state.active).find((hand) => hand.command.id === command)?.commands ?? [];
  return pipRules(state)
    .findLast(({ activation }) => activation)
    ?.activation?.(state, commands, hard);
}

export interface HandPips extends Hand {
  /** The die as it was rolled. */
  roll: number;
  /** Its die or its share, then each modifier. */
  factors: Factor[];
  pips: number;
}

/** By command, where the dice go by an order named beforehand. Empty until all of them have been rolled. */
function orderedDice(state: BattleState, hands: Hand[]): Map<Command, number | undefined> {
  const order = pipRules(state).flatMap((rule) => rule.order?.(state, state.active) ?? []);
  const rolls = hands
    .flatMap((hand) => (order.includes(hand.command) && rolled(state, pipDie(state, hand))) || [])
    .sort((a, b) => b - a);
  return new Map(rolls.length === order.length ? order.map((command, at) => [command, rolls[at]]) : []);
}

/** The active side's PIPs, for the hands whose dice have been rolled. */
export function pipsOf(state: BattleState): HandPips[] {
  const hands = handsOf(state, state.active);
  const ordered = orderedDice(state, hands);
  return hands.flatMap((hand, place) => {
    const { command } = hand;
    const roll = rolled(state, pipDie(state, hand));
    if (roll === undefined) return [];
    const dealt = oneDieASide(state) && hands.length > 1 ? dealPips(roll, hands.length)[place] : undefined;
    const share = dealt ?? ordered.get(command) ?? state.thisBound.shares[command.id];
    const { factors: modifiers = [], least = 0 } = state.thisBound.pipModifiers[command.id] ?? {};
    const factors: Factor[] = [
      share === undefined
        ? { name: 'die', value: roll }
        : { name: dealt === undefined ? 'share' : `die ${roll}, dealt`, value: share },
      ...modifiers,
    ];
    const short = least - sum(factors, ({ value }) => value);
    if (short > 0) factors.push({ name: `never below ${least}`, value: short });
    const transfers = state.thisBound.transfers.filter((transfer) => transfer.command === command.id);
    for (const [name, alike] of groupBy(transfers, (transfer) => transfer.name))
      factors.push({ name, value: sum(alike, ({ value }) => value) });
    const total = sum(factors, ({ value }) => value);
    return [{ ...hand, roll, factors, pips: Math.max(0, total) }];
  });
}

/** "die 4, +1 Superior general". */
export const makePipFactors = ({ factors }: HandPips): string =>
  factors.map((factor, at) => (at === 0 ? `${factor.name} ${factor.value}` : makeFactor(factor))).join(', ');

/** Its die, or what it has been given in place of that. */
export const shareOf = ({ thisBound }: BattleState, { command, roll }: HandPips): number =>
  thisBound.shares[command.id] ?? roll;

/** Commands that may exchange their dice (B3), or pool them (V10). */
export interface Sharing extends SharingRule {
  hands: HandPips[];
}

export function sharingsOf(state: BattleState): Sharing[] {
  const rule = pipRules(state).findLast(({ sharing }) => sharing)?.sharing;
  if (!rule || pipDiceWanted(state).length > 0) return [];
  const all = pipsOf(state);
  // One that breaks after the pool was shared stays in it for the bound, or the rest could claim its die.
  const demoralised = (command: Command): boolean =>
    isDemoralised(state, command) && !(command.id in state.thisBound.shares);
  return state.sides[state.active].forces
    .map((force) => ({
      ...rule,
      hands: all.filter(
        ({ command }) => force.commands.includes(command) && rule.takesPart(force, command, demoralised(command)),
      ),
    }))
    .filter(({ hands }) => hands.length > 1);
}

/** Why these shares are not allowed, if they are not. They are in the order of the hands. */
export const shareFault = ({ fault, hands }: Sharing, shares: readonly number[]): string | undefined =>
  fault(
    hands.map(({ roll }) => roll),
    shares,
  );

/** The commands that these shares would leave with fewer PIPs than they have already put by. */
export const overdrawnBy = (state: BattleState, shares: Record<string, number>): string[] =>
  pipsOf({ ...state, thisBound: { ...state.thisBound, shares: { ...state.thisBound.shares, ...shares } } })
    .filter(({ factors }) => sum(factors, ({ value }) => value) < 0)
    .map(({ command }) => command.id);

/** Of a pool, what has not been given to any command. */
export const unshared = (state: BattleState, { hands }: Sharing): number =>
  sum(hands, (hand) => hand.roll - shareOf(state, hand));

/** K4: without commands each hand is a player's, who may give points to the others. */
export const partnersOf = (state: BattleState, hand: HandPips, hands: HandPips[]): HandPips[] =>
  rulesetOf(state).commands ? [] : hands.filter((other) => other !== hand);
