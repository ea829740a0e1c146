import { sum, unique } from '../base/arrays';
import { clamp } from '../base/numbers';
import type { Offer } from '../lists/resolve/resolve-list';
import { MAX_COMMANDS, MAX_COUNT, noCounts, type ArmyRow, type DbmArmy } from './army';
import { countIn, kindOf } from './roster';

export type RowSource = Omit<ArmyRow, 'counts' | 'unassigned'>;

export const rowFor = ({ option, line }: Offer): RowSource => ({
  ...kindOf(option),
  id: option.id,
  name: option.name,
  line: line.id,
});

export const countsOf = (army: DbmArmy, id: string): number[] =>
  army.rows.find((row) => row.id === id)?.counts ?? noCounts();

const unassignedOf = (army: DbmArmy, id: string): number => army.rows.find((row) => row.id === id)?.unassigned ?? 0;

/** An emptied row of a list is dropped. A freehand row stays, since the player made it. */
export function setCounts(
  army: DbmArmy,
  source: RowSource,
  wanted: readonly number[],
  unassigned = unassignedOf(army, source.id),
): DbmArmy {
  const counts = noCounts().map((_, command) => clamp(wanted[command] ?? 0, 0, MAX_COUNT));
  const row: ArmyRow = { ...kindOf(source), id: source.id, name: source.name, line: source.line, counts };
  if (unassigned > 0) row.unassigned = Math.min(MAX_COUNT, unassigned);
  else if (row.line !== undefined && counts.every((count) => count === 0)) return removeRow(army, row.id);
  const known = army.rows.some(({ id }) => id === row.id);
  return { ...army, rows: known ? army.rows.map((other) => (other.id === row.id ? row : other)) : [...army.rows, row] };
}

/** At condensed scale there is one command, so its count is the whole row's. */
export const countOf = (army: DbmArmy, id: string, command: number): number =>
  army.scale === 'condensed'
    ? sum(countsOf(army, id), (count) => count) + unassignedOf(army, id)
    : (countsOf(army, id)[command] ?? 0);

export const setCount = (army: DbmArmy, source: RowSource, command: number, count: number): DbmArmy =>
  army.scale === 'condensed'
    ? setCounts(army, source, [count], 0)
    : setCounts(army, source, countsOf(army, source.id).with(command, count));

export function addTo(army: DbmArmy, source: RowSource, command: number, more: number): DbmArmy {
  const counts = countsOf(army, source.id);
  return setCounts(army, source, counts.with(command, countIn({ counts }, command) + more));
}

/** Moves some of a row from one command to another: as many as there are, if that is fewer. */
export function handOver(army: DbmArmy, source: RowSource, from: number, to: number, count: number): DbmArmy {
  const moved = Math.min(count, countsOf(army, source.id)[from] ?? 0);
  return moved === 0 || from === to ? army : addTo(addTo(army, source, to, moved), source, from, -moved);
}

/** Takes elements that are in no command, then one at a time from whichever command has most of them. */
export function takeAway(army: DbmArmy, source: RowSource, fewer: number): DbmArmy {
  const counts = [...countsOf(army, source.id)];
  const taken = sum(counts, (count) => count);
  const unassigned = unassignedOf(army, source.id);
  for (let left = Math.min(fewer - unassigned, taken); left > 0; left--) {
    const most = Math.max(...counts);
    counts[counts.lastIndexOf(most)] = most - 1;
  }
  return setCounts(army, source, counts, unassigned - fewer);
}

/** Turns all of one row into another, command by command. */
export function convert(army: DbmArmy, from: string, into: RowSource): DbmArmy {
  const moved = { counts: countsOf(army, from) };
  return setCounts(
    removeRow(army, from),
    into,
    countsOf(army, into.id).map((count, command) => count + countIn(moved, command)),
    unassignedOf(army, from) + unassignedOf(army, into.id),
  );
}

/** A row's count in each command, and last in none. */
export const heldIn = ({ counts, unassigned = 0 }: ArmyRow): number[] => [...counts, unassigned];

/**
 * Turns some of a row, at one of the places of `heldIn`, into another row, or into nothing. Its standard, faith and
 * lock go with it.
 */
export function transfer(
  army: DbmArmy,
  from: RowSource,
  into: RowSource | undefined,
  place: number,
  count: number,
): DbmArmy {
  const add = (current: DbmArmy, source: RowSource, more: number): DbmArmy => {
    const held = [...countsOf(current, source.id), unassignedOf(current, source.id)];
    const after = held.with(place, (held[place] ?? 0) + more);
    return after.some(Boolean) ? setCounts(current, source, after, after[MAX_COMMANDS]) : removeRow(current, source.id);
  };
  const left = add(army, from, -count);
  if (!into) return left;
  const { standards, faiths, locked } = army;
  const faith = faiths[from.id];
  return {
    ...add(left, into, count),
    standards: standards.map((standard) =>
      standard.row === from.id && standard.command === place ? { ...standard, row: into.id } : standard,
    ),
    ...(faith !== undefined && { faiths: { ...faiths, [into.id]: faith } }),
    ...(locked?.includes(from.id) && {
      locked: unique([...locked, into.id]).filter((id) => id !== from.id || left.rows.some((row) => row.id === id)),
    }),
  };
}

export const removeRow = (army: DbmArmy, id: string): DbmArmy => ({
  ...army,
  rows: army.rows.filter((row) => row.id !== id),
});
