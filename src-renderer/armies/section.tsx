import { Shield } from 'lucide-react';
import type { Section } from '../app/sections';
import { openArmyFile } from './army-actions';
import { ArmyLibrary } from './ArmyLibrary';
import { ArmyScreen } from './ArmyScreen';

export const section: Section = {
  path: '/armies',
  label: 'Armies',
  Icon: Shield,
  order: 10,
  Screen: ({ id }) => (id ? <ArmyScreen key={id} id={id} /> : <ArmyLibrary />),
  opens: { army: openArmyFile },
};
