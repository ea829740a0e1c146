import { Swords } from 'lucide-react';
import type { Section } from '../app/sections';
import { loadedLater } from '../ui/loaded-later';

export const section: Section = {
  path: '/battles',
  label: 'Battles',
  Icon: Swords,
  order: 30,
  Screen: loadedLater(async () => (await import('./BattlesScreen')).BattlesScreen),
  opens: { battle: async (json) => (await import('./open-battle-file')).openBattleFile(json) },
};
