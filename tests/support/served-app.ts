import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export const backupsIn = (folder: string) =>
  (existsSync(folder) ? readdirSync(folder) : []).filter((name) => name.endsWith('.sglibrary')).sort();

/** The built command, serving with a data folder that lasts until `dispose`. */
export async function startApp({ port = 0, command = 'out/cli/strategikon.js' } = {}) {
  port ||= await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'strategikon-'));
  const backupFolder = join(folder, 'data', 'backups');
  let stop: () => Promise<unknown>;

  async function start() {
    const server = spawn(process.execPath, [command, 'web', '--no-open', '--port', String(port)], {
      env: { ...process.env, STRATEGIKON_DATA: join(folder, 'data') },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exit = once(server, 'exit');
    stop = () => (server.kill(), exit);
    const [said] = await Promise.race([once(server.stdout, 'data'), exit]);
    // "Already running" would mean somebody else's server, and their backups.
    if (!String(said).startsWith('Strategikon is at')) throw new Error(`Could not serve on port ${port}: ${said}`);
  }

  await start();
  return {
    url: `http://127.0.0.1:${port}`,
    /** For a test's own files too. */
    folder,
    backupFolder,
    backups: () => backupsIn(backupFolder),
    /** Its text, or nothing if there is none. */
    latestBackup() {
      const name = backupsIn(backupFolder).at(-1);
      return name ? gunzipSync(readFileSync(join(backupFolder, name))).toString() : '';
    },
    start,
    stop: () => stop(),
    async dispose() {
      await stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export type ServedApp = Awaited<ReturnType<typeof startApp>>;
