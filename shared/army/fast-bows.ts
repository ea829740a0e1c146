import type { Troop } from '../troops/troop';
import type { ArmyVariant } from './army-variant';

export const isFastBow = ({ type, grade }: Troop): boolean => type === 'Bw' && grade === 'F';

export const fastBows: ArmyVariant = {
  id: 'bows',
  title: 'Fast bows',
  summary:
    'A new grade, Bw(F), at the price of Bw(I). Any Bw(I) line offers the swap. Bows also move, shoot and support in new ways.',
  clash: 'At condensed scale a second rank of bows neither shoots nor gives support.',
  checkArmy: ({ rows }, on) =>
    rows
      .filter(({ troop, rear }) => !on && (isFastBow(troop) || (rear && isFastBow(rear.troop))))
      .map(({ id, name }) => ({
        severity: 'error',
        rule: 'V9',
        message: `${name}: Bw(F) needs the house rule “${fastBows.title}”, which is switched off`,
        place: id,
      })),
};
