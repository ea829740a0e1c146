import { randomUUID } from 'node:crypto';
import { open, readFile, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';

export const TEMPORARY_ENDING = /\.[\da-f-]{36}\.tmp$/;

async function sync(path: string, flags: string, bytes?: Uint8Array): Promise<void> {
  const file = await open(path, flags);
  try {
    if (bytes) await file.writeFile(bytes);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** The file appears whole or not at all, and has been read back by the time that this resolves. */
export async function writeSafely(path: string, bytes: Uint8Array): Promise<void> {
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    await sync(temporary, 'wx', bytes);
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
  // This makes the rename outlast a power cut. Windows and some network disks cannot do it, and the file is good anyway.
  await sync(dirname(path), 'r').catch(() => undefined);
  if (!(await readFile(path)).equals(bytes)) {
    await rm(path);
    throw new Error('the disk gave back something other than what was written');
  }
}

const FAULTS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EACCES: 'you do not have permission to use it',
  EPERM: 'you do not have permission to use it',
  EROFS: 'the disk is read-only',
  ENOENT: 'it is not there, or its disk is not connected',
  ENOTDIR: 'it is a file, not a folder',
  EEXIST: 'it is a file, not a folder',
};

export const folderFault = (error: unknown): string =>
  FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;
