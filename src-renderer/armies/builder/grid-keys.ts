import { useRef, type KeyboardEvent, type MouseEvent } from 'react';
import type { DbmArmy } from '@shared/army/army';
import { countOf, handOver, setCount, type RowSource } from '@shared/army/edit';
import { clamp } from '@shared/base/numbers';
import { toggleLock } from '@shared/solver/locks';
import type { Edit } from '../../storage/editable';

const PAGE_ROWS = 10;
/** Digits typed closer together than this make one number. */
const TYPING_MS = 1200;

/** Tells one typed number from the next, so that its digits are undone together. */
let numbersTyped = 0;

const cellOf = (target: EventTarget): HTMLElement | null => (target as Element).closest('[data-command]');
const commandOf = (cell: HTMLElement): number => Number(cell.dataset.command);

/** The − and + at a cell's ends are drawn by CSS, which saves two elements in every cell. */
function stepAt(cell: HTMLElement, x: number): number {
  const { left, right } = cell.getBoundingClientRect();
  const reach = parseFloat(getComputedStyle(cell, '::before').width);
  return x < left + reach ? -1 : x > right - reach ? 1 : 0;
}

export function findCell(grid: Element | null, place: string, command?: number): HTMLElement | undefined {
  const rows = [...(grid?.querySelectorAll<HTMLElement>('[data-row]') ?? [])];
  const row = rows.find(({ dataset }) => dataset.row === place) ?? rows.find(({ dataset }) => dataset.line === place);
  const cells = [...(row?.querySelectorAll<HTMLElement>('[data-command], button') ?? [])];
  return cells.find((cell) => commandOf(cell) === (command ?? Number(row?.dataset.home ?? 0))) ?? cells.at(0);
}

function neighbour(cell: HTMLElement, key: string, toEnd: boolean): HTMLElement | undefined {
  const across = [...(cell.parentElement?.querySelectorAll<HTMLElement>('[data-command]') ?? [])];
  const down = [...(cell.closest('table')?.querySelectorAll<HTMLElement>(`[data-command="${commandOf(cell)}"]`) ?? [])];
  const step = (cells: HTMLElement[], by: number): HTMLElement | undefined =>
    cells[clamp(cells.indexOf(cell) + by, 0, cells.length - 1)];
  const moves: Record<string, [HTMLElement[], number]> = {
    ArrowLeft: [across, -1],
    ArrowRight: [across, 1],
    ArrowUp: [down, -1],
    ArrowDown: [down, 1],
    Enter: [down, 1],
    PageUp: [down, -PAGE_ROWS],
    PageDown: [down, PAGE_ROWS],
    Home: [toEnd ? down : across, -Infinity],
    End: [toEnd ? down : across, Infinity],
  };
  const move = moves[key];
  return move && step(...move);
}

interface Handlers {
  onKeyDown: (event: KeyboardEvent) => void;
  onClick: (event: MouseEvent) => void;
  onBlur: () => void;
}

/** Arrows move, digits and + and - edit, L locks, and Shift with a side arrow hands one element to the next command. */
export function useGridKeys(sourceOf: (id: string) => RowSource | undefined, edit: Edit<DbmArmy>): Handlers {
  const typing = useRef({ digits: '', at: 0 });

  const sourceAt = (cell: HTMLElement): RowSource | undefined => sourceOf(cell.parentElement?.dataset.row ?? '');
  const change = (cell: HTMLElement, count: (now: number) => number, merge?: string): void => {
    const source = sourceAt(cell);
    if (!source) return;
    const command = commandOf(cell);
    const changed = (army: DbmArmy): DbmArmy => {
      const now = countOf(army, source.id, command);
      const wanted = Math.max(0, count(now));
      return wanted === now ? army : setCount(army, source, command, wanted);
    };
    edit(`changing ${source.name}`, changed, merge && `${source.id}/${command}/${merge}`);
  };
  const pass = (from: HTMLElement, to: HTMLElement): void => {
    const source = sourceAt(from);
    if (source) edit(`moving ${source.name}`, (army) => handOver(army, source, commandOf(from), commandOf(to), 1));
  };
  const lock = (cell: HTMLElement): void => {
    const source = sourceAt(cell);
    if (source) edit(`the lock on ${source.name}`, (army) => toggleLock(army, source.id));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, altKey, timeStamp } = event;
    const cell = cellOf(event.target);
    const modified = event.ctrlKey || event.metaKey;
    // Some keyboards need Shift for each digit.
    if (!cell || altKey || key === 'Shift') return;
    const typed = timeStamp - typing.current.at < TYPING_MS ? typing.current : { digits: '', at: timeStamp };
    typing.current = { digits: '', at: 0 };
    const next = neighbour(cell, key, modified);

    if (next && shiftKey && (key === 'ArrowLeft' || key === 'ArrowRight')) pass(cell, next);
    else if (next) next.focus();
    else if (modified) return;
    else if (/^\d$/.test(key)) {
      const digits = (typed.digits.length < 3 ? typed.digits : '') + key;
      if (digits.length === 1) numbersTyped++;
      typing.current = { digits, at: timeStamp };
      change(cell, () => Number(digits), `number ${numbersTyped}`);
    } else if (key === '+' || key === '=') change(cell, (now) => now + 1);
    else if (key === '-' || key === '_') change(cell, (now) => now - 1);
    else if (key === 'Backspace' || key === 'Delete') change(cell, () => 0);
    else if (key.toLowerCase() === 'l') lock(cell);
    else return;
    event.preventDefault();
  };

  const onClick = ({ target, clientX }: MouseEvent): void => {
    const cell = cellOf(target);
    const step = cell && stepAt(cell, clientX);
    if (step) change(cell, (now) => now + step);
    const padlock = (target as Element).closest('[data-lock]')?.parentElement;
    if (padlock) lock(padlock);
  };
  return { onKeyDown, onClick, onBlur: () => void (typing.current = { digits: '', at: 0 }) };
}
