import { clamp } from '../../base/numbers';
import type { Piece } from '../events';
import { pieceDie, rolled, type BattleState } from '../state';
import { isMounted, type TroopType } from '../../troops/troop';
import { settingOf, signed, type Going, type Setting, type Variant } from './variant';
import type { Circumstance } from '../rulesets/circumstances';
import { CLOSE, comingFrom, GOING, tactical } from '../rulesets/write-figures';
import type { HouseRules } from '../../army/house-rules';
import { listWords } from '../../base/words';

const region: Setting<number> = {
  id: 'variable-terrain.region',
  label: 'Modifier for the region',
  usual: 0,
  range: [-5, 5],
};

const sparing: Setting<boolean> = {
  id: 'variable-terrain.sparing',
  label: 'Light and normal going also spare Bw and Wb',
  usual: false,
};

const badGoing = (name: string, moves: string, value: number, spares: TroopType[], more = ''): Going => ({
  name,
  effect: `${moves} ${signed(value)} to all but ${listWords(spares)}${more}.`,
  penalty: { value, spares },
});

/** For rolls of 1–2, 3–4 and 5–6. */
function badGoings(rules: HouseRules): [Going, Going, Going] {
  const spared: TroopType[] = settingOf(rules, sparing) ? ['Ax', 'Bw', 'Wb', 'Ps'] : ['Ax', 'Ps'];
  return [
    badGoing(
      'light',
      'Any elements may move as a group.',
      -1,
      spared,
      '; mounted are still destroyed by an adverse result',
    ),
    badGoing('normal', 'Columns only.', -2, spared),
    badGoing('dense', 'Columns only, and each element must roll more than 1 to move.', -2, ['Ps']),
  ];
}

function hillGoings(rules: HouseRules): Going[] {
  const [light] = badGoings(rules);
  const open: Going = { name: 'good going', effect: 'The usual advantage for being upslope.' };
  return [open, open, { ...light, name: 'light bad going', effect: `${light.effect} Upslope still counts.` }];
}

function goingOf(state: BattleState, piece: Piece): Going | undefined {
  const roll = rolled(state, pieceDie(piece));
  if (roll === undefined || piece.kind === 'river') return undefined;
  const value = settingOf(state.rules, region);
  const modified = clamp(roll + value, 1, 6);
  const going = (piece.kind === 'hill' ? hillGoings : badGoings)(state.rules)[Math.ceil(modified / 2) - 1];
  return going && { ...going, factors: value === 0 ? [] : [{ name: 'for the region', value }] };
}

export const variableTerrain: Variant = {
  id: 'variable-terrain',
  rule: 'A3',
  title: 'Variable terrain',
  summary: 'Roll for each wood or hill when troops first enter it, as you do for a river.',
  credit: 'By Tony Stapells',
  topic: 'terrain',
  games: ['DBA'],
  settings: [region, sparing],
  going: { bad: goingOf, hill: goingOf },
  card: ({ rules }) => [
    `Roll once for each piece, when it is first entered${settingOf(rules, region) ? `, at ${signed(settingOf(rules, region))} for the region` : ''}.`,
    ...badGoings(rules).map(({ name, effect }, at) => `${['Bad going 1–2', '3–4', '5–6'][at]}, ${name}: ${effect}`),
    'Gentle hill 1–4: good going. 5–6: as light bad going. Upslope counts on either.',
    'A penalty falls on elements in the piece, and on mounted in contact with an enemy in it.',
  ],
  reminders: (state) => [
    state.pieces.some((piece) => piece.kind !== 'other' && !rolled(state, pieceDie(piece))) &&
      'When a piece of terrain is first entered, roll for it under Terrain.',
  ],
  amend: ({ figures }, rules) => [
    ...figures.filter((figure) => figure.kind !== 'number' || figure.modifier?.group !== GOING),
    ...comingFrom(
      variableTerrain.title,
      badGoings(rules).flatMap(({ name, penalty: { value = 0, spares = [] } = {} }) => [
        tactical(name, `In ${name} bad going`, value, 'any', { group: GOING, isIn: 'bad', spares: spares.join(', ') }),
        tactical(`into.${name}`, `Fighting an enemy in ${name} bad going`, value, 'mounted', {
          ...CLOSE,
          group: GOING,
        }),
      ]),
    ),
  ],
  // Once a piece has been diced for, it is offered by its name.
  combat: ({ state, own: { troop }, part }) =>
    state.pieces.flatMap((piece): (Circumstance | false)[] => {
      const { name, penalty } = goingOf(state, piece) ?? {};
      if (!penalty) return [];
      const common = { value: penalty.spares.includes(troop.type) ? 0 : penalty.value, group: GOING };
      return [
        { ...common, id: piece.id, name: `In ${piece.name} (${name})`, isIn: 'bad' },
        isMounted(troop.type) &&
          part === 'close' && {
            ...common,
            id: `into ${piece.id}`,
            name: `Fighting an enemy in ${piece.name} (${name})`,
          },
      ];
    }),
};
