import { oncePer, recentCache } from '../collections';
import type { DbmList } from '../lists/list';
import { muster, type Muster } from '../lists/muster';
import { parseList } from '../lists/parse-list';
import type { CarriedList, DbmArmy } from './army';

export function dbmListOf(carried: CarriedList | null): DbmList | undefined {
  const list = carried && parseList(carried.text);
  return list?.game === 'DBM' ? list : undefined;
}

// Lists are keyed by number, so that an edit does not have to hash their text.
let listsSeen = 0;
const numberOf = oncePer<DbmList, number>(() => ++listsSeen);

const cached = recentCache<Muster>(32);

/** The army's list as it applies in its year, region and scale. A freehand army has none. */
export function musterOf({ list: carried, allies: carriedAllies, year, choices, scale }: DbmArmy): Muster | undefined {
  const list = dbmListOf(carried);
  if (!list) return undefined;
  const allies = carriedAllies.flatMap((ally) => dbmListOf(ally) ?? []);
  const key = JSON.stringify([[list, ...allies].map(numberOf), year, choices, scale]);
  return cached(key, () => muster(list, allies, { year, choices, scale }));
}
