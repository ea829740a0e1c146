import { navigate } from 'wouter/use-hash-location';
import { goingTo, type Action } from '../app/action';
import { loadShelf, shelf } from '../storage/host-client';
import { showError, showToast } from '../ui/toasts';
import { backUp } from './back-up';
import { exportLibrary } from './library-export';
import { importLibrary, reviewBackups } from './review';

export const words = 'backup back up safety copies folder';

/** The latest is previewed, with the table of the earlier ones behind it. */
async function restore(): Promise<void> {
  navigate('/backups');
  const loaded = await loadShelf();
  const backups = shelf.get()?.backups ?? [];
  if (!loaded.ok) showError(`The backups cannot be reached: ${loaded.reason}.`);
  else if (backups.length === 0) showToast('There is no backup to restore yet.');
  else reviewBackups(backups);
}

function backUpInView(): Promise<void> {
  navigate('/backups');
  return backUp();
}

export const actions: Action[] = [
  { name: 'Restore from a backup', detail: 'The latest', words: 'recover lost', run: restore },
  { name: 'Restore from an earlier backup', words: 'recover lost older', run: goingTo('/backups') },
  { name: 'Back up now', words: 'backup save copy', run: backUpInView },
  {
    name: 'Export the library',
    words: 'backup save everything move computer',
    command: 'export-library',
    run: exportLibrary,
  },
  { name: 'Import a library', words: 'backup restore merge move computer', run: importLibrary },
];
