import { navigate } from 'wouter/use-hash-location';
import { armyName, type Army } from '@shared/army/army';
import { makeFile } from '@shared/stored/files/file';
import { ok, type Result } from '@shared/base/result';
import { armies } from '../storage/armies';
import { downloadOwnFile } from '../ui/own-file';
import { showToast } from '../ui/toasts';
import { moveToBin } from '../ui/move-to-bin';

export const showArmy = (id: string): void => navigate(`/armies/${id}`);

export function duplicateArmy(army: Army): string {
  const copy = { ...army, id: crypto.randomUUID(), name: `${armyName(army)} (copy)` };
  armies.add(copy);
  showToast(`Made “${copy.name}”.`);
  return copy.id;
}

export const deleteArmy = (army: Pick<Army, 'id' | 'name'>): void => moveToBin(armies, army, armyName(army));

export const saveArmyFile = (army: Army): void => downloadOwnFile('army', armyName(army), makeFile('army', army));

export async function openArmyFile(json: string): Promise<Result<string>> {
  const { parseArmyFile } = await import('@shared/stored/files/army-file');
  const army = parseArmyFile(json);
  if (!army.ok) return army;
  // Always a new army, so that an old file can never overwrite later work.
  const id = crypto.randomUUID();
  armies.add({ ...army.value, id });
  return ok(`/armies/${id}`);
}
