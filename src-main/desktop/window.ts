import { join } from 'node:path';
import { app, BrowserWindow, dialog, screen } from 'electron';
import { CHANNEL } from './channels';
import { mayClose } from './closing';
import { MINIMUM_SIZE, placeWindow, readWindowState, writeWindowState } from './window-state';

export function createWindow(): BrowserWindow {
  const stateFile = join(app.getPath('userData'), 'window.json');
  const saved = readWindowState(stateFile);
  const areas = screen.getAllDisplays().map((display) => display.workArea);
  const window = new BrowserWindow({
    ...placeWindow(saved?.bounds, areas, screen.getPrimaryDisplay().workArea),
    minWidth: MINIMUM_SIZE.width,
    minHeight: MINIMUM_SIZE.height,
    title: 'Strategikon',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (saved?.maximized) window.maximize();
  window.on('close', () =>
    writeWindowState(stateFile, { bounds: window.getNormalBounds(), maximized: window.isMaximized() }),
  );
  return window;
}

function finishSaving({ webContents }: BrowserWindow): Promise<boolean> {
  return new Promise((resolve) => {
    webContents.ipc.once(CHANNEL.closingAnswer, (_event, saved) => resolve(saved === true));
    webContents.send(CHANNEL.closing);
  });
}

async function confirmLoss(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Your latest changes could not be saved.',
    detail: 'If you close now they will be lost. Keep the window open to save your work as a file.',
    buttons: ['Keep Open', 'Close Anyway'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}

/** Keeps the window open until its work is saved, or the player gives that work up. */
export function holdClose(window: BrowserWindow, isListening: () => boolean): void {
  let asking = false;
  window.on('close', (event) => {
    if (!isListening()) return;
    event.preventDefault();
    if (asking) return;
    asking = true;
    void mayClose({ finishSaving: () => finishSaving(window), confirmLoss: () => confirmLoss(window) })
      .then((allowed) => {
        if (allowed) window.destroy();
      })
      .finally(() => (asking = false));
  });
}

/** A page that has crashed leaves a blank window. Asking first keeps a crash at start-up from looping. */
export async function offerReload(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'Strategikon’s window has stopped.',
    detail: 'All that was shown as saved is safe.',
    buttons: ['Reopen', 'Quit'],
    defaultId: 0,
    cancelId: 1,
  });
  if (response === 0) window.webContents.reload();
  else window.destroy();
}
