import { parsePackFile } from '@shared/stored/files/pack-file';
import { namesakes, newInPack } from '@shared/lists/shelf/pack';
import { isStarter, packedId } from '@shared/lists/shelf/shelf';
import { ok, type Result } from '@shared/base/result';
import { plural } from '@shared/base/words';
import { backUpBeforeImport } from '../storage/backups';
import { lists, readShelf } from '../storage/lists';
import { showToast } from '../ui/toasts';
import { browsing } from '../shelf/browsing';
import { fewNames } from '../shelf/shelf-search';

/** Adds the lists that the library lacks, each under a new id, so that none is ever overwritten. */
export async function openPack(json: string): Promise<Result<string>> {
  const pack = parsePackFile(json);
  if (!pack.ok) return pack;
  const shelf = await readShelf();
  const now = Date.now();
  const added = newInPack(pack.value, shelf).map((text, place) => ({
    id: packedId(now, place, crypto.randomUUID()),
    text,
  }));
  await backUpBeforeImport(added.length);
  for (const list of added) lists.add(list);

  const index = lists.index();
  const arrivals = added.flatMap(({ id }) => index.get(id) ?? []);
  const own = shelf.filter(({ id }) => !isStarter(id));
  const twins = namesakes(arrivals, own);
  const known = pack.value.lists.length - added.length;
  const news = [
    added.length > 0 ? `Added ${plural(added.length, 'list')} from the pack.` : 'The pack has no new lists.',
    known > 0 && `You had ${plural(known, 'list')} already.`,
    twins.length > 0 &&
      `You already had your own ${fewNames(twins)}. Both versions are kept, and your lists still take their allies from yours.`,
  ];
  const undo = (): void => arrivals.forEach((list) => lists.setBinned(list, true, `deleting ${list.name}`));
  showToast(news.filter(Boolean).join(' '), added.length > 0 ? { label: 'Undo', run: undo } : undefined);
  browsing.set({});
  return ok('/lists');
}
