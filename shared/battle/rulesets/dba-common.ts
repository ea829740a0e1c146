import type { Figure } from './figure';
import { BLANK, CLOSE, CLOSE_OR_SHOT, recalled, SHOT, tactical, under, type Given } from './write-figures';

// What both editions of DBA have, though not always with the same standing.

export const OVERLAPS = ['Overlapped on the left', 'Overlapped on the right'];
export const EXTRA_SHOOTERS = ['A second shooter', 'A third shooter'];
export const CHARGED = 'Having just moved into contact';

export const GENERAL_AND_GROUND: Figure[] = [
  tactical('general', 'General’s element', 1, 'any', { ...CLOSE_OR_SHOT, usualFor: 'general' }),
  tactical('uphill', 'Uphill, or holding a river bank', 1, 'any', CLOSE),
];

export const extraShooters = (given: Given<number>): Figure =>
  tactical('shooters', 'Each second or third shooter', given, 'any', { ...SHOT, boxes: EXTRA_SHOOTERS });

export const RIVER_DIE =
  'On 1–2, no effect. On 3–4 it slows troops, and its bank can be held. On 5–6, the same, and only columns cross.';
export const INVASION =
  'Each side adds its aggression to a d6. The lower defends and lays the terrain. Roll again on a tie.';

export const PIECE_COUNTS: Figure[] = [
  under('terrain').number('terrain.compulsory.least', 'Fewest compulsory pieces', 1),
  under('terrain').number('terrain.compulsory.most', 'Most compulsory pieces', 2),
  under('terrain').number('terrain.optional.least', 'Fewest optional pieces', 2),
  under('terrain').number('terrain.optional.most', 'Most optional pieces', 3),
];

export const homeland = (name: string, compulsory: Given<string>, optional: Given<string>): Figure[] => [
  under('terrain').words(`terrain.${name}.compulsory`, `${name}: compulsory`, compulsory),
  under('terrain').words(`terrain.${name}.optional`, `${name}: optional`, optional),
];

const { number, yesNo, words } = under('victory');

/** Its sources are mostly for edition 2.0. */
export const bigBattle = (generalBreaksCommand: Given<boolean>): Figure[] => [
  under('setup').words(
    'big.army',
    'A Big Battle army has',
    '36 elements in three commands of 6 or more; an allied command has 12',
  ),
  under('setup').words('big.board', 'The Big Battle board is', 'twice the usual width'),
  under('pips').words(
    'big.dice',
    'Big Battle dice',
    'Roll one for each command. Before the game, say which command takes the highest and which the lowest. Allies roll their own.',
  ),
  tactical('big.chief', 'The C-in-C’s bonus, once a game', 1, 'any', { ...CLOSE_OR_SHOT, needs: 'tactical.general' }),
  tactical('big.demoralised', 'Demoralised', recalled(-2), 'any', { usualFor: 'demoralised' }),
  number('big.command', 'A command is demoralised on losing (rounding up) 1 element in', 3),
  yesNo('big.general', 'Losing its general demoralises a command', generalBreaksCommand),
  words('big.tested', 'Demoralisation is tested', 'at the start of the command’s bound'),
  number('big.camp', 'For each command that it serves, a lost camp counts as', 2),
  words('big.flight', 'Demoralised elements', 'flee unless held by PIPs'),
  number('big.defeat', 'An army is beaten on losing 1 element in', 2),
  yesNo('big.chief', 'An army is beaten when its C-in-C’s command is demoralised', true),
  yesNo('big.worse', 'A beaten army must also have lost more than the enemy', BLANK),
];
