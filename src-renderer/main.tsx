// Not the variable fonts: making an instance for each size and weight doubles the time of the first layout.
import '@fontsource/source-sans-3/400.css';
import '@fontsource/source-sans-3/600.css';
import '@fontsource/source-serif-4/600.css';
import { messageOf } from '@shared/base/result';
import './ui/theme.css';
import './ui/controls.css';
import './ui/layout.css';
import './workers/no-eval';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { App } from './app/App';
import { OtherTab } from './app/OtherTab';
import { isLoadFailure, watchForMissingParts } from './app/recovery';
import { root } from './app/root';
import { preparePath } from './app/sections';
import { startBackups } from './storage/backups';
import { database } from './storage/database';
import { identity } from './storage/identity';
import { opened, readable } from './storage/opening';
import { reloadWith, takeNotice } from './storage/repair';
import { otherTab } from './storage/tab-lock';
import { upgrading } from './storage/upgrade';
import { guardDoubleClicks } from './ui/double-clicks';
import { loadedLater } from './ui/loaded-later';
import { showError, showToast } from './ui/toasts';
import { watchTyping } from './ui/typing';

const WillNotOpen = loadedLater(async () => (await import('./backups/WillNotOpen')).WillNotOpen);
const Upgrading = loadedLater(async () => (await import('./backups/WillNotOpen')).Upgrading);

function showOtherTab(): void {
  const other = otherTab.get();
  if (other) root.render(<OtherTab {...other} />);
}

async function start(): Promise<void> {
  // Open where the player left off.
  if (!location.hash) history.replaceState(null, '', `#${localStorage.getItem('location') ?? '/armies'}`);
  otherTab.subscribe(showOtherTab);
  showOtherTab();
  upgrading.subscribe(() => root.render(<Upgrading />));
  await Promise.all([opened, readable.then(() => preparePath(location.hash.slice(1)))]);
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

guardDoubleClicks();
watchTyping();
watchForMissingParts();
addEventListener('unhandledrejection', ({ reason }) => {
  if (isLoadFailure(reason)) showError('That was not done, because a part of the app could not be loaded.');
  else showError(messageOf(reason));
});

start().catch((error: Error) => root.render(<WillNotOpen error={error} />));
