import { USUAL_AP, type Army, type DbmArmy } from '@shared/army/army';
import { withLists } from '@shared/army/list-update';
import { parseArmyFile } from '@shared/formats/army-file';
import { fileError, readText } from './files';
import type { ArmyFlags } from './flags';
import { readList, type ListFile } from './read-list';

export async function readListFlags({ list: files = [] }: ArmyFlags): Promise<ListFile[]> {
  const lists: ListFile[] = [];
  for (const file of files) lists.push(await readList(file));
  return lists;
}

/** The troops stay as they are: a check at the other scale must not mend the army. */
function withFlags(army: DbmArmy, { edition = army.edition, scale = army.scale, ap }: ArmyFlags): DbmArmy {
  return { ...army, edition, scale, apLimit: ap ?? (scale === army.scale ? army.apLimit : USUAL_AP[scale]) };
}

/** An army as its file gives it, with each flag in place of what the file says. */
export async function readArmy(file: string, flags: ArmyFlags, lists: readonly ListFile[]): Promise<Army> {
  const read = parseArmyFile(await readText(file));
  if (!read.ok) throw fileError(file, read.reason);
  const stranger = lists.find(({ list }) => list.game !== read.value.game);
  if (stranger) {
    throw fileError(file, `it is a ${read.value.game} army, and ${stranger.file} is a ${stranger.list.game} list`);
  }
  const [own, ...allies] = lists.map(({ text }) => text);
  const dated = { ...read.value, year: flags.year ?? read.value.year };
  const army = dated.game === 'DBM' ? withFlags(dated, flags) : dated;
  return own === undefined ? army : withLists(army, own, allies);
}
