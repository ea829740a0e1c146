import { FIXED } from './dbm';
import type { Figure } from './figure';
import { comingFrom, GOOD, SPECIAL, support, under } from './write-figures';

/** What a single command, with no rear support but its own, has no use for. */
export const isForFullScale = ({ topic, key }: Figure): boolean =>
  topic === 'support' || /^(ally|victory)\.|^(pips\.dice|shooting\.rear|tactical\.demoralised)$/.test(key);

/** C7 to C11. */
export function condensedFigures(): Figure[] {
  const stands = 'any except Cv, LH, Exp, Bw, Ps';
  const pushes = 'Kn, Sp, Ax(X)';
  return [
    under('setup').words(
      'setup.allies',
      'Allies and marches',
      'Each allied contingent starts as one group. No ally is unreliable, and there are no flank marches.',
    ),
    under('shooting').words('shooting.rear', 'Bw', 'get no help from a rear element', 'Bw'),
    support('Pk', 'Pk of the same grade behind', 3, 'Pk except Pk(X)', { ...GOOD, against: stands }),
    support('Wb', 'Wb of the same grade behind', 1, 'Wb', { against: stands }),
    support('Sp', 'Sp of the same grade behind', 1, 'Sp', { ...GOOD, against: pushes }),
    support('AxX', 'Ax(X) behind', 1, 'Ax(X)', { against: pushes }),
    support('Ps', 'Bow-armed Ps behind, where the list permits', 1, 'Sp, Pk, Bd, Ax', {
      ...SPECIAL,
      against: 'Wb, mounted, WWg, TF, PF except Kn(X)',
    }),
    ...comingFrom(FIXED, [
      under('pips').words(
        'pips.dice',
        'PIP dice',
        'Roll one a side. A regular general adds 1, and never has fewer than 2.',
      ),
      under('victory').words(
        'victory.army',
        'A side is beaten, at the end of a bound, at',
        'a third of its EE, if it has lost more than the enemy',
      ),
    ]),
  ];
}
