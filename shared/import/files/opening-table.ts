import Papa from 'papaparse';
import type { CarriedList } from '../../army/army';
import { nameKey } from '../../campaign/campaign';
import type { OpeningRow } from '../../campaign/event-schema';
import type { Game } from '../../lists/read/parse-list';
import { fail, ok, type Result } from '../../base/result';
import { columnReader, repeatedColumn } from './table-headings';

export const MAX_TABLE_CHARACTERS = 500_000;

const HEADINGS = {
  realm: /^(?:realm|kingdom|nation|country|faction)s?(?: name)?$/,
  player: /^(?:player(?: name)?|name)$/,
  charisma: /^charisma$/,
  crowns: /^(?:opening )?(?:crowns|treasury|balance|money)(?: crowns)?$/,
  list: /^(?:army )?list$/,
  army: /^army(?: name)?$/,
  points: /^(?:army )?(?:points|pts|strength)(?: points)?$/,
  place: /^(?:place|location|position|at)$/,
};
type Column = keyof typeof HEADINGS;
const columnOf = columnReader(HEADINGS);

/** Every figure here is whole, so a separator before three digits can only mark thousands. */
export function parseWhole(cell: string): number | undefined {
  const plain = cell
    .replace(/^'|\s*(?:crowns?|points?|pts)$/gi, '')
    .replace(/^\((.*)\)$/, '-$1')
    .replace('−', '-');
  const [, sign, digits] = /^([+-]?)(\d{1,3}(?:[,.'’\s]\d{3})+|\d{1,9})(?:[.,]00?)?$/.exec(plain) ?? [];
  return digits === undefined ? undefined : Number(`${sign}${digits.replace(/\D/g, '')}`) || 0;
}

export const isTotal = (cell: string): boolean => /^(?:grand )?(?:totals?|sum)$/.test(nameKey(cell));

function headedRows(text: string): { rows: string[][]; start: number; broken?: number } | undefined {
  for (const delimiter of ['\t', ';', ',', '|']) {
    const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter });
    const start = rows.findIndex((row) => {
      const columns = row.map(columnOf).filter(Boolean);
      return columns.length > 1 && (columns.includes('realm') || columns.includes('player'));
    });
    if (start >= 0) return { rows, start, broken: errors[0]?.row };
  }
  // A column of realms, with nothing beside it.
  const rows = text.split('\n').map((line) => line.split(/[\t;,|]/));
  const start = rows.findIndex(([line = '']) => line.trim());
  return columnOf(rows[start]?.join(' ') ?? '') === 'realm' ? { rows, start } : undefined;
}

export interface OpeningTable {
  rows: OpeningRow[];
  /** What was left out. */
  notes: string[];
}

/** Reads cells pasted from a spreadsheet. `listNamed` finds a list in the library; any other text is taken as a DBA list. */
export function parseOpeningTable(
  text: string,
  game: Game,
  listNamed: (name: string) => CarriedList | undefined,
): Result<OpeningTable> {
  if (text.length > MAX_TABLE_CHARACTERS) return fail(`the text is over ${MAX_TABLE_CHARACTERS} characters`);
  const table = headedRows(text.replace(/\r\n?/g, '\n'));
  if (!table)
    return fail('no row of headings was found: copy the headings too, such as Realm, Crowns, Army and Points');
  if (table.broken !== undefined) return fail(`line ${table.broken + 1}: a quotation mark is not closed`);
  const headings = table.rows[table.start] ?? [];
  const columns = headings.map(columnOf);
  const twice = repeatedColumn(columns);
  if (twice >= 0) return fail(`two columns could be the ${columns[twice]}: remove “${headings[twice]}” or the other`);
  const notes = headings.flatMap((heading, index) =>
    heading.trim() && !columns[index] ? [`The column “${heading.trim()}” is not used.`] : [],
  );
  const rows: OpeningRow[] = [];
  for (const [index, cells] of table.rows.entries()) {
    const line = index + 1;
    const cell = (column: Column): string | undefined =>
      cells[columns.indexOf(column)]
        ?.replace(/\s+/g, ' ')
        .trim()
        .replace(/^[-–—]$/, '') || undefined;
    const filled = columns.filter((column) => column && cell(column));
    if (index <= table.start || filled.length === 0 || cells.join() === headings.join()) continue;
    if (cells.slice(headings.length).some((extra) => extra.trim()))
      return fail(`line ${line} has more cells than there are headings`);
    // A realm's name is often left blank on its later armies' rows.
    const realm = cell('realm') ?? (columns.includes('realm') ? undefined : cell('player')) ?? rows.at(-1)?.realm;
    if (realm === undefined) return fail(`line ${line} names no realm`);
    if (isTotal(cells.find((one) => one.trim()) ?? '') || (cells.length === 1 && headings.length > 1)) {
      notes.push(`Line ${line} is left out, as it is a total or a remark.`);
      continue;
    }
    const row: OpeningRow = { line, realm, player: cell('player'), place: cell('place'), army: cell('army') };
    for (const column of ['charisma', 'crowns', 'points'] as const) {
      const figure = cell(column);
      row[column] = figure === undefined ? undefined : parseWhole(figure);
      if (figure !== undefined && row[column] === undefined)
        return fail(`line ${line}: “${figure}” under ${column} is not a whole number`);
    }
    if (row.points) row.army ??= `Army ${rows.filter((other) => other.realm === realm && other.army).length + 1}`;
    const list = cell('list');
    if (list)
      row.list = listNamed(list) ?? (game === 'DBA' && /\d\s*[x×]/i.test(list) ? { id: null, text: list } : undefined);
    if (list && !row.list) return fail(`line ${line}: the library has no ${game} list called “${list}”`);
    // A realm joins on its first row, but its details may be on any.
    const first = rows.find((other) => nameKey(other.realm) === nameKey(realm)) ?? row;
    first.player ??= row.player;
    first.charisma ??= row.charisma;
    first.list ??= row.list;
    rows.push(row);
  }
  return rows.length > 0 ? ok({ rows, notes }) : fail('there is nothing under the headings');
}
