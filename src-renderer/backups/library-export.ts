import { packLibrary } from '../storage/backups';
import { flush } from '../storage/writes';
import { downloadOwnFile } from '../ui/own-file';
import { showError } from '../ui/toasts';

export async function exportLibrary(): Promise<void> {
  await flush();
  const packed = await packLibrary('request');
  if (!packed.ok) return showError(`The library was not exported: ${packed.reason}.`);
  // Swedish dates are written year first, and so sort.
  downloadOwnFile('library', `Strategikon library ${new Date().toLocaleDateString('sv')}`, packed.value.bytes);
}
