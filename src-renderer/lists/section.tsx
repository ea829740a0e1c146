import { ScrollText } from 'lucide-react';
import type { Section } from '../app/sections';
import { loadedLater } from '../ui/loaded-later';

export const section: Section = {
  path: '/lists',
  label: 'Lists',
  Icon: ScrollText,
  order: 20,
  Screen: loadedLater(async () => (await import('./ListsScreen')).ListsScreen),
  opens: { pack: async (json) => (await import('./open-pack')).openPack(json) },
};
