import { bySide } from './battle';
import { arrives, invasion } from './deployment';
import { endingOf, pendingEnding } from './ending';
import type { BattleEvent, EventType, Facts, JudgedEvent } from './events';
import { generalsOf } from './generals';
import { activationFor, overdrawnBy, pipModifiersFor } from './pips';
import { lossFacts } from './loss-values';
import { aggressionOf, allCommands, type BattleState } from './state';

type Judge<T extends EventType> = (state: BattleState, event: BattleEvent<T>) => Facts<T>;

/** One for each kind of event whose schema has facts. */
const JUDGES: { [T in Extract<JudgedEvent, { facts: object }>['type']]: Judge<T> } = {
  roll: (state, { dice }) => ({
    arrived: allCommands(state)
      .filter((command) => dice.some((die) => arrives(state, command, die)))
      .map(({ id }) => id),
    pipModifiers: pipModifiersFor(state, dice),
  }),
  // The army is chosen afterwards, and its own aggression must not reverse the auction.
  bid: (state) => ({ aggression: bySide((side) => aggressionOf(state, side) ?? 0) }),
  begin: (state) => ({ invader: invasion(state).invader, generals: generalsOf(state) }),
  share: (state, { shares }) => ({ unsaved: overdrawnBy(state, shares) }),
  activate: (state, event) => {
    const { factors, highest = 0 } = activationFor(state, event) ?? {};
    return { moved: event.roll.value <= highest, factors };
  },
  loss: lossFacts,
  endBound: (state) => {
    const decision = pendingEnding(state);
    return { ending: decision && endingOf(state, decision) };
  },
  // Time ends the bound, and so a defeat that was waiting for that stands.
  finish: (state, { winner }) => ({
    ending: endingOf(
      state,
      winner === null ? { how: 'time', winner: pendingEnding(state)?.winner ?? null } : { how: 'concession', winner },
    ),
  }),
};

/** Asks the rules what comes of an event. They are asked only this once: the answer is stored with it. */
export function judge(state: BattleState, event: BattleEvent): JudgedEvent {
  const facts = (JUDGES as Partial<Record<EventType, Judge<EventType>>>)[event.type]?.(state, event);
  return (facts ? { ...event, facts } : event) as JudgedEvent;
}
