import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { FILE_TOO_BIG, MAX_FILE_BYTES } from '@shared/formats/file';
import { UsageError } from './exit';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export const fileError = (file: string, cause: string): UsageError => new UsageError(`${file}: ${cause}`);

const refuse =
  (file: string) =>
  ({ code = '', message }: NodeJS.ErrnoException): never => {
    throw fileError(file, CAUSES[code] ?? message);
  };

/** Reads one byte past the limit at most, so that even a pipe with no end is refused at once. */
export async function readBytes(file: string): Promise<Uint8Array> {
  const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES })).catch(refuse(file));
  if (bytes.length > MAX_FILE_BYTES) throw fileError(file, FILE_TOO_BIG);
  return bytes;
}

export async function readText(file: string): Promise<string> {
  const bytes = await readBytes(file);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw fileError(file, 'it is not UTF-8 text: save it as UTF-8');
  }
}

export const writeBytes = (file: string, bytes: Uint8Array): Promise<void> =>
  writeFile(file, bytes).catch(refuse(file));
