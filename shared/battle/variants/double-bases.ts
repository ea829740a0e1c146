import { elementsOf } from '../state';
import { isFoot } from '../../troops/troop';
import { REAR_SUPPORT } from '../rulesets/write-figures';
import type { HouseRules } from '../../army/house-rules';
import { settingOf, type Combatant, type Setting, type Variant } from './variant';

const option: Setting<string> = {
  id: 'double-bases.option',
  label: 'Option',
  usual: 'A',
  options: [
    ['A', 'A: Kn(I) only'],
    ['B', 'B: Kn(I) and any Cv'],
    ['split', 'A, and double-based Cv may split'],
  ],
};

type Troops = Pick<Combatant, 'troop' | 'element'>;

/** A stand-in's troops have no element, so only their player knows how they are based. */
const isDoubleBased = ({ element }: Troops): boolean =>
  !element || (element.double?.compulsory === true && element.double.rank === 'front');
const isDoubleCavalry = (own: Troops): boolean => own.troop.type === 'Cv' && isDoubleBased(own);

const benefits = (rules: HouseRules, own: Troops): boolean =>
  (own.troop.type === 'Kn' && own.troop.grade === 'I' && isDoubleBased(own)) ||
  (settingOf(rules, option) === 'B' && isDoubleCavalry(own));

const SPLIT = 'Double-based Cv may split into single elements against an unhistorical opponent.';

export const doubleBases: Variant = {
  id: 'double-bases',
  rule: 'V7',
  title: 'Double-based mounted',
  summary: 'Mounted that must be double-based add +1 for the rank behind.',
  credit: 'Option A is adapted from SAGA magazine',
  topic: 'support',
  games: ['DBM'],
  settings: [option],
  clash: 'This is not used at condensed scale, which has its own rear support.',
  card: ({ rules, onTable }) => {
    const chosen = settingOf(rules, option);
    return [
      onTable((own) => benefits(rules, own)) &&
        `${chosen === 'B' ? 'Kn(I) and Cv' : 'Kn(I)'} that must be double-based add +1 when fighting foot, Kn, Cv or LH to the front. This replaces the first rear support factor, and is lost while an enemy’s front lies squarely against the base’s rear.`,
      chosen === 'B' &&
        onTable(isDoubleCavalry) &&
        'It does not add to the usual +1 for backed cavalry against Cv or LH.',
      chosen === 'split' && onTable(isDoubleCavalry) && SPLIT,
    ];
  },
  reminders: (state) => [
    state.bound <= 2 &&
      settingOf(state.rules, option) === 'split' &&
      elementsOf(state, state.active).some((element) => isDoubleCavalry({ troop: element.troop, element })) &&
      SPLIT,
  ],
  combat: ({ state, own, enemy: { troop }, part }) => [
    part === 'close' &&
      benefits(state.rules, own) &&
      (isFoot(troop.type) || ['Kn', 'Cv', 'LH'].includes(troop.type)) && {
        id: 'double base',
        name: 'Double base fighting to its front, no enemy square on its rear (in place of other rear support)',
        value: 1,
        group: REAR_SUPPORT,
      },
  ],
};
