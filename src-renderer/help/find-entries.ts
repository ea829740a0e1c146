import { fold } from '@shared/words';
import { matcher } from '../ui/search';

export interface Entry {
  kind: string;
  name: string;
  detail?: string;
  /** Folded, with the name first. */
  words: string;
  run: () => void;
}

const SHOWN = 30;

/** Names that start with the query come first; a few of each kind, so that thousands of armies cannot hide a rule. */
export function findEntries(entries: readonly Entry[], query: string): Entry[] {
  const start = fold(query.trim());
  const matches = matcher(query);
  const found = entries.filter(({ words }) => matches(words));
  const ranked = [
    ...found.filter(({ words }) => words.startsWith(start)),
    ...found.filter(({ words }) => !words.startsWith(start)),
  ];
  const most = new Set(found.map(({ kind }) => kind)).size > 1 ? 8 : SHOWN;
  const counts = new Map<string, number>();
  return ranked
    .filter(({ kind }) => (counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind) ?? 0) <= most)
    .slice(0, SHOWN);
}
