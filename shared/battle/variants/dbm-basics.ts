import { commandsOf, isMarked } from '../state';
import type { Variant } from './variant';

export const dbmBasics: Variant = {
  id: 'dbm',
  rule: 'B3',
  title: 'Commands and victory',
  summary: 'PIPs, break points and the score at normal scale.',
  games: ['DBM'],
  always: true,
  pips: {
    sharing: {
      pooled: false,
      takesPart: ({ commands }, command) =>
        command.role !== 'ally' && commands.some(({ role, regular }) => role === 'cinc' && regular),
      fault: (rolls, shares) =>
        rolls.toSorted().join() === shares.toSorted().join() ? undefined : 'Each command takes one of the dice rolled',
    },
  },
  reminders: (state) =>
    commandsOf(state, state.active).map(
      (command) =>
        command.role === 'ally' &&
        (isMarked(state, 'unreliable', command)
          ? `The general of ${command.name} is unreliable. Switch that off above when he joins in. His grade does not change the roll.`
          : state.bound <= 2 &&
            `The general of ${command.name} is an ally. If he proves unreliable, switch that on above. His grade does not change the roll.`),
    ),
};
