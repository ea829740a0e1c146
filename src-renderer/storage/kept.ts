import { useMemo } from 'react';
import { useSummaries, type Filed, type Library } from './library';

/** The summaries of all that is not in the bin, the latest changed first. */
export const latestFirst = <Summary>(summaries: ReadonlyMap<string, Filed<Summary>>): Filed<Summary>[] =>
  [...summaries.values()].filter(({ binned }) => !binned).sort((a, b) => b.updatedAt - a.updatedAt);

/** As `latestFirst`. Undefined until the summaries have been read. */
export function useKept<T extends { id: string }, Summary extends { id: string }>(
  library: Library<T, Summary>,
): Filed<Summary>[] | undefined {
  const summaries = useSummaries(library);
  return useMemo(() => summaries && latestFirst(summaries), [summaries]);
}

/** As `useKept`, outside a component. */
export async function readKept<T extends { id: string }, Summary extends { id: string }>(
  library: Library<T, Summary>,
): Promise<Filed<Summary>[]> {
  await library.load();
  return latestFirst(library.index());
}

/** The summaries of all that is in the bin. */
export function useBinned<T extends { id: string }, Summary extends { id: string }>(
  library: Library<T, Summary>,
): Filed<Summary>[] {
  const summaries = useSummaries(library);
  return useMemo(() => [...(summaries?.values() ?? [])].filter(({ binned }) => binned), [summaries]);
}
