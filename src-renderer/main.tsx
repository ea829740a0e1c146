import '@fontsource-variable/source-sans-3';
import '@fontsource-variable/source-serif-4';
import './ui/theme.css';
import './ui/controls.css';
import './ui/layout.css';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { App } from './app/App';
import { checkFormat } from './storage/database';
import { loadSettings } from './storage/settings';
import { askForLibrary, lockLibrary } from './storage/tab-lock';
import { Button } from './ui/Button';
import { EmptyState } from './ui/EmptyState';
import { showError } from './ui/toasts';

const root = createRoot(document.getElementById('root') as HTMLElement);

function showOtherTab(): void {
  const useHere = (
    <Button kind="primary" onClick={askForLibrary}>
      Use it here
    </Button>
  );
  root.render(
    <main className="alone">
      <EmptyState title="Strategikon is open in another tab" actions={useHere}>
        One tab works at a time, so that neither can overwrite the other’s changes.
      </EmptyState>
    </main>,
  );
}

async function start(): Promise<void> {
  // Open where the player left off.
  if (!location.hash) history.replaceState(null, '', `#${localStorage.getItem('location') ?? '/armies'}`);
  await lockLibrary(showOtherTab);
  await Promise.all([checkFormat(), loadSettings()]);
  root.render(
    <Router hook={useHashLocation}>
      <App />
    </Router>,
  );
}

addEventListener('unhandledrejection', ({ reason }) =>
  showError(reason instanceof Error ? reason.message : String(reason)),
);

start().catch((error: Error) =>
  root.render(
    <main className="alone">
      <EmptyState title="Your library could not be opened">{error.message} Nothing in it has been changed.</EmptyState>
    </main>,
  ),
);
