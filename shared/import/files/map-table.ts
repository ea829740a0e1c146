import Papa from 'papaparse';
import { fail, ok, type Result } from '../../base/result';
import { COUNTRIES } from '../../battle/battle';
import { nameKey } from '../../campaign/campaign';
import { ROUTE_KINDS, type RouteKind } from '../../campaign/constants';
import type { MapDraft } from '../../campaign/geography/map-edit';
import { isTotal, MAX_TABLE_CHARACTERS, parseWhole } from './opening-table';
import { columnReader, repeatedColumn } from './table-headings';

const HEADINGS = {
  name: /^(?:name|(?:place|town|city)(?: name)?|places|towns|cities)$/,
  owner: /^(?:owner|realm|held by)$/,
  capital: /^capital(?: of)?$/,
  latitude: /^lat(?:itude)?$/,
  longitude: /^(?:lon|lng|long|longitude)$/,
  x: /^x$/,
  y: /^y$/,
  income: /^(?:income|crowns(?: a turn)?)$/,
  country: /^(?:country|terrain)$/,
  walls: /^walls?$/,
  road: /^(?:roads?|routes?|links?|neighbou?rs)(?: to)?$/,
  pass: /^(?:mountain )?pass(?:es)?(?: to)?$/,
  sea: /^sea(?: lanes?| routes?)?(?: to)?$/,
  from: /^from$/,
  to: /^to$/,
  kind: /^(?:kind|type|by)(?: of route)?$/,
};
type Column = keyof typeof HEADINGS;
type Cells = Partial<Record<Column, string>>;
const columnOf = columnReader(HEADINGS);

const areHeadings = (columns: readonly (Column | undefined)[]): boolean =>
  (columns.includes('from') && columns.includes('to')) || columns.includes('name');

const MOST_TITLE_LINES = 30;
const NO_HEADINGS =
  'no row of headings was found: copy the headings too, such as Place, Owner and Roads, or From and To';

export interface MapTable extends MapDraft {
  /** What was left out. */
  notes: string[];
}

/** "41.9", "41,9° N" or "3.7 W". `letters` are those for the positive side, then the negative. */
function parseDecimal(cell: string, letters = ''): number | undefined {
  const [, sign, figure, letter] = /^([+\-−–]?)(\d{1,7}(?:[.,]\d+)?(?:e[+-]0\d)?)\s*°?\s*([a-z]?)$/i.exec(cell) ?? [];
  const side = letter ? letters.indexOf(letter.toUpperCase()) : 0;
  if (figure === undefined || side < 0 || (letter && sign)) return undefined;
  return Number(figure.replace(',', '.')) * (side === 1 || (sign && sign !== '+') ? -1 : 1);
}

const FIGURES = {
  latitude: (cell: string) => parseDecimal(cell, 'NS'),
  longitude: (cell: string) => parseDecimal(cell, 'EW'),
  x: parseDecimal,
  y: parseDecimal,
  income: parseWhole,
  walls: (cell: string) => (/^(?:none|no)$/i.test(cell) ? 1 : /^[1-6]$/.test(cell) ? Number(cell) : undefined),
};

function takePlace({ places, routes }: MapTable, cells: Cells): string | undefined {
  const { name, owner, capital = 'no' } = cells;
  if (!name) return 'it names no place';
  const place: MapTable['places'][number] = {
    name,
    owner: /^(?:nobody|none|neutral|free)$/i.test(owner ?? '') ? undefined : owner,
  };
  for (const column of Object.keys(FIGURES) as (keyof typeof FIGURES)[]) {
    const cell = cells[column];
    place[column] = cell === undefined ? undefined : FIGURES[column](cell);
    if (cell && place[column] === undefined)
      return `“${cell}” under ${column} is not ${column === 'walls' ? 'a score from 1 to 6' : 'a figure that can go there'}`;
  }
  place.country = COUNTRIES.find((country) => country === cells.country?.toLowerCase());
  if (cells.country && !place.country) return `the country is open, rough or close, not “${cells.country}”`;
  const isTicked = /^(?:y|yes|x|true|1|capital|✓)$/i.test(capital);
  if (isTicked && !place.owner) return `${name} is a capital, but has no owner`;
  if (!/^(?:n|no|false|0)$/i.test(capital)) place.capitalOf = isTicked ? place.owner : capital;
  places.push(place);
  for (const kind of ROUTE_KINDS)
    for (const end of cells[kind]?.split(/[,;]/) ?? []) if (end.trim()) routes.push([name, end.trim(), kind]);
  return undefined;
}

