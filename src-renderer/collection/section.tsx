import { Boxes } from 'lucide-react';
import type { Section } from '../app/sections';
import { loadedLater } from '../ui/loaded-later';

export const section: Section = {
  path: '/collection',
  label: 'Collection',
  Icon: Boxes,
  order: 50,
  underMore: true,
  Screen: loadedLater(async () => (await import('./CollectionScreen')).CollectionScreen),
  opens: { collection: async (json) => (await import('./collection-actions')).openCollectionFile(json) },
};
