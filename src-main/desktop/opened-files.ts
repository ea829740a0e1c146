import { readFile, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { OpenedFile } from '@shared/bridge';

const MAX_MEGABYTES = 50;

/**
 * The files named on a command line, which a Linux desktop may give as URLs. Run from source, Electron's first
 * argument is the app's own folder.
 */
export function filesInArguments(argv: readonly string[], workingFolder: string, isPackaged: boolean): string[] {
  return argv
    .filter((argument) => !argument.startsWith('-'))
    .slice(isPackaged ? 1 : 2)
    .map((argument) => (argument.startsWith('file://') ? fileURLToPath(argument) : resolve(workingFolder, argument)));
}

export async function readOpenedFile(path: string): Promise<OpenedFile> {
  const details = await stat(path);
  if (!details.isFile()) throw new Error('It is not a file.');
  if (details.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is larger than ${MAX_MEGABYTES} MB.`);
  return { name: basename(path), bytes: new Uint8Array(await readFile(path)) };
}
