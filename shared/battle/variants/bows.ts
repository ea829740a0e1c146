import { makeDistance } from '../field';
import { elementsOf } from '../state';
import { fastBows, isFastBow } from '../../army/fast-bows';
import type { Figure } from '../rulesets/figure';
import { comingFrom, SPECIAL, support, under } from '../rulesets/write-figures';
import { DBM_GAMES, type Variant } from './variant';

const MOVES = 'All Bw move as Sp, Pk, Bd, Wb and Hd do.';
const PASSING =
  'Where their list allows, Bw not in spontaneous advance pass through the named friendly land troops that face the same or the opposite way.';
const SHOOTING =
  'A second rank of Bw, lined up behind and touching one rank of the troops that it supports, shoots at the eligible target nearest its front, unless either is in difficult going. A third rank may not.';

function movingAsSpears(figure: Figure): Figure[] {
  if (figure.key.startsWith('move.Bw.')) return [];
  return [
    figure.key.startsWith('move.Sp')
      ? { ...figure, troops: `${figure.troops}, Bw`, label: `Bw, ${figure.label}` }
      : figure,
  ];
}

export const bows: Variant = {
  ...fastBows,
  rule: 'V9',
  credit: 'Grown from ideas of Chris Cornuelle',
  games: DBM_GAMES,
  amend: ({ figures, commands }) => [
    ...figures.flatMap(movingAsSpears),
    ...comingFrom(bows.title, [
      under('moves').distance('move.fast.Bw', 'Bw(F) add', 50, 'Bw(F)'),
      under('moves').words('move.passing', 'Passing through', PASSING, 'Bw'),
      // Condensed scale has its own rear ranks (C13).
      ...(commands
        ? [
            under('shooting').words('shooting.second', 'Shooting overhead', SHOOTING, 'Bw'),
            support('bows', 'A second rank of Bw, where the list allows', 1, 'any except naval', {
              ...SPECIAL,
              against: 'any except naval',
            }),
          ]
        : []),
    ]),
  ],
  reminders: (state) => {
    const archers = elementsOf(state, state.active).filter(({ id, troop }) => troop.type === 'Bw' && !state.losses[id]);
    if (archers.length === 0) return [];
    const fast = archers.some(({ troop }) => isFastBow(troop));
    return [
      `${MOVES}${fast ? ` Bw(F) add ${makeDistance(state.field, 50)}.` : ''} ${PASSING}`,
      state.game === 'DBM' && SHOOTING,
    ];
  },
};
