import { useMemo } from 'react';
import { once } from '@shared/base/arrays';
import { inShelfOrder, type ShelvedList } from '@shared/lists/shelf/shelf';
import type { Filed } from '@shared/stored/filing';
import { LISTS, type StoredList } from '@shared/stored/kinds/lists';
import { useAwaited } from './awaited';
import { Library, useSummaries } from './library';

export type { StoredList };

export const lists = new Library(LISTS);

const loadStarters = once((): Promise<readonly ShelvedList[]> =>
  import('@shared/lists/shelf/starter-lists').then(({ STARTER_LISTS }) => STARTER_LISTS),
);

/** The player's lists, then the starters: where two have one name, an ally line means the player's. */
const shelfOf = (own: ReadonlyMap<string, Filed<ShelvedList>>, shipped: readonly ShelvedList[]): ShelvedList[] => [
  ...[...own.values()].filter(({ binned }) => !binned).sort(inShelfOrder),
  ...shipped,
];

export async function readShelf(): Promise<ShelvedList[]> {
  const [shipped] = await Promise.all([loadStarters(), lists.load()]);
  return shelfOf(lists.index(), shipped);
}

export function useShelf(): ShelvedList[] | undefined {
  const own = useSummaries(lists);
  const shipped = useAwaited(loadStarters())?.value;
  return useMemo(() => own && shipped && shelfOf(own, shipped), [own, shipped]);
}
