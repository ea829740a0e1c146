import type { Troop } from '../troops/troop';
import type { Variant } from './variant';

export const isFastBow = ({ type, grade }: Troop): boolean => type === 'Bw' && grade === 'F';

export const bows: Variant = {
  id: 'bows',
  rule: 'V9',
  title: 'Fast bows',
  summary: 'A new grade, Bw(F), at the price of Bw(I). Any Bw(I) line offers the swap.',
  checkArmy: ({ rows }, on) =>
    rows
      .filter(({ troop, rear }) => !on && (isFastBow(troop) || (rear && isFastBow(rear.troop))))
      .map(({ id, name }) => ({
        severity: 'error',
        rule: 'V9',
        message: `${name}: Bw(F) needs the house rule “${bows.title}”, which is switched off`,
        place: id,
      })),
};
