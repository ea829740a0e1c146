import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';

/** Requiring the package downloads the runtime on first use, and gives its path. */
function fetchElectron(): string | undefined {
  try {
    return createRequire(import.meta.url)('electron') as string;
  } catch {
    // The download has already printed its cause.
    console.error(
      '\nThe desktop runtime (Electron) could not be fetched, so this is the browser edition.\n' +
        'It is the same app, but keeps its own armies. Run "npm start" again when online for the desktop app.\n',
    );
    return undefined;
  }
}

const electron = fetchElectron();
// Terminals inside Electron-based editors can set this, and it would start the runtime as plain Node.
const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
const child = electron
  ? spawn(electron, ['.', ...process.argv.slice(2)], { stdio: 'inherit', env })
  : spawn(process.execPath, ['out/cli/strategikon.js', 'web'], { stdio: 'inherit' });

for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
child.on('close', (code) => {
  process.exitCode = code ?? 1;
  if (electron && code !== 0)
    console.error('The desktop app stopped with an error. "npm run web" serves it to a browser.');
});
