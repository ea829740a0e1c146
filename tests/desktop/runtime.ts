import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Looks where Electron's installer puts the runtime. Loading the package itself would start the download. */
function findRuntime() {
  const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  const pointer = join(folder, 'path.txt');
  const path = existsSync(pointer) && join(folder, 'dist', readFileSync(pointer, 'utf8'));
  return path && existsSync(path) ? path : undefined;
}

export const runtime = findRuntime();

const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;

export const whyNot =
  (!runtime && 'the Electron runtime is not installed ("npm start" fetches it)') ||
  (!hasDisplay && 'there is no display (run it under xvfb-run)');

export default function announce() {
  if (whyNot && process.env.STRATEGIKON_NEEDS_ELECTRON) throw new Error(`The desktop tests cannot run: ${whyNot}.`);
  if (whyNot) console.log(`Skipping the desktop tests: ${whyNot}.`);
}
