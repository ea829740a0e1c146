import { CircleHelp } from 'lucide-react';
import type { Section } from '../app/sections';
import { loadedLater } from '../ui/loaded-later';

export const section: Section = {
  path: '/manual',
  label: 'Manual',
  Icon: CircleHelp,
  order: 90,
  underMore: true,
  Screen: loadedLater(async () => (await import('./ManualScreen')).ManualScreen),
};
