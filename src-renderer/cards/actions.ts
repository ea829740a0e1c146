import type { GameSheet } from '@shared/print/choices';
import { asking, type Action } from '../app/action';

export const words = 'print cards reference sheets PDF';

const SHEETS: Record<GameSheet, [name: string, words: string]> = {
  pack: ['a game pack', 'cards everything'],
  play: ['a play sheet', 'playsheet quick reference QRS cheat crib'],
  'match-up': ['a match-up', 'matchup combat odds factors'],
  troops: ['troop cards', 'units elements'],
  commands: ['command cards', 'generals break points'],
  cards: ['reference cards', 'tables cut'],
  battle: ['a battle sheet', 'score losses record'],
  ruler: ['a ruler', 'measure stick paces base widths'],
};

export const actions: Action[] = Object.entries(SHEETS).map(([sheet, [name, more]]) => ({
  name: `Print ${name}`,
  words: `${more} PDF`,
  run: asking('/cards', sheet as GameSheet),
}));
