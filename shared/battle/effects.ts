import { withoutKeys } from '../base/records';
import { bySide, enemyOf, withSide } from './battle';
import type { EventType, JudgedEvent } from './events';
import { dieKey, NEW_BOUND, type BattleState, type ThisBound } from './state';

// Nothing here asks the rules. Whatever they decided is in the event's facts, so a change to them cannot alter a past battle.

type Changes = Partial<BattleState>;
type Effect<T extends EventType> = (state: BattleState, event: JudgedEvent<T>) => Changes;

const inBound = ({ thisBound }: BattleState, changes: Partial<ThisBound>): Changes => ({
  thisBound: { ...thisBound, ...changes },
});

const transfer = (state: BattleState, ...made: ThisBound['transfers']): Changes =>
  inBound(state, { transfers: [...state.thisBound.transfers, ...made] });

const nextBound = ({ bound, active, atOwnBound, losses, tallies, marks }: BattleState): Changes => ({
  bound: bound + 1,
  active: enemyOf(active),
  atOwnBound: withSide(atOwnBound, enemyOf(active), { losses, tallies, marks }),
  thisBound: NEW_BOUND,
  ending: undefined,
});

const SAVED = 'saved for later';

const EFFECTS: { [T in EventType]: Effect<T> } = {
  roll: (state, { dice, facts }) => ({
    rolls: { ...state.rolls, ...Object.fromEntries(dice.map((die) => [dieKey(die), die.roll])) },
    arrived: [...state.arrived, ...facts.arrived],
    ...inBound(state, { pipModifiers: { ...state.thisBound.pipModifiers, ...facts.pipModifiers } }),
  }),
  changeArmy: ({ sides }, { side, force }) => ({
    sides: withSide(sides, side, { ...sides[side], forces: sides[side].forces.with(0, force) }),
  }),
  declare: ({ declared }, { side, aggression = declared[side].aggression, scouting = declared[side].scouting }) => ({
    declared: withSide(declared, side, { aggression, scouting: scouting ?? undefined }),
  }),
  bid: ({ declared }, { bids, facts: { aggression } }) => ({
    bids,
    declared: aggression ? bySide((side) => ({ ...declared[side], aggression: aggression[side] })) : declared,
  }),
  orders: (state, { orders }) => ({ orders: { ...state.orders, ...orders } }),
  general: ({ assigned }, { command, general }) => ({
    assigned: { ...assigned, [command]: { ...assigned[command], ...general } },
  }),
  invader: (_, { side }) => ({ chosenInvader: side }),
  field: (state, { field }) => ({ field: { ...state.field, ...field } }),
  addPiece: ({ pieces }, { piece }) => ({ pieces: [...pieces, piece] }),
  removePiece: ({ pieces }, { piece }) => ({ pieces: pieces.filter(({ id }) => id !== piece) }),
  begin: (_, { first, facts }) => ({ bound: 1, active: first, invader: facts.invader, assigned: facts.generals }),
  share: (state, { shares, facts: { unsaved } }) => ({
    saved: withoutKeys(state.saved, unsaved),
    ...inBound(state, {
      shares: { ...state.thisBound.shares, ...shares },
      transfers: state.thisBound.transfers.filter(({ command, name }) => name !== SAVED || !unsaved.includes(command)),
    }),
  }),
  givePip: (state, { from, to }) =>
    transfer(state, { command: from, value: -1, name: 'given' }, { command: to, value: 1, name: 'received' }),
  savePip: (state, { command }) => ({
    ...transfer(state, { command, value: -1, name: SAVED }),
    saved: { ...state.saved, [command]: state.bound },
  }),
  spendPip: (state, { command, to }) => ({
    ...transfer(state, { command: to, value: 1, name: 'saved PIP' }),
    saved: withoutKeys(state.saved, [command]),
  }),
  activate: (state, { command, roll, hard, facts: { moved, factors = [] } }) =>
    inBound(state, {
      activations: [...state.thisBound.activations, { command, roll, moved, hard, factors }],
      halted: [...state.thisBound.halted, ...(moved ? [] : [command])],
    }),
  halt: (state, { command }) => inBound(state, { halted: [...state.thisBound.halted, command] }),
  mark: ({ marks }, { mark, subject, on }) => ({
    marks: { ...marks, [mark]: [...marks[mark].filter((other) => other !== subject), ...(on ? [subject] : [])] },
  }),
  loss: ({ losses }, { element, loss, facts: { worth, revalued = {} } }) => {
    if (loss) return { losses: { ...losses, [element]: { ...loss, worth } } };
    const others = Object.entries(withoutKeys(losses, [element]));
    return {
      losses: Object.fromEntries(others.map(([id, lost]) => [id, { ...lost, worth: revalued[id] ?? lost.worth }])),
    };
  },
  tally: ({ tallies }, { command, equivalents }) => ({
    tallies: { ...tallies, [command]: [...(tallies[command] ?? []), equivalents] },
  }),
  combat: (state, { fought }) => ({
    ...inBound(state, { combats: [...state.thisBound.combats, fought] }),
    led: [...state.led, ...fought.flatMap(({ heroic, element }) => (heroic && element) || [])],
  }),
  endBound: (state, { facts: { ending } }) => (ending ? { ending } : nextBound(state)),
  // Whoever did not have the last bound has the extra one, which is what K6 comes to.
  playOn: (state, { askedBy }) =>
    state.ending && !state.extraRound
      ? { ...nextBound(state), extraRound: { firstWinner: state.ending.winner, askedBy } }
      : {},
  finish: (_, { facts: { ending } }) => ({ ending }),
};

export const reduce = (state: BattleState, event: JudgedEvent): BattleState => ({
  ...state,
  ...(EFFECTS[event.type] as Effect<EventType>)(state, event),
});
