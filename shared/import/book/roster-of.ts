import { fail, ok, type Result } from '../../base/result';
import { withLikeliest } from '../../lists/read/doubts';
import { readText } from '../files/read-text';
import { NO_TROOPS } from '../files/roster-source';
import { doubt, type Draft } from '../roster/draft';
import { holdsElements } from '../roster/terms';
import { readingOf, type Source } from '../source';
import { layOut } from './layout/page-rows';
import { withWrapped, type Cell, type Row } from './layout/rows';
import { CLASS } from './layout/signs';
import { median } from './page';
import { ownSheetText } from './own-sheet';
import type { Contents } from './read-files';

const overlap = (a: Cell, b: Cell): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);
const HEADING =
  /^(?:troops?|name|description|class|type|no\.?|number|qty|AP|cost|total|EE|element|player|region|climate|date)\b(?!:)/i;
const isHeadings = ({ cells }: Row): boolean =>
  cells.filter(({ text }) => HEADING.test(text)).length > 1 &&
  !cells.some(({ text }) => CLASS.test(text) || /^[\d.]+$/.test(text));

/** With an empty cell under each heading that has nothing, so that figures keep their columns. */
function underHeadings(cells: readonly Cell[], headings: readonly Cell[]): string[] {
  const texts = headings.map(() => '');
  for (const cell of cells) {
    const overlaps = headings.map((heading) => overlap(heading, cell));
    const first = overlaps.findIndex((length) => length > 0);
    const at = first >= 0 ? first : overlaps.indexOf(Math.max(...overlaps));
    // Two cells under one heading: this row is not of that table.
    if (texts[at]) return cells.map(({ text }) => text);
    texts[at] = cell.text;
  }
  return texts;
}

/** A table's cell may wrap, and the rest of its row then stands alone above it. */
function unwrapped(rows: readonly Row[]): Row[] {
  const whole: Row[] = [];
  const tablePitch = median(
    rows.flatMap(({ cells, drop }) =>
      cells.length > 2 && drop && cells.some(({ text }) => /^\d+$/.test(text)) ? drop : [],
    ),
  );
  for (const row of rows) {
    const above = whole.at(-1);
    // The lines of one cell are closer than the rows of its table.
    const closer = (row.drop ?? Infinity) < tablePitch * 0.9 && !row.cells.some(({ text }) => /^[\d.+]+$/.test(text));
    const wraps =
      above &&
      above.cells.length > 2 &&
      row.cells.length < above.cells.length - 1 &&
      (row.drop ?? Infinity) < 1.5 &&
      !isHeadings(row) &&
      (isHeadings(above)
        ? above.cells.some(({ text }) => /^class|^type/i.test(text)) &&
          !row.cells.some(({ text }) => CLASS.test(text)) &&
          (row.cells[0]?.left ?? 0) > (above.cells[0]?.right ?? 0)
        : closer || row.cells.every(({ text }) => /^[\p{Ll}(]/u.test(text) && !CLASS.test(text)));
    if (wraps) whole[whole.length - 1] = { ...above, cells: withWrapped(above.cells, row.cells, row.size) };
    else whole.push(row);
  }
  return whole;
}

function rosterText(rows: readonly Row[]): string {
  let headings: readonly Cell[] = [];
  const usual = median(rows.flatMap(({ drop }) => drop ?? []));
  const whole = unwrapped(rows);
  const table = whole.map((row) => {
    if (isHeadings(row)) {
      headings = row.cells;
      return headings.map(({ text }) => text);
    }
    const placed =
      headings.length > 0 && (row.cells.length > 1 || (row.cells[0]?.left ?? 0) > (headings[0]?.right ?? 0));
    return placed ? underHeadings(row.cells, headings) : row.cells.map(({ text }) => text);
  });
  const gapAbove = (at: number): string => ((whole[at]?.drop ?? 0) > usual * 1.6 ? '\n' : '');
  return ownSheetText(table) ?? table.map((cells, at) => gapAbove(at) + cells.join('\t')).join('\n');
}

const HARD_TO_READ = 'this line was hard to read: check it against the page, and retype it';

const withDoubts = (draft: Draft, lines: readonly string[]): Draft =>
  draft.map((line, at) => {
    const sure = withLikeliest(lines[at] ?? '');
    return sure !== (lines[at] ?? '') && holdsElements(sure)
      ? { ...line, given: [doubt(sure.replace(/\s+/g, ' '), HARD_TO_READ)] }
      : line;
  });

/** A file read as an army, by the same reader as a paste. */
export async function rosterOf({ flow, pages }: Contents, title: string): Promise<Result<Source[]>> {
  const text =
    flow?.text ??
    rosterText(
      layOut(
        pages.filter((page) => page !== undefined),
        'roster',
      ).flatMap(({ rows }) => rows),
    );
  const read = await readText(title, flow ? text : withLikeliest(text).replace(/ {2,}/g, ' '));
  if (!read.ok) return read;
  const armies = read.value.flatMap((source): Source[] => {
    if (source.kind !== 'roster') return source.kind === 'list' ? [] : [source];
    return readingOf(source.draft).rows.length > 1
      ? [{ kind: 'roster', title, draft: withDoubts(source.draft, text.split('\n')) }]
      : [];
  });
  return armies.length > 0 ? ok(armies) : fail(NO_TROOPS);
}
