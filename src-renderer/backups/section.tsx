import { Archive } from 'lucide-react';
import type { Section } from '../app/sections';
import { loadedLater } from '../ui/loaded-later';

export const section: Section = {
  path: '/backups',
  label: 'Backups',
  Icon: Archive,
  order: 80,
  underMore: true,
  Screen: loadedLater(async () => (await import('./BackupsScreen')).BackupsScreen),
};
