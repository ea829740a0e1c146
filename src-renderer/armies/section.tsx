import { Shield } from 'lucide-react';
import type { Section } from '../app/sections';
import { loadedLater } from '../ui/loaded-later';
import { openArmyFile } from './army-actions';
import { ArmyLibrary } from './ArmyLibrary';
import { ArmyScreen } from './ArmyScreen';

const ImportScreen = loadedLater(async () => (await import('../import/ImportScreen')).ImportScreen);

export const section: Section = {
  path: '/armies',
  label: 'Armies',
  Icon: Shield,
  order: 10,
  Screen: ({ id }) => (id === 'import' ? <ImportScreen /> : id ? <ArmyScreen key={id} id={id} /> : <ArmyLibrary />),
  opens: { army: openArmyFile },
};
