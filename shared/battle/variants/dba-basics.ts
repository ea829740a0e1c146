import { DBA_SETTINGS, isBigBattle } from '../dba-rules';
import type { Figure } from '../rulesets/figure';
import { comingFrom, under } from '../rulesets/write-figures';
import { pieceDie, rolled } from '../state';
import { settingOf, type Going, type Variant } from './variant';

const { losses, share, camp } = DBA_SETTINGS;
const HOUSE_RULES = 'House rules';

/** For rolls of 1–2, 3–4 and 5–6. */
const RIVERS: readonly Going[] = [
  { name: 'easy', effect: 'No effect.' },
  { name: 'slow', effect: 'Slows the crossing and helps the defender.' },
  {
    name: 'difficult',
    effect: 'Slows the crossing and helps the defender. Only single elements and columns may cross.',
  },
];

export const dbaBasics: Variant = {
  id: 'dba',
  rule: 'A1',
  title: 'DBA basics',
  summary: 'The edition, and the losses at which a side is beaten.',
  games: ['DBA'],
  always: true,
  settings: Object.values(DBA_SETTINGS),
  going: { river: (state, piece) => RIVERS[Math.ceil((rolled(state, pieceDie(piece)) ?? 0) / 2) - 1] },
  amend: ({ figures, commands }, rules) => [
    ...figures.map((figure) => {
      const setting = { 'victory.losses': losses, 'loss.camp': camp }[figure.key];
      const isSet = setting && rules.settings?.[setting.id] !== undefined;
      return isSet
        ? ({ ...figure, value: settingOf(rules, setting), standing: 'sure', from: HOUSE_RULES } as Figure)
        : figure;
    }),
    ...comingFrom(
      HOUSE_RULES,
      commands
        ? []
        : [
            under('victory').number(
              'victory.share',
              'A side of more than 12 is beaten on losing (rounding down) 1 element in',
              settingOf(rules, share),
            ),
          ],
    ),
  ],
  topic: 'pips',
  card: ({ state }) => [
    state?.sides.some(({ forces }) => forces.length > 1) &&
      !isBigBattle(state) &&
      'Players who share a die are dealt its PIPs in turn, senior first. A player may give PIPs to a partner, and aligned elements of both may move together for 1 PIP.',
  ],
  reminders: ({ sides, active, field }) => [
    new Set(sides[active].forces.map(({ player, name }) => player || name)).size > 1 &&
      'Aligned elements of partners may move together for 1 PIP.',
    field.pipDice === 'army' && field.singleCostsTwo && 'Moving a single element costs 2 PIPs.',
  ],
};
