import { Info } from 'lucide-react';
import type { Section } from '../app/sections';
import { loadedLater } from '../ui/loaded-later';

export const section: Section = {
  path: '/about',
  label: 'About',
  Icon: Info,
  order: 100,
  underMore: true,
  Screen: loadedLater(async () => (await import('./AboutScreen')).AboutScreen),
};
