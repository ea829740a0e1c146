import { SIDES, type Command, type SideId } from '../battle';
import { isBigBattle } from '../dba-rules';
import { commandsOf, sideName, type BattleState } from '../state';
import type { Variant } from './variant';

/** The commands that share out their dice, from the one that takes the highest to the one that takes the lowest. */
export function diceOrder(state: BattleState, side: SideId): Command[] {
  const own = commandsOf(state, side).filter(({ role }) => role !== 'ally');
  const named = (ids: string[], among: Command[]): Command | undefined =>
    ids.flatMap((id) => among.filter((command) => command.id === id)).at(-1);
  const highest = named(state.marks.highestDie, own) ?? own[0];
  const others = own.filter((command) => command !== highest);
  const lowest = named(state.marks.lowestDie, others) ?? others.at(-1);
  return [highest, ...others.filter((command) => command !== lowest), lowest].flatMap((command) => command ?? []);
}

export const bigBattle: Variant = {
  id: 'big-battle',
  rule: 'A4',
  title: 'Big Battle',
  summary: 'Three commands a side.',
  games: ['DBA'],
  always: true,
  onlyIf: isBigBattle,
  pips: { order: diceOrder },
  deployment: (state) =>
    SIDES.map((side) => {
      const order = diceOrder(state, side);
      return (
        order.length > 1 &&
        `${sideName(state, side)}: the highest PIP die goes to ${order[0]?.name}, and the lowest to ${order.at(-1)?.name}.`
      );
    }),
};
