import { DBA_ELEMENTS } from '../../lists/model/dba-list';
import { makeOrigin } from '../dba-elements';
import { holdsElements } from '../roster/terms';

// Our own army sheet has more on it than an entry: a verdict, and a drawing whose labels look like troops.

const DBM_TERMS = /^DBM at (normal|condensed) scale\W+[\d.]+ of (\d+) AP\W+(\S+) prices/;
const DBA_TERMS = /^(.*\bDBA\b.*?)\W+\d+ elements (?:and a camp|in three commands)/;
const TOTAL = /^(?:AP|Elements|Element equivalents \(EE\)|Break point)$/i;
const KEY_LINE = /^(Cmd \d): (.*)/;
const LABELS = ['Player', 'Army list', 'Book and list number', 'Date', 'Region', 'Climate', 'Aggression'];
/** What the sheet says of a list beside its name, or in place of one. */
const NOT_A_NAME = /^Freehand, with no list$| ?\(unofficial starter list\)$/i;
/** Said after a row's name. Its counts say the same. */
const UNPLACED = /; [\d+]+ in no command/;

type Table = readonly (readonly string[])[];

/** A scan may read a title in another case. */
const columnOf = (cells: readonly string[], title: string): number =>
  cells.findIndex((cell) => cell.toLowerCase() === title.toLowerCase());

const isLabels = (cells: readonly string[]): boolean =>
  LABELS.filter((label) => columnOf(cells, label) >= 0).length > 1;

/** The entry block has each label over its value. */
function factsOf(rows: Table): string[] {
  return rows.flatMap((labels, at) => {
    const values = rows[at + 1] ?? [];
    if (!isLabels(labels) || isLabels(values)) return [];
    return LABELS.flatMap((label) => {
      const value = values[columnOf(labels, label)]?.replace(NOT_A_NAME, '');
      if (!value) return [];
      // The leader shares the region's box.
      return label === 'Region' ? `Region: ${value.replace('; ', '\nLeader: ')}` : `${label}: ${value}`;
    });
  });
}

const isHeader = (cells: readonly string[]): boolean => columnOf(cells, 'Troops') >= 0 && columnOf(cells, 'Class') >= 0;

/** Commands with long names are numbered, under a key on each page. This gives each column its name back. */
function withKeyInHeaders(rows: Table): Table {
  const names = new Map<string, string>();
  let open: string | undefined;
  return rows.flatMap((cells) => {
    if (isHeader(cells)) {
      open = undefined;
      return [cells.map((heading) => (names.has(heading) ? `${heading}: ${names.get(heading)}` : heading))];
    }
    const [text = '', ...others] = cells.filter(Boolean);
    if (others.length > 0) return [cells];
    const [, number, name = ''] = KEY_LINE.exec(text) ?? [];
    open = number ?? open;
    if (!open) return [cells];
    // A name may run on to the next line.
    names.set(open, number ? name : `${names.get(open)} ${text}`);
    return [];
  });
}

function dbmLines(rows: Table, [, scale, apLimit, edition]: RegExpExecArray): string[] {
  const start = rows.findIndex(isHeader);
  const names = columnOf(rows[start] ?? [], 'Troops');
  const end = rows.findIndex((cells) => columnOf(cells, 'Break point') >= 0);
  const table = rows.slice(start, end < 0 ? undefined : end + 1);
  // Troops whose figures were lost are kept, to be asked about.
  const isEntry = (cells: readonly string[]): boolean =>
    (cells.length > 2 || cells.some(holdsElements)) && !isHeader(cells) && !TOTAL.test(cells[names] ?? '');
  return [
    `Scale: ${scale}`,
    `Points: ${apLimit}`,
    `Edition: ${edition}`,
    ...factsOf(rows.slice(0, start)),
    '',
    ...table.filter((cells, at) => at === 0 || isEntry(cells)).map((cells) => cells.join('\t').replace(UNPLACED, '')),
  ];
}

function dbaLines(rows: Table, terms: string): string[] {
  const start = rows.findIndex((cells) => columnOf(cells, 'No.') >= 0 && columnOf(cells, 'Element') >= 0);
  const [slots = 0, codes = 0, names = 0] = ['No.', 'Element', 'Troops'].map((title) =>
    columnOf(rows[start] ?? [], title),
  );
  const elements = rows.slice(start).filter((cells) => /^\d+$/.test(cells[slots] ?? '') && cells[names]);
  let last: number | undefined;
  const lines = elements.flatMap((cells) => {
    // The column of commands and generals has no title, and an organiser may have written beside it.
    const marks = cells.toSpliced(names, 1).join(' ');
    const command = Number(/\bCommand (\d)/i.exec(marks)?.[1] ?? 0);
    const twelve = Math.floor((Number(cells[slots]) - 1) / DBA_ELEMENTS);
    const ally = /\(([^()]+?)(?: ?\([^()]*\))? ally\)/i.exec(cells[names] ?? '')?.[1];
    const origin = makeOrigin({ ally, twelve: command && twelve !== command - 1 ? twelve : undefined });
    const heading = command && command !== last ? [`Command ${command}`] : [];
    last = command;
    return [...heading, `1x${cells[codes]}${/\bGeneral\b/i.test(marks) ? ' (Gen)' : ''}${origin}`];
  });
  return [
    `Rules: ${DBA_TERMS.exec(terms)?.[1]}`,
    ...factsOf(rows.slice(0, start)).map((fact) => fact.replace(/^Army list/, 'List')),
    ...lines,
  ];
}

/** The roster on a sheet that we printed, or nothing if the rows are of some other page. */
export function ownSheetText(read: Table): string | undefined {
  const rows = read.map((cells) => cells.map((cell) => cell.trim()));
  const texts = rows.slice(0, 5).map((cells) => cells.join(' '));
  const at = texts.findIndex((text) => DBM_TERMS.test(text) || DBA_TERMS.test(text));
  if (at < 1) return undefined;
  const terms = DBM_TERMS.exec(texts[at] ?? '');
  const name = texts.slice(0, at).join(' ');
  return [`Army: ${name}`, ...(terms ? dbmLines(withKeyInHeaders(rows), terms) : dbaLines(rows, texts[at] ?? ''))].join(
    '\n',
  );
}
