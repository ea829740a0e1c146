import { Trophy } from 'lucide-react';
import type { Section } from '../app/sections';
import { loadedLater } from '../ui/loaded-later';

export const section: Section = {
  path: '/tournament',
  formerPath: '/entries',
  label: 'Tournament',
  Icon: Trophy,
  order: 45,
  Screen: loadedLater(async () => (await import('./TournamentScreen')).TournamentScreen),
};
