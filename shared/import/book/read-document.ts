import { fail, ok, type Result } from '../../base/result';

import { titleOf } from '../files/read-file';
import { listSources } from '../files/read-text';
import type { Source } from '../source';
import type { Watch } from './book';
import { NO_LISTS, readBook } from './read-book';
import type { BookTools } from './tools';

const NOTHING = 'no army or list was found in it';

/** The army or the lists of one PDF, picture, Word file, web page or table of lists. */
export async function readDocument(
  name: string,
  bytes: Uint8Array,
  tools?: BookTools,
  watch?: Watch,
): Promise<Result<Source[]>> {
  const file = { name, size: bytes.length, bytes: () => Promise.resolve(new Uint8Array(bytes)) };
  const {
    lists,
    rosters,
    refused: [refusal],
    stopped,
  } = await readBook([file], tools, watch);
  if (refusal) return fail(refusal.reason === NO_LISTS ? NOTHING : refusal.reason);
  if (stopped) return fail('reading it was stopped');
  return ok(
    rosters[0]?.sources ??
      listSources(
        titleOf(name),
        lists.map(({ text }) => text),
      ),
  );
}
