import { sum } from '../base/arrays';
import { isBaggage } from '../troops/element';
import { bySide, enemyOf, type Command, type Pair, type SideId } from './battle';
import type { Ending } from './events';
import { standings } from './standing';
import { chiefOf, commandsOf, elementsOf, type BattleState } from './state';
import { rulesetOf } from './rulesets/in-force';

type Decision = Pick<Ending, 'winner' | 'how'>;

/** How the battle would end if the bound ended now. */
export function pendingEnding(state: BattleState): Decision | undefined {
  const [first, second] = standings(state);
  if (!first.broken && !second.broken) return undefined;
  return { how: 'defeat', winner: first.broken && second.broken ? null : first.broken ? 1 : 0 };
}

/** K6: the winner of a campaign's DBA battle that may yet go on for one more round. */
export const winnerBeforeExtraRound = ({ ending, game, extraRound, setup }: BattleState): SideId | null =>
  ending?.how === 'defeat' && game === 'DBA' && setup.origin && !extraRound ? ending.winner : null;

const ARMY_POINTS = 5;

/** B3's score out of 10. */
export function score(state: BattleState, winner: SideId | null = null): Pair<number> {
  const givenUp = bySide((side) => {
    const { broken, commands } = standings(state)[side];
    if (winner === null ? broken : winner !== side) return ARMY_POINTS;
    const chief = chiefOf(state, side);
    const worth = (command: Command): number =>
      command === chief ? Math.max(1, ARMY_POINTS + 1 - commands.length) : 1;
    return Math.min(
      ARMY_POINTS,
      sum(commands, (standing) => (standing.broken ? worth(standing.command) : 0)),
    );
  });
  return bySide((side) => ARMY_POINTS - givenUp[side] + givenUp[enemyOf(side)]);
}

/** C12. A campaign counts it whether or not the switch is on. */
function prestigeOf(state: BattleState): Pair<number> {
  const givenUp = bySide(
    (side) =>
      sum(elementsOf(state, side), (element) => {
        const fate = state.losses[element.id]?.fate;
        if (!fate) return 0;
        return isBaggage(element) ? 2 : element.general && fate === 'lost' ? 3 : 1;
      }) + sum(commandsOf(state, side), ({ id }) => state.tallies[id]?.length ?? 0),
  );
  return bySide((side) => givenUp[enemyOf(side)] - givenUp[side]);
}

export function endingOf(state: BattleState, decision: Decision): Ending {
  const both = standings(state);
  return {
    ...decision,
    equivalents: bySide((side) => both[side].equivalents),
    lost: bySide((side) => both[side].lost),
    demoralised: both.flatMap(({ commands }) => commands.flatMap(({ command, broken }) => (broken ? command.id : []))),
    score: rulesetOf(state).scored ? score(state, decision.winner) : undefined,
    prestige: prestigeOf(state),
  };
}
