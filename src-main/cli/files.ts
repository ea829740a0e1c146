import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { FILE_TOO_BIG, MAX_FILE_BYTES, MAX_OWN_FILE_BYTES, OWN_FILE_TOO_BIG } from '@shared/base/files';
import type { Result } from '@shared/base/result';
import { BOOK_TOO_BIG, MAX_BOOK_BYTES, NAMED_DOCUMENT } from '@shared/import/book/formats';
import { UsageError } from './exit';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EEXIST: 'it is a file, and not a folder',
  EACCES: 'permission is denied',
};

interface SizeLimit {
  bytes: number;
  reason: string;
}

export const fileError = (file: string, cause: string): UsageError => new UsageError(`${file}: ${cause}`);

/** What was read from a file, or else its refusal. */
export function accepted<T>(file: string, read: Result<T>): T {
  if (!read.ok) throw fileError(file, read.reason);
  return read.value;
}

export const refuse =
  (file: string) =>
  ({ code = '', message }: NodeJS.ErrnoException): never => {
    throw fileError(file, CAUSES[code] ?? message);
  };

/** Reads one byte past the limit at most, so that even a pipe with no end is refused at once. */
export async function readBytes(
  file: string,
  limit: SizeLimit = { bytes: MAX_FILE_BYTES, reason: FILE_TOO_BIG },
): Promise<Uint8Array> {
  const pieces = (await createReadStream(file, { end: limit.bytes }).toArray().catch(refuse(file))) as Buffer[];
  const bytes = Buffer.concat(pieces);
  if (bytes.length > limit.bytes) throw fileError(file, limit.reason);
  return bytes;
}

/** For the app's own files, which are always UTF-8. */
export const readText = async (file: string, limit?: SizeLimit): Promise<string> =>
  new TextDecoder().decode(await readBytes(file, limit));

/** For a campaign or a scenario, which may be far larger than an army. */
export const readLargeText = (file: string): Promise<string> =>
  readText(file, { bytes: MAX_OWN_FILE_BYTES, reason: OWN_FILE_TOO_BIG });

/** A PDF or a picture of an army may be far larger than its text. */
export const readArmyBytes = (file: string): Promise<Uint8Array> =>
  readBytes(
    file,
    NAMED_DOCUMENT.test(file) || /\.html?$/i.test(file) ? { bytes: MAX_BOOK_BYTES, reason: BOOK_TOO_BIG } : undefined,
  );

export function refuseOverwriting(out: string, inputs: readonly string[]): void {
  if (inputs.some((input) => resolve(input) === resolve(out)))
    throw fileError(out, 'it would overwrite a file that it is made from');
}

export const writeBytes = (file: string, bytes: Uint8Array): Promise<void> =>
  writeFile(file, bytes).catch(refuse(file));

export const writeText = (file: string, text: string): Promise<void> => writeBytes(file, Buffer.from(text));