function takeRoute({ routes }: MapTable, { from, to, kind = 'road' }: Cells): string | undefined {
  if (!from || !to) return 'a route needs both its ends';
  const known: RouteKind | undefined = ROUTE_KINDS.find((one) => HEADINGS[one].test(nameKey(kind)));
  if (!known) return `a route is a road, a pass or a sea lane, not “${kind}”`;
  routes.push([from, to, known]);
  return undefined;
}

/** Reads a table of places, a table of routes, or one under the other, each with its headings. */
export function parseMapTable(pasted: string): Result<MapTable> {
  if (pasted.length > MAX_TABLE_CHARACTERS) return fail(`the text is over ${MAX_TABLE_CHARACTERS} characters`);
  const text = pasted.replace(/\r\n?/g, '\n');
  const lines = text.split('\n', MOST_TITLE_LINES).map((line) => line.slice(0, 500));
  const headed = (line: string): boolean => areHeadings(line.split(/[\t|;,]/).map(columnOf));
  // A title may be the one word "Places".
  const isTitle = (at: number): boolean => headed(lines.slice(at + 1).find((line) => /\w/.test(line)) ?? '');
  const start = lines.findIndex((line, at) => headed(line) && (/\w.*[\t|;,].*\w/.test(line) || !isTitle(at)));
  if (start < 0) return fail(NO_HEADINGS);
  const delimiter = ['\t', '|', ';', ','].find((sign) => lines[start]?.includes(sign)) ?? '\t';
  const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter });
  if (errors[0]) return fail(`line ${(errors[0].row ?? 0) + 1}: a quotation mark is not closed`);
  const table: MapTable = { places: [], routes: [], notes: [] };
  let columns: (Column | undefined)[] | undefined;
  let afterGap = true;
  for (const [index, raw] of rows.entries()) {
    const row = raw.map((cell) =>
      cell
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/^(?::?[-–—]+:?|```\w*)$/, ''),
    );
    const named = row.map(columnOf);
    // Further down, a lone "Town" could be a place of that name.
    const startsTable = areHeadings(named) && (afterGap || named.filter(Boolean).length > 1);
    afterGap = !row.some(Boolean);
    if (afterGap) continue;
    if (index < start) {
      table.notes.push(`Line ${index + 1} is left out, as it is above the headings.`);
      continue;
    }
    if (startsTable || index === start) {
      const twice = repeatedColumn(named);
      if (twice >= 0) return fail(`line ${index + 1}: two columns mean the same as “${row[twice]}”`);
      const forRoutes = named.includes('from');
      columns = named.map((column) =>
        forRoutes === ['from', 'to', 'kind'].includes(column ?? '') ? column : undefined,
      );
      table.notes.push(
        ...row.flatMap((heading, at) => (heading && !columns?.[at] ? [`The column “${heading}” is not used.`] : [])),
      );
      continue;
    }
    if (!columns) return fail(NO_HEADINGS);
    if (row.slice(columns.length).some(Boolean))
      return fail(`line ${index + 1} has more cells than there are headings`);
    const cells: Cells = Object.fromEntries(
      columns.flatMap((column, at) => (column && row[at] ? [[column, row[at]]] : [])),
    );
    if (isTotal(row.find(Boolean) ?? '')) {
      table.notes.push(`Line ${index + 1} is left out, as it is a total.`);
      continue;
    }
    const fault = (columns.includes('from') ? takeRoute : takePlace)(table, cells);
    if (fault) return fail(`line ${index + 1}: ${fault}`);
  }
  return table.places.length + table.routes.length > 0 ? ok(table) : fail('there is nothing under the headings');
}
