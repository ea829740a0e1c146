import { groupBy, sum } from '../collections';
import { activation } from '../variants/activation';
import { gradeBonus, gradeOf } from '../variants/grades';
import { poolFault, pooledPips, poolsIn } from '../variants/pooled-pips';
import { inForce, signed, type Factor } from '../variants/variant';
import type { Command, Force, SideId } from './battle';
import { isOffTable } from './deployment';
import type { Ask } from './events';
import { isDemoralised } from './standing';
import { generalIsLost, rolled, sideName, unrolled, type BattleState } from './state';

/** Whoever spends PIPs: a command in DBM, and otherwise a player with all their armies (K4). */
export interface Hand {
  name: string;
  /** The command that leads it, whose id is the hand's. */
  command: Command;
  commands: Command[];
}

/** Senior first. */
export function handsOf(state: BattleState, side: SideId): Hand[] {
  const { forces } = state.sides[side];
  if (state.game === 'DBM')
    return forces
      .flatMap(({ commands }) => commands)
      .filter((command) => !isOffTable(state, command))
      .map((command) => ({ name: command.name, command, commands: [command] }));
  const players = groupBy(forces, ({ player, name }) => player || name);
  return [...players].flatMap(([player, own]) => {
    const commands = own.flatMap((force) => force.commands).filter((command) => !isOffTable(state, command));
    const name = players.size > 1 ? player : sideName(state, side);
    return commands.slice(0, 1).map((command) => ({ name, command, commands }));
  });
}

/** K4: points are dealt one at a time, starting with the senior. */
export const dealPips = (roll: number, players: number): number[] =>
  Array.from({ length: players }, (_, place) => Math.floor((roll + players - 1 - place) / players));

const oneDieASide = ({ game, field }: BattleState): boolean => game !== 'DBM' && field.pipDice === 'side';

const pipAsk = (state: BattleState, { name, command }: Hand): Ask => ({
  turn: state.bound,
  purpose: 'pips',
  subject: oneDieASide(state) ? `side ${state.active}` : command.id,
  label: `${oneDieASide(state) ? sideName(state, state.active) : name}: PIP die`,
});

/** All the bound's PIP dice, rolled or not. */
export function pipDice(state: BattleState): Ask[] {
  const hands = inForce(state, activation) ? [] : handsOf(state, state.active);
  return (oneDieASide(state) ? hands.slice(0, 1) : hands).map((hand) => pipAsk(state, hand));
}

export const pipAsks = (state: BattleState): Ask[] => unrolled(state, pipDice(state));

export interface HandPips extends Hand {
  /** The die as it was rolled. */
  roll: number;
  /** Its die or its share, then each modifier. */
  factors: Factor[];
  pips: number;
}

const REGULAR_LEAST = 2;

/** The active side's PIPs, for the hands whose dice have been rolled. */
export function pipsOf(state: BattleState): HandPips[] {
  const hands = handsOf(state, state.active);
  return hands.flatMap((hand, place) => {
    const { command } = hand;
    const roll = rolled(state, pipAsk(state, hand));
    if (roll === undefined) return [];
    const dealt = oneDieASide(state) && hands.length > 1 ? dealPips(roll, hands.length)[place] : undefined;
    const share = dealt ?? state.thisBound.shares[command.id];
    const regular = state.game === 'condensed' && command.regular && !generalIsLost(state, command);
    const grade = gradeBonus(state, command);
    const factors: Factor[] = [
      share === undefined
        ? { name: 'die', value: roll }
        : { name: dealt === undefined ? 'share' : `die ${roll}, dealt`, value: share },
      ...(regular ? [{ name: 'regular general', value: 1 }] : []),
      ...(grade ? [{ name: `${gradeOf(state, command)} general`, value: grade }] : []),
    ];
    const short = (regular ? REGULAR_LEAST : 0) - sum(factors, ({ value }) => value);
    if (short > 0) factors.push({ name: `never below ${regular ? REGULAR_LEAST : 0}`, value: short });
    const transfers = state.thisBound.transfers.filter((transfer) => transfer.command === command.id);
    for (const [name, alike] of groupBy(transfers, (transfer) => transfer.name))
      factors.push({ name, value: sum(alike, ({ value }) => value) });
    const total = sum(factors, ({ value }) => value);
    return [{ ...hand, roll, factors, pips: Math.max(0, total) }];
  });
}

/** "die 4, +1 Superior general". */
export const makePipFactors = ({ factors }: HandPips): string =>
  factors.map(({ name, value }, at) => (at === 0 ? `${name} ${value}` : `${signed(value)} ${name}`)).join(', ');

/** Its die, or what it has been given in place of that. */
export const shareOf = ({ thisBound }: BattleState, { command, roll }: HandPips): number =>
  thisBound.shares[command.id] ?? roll;

/** Commands that may exchange their dice (B3), or pool them (V10). */
export interface Sharing {
  pooled: boolean;
  hands: HandPips[];
}

const isRegularArmy = ({ commands }: Force): boolean =>
  commands.some(({ role, regular }) => role === 'cinc' && regular);

export function sharingsOf(state: BattleState): Sharing[] {
  if (state.game !== 'DBM' || pipAsks(state).length > 0) return [];
  const pooled = inForce(state, pooledPips);
  const all = pipsOf(state);
  // One that breaks after the pool was shared stays in it for the bound, or the rest could claim its die.
  const keepsOwnDie = (command: Command): boolean =>
    isDemoralised(state, command) && !(command.id in state.thisBound.shares);
  const shares = (force: Force, command: Command): boolean =>
    pooled ? poolsIn(command, keepsOwnDie(command)) : isRegularArmy(force) && command.role !== 'ally';
  return state.sides[state.active].forces
    .map((force) => ({
      pooled,
      hands: all.filter(({ command }) => force.commands.includes(command) && shares(force, command)),
    }))
    .filter(({ hands }) => hands.length > 1);
}

/** Why these shares are not allowed, if they are not. They are in the order of the hands. */
export function shareFault({ pooled, hands }: Sharing, shares: readonly number[]): string | undefined {
  const rolls = hands.map(({ roll }) => roll);
  if (pooled) return poolFault(rolls, shares);
  return rolls.toSorted().join() === shares.toSorted().join() ? undefined : 'Each command takes one of the dice rolled';
}

/** V2: the general who saved it, or any regular general of a regular army whose C-in-C he is. */
export function savedPipTakers(state: BattleState, saver: Command): Command[] {
  const army = state.sides[state.active].forces.find(({ commands }) => commands.includes(saver));
  const shares = saver.role === 'cinc' && saver.regular;
  return army?.commands.filter((command) => command === saver || (shares && command.regular)) ?? [];
}
