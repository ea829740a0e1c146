import { navigate } from 'wouter/use-hash-location';
import { FILE_TOO_BIG, MAX_FILE_BYTES } from '@shared/formats/file';
import { parseList } from '@shared/lists/parse-list';
import { listSizeFault } from '@shared/lists/text';
import { fail, ok, type Result } from '@shared/result';
import { lists } from '../storage/lists';
import { showError } from '../ui/toasts';
import { SECTIONS } from './sections';

function openOwnFile(json: string): Promise<Result<string>> | Result<string> {
  const kind = /"format"\s*:\s*"strategikon-([\w-]+)"/.exec(json)?.[1];
  const open = SECTIONS.flatMap(({ opens = {} }) => Object.entries(opens)).find(([known]) => known === kind)?.[1];
  return open?.(json) ?? fail('it is not a file that this version of Strategikon saved, or it is damaged');
}

function openList(text: string): Result<string> {
  const fault = listSizeFault(text);
  if (fault) return fail(fault);
  const list = parseList(text);
  if ((list.game === 'DBM' ? list.lines : list.groups).length === 0)
    return fail('it is neither an army file nor the text of a list');
  const id = crypto.randomUUID();
  lists.add({ id, text });
  return ok(`/lists/${id}`);
}

async function openFile(file: File): Promise<Result<string>> {
  if (file.size > MAX_FILE_BYTES) return fail(FILE_TOO_BIG);
  const text = await file.text();
  return /\.json$/i.test(file.name) || text.trimStart().startsWith('{') ? openOwnFile(text) : openList(text);
}

/** Adds the app's own files and list texts to the library, and shows the last of them. */
export async function openFiles(files: Iterable<File>): Promise<void> {
  for (const file of [...files]) {
    const opened = await openFile(file);
    if (opened.ok) navigate(opened.value);
    else showError(`“${file.name}” was not opened: ${opened.reason}.`);
  }
}
