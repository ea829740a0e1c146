import { BookOpen } from 'lucide-react';
import type { Section } from '../app/sections';
import { loadedLater } from '../ui/loaded-later';

export const section: Section = {
  path: '/house-rules',
  label: 'House rules',
  Icon: BookOpen,
  order: 60,
  underMore: true,
  Screen: loadedLater(async () => (await import('./HouseRulesScreen')).HouseRulesScreen),
  opens: {
    'house-rules': async (json) => (await import('./open-files')).openHouseRulesFile(json),
    'rule-book': async (json) => (await import('./open-files')).openRuleBookFile(json),
  },
};
