import { isBaggage } from '../troops/element';
import { commandNumber, SIDES, type Battle, type Element, type General, type SideId } from './battle';
import type { Ending, Loss } from './events';
import { stateOf } from './reducer';
import { generalIsLost, type BattleState } from './state';

/** `id` is stable for the battle. With `army`, its `row` and `command` or its `slot` say where it came from. */
export interface ElementFate extends Element {
  side: SideId;
  army: string | undefined;
  /** Baggage or a camp. */
  baggage: boolean;
  fate: Loss['fate'] | 'survived';
}

export interface CommandFate {
  id: string;
  side: SideId;
  army: string | undefined;
  /** The army's own command number. */
  command: number;
  /** As preset, assigned or rolled. */
  general: General;
  generalLost: boolean;
  demoralised: boolean;
}

export interface Outcome extends Ending {
  bounds: number;
  /** Whose bound it ended in. */
  endedIn: SideId;
  /** Present once K6's extra round has been played. */
  extraRound?: BattleState['extraRound'];
  elements: ElementFate[];
  commands: CommandFate[];
}

/** Undefined while the battle is being set up or fought. */
export function outcome(battle: Battle): Outcome | undefined {
  const state = stateOf(battle);
  const { ending } = state;
  if (!ending) return undefined;
  const all = SIDES.flatMap((side) =>
    state.sides[side].forces.flatMap(({ army, commands }) => commands.map((command) => ({ side, army, command }))),
  );
  return {
    ...ending,
    bounds: state.bound,
    endedIn: state.active,
    extraRound: state.extraRound,
    elements: all.flatMap(({ side, army, command }) =>
      command.elements.map((element) => ({
        ...element,
        side,
        army,
        baggage: isBaggage(element),
        fate: state.losses[element.id]?.fate ?? 'survived',
      })),
    ),
    commands: all.map(({ side, army, command }) => ({
      id: command.id,
      side,
      army,
      command: commandNumber(command),
      general: { ...command.general, ...state.assigned[command.id] },
      generalLost: generalIsLost(state, command),
      demoralised: ending.demoralised.includes(command.id),
    })),
  };
}
