import { groupBy } from '@shared/base/arrays';
import { fold } from '@shared/base/words';
import { matcher } from '../ui/search';

export interface PaletteEntry {
  kind: string;
  name: string;
  detail?: string;
  /** All that it is found by, folded, with the name first. */
  words: string;
  /** Folded words that count as much as those of its name. */
  synonyms?: string;
  /** It is to be read, so it comes after all that can be done or opened. */
  reading?: boolean;
  run: () => unknown;
}

const SHOWN = 30;
const SHOWN_OF_A_KIND = 6;
const RANKS = [0, 1, 2, 3, 4, 5];

/** Names that start with the query come first, then those with a word that does, then synonyms. */
function rankOf({ name, words, synonyms, reading }: PaletteEntry, start: string): number {
  if (words.startsWith(start)) return reading ? 3 : 0;
  const at = words.indexOf(` ${start}`);
  if (at >= 0 && at < name.length) return reading ? 4 : 1;
  return synonyms && ` ${synonyms}`.includes(` ${start}`) ? 2 : 5;
}

/** A few of each kind, so that thousands of armies cannot hide a rule. */
export function findEntries(entries: readonly PaletteEntry[], query: string): PaletteEntry[] {
  const start = fold(query.trim());
  const matches = matcher(query);
  const found = entries.filter(({ words }) => matches(words));
  const ranks = groupBy(found, (entry) => rankOf(entry, start));
  const most = found.some(({ kind }) => kind !== found[0]?.kind) ? SHOWN_OF_A_KIND : SHOWN;
  const counts = new Map<string, number>();
  // Actions are few and fixed, and whoever types "print" wants to see them all.
  const hasRoom = ({ kind }: PaletteEntry): boolean =>
    (start !== '' && kind === 'Action') || (counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind) ?? 0) <= most;
  return RANKS.flatMap((rank) => ranks.get(rank) ?? [])
    .filter(hasRoom)
    .slice(0, SHOWN);
}
