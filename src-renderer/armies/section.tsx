import { Shield } from 'lucide-react';
import type { Place, Section } from '../app/sections';
import { armies } from '../storage/armies';
import { awaitAhead } from '../storage/awaited';
import { loadedLater } from '../ui/loaded-later';
import { openArmyFile } from './army-actions';
import { ArmyScreen } from './ArmyScreen';
import { recallReadings } from './last-readings';

const ArmyLibrary = loadedLater(async () => (await import('./ArmyLibrary')).ArmyLibrary);
const ImportScreen = loadedLater(async () => (await import('../import/ImportScreen')).ImportScreen);

function prepare({ id }: Place): Promise<unknown> {
  if (!id) return Promise.all([ArmyLibrary.preload(), awaitAhead(armies.load())]);
  const opening = awaitAhead(armies.open(id));
  recallReadings();
  return opening;
}

export const section: Section = {
  path: '/armies',
  label: 'Armies',
  Icon: Shield,
  order: 10,
  Screen: ({ id }) => (id === 'import' ? <ImportScreen /> : id ? <ArmyScreen key={id} id={id} /> : <ArmyLibrary />),
  prepare,
  opens: { army: openArmyFile },
};
