import { Coins } from 'lucide-react';
import type { Section } from '../app/sections';
import { loadedLater } from '../ui/loaded-later';

export const section: Section = {
  path: '/prices',
  label: 'Prices',
  Icon: Coins,
  order: 70,
  underMore: true,
  Screen: loadedLater(async () => (await import('./PricesScreen')).PricesScreen),
};
