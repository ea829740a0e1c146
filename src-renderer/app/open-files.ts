import { useEffect } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { hasOwnExtension, isNamedAs } from '@shared/stored/files/extensions';
import { FILE_TOO_BIG, MAX_FILE_BYTES, MAX_OWN_FILE_BYTES, OWN_FILE_TOO_BIG } from '@shared/base/files';
import { MAX_FILES, TOO_MANY_FILES } from '@shared/import/roster/limits';
import { fail, type Result } from '@shared/base/result';
import { kindOfFile } from '@shared/stored/files/file';
import { reviewLibraryFile } from '../backups/review';
import { backUpBeforeImport } from '../storage/backups';
import { showError } from '../ui/toasts';
import { SECTIONS } from './sections';

export const IMPORT_PATH = '/armies/import';

/** Our files name their kind first, so a large one is known, and held to its limit, before it is read. */
async function openOwnFile(file: File, start: string): Promise<Result<string> | undefined> {
  if (!hasOwnExtension(file.name) && !/^\s*\{\s*"/.test(start)) return undefined;
  const grows = (kindOfFile(start) ?? 'army') !== 'army';
  if (file.size > (grows ? MAX_OWN_FILE_BYTES : MAX_FILE_BYTES)) return fail(grows ? OWN_FILE_TOO_BIG : FILE_TOO_BIG);
  const json = await file.text();
  const kind = kindOfFile(json);
  const open = SECTIONS.flatMap(({ opens = {} }) => Object.entries(opens)).find(([known]) => known === kind)?.[1];
  return open?.(json) ?? fail('it is not a file that this version of Strategikon saved, or it is damaged');
}

/** The app's own files go straight to the library. All others are shown for checking before anything is stored. */
export async function openInLibrary(files: readonly File[]): Promise<void> {
  const others: File[] = [];
  let path: string | undefined;
  await backUpBeforeImport(files.filter(({ name }) => hasOwnExtension(name)).length);
  const starts = await Promise.allSettled(files.map((file) => file.slice(0, 200).text()));
  for (const [index, file] of files.entries()) {
    // One that cannot be read at all is reported with the others.
    const start = starts[index];
    const opened = start?.status === 'fulfilled' ? await openOwnFile(file, start.value) : undefined;
    if (!opened) others.push(file);
    else if (opened.ok) path = opened.value;
    else showError(`“${file.name}” was not opened: ${opened.reason}.`);
  }
  if (others.length === 0) return void (path && navigate(path));
  navigate(IMPORT_PATH);
  await (await import('../import/inboxes')).imports.addFiles(others);
}

type Taker = (files: readonly File[]) => Promise<void>;
let taker: Taker = openInLibrary;

export async function openFiles(files: Iterable<File>): Promise<void> {
  const all = [...files];
  const library = all.find(({ name }) => isNamedAs(name, 'library'));
  if (library && all.length > 1)
    showError(`Nothing was opened: “${library.name}” is a whole library. Open it by itself.`);
  else if (library) reviewLibraryFile(library);
  else if (all.length > MAX_FILES) showError(TOO_MANY_FILES);
  else await taker(all);
}

/** While a screen is shown, the files that are opened or dropped are its own. */
export function useFiles(take: Taker): void {
  useEffect(() => {
    taker = take;
    return () => void (taker = openInLibrary);
  }, [take]);
}

export const openText = (text: string): Promise<void> => openFiles([new File([text], 'Pasted text')]);

/** Pasting outside any field opens what was pasted. */
export function usePaste(): void {
  useEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (!clipboardData || (target as Element).closest('input, textarea, dialog')) return;
      // Cells copied from a spreadsheet come with a picture of themselves.
      const text = clipboardData.getData('text/plain');
      void (text.trim() ? openText(text) : openFiles(clipboardData.files));
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, []);
}
