import { useEffect, useMemo, useState } from 'react';
import { checkForEvent, isEventList, type Checked, type Conditions } from '@shared/event/check-for-event';
import type { EventTerms } from '@shared/event/event-table';
import type { Arrival } from '@shared/import/arrival';
import { parseList } from '@shared/lists/parse-list';
import { shelve, type ShelvedList } from '@shared/lists/shelf';
import { settings } from '../storage/settings';

/** One task checks for no longer than this, and gives the table no more rows than this to draw. */
const SLICE_MS = 15;
const SLICE_ROWS = 20;

/** The same object for as long as the terms and the lists stay the same. */
export function useConditions(
  { apLimit, edition, scale }: EventTerms,
  arrivals: readonly Arrival[],
  shelf: readonly ShelvedList[],
): Conditions {
  const given = JSON.stringify(
    arrivals.filter(isEventList).map(({ id, source }) => [id, 'text' in source && source.text]),
  );
  return useMemo(() => {
    const own = (JSON.parse(given) as [string, string][]).map(([id, text]) => shelve(id, text, parseList(text)));
    return { apLimit, edition, scale, prices: settings.get().prices, lists: [...own, ...shelf] };
  }, [apLimit, edition, scale, given, shelf]);
}

/** Checks a few entries at a time, so that the window stays alive. One that is `waiting` keeps its last row meanwhile. */
export function useChecked(
  armies: readonly Arrival[],
  conditions: Conditions,
  paused: boolean,
): { checked: Checked[]; waiting: number } {
  const [known, setKnown] = useState<ReadonlyMap<string, Checked>>(new Map());
  const due = armies.filter((arrival) => {
    const last = known.get(arrival.id);
    return last?.arrival !== arrival || last.conditions !== conditions;
  });
  useEffect(() => {
    if (due.length === 0 || paused) return;
    const timer = setTimeout(() => {
      const [more, end] = [new Map(known), performance.now() + SLICE_MS];
      for (const arrival of due.slice(0, SLICE_ROWS)) {
        more.set(arrival.id, checkForEvent(arrival, conditions));
        if (performance.now() > end) break;
      }
      setKnown(more);
    });
    return () => clearTimeout(timer);
  });
  return { checked: armies.flatMap(({ id }) => known.get(id) ?? []), waiting: due.length };
}
