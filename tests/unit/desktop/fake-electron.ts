import { EventEmitter } from 'node:events';
import { type Mock, vi } from 'vitest';

const spies = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, vi.fn()])) as Record<Name, Mock>;

/** As much of Electron as the shell and its preload use, with their messages joined up. */
export function fakeElectron(dataFolder: string, isFirstInstance: boolean) {
  const display = { workArea: { x: 0, y: 0, width: 1920, height: 1080 } };
  const frame = { url: 'app://strategikon/#/armies' };
  const handlers = new Map();
  const ipc = Object.assign(new EventEmitter(), { handle: (channel, handler) => handlers.set(channel, handler) });
  const ipcRenderer = Object.assign(new EventEmitter(), {
    send: (channel, ...args) => ipc.emit(channel, {}, ...args),
    invoke: async (channel, ...args) => handlers.get(channel)({ senderFrame: frame }, ...args),
  });
  const window = Object.assign(new EventEmitter(), {
    ...spies('destroy', 'focus', 'isDestroyed', 'isMinimized'),
    loadURL: vi.fn(async (_url: string) => undefined),
    isMaximized: () => false,
    getNormalBounds: () => display.workArea,
    webContents: Object.assign(new EventEmitter(), {
      ...spies('setWindowOpenHandler', 'reload'),
      ipc,
      send: (channel, ...args) => ipcRenderer.emit(channel, {}, ...args),
    }),
  });
  const electron = {
    app: Object.assign(new EventEmitter(), {
      ...spies('setPath', 'quit', 'whenReady'),
      isPackaged: false,
      getPath: () => dataFolder,
      requestSingleInstanceLock: vi.fn(() => isFirstInstance),
    }),
    BrowserWindow: vi.fn(function (_options: unknown) {
      return window;
    }),
    contextBridge: spies('exposeInMainWorld'),
    dialog: spies('showErrorBox', 'showMessageBox', 'showOpenDialog'),
    ipcRenderer,
    Menu: spies('buildFromTemplate', 'setApplicationMenu'),
    protocol: spies('registerSchemesAsPrivileged', 'handle'),
    screen: { getAllDisplays: () => [display], getPrimaryDisplay: () => display },
    session: {
      defaultSession: Object.assign(
        new EventEmitter(),
        spies('setPermissionCheckHandler', 'setPermissionRequestHandler', 'setSpellCheckerEnabled'),
      ),
    },
    shell: spies('openPath'),
  };
  return { electron, window, frame };
}
