import { battleName, type Battle, type BattleGame } from './battle';
import { stateOf } from './reducer';
import { sideName, type BattleState } from './state';

export interface BattleSummary {
  id: string;
  name: string;
  game: BattleGame;
  status: string;
  over: boolean;
  origin?: string;
}

export function makeStatus(state: BattleState): string {
  const { ending, bound, active } = state;
  if (ending) return ending.winner === null ? 'Drawn' : `Victory for ${sideName(state, ending.winner)}`;
  return bound === 0 ? 'Setting up' : `Bound ${bound}: ${sideName(state, active)}`;
}

export function summariseBattle(battle: Battle): BattleSummary {
  const state = stateOf(battle);
  return {
    id: battle.id,
    name: battleName(battle),
    game: state.game,
    status: makeStatus(state),
    over: state.ending !== undefined,
    origin: battle.setup.origin?.label,
  };
}
