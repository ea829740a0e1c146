import '@fontsource-variable/source-sans-3';
import '@fontsource-variable/source-serif-4';
import './ui/theme.css';
import './ui/controls.css';
import './ui/layout.css';
import './workers/no-eval';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { App } from './app/App';
import { root } from './app/root';
import { preparePath } from './app/sections';
import { startBackups } from './storage/backups';
import { database } from './storage/database';
import { identity, openLibrary } from './storage/identity';
import { reloadWith, takeNotice } from './storage/repair';
import { loadSettings } from './storage/settings';
import { askForLibrary, lockLibrary } from './storage/tab-lock';
import { Button } from './ui/Button';
import { EmptyState } from './ui/EmptyState';
import { loadedLater } from './ui/loaded-later';
import { showError, showToast } from './ui/toasts';

const WillNotOpen = loadedLater(async () => (await import('./backups/WillNotOpen')).WillNotOpen);

function showOtherTab(refused: boolean): void {
  const useHere = (
    <Button kind="primary" onClick={askForLibrary}>
      Use it here
    </Button>
  );
  root.render(
    <main className="alone">
      <h1 className="hidden-label">Strategikon</h1>
      <EmptyState title="Strategikon is open in another tab" actions={useHere}>
        {refused
          ? 'That tab has changes that it could not save, so it has kept the library. Go to it to see why.'
          : 'One tab works at a time, so that neither can overwrite the other’s changes.'}
      </EmptyState>
    </main>,
  );
}

async function start(): Promise<void> {
  // Open where the player left off.
  if (!location.hash) history.replaceState(null, '', `#${localStorage.getItem('location') ?? '/armies'}`);
  await Promise.all([lockLibrary(showOtherTab), database.open()]);
  await Promise.all([openLibrary(), loadSettings()]);
  await preparePath(location.hash.slice(1));
  root.render(
    <Router hook={useHashLocation}>
      <App />
    </Router>,
  );
  startBackups(identity.get().id);
  // Only a wipe closes it. Dexie would quietly carry on with an empty one.
  database.on('close', () => void reloadWith());
  const notice = takeNotice();
  if (notice) showToast(notice);
}

addEventListener('unhandledrejection', ({ reason }) =>
  showError(reason instanceof Error ? reason.message : String(reason)),
);

start().catch((error: Error) => root.render(<WillNotOpen error={error} />));
