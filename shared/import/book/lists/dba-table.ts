import { makeYear, parseYear, type Year } from '../../../base/year';
import { makeDoubt } from '../../../lists/read/doubts';
import { DBA_CODES } from '../../../lists/model/dba-list';
import { DBA_GROUP, elementsIn, FEWEST_ELEMENTS } from '../layout/signs';

const HEADINGS = {
  book: /^(?:book|bk|volume)\.?$/i,
  number: /^(?:#|no|nr|num(?:ber)?|id|ref|code|(?:list|army) (?:no|number|id|#))\.?$/i,
  from: /^(?:from|start|begins?|first year|start (?:year|date))$/i,
  to: /^(?:to|end|until|last year|end (?:year|date))$/i,
  dates: /^(?:dates?|period|years?)$/i,
  name: /^(?:name|army|army name|nation|title|list name)$/i,
  terrain: /terrain|topography/i,
  aggression: /^ag(?:g|gr|gression)?\b/i,
  general: /^gen(?:eral)?\.?$/i,
  troops: /^(?:troops?|elements?|composition|units?|army list)(?: ?\d+)?$/i,
  labelled: /^(?:enemies|allies|regions?|notes?)$/i,
};
type Column = keyof typeof HEADINGS | 'code' | 'other';

const CODE = new RegExp(String.raw`^(?:\d(?:/\d)?)?(?:${Object.keys(DBA_CODES).join('|')})\b`);
const NUMBER = /^(?:(?:[IV]{1,3}|\d) ?[/-] ?)?\d{1,3}[a-z]?\.?$/;
const DATES = /^(?:c\. ?)?(?:AD )?\d{1,4} ?(?:BC|AD)? ?(?:[-–—]|to) ?(?:AD )?\d{1,4} ?(?:BC|AD)?$/;
const TERRAIN = /^(?:arable|forest|hilly|steppe|dry|tropical|littoral)$/i;

const headed = (heading: string): Column | undefined =>
  (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column as keyof typeof HEADINGS].test(heading)) ??
  (CODE.test(heading) ? 'code' : undefined);

/** A cell that says what it is needs no heading, and outranks one that it may not stand under. */
function columnOf(cell: string, heading: string, at: number, named: boolean): Column {
  if (DBA_GROUP.test(cell)) return headed(heading) === 'general' ? 'general' : 'troops';
  if (TERRAIN.test(cell)) return 'terrain';
  if (named && DATES.test(cell)) return 'dates';
  // In a PDF an empty cell leaves no trace, and those after it slip a column.
  const slipped = /^(?:number|aggression)$/.test(headed(heading) ?? '')
    ? !/^\S{1,8}$/.test(cell)
    : headed(heading) === 'terrain' && /^\d$/.test(cell);
  if (slipped) return columnOf(cell, '', at, named);
  const column = headed(heading);
  if (column) return column === 'troops' && !CODE.test(cell) && !/^\d/.test(cell) && !named ? 'name' : column;
  if (at < 2 && !named && NUMBER.test(cell)) return 'number';
  if (!named && /\p{L}/u.test(cell)) return 'name';
  return heading ? 'other' : /^[0-4]$/.test(cell) ? 'aggression' : CODE.test(cell) ? 'troops' : 'other';
}

/** A spreadsheet writes 300 BC as "-300", "(300)" or "300-". */
const yearIn = (cell = ''): Year | undefined => parseYear(cell.replace(/^[(−–](\d+)\)?$|^(\d+)-$/, '-$1$2'));

function datesOf(from?: string, to?: string): string | undefined {
  const [first, last] = [yearIn(from), yearIn(to)];
  if (first && last) return `${makeYear(first)} - ${makeYear(last)}`;
  return (from ?? to) && makeDoubt([`${from ?? ''} - ${to ?? ''}`.trim()]);
}

function listOf(cells: readonly string[], headings: readonly string[]): string | undefined {
  const said: Partial<Record<Column, string>> = {};
  const [troops, others]: [string[], string[]] = [[], []];
  cells.forEach((cell, at) => {
    const heading = headings[at] ?? '';
    const column = cell ? columnOf(cell, heading, at, said.name !== undefined) : undefined;
    const counted = DBA_GROUP.test(cell) || !CODE.test(cell) ? cell : `1x${cell}`;
    if (column === 'troops') troops.push(counted);
    else if (column === 'general') troops.unshift(/\bgen/i.test(cell) ? counted : `${counted} (Gen)`);
    else if (column === 'code') troops.push(...(cell === '0' || cell === '-' ? [] : [`${cell}x${heading}`]));
    else if (column === 'labelled') others.push(`${heading}: ${cell}`);
    else if (column === 'other') others.push(`About: ${heading ? `${heading}: ` : ''}${cell}`);
    else if (column) said[column] = cell;
  });
  const { book, number, name, from, to, dates, terrain, aggression } = said;
  if (!name || troops.length === 0) return undefined;
  const numbered = number?.replace(/ ?[/-] ?/, '/').replace(/\.$/, '');
  const cited = numbered && (numbered.includes('/') ? numbered : book ? `${book}/${numbered}` : `${numbered}.`);
  const era = dates && !/[A-Z]/i.test(dates.replace('to', '')) ? `${dates} AD` : (dates ?? datesOf(from, to));
  const homeland = [terrain && `Terrain: ${terrain}.`, aggression && `Aggression: ${aggression}.`]
    .filter(Boolean)
    .join(' ');
  const lines = [
    [cited, name, era].filter(Boolean).join(' '),
    troops.join(', ').replace(/,\s*,/g, ','),
    homeland,
    ...others,
  ];
  return lines.flatMap((line) => (line ? `${line}\n` : [])).join('');
}

/** For each row of a table that has an army a row, its list. It gives nothing for a table of any other kind. */
export function dbaTable(rows: readonly (readonly string[])[]): (string | undefined)[] {
  let headings: readonly string[] = [];
  const lists = rows.map((written) => {
    const cells = written.map((cell) =>
      cell
        .normalize('NFKC')
        .replace(/^(\W?\d+)[.,]0+$/, '$1')
        .replace(/\s*\n\s*/g, ', ')
        .replace(/\bor, /g, 'or ')
        .trim(),
    );
    const known = cells.flatMap((cell) => headed(cell) ?? []);
    const heads =
      known.length > 1 &&
      known.some((column) => column !== 'code') &&
      !cells.some((cell) => DBA_GROUP.test(cell) || NUMBER.test(cell));
    if (heads) headings = cells;
    return heads || cells.length < 2 ? undefined : listOf(cells, headings);
  });
  const isArmy = (list = ''): boolean => elementsIn(list) >= FEWEST_ELEMENTS && !/\b(?:Reg|Irr)\b/.test(list);
  const armies = lists.filter(isArmy).length;
  const withTroops = rows.filter((cells, at) => lists[at] ?? cells.some((cell) => DBA_GROUP.test(cell))).length;
  return armies > 0 && armies >= withTroops * 0.6 ? lists : [];
}
