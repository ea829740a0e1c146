import type { ShelvedBackup } from '@shared/stored/backups/api';
import { fail, ok, type Result } from '@shared/base/result';
import { fetchBackup } from '../storage/host-client';
import { Store } from '../storage/store';
import { flush } from '../storage/writes';
import { chooseFiles } from '../ui/files';
import { runLibraryJob } from '../workers/library-jobs';
import type { Preview } from '../workers/library.worker';
import { makeMoment } from './words';

export interface OpenedBackup extends Preview {
  file: Blob;
  /** Says which later backups were passed over. */
  remark?: string;
}

export interface Review {
  /** A restore puts back older versions too. An import keeps whichever is newer. */
  purpose: 'restore' | 'import';
  /** Completes "… could not be read". */
  subject: string;
  reading: Promise<Result<OpenedBackup>>;
  /** The key of the one item that is looked for. Nothing else is offered, so nothing else can be rolled back. */
  sought?: string;
}

/** The backup or library file that is being previewed. */
export const review = new Store<Review | undefined>(undefined);

async function read(file: Blob): Promise<Result<OpenedBackup>> {
  await flush();
  const preview = await runLibraryJob('preview', file);
  return preview.ok ? ok({ ...preview.value, file }) : preview;
}

async function readFirstSound([backup, ...earlier]: readonly ShelvedBackup[]): Promise<Result<OpenedBackup>> {
  if (!backup) return fail('there is none');
  const file = await fetchBackup(backup.name);
  const reading = file.ok ? await read(file.value) : file;
  if (reading.ok) return reading;
  const next = await readFirstSound(earlier);
  const remark = `The backup of ${makeMoment(backup.madeAt)} could not be read: ${reading.reason}. This is the latest one that could be read.`;
  return next.ok ? ok({ ...next.value, remark }) : reading;
}

/** Previews the first of them that can be read. */
export const reviewBackups = (backups: readonly ShelvedBackup[], sought?: string): void =>
  review.set({ purpose: 'restore', subject: 'The backup', sought, reading: readFirstSound(backups) });

export const reviewLibraryFile = (file: File): void =>
  review.set({ purpose: 'import', subject: `“${file.name}”`, reading: read(file) });

export const importLibrary = (): void => chooseFiles(([file]) => Promise.resolve(file && reviewLibraryFile(file)));
