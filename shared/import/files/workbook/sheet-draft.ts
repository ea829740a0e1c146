import { isHeader } from '../../roster/columns';
import { doubt, makeLine, troopsIn, type Draft } from '../../roster/draft';
import { holdsElements } from '../../roster/terms';
import { readingOf } from '../../source';
import { NO_VALUE, type Sheet, type SheetRow } from './sheet';

const HIDDEN =
  'the row is hidden in the workbook, so it may not be part of the army: retype it to count it, or keep it as a note';
const MERGED =
  'a figure is merged with the row above, so this row has no count of its own: write its number of elements';
const UNSAVED = 'its formulas were saved without their values: open the workbook and save it again';

const isFigure = (text = ''): boolean => /^[\d.+]+$/.test(text);

/** Words merged downward hold for each row. A figure might be for each or for all, so it stays in the first. */
function cellsOf({ cells, mergedInto }: SheetRow, rows: Sheet['rows']): string[] {
  const filled = [...cells];
  for (const [column, top] of mergedInto ?? []) {
    const above = Array.from(rows[top]?.cells ?? [], (cell = '') => cell);
    if (!isFigure(above[column]) && !isHeader(above)) filled[column] = above[column] ?? '';
  }
  return Array.from(filled, (cell = '') => cell);
}

/** A line for each of the sheet's rows, so that they keep their numbers. */
export function sheetDraft({ rows }: Sheet): Draft {
  // A line of one cell is read as text, which only a sheet of one column is.
  const padding = rows.some((row) => row && row.cells.length > 1) ? [''] : [];
  const blank = { cells: ['', ...padding] };
  return Array.from(rows, (row) => {
    const cells = row && cellsOf(row, rows);
    return cells ? { cells: cells.length > 1 ? cells : [...cells, ...padding] } : blank;
  });
}

const lacksValues = ({ cells }: SheetRow): boolean =>
  cells.filter((cell) => cell === NO_VALUE).length > 1 && !/\b(?:total|break|AP|EE|elements)\b/i.test(cells.join(' '));

/** Asks about the troops that the sheet itself leaves in doubt. */
export function withSheetQuestions(draft: Draft, { rows }: Sheet): Draft {
  if (!rows.some((row) => row && (row.hidden || row.mergedInto || lacksValues(row)))) return draft;
  const counted = new Set(readingOf(draft).lines.flatMap(({ line, parts }) => troopsIn(parts).map(() => line - 1)));
  const reasonFor = (row: SheetRow, text: string, index: number): string | false => {
    if (counted.has(index)) return row.hidden && HIDDEN;
    const underFigure = [...(row.mergedInto ?? [])].some(([column, top]) => isFigure(rows[top]?.cells[column]));
    return holdsElements(text) ? underFigure && MERGED : lacksValues(row) && UNSAVED;
  };
  return draft.map((line, index) => {
    const row = rows[index];
    const reason = row && reasonFor(row, makeLine(line), index);
    return reason ? { ...line, given: [doubt(makeLine(line), reason)] } : line;
  });
}
