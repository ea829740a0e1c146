import { sum } from '../../base/arrays';
import type { Variant } from './variant';

const LEAST_SHARE = 1;
const MOST_SHARE = 6;

function poolFault(rolls: readonly number[], shares: readonly number[]): string | undefined {
  if (shares.some((share) => share < LEAST_SHARE)) return `Each command gets at least ${LEAST_SHARE}`;
  if (shares.some((share) => share > MOST_SHARE)) return `No command gets more than ${MOST_SHARE}`;
  const total = sum(rolls, Number);
  return sum(shares, Number) > total ? `The pool holds only ${total}: take one from another command first` : undefined;
}

export const pooledPips: Variant = {
  id: 'pooled-pips',
  rule: 'V10',
  title: 'Pooled PIPs',
  summary: 'Regular commands add their dice together and share out the total.',
  credit: 'Adapted from SAGA magazine',
  topic: 'pips',
  games: ['DBM'],
  clash: 'This is not used at condensed scale, where each side has only one die.',
  pips: {
    sharing: {
      pooled: true,
      takesPart: (_force, { regular, role }, demoralised) => regular && role !== 'ally' && !demoralised,
      fault: poolFault,
    },
  },
  amend: ({ figures }) =>
    figures.map((figure) =>
      figure.key === 'pips.dice' && figure.kind === 'words'
        ? { ...figure, value: 'Roll a d6 for each command.', from: pooledPips.title }
        : figure,
    ),
  card: ({ onTable }) => [
    onTable(({ troop, element }) => troop.drill === 'Reg' && element?.general !== false) &&
      'Regular commands of one nationality, never allies, add up their dice and share out the total, from 1 to 6 each. Grades apply afterwards. A demoralised command keeps its own die.',
  ],
};
