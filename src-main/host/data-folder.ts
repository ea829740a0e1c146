import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where Electron's `appData` is, so that each edition finds the other's backups. */
function appDataFolder(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string {
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  if (platform === 'win32') return env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  return env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** Never change the default: it holds the backups, and the desktop edition's database. */
export const dataFolder = (appData: string = appDataFolder(process.env, process.platform)): string =>
  resolve(process.env.STRATEGIKON_DATA || join(appData, 'Strategikon'));
