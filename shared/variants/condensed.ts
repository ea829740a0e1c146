import { allElements, type BattleState } from '../battle/state';
import { isMounted, type Troop, type TroopType } from '../troops/troop';
import type { Lines, Variant } from './variant';

const isAmong = ({ type }: Troop, ...types: TroopType[]): boolean => types.includes(type);
const isAxX = ({ type, grade }: Troop): boolean => type === 'Ax' && grade === 'X';
const standsToFight = (enemy: Troop): boolean => !isAmong(enemy, 'Cv', 'LH', 'Exp', 'Bw', 'Ps');
const pushes = (enemy: Troop): boolean => isAmong(enemy, 'Kn', 'Sp') || isAxX(enemy);

interface Support {
  front: (troop: Troop) => boolean;
  against: (enemy: Troop) => boolean;
  value: number;
  name: string;
  card: string;
}

/** C10. */
const SUPPORTS: readonly Support[] = [
  {
    front: ({ type, grade }) => type === 'Pk' && grade !== 'X',
    against: standsToFight,
    value: 3,
    name: 'Pk of the same grade behind, in good going',
    card: 'Pk, not (X), with Pk of their grade behind: +3 in good going, except against Cv, LH, Exp, Bw or Ps.',
  },
  {
    front: ({ type }) => type === 'Wb',
    against: standsToFight,
    value: 1,
    name: 'Wb of the same grade behind',
    card: 'Wb with Wb of their grade behind: +1, except against Cv, LH, Exp, Bw or Ps.',
  },
  {
    front: ({ type }) => type === 'Sp',
    against: pushes,
    value: 1,
    name: 'Sp of the same grade behind, in good going',
    card: 'Sp with Sp of their grade behind: +1 in good going against Kn, Sp or Ax(X).',
  },
  {
    front: isAxX,
    against: pushes,
    value: 1,
    name: 'Ax(X) behind',
    card: 'Ax(X) with Ax(X) behind: +1 against Kn, Sp or Ax(X).',
  },
  {
    front: (troop) => isAmong(troop, 'Sp', 'Pk', 'Bd', 'Ax'),
    against: (enemy) =>
      isAmong(enemy, 'Wb', 'WWg', 'TF', 'PF') ||
      (isMounted(enemy.type) && !(enemy.type === 'Kn' && enemy.grade === 'X')),
    value: 1,
    name: 'Bow-armed Ps behind, where the list permits',
    card: 'Sp, Pk, Bd or Ax with bow-armed Ps behind, where the list permits: +1 to the front against Wb or mounted other than Kn(X), or attacking fortifications or WWg.',
  },
];

export const REAR_SUPPORT = 'rear support';

/** C7. */
export const condensedDeployment = (state: BattleState): Lines => [
  state.field.table === 'board'
    ? 'On the square board the invader first picks two opposite sides as base edges.'
    : 'Deploy as in DBM.',
  allElements(state).some(({ contingent }) => contingent) && 'Each allied contingent starts as one distinct group.',
  'There are no flank marches, and no ally is unreliable.',
];

export const condensed: Variant = {
  id: 'condensed',
  rule: 'C7–C11',
  title: 'Condensed scale',
  summary: 'DBM at about 100 AP.',
  credit: 'Adapted from a proposal by Jeff Bolton',
  games: ['condensed'],
  always: true,
  card: ({ onTable }) => [
    'One PIP die a side. A regular general adds 1, and never has fewer than 2.',
    'No flank marches. Allies start as distinct groups, and are never unreliable.',
    onTable(({ troop }) => troop.type === 'Bw') && 'Bows shoot with no help from a rear element.',
    'At the end of a bound, a side loses if it has lost a third of its EE, and more than the enemy.',
    'Rear support counts only in close combat, and only as listed here.',
    ...SUPPORTS.map(({ front, card }) => onTable(({ troop }) => front(troop)) && card),
  ],
  reminders: (state) => [
    allElements(state).some(({ troop }) => troop.type === 'Bw') && 'Bows shoot with no help from a rear element.',
  ],
  combat: ({ own, enemy, part }) =>
    SUPPORTS.map(
      ({ front, against, value, name }, index) =>
        part === 'close' &&
        front(own.troop) &&
        against(enemy.troop) && { id: `support ${index}`, name, value, group: REAR_SUPPORT },
    ),
};
