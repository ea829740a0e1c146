import type { Command, GeneralGrade } from '../battle';
import type { WantedDie } from '../events';
import {
  allLedCommands,
  commandLabel,
  forceWith,
  generalIsLost,
  isMarked,
  rolled,
  rollsOf,
  unrolled,
  type BattleState,
} from '../state';
import type { HouseRules } from '../../army/house-rules';
import { makeRolls } from '../../base/dice';
import { DBM_GAMES, diceTask, inForce, settingOf, type Setting, type Variant } from './variant';

const inferiorTo: Setting<number> = { id: 'grades.inferiorTo', label: 'Inferior up to', usual: 5, range: [1, 12] };
const superiorFrom: Setting<number> = { id: 'grades.superiorFrom', label: 'Superior from', usual: 11, range: [2, 13] };
const reroll: Setting<boolean> = {
  id: 'grades.reroll',
  label: 'Each army may roll again for one regular general',
  usual: false,
};

export const gradeFor = (rules: HouseRules, total: number): GeneralGrade =>
  total <= settingOf(rules, inferiorTo)
    ? 'Inferior'
    : total >= settingOf(rules, superiorFrom)
      ? 'Superior'
      : 'Ordinary';

const gradeDice = (state: BattleState, command: Command, again = isMarked(state, 'rerolled', command)): WantedDie[] =>
  [1, 2].map((die) => ({
    turn: 0,
    purpose: again ? 'grade again' : 'grade',
    subject: `${command.id}/${die}`,
    label: `${commandLabel(state, command)}: ${die === 1 ? 'first' : 'second'} grade die`,
  }));

const givenGrade = (state: BattleState, command: Command): GeneralGrade | undefined =>
  state.assigned[command.id]?.grade ?? command.general.grade;

/** Undefined until it has been rolled or assigned. */
export function gradeOf(state: BattleState, command: Command): GeneralGrade | undefined {
  const given = givenGrade(state, command);
  if (given || !inForce(state, grades)) return given;
  const [first, second] = gradeDice(state, command).map((die) => rolled(state, die));
  return first && second ? gradeFor(state.rules, first + second) : undefined;
}

export const gradeDiceWanted = (state: BattleState, command: Command): WantedDie[] =>
  inForce(state, grades) && !givenGrade(state, command) ? unrolled(state, gradeDice(state, command)) : [];

export function mayReroll(state: BattleState, command: Command): boolean {
  return (
    settingOf(state.rules, reroll) &&
    command.regular &&
    !givenGrade(state, command) &&
    gradeOf(state, command) !== undefined &&
    !forceWith(state, command)?.commands.some((other) => isMarked(state, 'rerolled', other))
  );
}

export const GRADE_BONUS: Record<GeneralGrade, number> = { Inferior: -1, Ordinary: 0, Superior: 1 };

/** As the battle began, whether or not he has since been lost. */
export const gradeBonus = (state: BattleState, command: Command | undefined): number =>
  command && inForce(state, grades) ? GRADE_BONUS[gradeOf(state, command) ?? 'Ordinary'] : 0;

export const UNSETTLED_GENERALS = 'Some generals have not been rolled for or assigned';

export const makeBands = (rules: HouseRules): string =>
  `On 2d6, up to ${settingOf(rules, inferiorTo)} is Inferior, ${settingOf(rules, superiorFrom)} or more is Superior, and the rest are Ordinary.`;

function makeGradeRoll(state: BattleState, command: Command, again: boolean): string {
  const rolls = rollsOf(state, gradeDice(state, command, again));
  const [first, second] = rolls;
  if (!first) return '';
  const grade = second ? `, and is ${gradeFor(state.rules, first.value + second.value)}` : '';
  return `rolled ${makeRolls(rolls, ' + ')} for ${again ? 'a new' : 'his'} grade${grade}`;
}

export const grades: Variant = {
  id: 'grades',
  rule: 'V1',
  title: 'General grades',
  summary: 'Each general is Inferior, Ordinary or Superior, which takes 1 from his PIPs or adds 1.',
  topic: 'pips',
  games: DBM_GAMES,
  settings: [inferiorTo, superiorFrom, reroll],
  fault: (rules) =>
    settingOf(rules, inferiorTo) >= settingOf(rules, superiorFrom) &&
    'The bands overlap: a roll that is in both counts as Inferior.',
  setup: (state) => [
    diceTask(
      'generals',
      allLedCommands(state).flatMap((command) => gradeDiceWanted(state, command)),
      UNSETTLED_GENERALS,
    ),
  ],
  general: {
    settled: (state, command) => ({ grade: gradeOf(state, command) }),
    character: (state, command) => [gradeOf(state, command)],
    dice: (state, command) => makeGradeRoll(state, command, false),
  },
  logDie: (state, { purpose }, command) =>
    purpose === 'grade again' &&
    command && {
      topic: `again ${command.id}`,
      text: `${commandLabel(state, command)}: the general ${makeGradeRoll(state, command, true)}`,
    },
  pips: {
    factors: (state, command) => {
      const value = generalIsLost(state, command) ? 0 : gradeBonus(state, command);
      return [value !== 0 && { name: `${gradeOf(state, command)} general`, value }];
    },
  },
  card: ({ rules, state }) => [
    !state?.bound && makeBands(rules),
    !state?.bound &&
      settingOf(rules, reroll) &&
      'Each army may roll again for one regular general. The second result stands.',
    'Inferior: −1 PIP, but never below 0.',
    'Superior: +1 PIP.',
    'A grade lasts until he is eliminated, and never changes rolls for ally reliability or for arrival.',
  ],
};
