import { clamp } from '../../base/numbers';
import { isBaggage } from '../../troops/element';
import type { Command } from '../battle';
import type { WantedDie } from '../events';
import { generalIsLost, type BattleState } from '../state';
import { sum } from '../../base/arrays';
import { plural } from '../../base/words';
import { GRADE_BONUS, gradeOf } from './grades';
import { inForce, settingOf, type Factor, type RulesInPlay, type Setting, type Variant } from './variant';

const eachMove: Setting<boolean> = {
  id: 'activation.eachMove',
  label: 'Each extra move of the same troops needs its own roll',
  usual: false,
};
const modified: Setting<boolean> = {
  id: 'activation.modified',
  label: 'Generals and losses modify the roll',
  usual: false,
};

export const generalsHaveQuality = (play: RulesInPlay): boolean =>
  inForce(play, activation) && settingOf(play.rules, modified);

/** A2's words for the grades. */
export const QUALITY_NAMES = { Inferior: 'Poor', Ordinary: 'Average', Superior: 'Excellent' } as const;

/** For one player's commands, the first of which has their general. */
export function activationModifiers(state: BattleState, commands: readonly Command[]): Factor[] {
  const [leader] = commands;
  if (!leader || !generalsHaveQuality(state)) return [];
  const gone = commands.flatMap(({ elements }) => elements).filter(({ id }) => id in state.losses);
  const camps = gone.filter(isBaggage).length;
  const elements = gone.length - camps + sum(commands, ({ id }) => state.tallies[id]?.length ?? 0);
  const grade = gradeOf(state, leader) ?? 'Ordinary';
  return [
    generalIsLost(state, leader)
      ? { name: 'dead general', value: 1 }
      : { name: `${QUALITY_NAMES[grade].toLowerCase()} general`, value: -GRADE_BONUS[grade] },
    { name: 'lost camp', value: camps },
    { name: `${plural(elements, 'element')} lost`, value: elements },
  ].filter(({ value }) => value !== 0);
}

/** The highest face that moves, which is also the chance in 6. `hard` is out of command, or elephants, or both. */
export const highestToMove = (state: BattleState, commands: readonly Command[], hard: boolean): number =>
  clamp((hard ? 4 : 5) - sum(activationModifiers(state, commands), ({ value }) => value), 0, 5);

export const activationDie = ({ bound, thisBound }: BattleState, { id }: Command, name: string): WantedDie => ({
  turn: bound,
  purpose: 'activation',
  subject: `${id}/${thisBound.activations.filter(({ command }) => command === id).length}`,
  label: `${name}: activation die`,
});

const NO_ROLL = 'Impetuous follow-ups and moves caused by combat need no roll.';
const EACH_MOVE = 'Each second or later move of the same element or group needs its own roll.';

export const activation: Variant = {
  id: 'activation',
  rule: 'A2',
  title: 'Activation die',
  summary: 'No PIPs: roll for each move, until a roll fails or you choose to stop.',
  credit: 'By Chris Brantley, after Gerard Quinn',
  topic: 'pips',
  games: ['DBA'],
  settings: [eachMove, modified],
  setup: (state) => (generalsHaveQuality(state) ? [{ step: 'generals' }] : []),
  general: {
    character: (state, command) => {
      const grade = gradeOf(state, command);
      return [generalsHaveQuality(state) && grade && QUALITY_NAMES[grade]];
    },
  },
  pips: {
    activation: (state, commands, hard) => ({
      factors: activationModifiers(state, commands),
      highest: highestToMove(state, commands, hard),
    }),
  },
  amend: ({ figures }) => figures.filter(({ topic, kind }) => topic !== 'pips' || kind === 'distance'),
  card: ({ rules }) => [
    'Pick an element or group and roll. It moves on 1–5, or on 1–4 if out of command or elephants. A failure ends your movement for the bound.',
    NO_ROLL,
    settingOf(rules, eachMove) && EACH_MOVE,
    settingOf(rules, modified) &&
      'Add 1 for a poor general, a dead general, a lost camp and each lost element. Take off 1 for an excellent general. A natural 6 always fails.',
  ],
  reminders: ({ rules }) => [
    `Stop when everything eligible has moved. ${NO_ROLL}`,
    settingOf(rules, eachMove) && EACH_MOVE,
  ],
};
