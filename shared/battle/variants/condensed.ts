import type { Command } from '../battle';
import { allElements, generalIsLost, isContingent, type BattleState } from '../state';
import type { Variant } from './variant';

const NO_REAR_BOWS = 'Bows shoot with no help from a rear element.';

const leadsRegularly = (state: BattleState, command: Command): boolean =>
  command.regular && !isContingent(state, command) && !generalIsLost(state, command);

export const condensed: Variant = {
  id: 'condensed',
  rule: 'C7',
  title: 'Condensed scale',
  summary: 'DBM at about 100 AP.',
  credit: 'Adapted from a proposal by Jeff Bolton',
  games: ['condensed'],
  always: true,
  deployment: (state) => [
    state.field.table === 'board'
      ? 'On the square board the invader first picks two opposite sides as base edges.'
      : 'Deploy as in DBM.',
    allElements(state).some(({ contingent }) => contingent) && 'Each allied contingent starts as one distinct group.',
    'There are no flank marches, and no ally is unreliable.',
  ],
  pips: {
    factors: (state, command) => [leadsRegularly(state, command) && { name: 'regular general', value: 1 }],
    least: (state, command) => (leadsRegularly(state, command) ? 2 : 0),
  },
  reminders: (state) => [allElements(state).some(({ troop }) => troop.type === 'Bw') && NO_REAR_BOWS],
};
