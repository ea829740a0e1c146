import { LINE_TOO_LONG, MAX_LINE_CHARACTERS } from '../../base/text';
import { doubt, makeLine, type Draft, type DraftLine, type Part, type ReadLine } from './draft';
import { parseFields } from './facts';
import { takeHeading } from './headings';
import { plainCell, withoutBullet } from './markup';
import { looksLikeTroops, noClass } from './pieces';
import { cellsOf, holdsCount, readTotalsRow, readTroopsRow } from './read-row';
import { readText } from './read-text';
import { settleTroops } from './settle-troops';
import { cellsUnder, tableAt, type PlainLine, type Table } from './tables';
import { holdsClass, holdsElements, isFigure, isRole, isSign, isWord, termsOf } from './terms';
import { measuresNamed, parseTotals } from './totals';
import { runsOn } from './unwrap';
import type { Found } from './written-troops';

type Line = PlainLine & { settled?: Part[] };

const single = (text: string): string => text.replace(/“[^“”]*”| {2,}/g, (run) => run.trim() || ' ').trim();

function plainLine(cells: string[], spaced?: string): Line {
  const text = withoutBullet(cells.filter(Boolean).join(' '));
  return { cells, spaced, text, terms: termsOf(text) };
}

function lineOf(source: DraftLine): Line {
  const written = source.cells.join(' ').trim();
  const settle = (...settled: Part[]): Line => ({ cells: [], text: '', terms: [], settled });
  if (source.given) return settle(...structuredClone(source.given));
  if (source.aside) return settle({ kind: 'note', text: makeLine(source) });
  if (written.length > MAX_LINE_CHARACTERS) return settle(doubt(written.slice(0, 60), LINE_TOO_LONG));
  if (/^[\s>,;"]*$/.test(written)) return settle({ kind: 'blank' });
  const plain = source.cells.map(plainCell);
  const line = plainLine(plain.map(single), plain.length === 1 ? plain[0] : undefined);
  return line.terms.every(isSign) || /^(?:sep=.?|```\w*)$/.test(written)
    ? settle({ kind: 'layout', what: 'a rule' })
    : line;
}

/** Beside "Command 1" may stand its name. Words further off, or beside "Total", are notes. */
function notesBeside({ cells, terms }: Line): string[] {
  const at = cells.findIndex(Boolean);
  if (cells.length < 2 || holdsClass(terms)) return [];
  const first = termsOf(cells[at] ?? '');
  const from = takeHeading(first) ? at + 2 : first.some(isWord) && measuresNamed(first) ? at + 1 : cells.length;
  return cells
    .slice(from)
    .filter((cell) => termsOf(cell).some(isWord) && !measuresNamed(termsOf(cell)) && !parseTotals(termsOf(cell)));
}

const holdsGeneral = (text: string): boolean => termsOf(text).some(isRole) && holdsElements(text);

function readLine(line: Line, table: Table | undefined, opening: boolean): Found[] {
  const texts = table ? cellsUnder(table, line) : [];
  if (!texts) return [doubt(line.text, 'a figure stands between two columns: move it under its command’s heading')];
  const cells = table && texts.length > 1 ? cellsOf(table.columns, texts) : [];
  const filled = line.cells.filter(Boolean);
  const fields = parseFields(filled.length === 1 ? [line.text] : filled);
  // Troops may have a name that is also a field's label.
  if (fields && !(filled.length > 2 && holdsClass(line.terms) && holdsCount(cells))) return fields;
  const notes = notesBeside(line);
  if (notes.length > 0)
    return [
      ...readLine(plainLine(line.cells.map((cell) => (notes.includes(cell) ? '' : cell))), table, opening),
      ...notes.map((text): Part => (looksLikeTroops(termsOf(text)) ? noClass(termsOf(text)) : { kind: 'note', text })),
    ];
  const lone = texts.filter(Boolean).length < 2 && line.terms.some(isFigure);
  const read = (reader: typeof readTroopsRow): Found[] | undefined =>
    table && !lone ? reader(table.columns, cells, line.text) : undefined;
  const row = read(readTroopsRow) ?? read(readTotalsRow);
  if (row) return row;
  const columns = line.spaced?.trim().split(/ {3,}/) ?? filled;
  if (columns.length > 1 && columns.every(holdsGeneral))
    return [doubt(line.text, 'its commands stand side by side: write them one below another')];
  const parts = readText(line.terms, opening);
  const understood = parts.some(({ kind }) => kind === 'totals' || kind === 'written' || kind === 'doubt');
  return !understood && holdsCount(cells) ? [noClass(line.terms)] : parts;
}

/** A line with those that it wrapped onto, and the index of the last of them. */
function unwrapped(lines: readonly Line[], first: number): [Line, last: number] {
  let [line, last] = [lines[first] as Line, first];
  const ledBelow = (): boolean => {
    const end = lines.findIndex(({ terms }, index) => index > last && !holdsClass(terms));
    return lines.slice(last + 1, end < 0 ? undefined : end).some(({ terms }) => terms.some(isRole));
  };
  for (let next = lines[last + 1]; line.spaced !== undefined && next?.spaced !== undefined; next = lines[++last + 1]) {
    if (line.text.length + next.text.length >= MAX_LINE_CHARACTERS || !runsOn(line.terms, next.terms, ledBelow)) break;
    line = plainLine([`${line.text} ${next.text}`], '');
  }
  return [line, last];
}

const begins = (part: Found): boolean =>
  part.kind === 'written' || part.kind === 'troops' || (part.kind === 'heading' && part.sort === 'command');

/** Says what each line of a roster is. Every line is accounted for, and none makes it fail. */
export function readLines(draft: Draft): ReadLine[] {
  const lines = draft.map(lineOf);
  const read: (Omit<ReadLine, 'parts'> & { found: Found[] })[] = [];
  let table: Table | undefined;
  let opening = true;
  for (let first = 0; first < lines.length;) {
    const own = lines[first] as Line;
    const header = own.settled ? undefined : tableAt(lines, first);
    const [line, last] = header ? [own, header.last] : unwrapped(lines, first);
    if (header) table = header.table;
    const found: Found[] = own.settled ?? header?.parts ?? readLine(line, last > first ? undefined : table, opening);
    opening &&= !found.some(begins);
    const text = draft
      .slice(first, last + 1)
      .map(makeLine)
      .join(' ');
    for (const part of found) if (part.kind === 'written') part.answers = draft[first]?.answers?.[part.piece];
    if (found.length > 0) read.push({ line: first + 1, last: last + 1, text, found });
    first = last + 1;
  }
  const parts = settleTroops(read.map(({ found }) => found));
  return read.map(({ line, last, text }, index) => ({ line, last, text, parts: parts[index] ?? [] }));
}
