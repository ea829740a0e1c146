import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, dialog, Menu, protocol, session } from 'electron';
import type { MenuCommand, OpenedFile } from '@shared/base/bridge';
import { messageOf } from '@shared/base/result';
import { BackupStore } from '../host/backup-store';
import { dataFolder } from '../host/data-folder';
import { createHost } from '../host/host';
import { APP_SCHEME, APP_URL, isAppUrl } from './app-url';
import { CHANNEL } from './channels';
import { reportFailedSaves } from './downloads';
import { chooseFiles, chooseFolder, setUpSaveDialogs } from './file-dialogs';
import { answerApp, lockDownContents, lockDownSession } from './lock-down';
import { contextMenuTemplate, historyCommand, menuTemplate } from './menu';
import { filesInArguments, readOpenedFile } from './opened-files';
import { Outbox } from './outbox';
import { STARTED_FILE_VARIABLE } from './started-file';
import { pdfFolder, showBackups, viewPdf } from './system-apps';
import { removeOldPdfs } from './temporary-pdf';
import { createWindow, holdClose, offerReload } from './window';

type Message = [typeof CHANNEL.command, MenuCommand] | [typeof CHANNEL.file, OpenedFile];

const outbox = new Outbox<Message>();

function showError(title: string, error: unknown): void {
  dialog.showErrorBox(title, messageOf(error));
}

async function openFiles(paths: readonly string[]): Promise<void> {
  await app.whenReady();
  const opened: OpenedFile[] = [];
  for (const path of paths) {
    try {
      opened.push(await readOpenedFile(path));
    } catch (error) {
      showError(`Cannot open ${path}`, error);
    }
  }
  for (const file of opened) outbox.send([CHANNEL.file, file === opened.at(-1) ? file : { ...file, more: true }]);
}

function connectBridge(window: BrowserWindow): void {
  const { webContents } = window;
  webContents.ipc.on(CHANNEL.connect, () => outbox.connect(([channel, payload]) => webContents.send(channel, payload)));
  answerApp(webContents, CHANNEL.viewPdf, viewPdf);
  answerApp(webContents, CHANNEL.showBackups, showBackups);
  answerApp(webContents, CHANNEL.chooseFolder, () => chooseFolder(window));
  webContents.on('before-input-event', (event, input) => {
    const command = historyCommand(process.platform, input);
    if (!command) return;
    event.preventDefault();
    outbox.send([CHANNEL.command, command]);
  });
  // A reload drops the page's listeners. Changing the hash route does not fire this.
  webContents.on('did-navigate', () => outbox.disconnect());
  webContents.on('render-process-gone', (_event, { reason }) => {
    outbox.disconnect();
    if (reason !== 'clean-exit') void offerReload(window);
  });
  webContents.on('destroyed', () => outbox.disconnect());
}

async function start(): Promise<void> {
  await app.whenReady();
  const host = createHost(
    join(import.meta.dirname, '../renderer'),
    new BackupStore(app.getPath('userData'), 'desktop'),
  );
  protocol.handle(APP_SCHEME, (request) =>
    isAppUrl(request.url) ? host(request) : new Response(null, { status: 404 }),
  );
  lockDownSession(session.defaultSession);
  setUpSaveDialogs(session.defaultSession);
  reportFailedSaves(session.defaultSession, (path) =>
    showError('The file was not saved', `${path} could not be written. Its disk may be full, or no longer connected.`),
  );
  const menu = menuTemplate(process.platform, (command) =>
    command === 'open-file' ? void chooseFiles(window).then(openFiles) : outbox.send([CHANNEL.command, command]),
  );
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu));

  const window = createWindow();
  lockDownContents(window.webContents);
  connectBridge(window);
  window.webContents.on('context-menu', (_event, clicked) => {
    const items = contextMenuTemplate(clicked);
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
  holdClose(window, () => outbox.isConnected);
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  removeOldPdfs(pdfFolder(), Date.now()).catch((error) => console.warn('Could not remove old PDFs:', error));
  await window.loadURL(APP_URL).catch((error: unknown) => {
    // Closing the window while it loads is no failure.
    if (!window.isDestroyed()) throw error;
  });
  const startedFile = process.env[STARTED_FILE_VARIABLE];
  if (startedFile) writeFileSync(startedFile, '');
}

// Pinned, since a later productName would move it and strand the database. The lock lives there, so this comes first.
const userData = dataFolder(app.getPath('appData'));
// `setPath` is documented to throw for a folder that does not exist.
mkdirSync(userData, { recursive: true });
app.setPath('userData', userData);

// Chromium reorders the argv that a second instance reports, so each instance reads its own and passes on the result.
const files = filesInArguments(process.argv, process.cwd(), app.isPackaged);
if (app.requestSingleInstanceLock({ files })) {
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  // macOS sends this before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void openFiles([path]);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => void openFiles((data as { files: string[] }).files));
  app.on('window-all-closed', () => app.quit());
  void openFiles(files);
  // Not a top-level await: Electron withholds `ready` until this module has finished loading.
  start().catch((error) => {
    showError('Strategikon could not start', error);
    // With no window it would live on unseen, and its lock would turn away every later launch.
    app.exit(1);
  });
} else {
  app.quit();
}
