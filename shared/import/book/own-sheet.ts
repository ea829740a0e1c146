import { DBA_ELEMENTS } from '../../lists/model/dba-list';
import { makeOrigin } from '../dba-elements';

// Our own army sheet has more on it than an entry: a verdict, and a drawing whose labels look like troops.

const DBM_TERMS = /^DBM at (normal|condensed) scale\W+[\d.]+ of (\d+) AP\W+(\S+) prices/;
const DBA_TERMS = /^(.*\bDBA\b.*?)\W+\d+ elements (?:and a camp|in three commands)/;
const TOTAL = /^(?:AP|Elements|Element equivalents \(EE\)|Break point)$/;
const KEY_LINE = /^(Cmd \d): (.*)/;

type Table = readonly (readonly string[])[];

/** The entry block has each label over its value. */
function factsOf(rows: Table): string[] {
  return rows.flatMap((labels, at) => {
    if (!['Player', 'Region', 'Army list'].includes(labels[0] ?? '')) return [];
    const values = rows[at + 1] ?? [];
    if (['Region', 'Troops', 'No.'].includes(values[0] ?? '')) return [];
    return labels.flatMap((label, column) =>
      values[column] && label !== 'Terrain' ? `${label}: ${values[column]}` : [],
    );
  });
}

const isHeader = ([first, second]: readonly string[]): boolean => first === 'Troops' && second === 'Class';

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
  const end = rows.findIndex(([first]) => first === 'Break point');
  const table = rows.slice(start, end < 0 ? undefined : end + 1).filter((cells) => cells.length > 2);
  return [
    `Scale: ${scale}`,
    `Points: ${apLimit}`,
    `Edition: ${edition}`,
    ...factsOf(rows.slice(0, start)),
    '',
    ...table
      .filter(([first = '', second], at) => !TOTAL.test(first) && (at === 0 || second !== 'Class'))
      .map((cells) => cells.join('\t')),
  ];
}

function dbaLines(rows: Table, terms: string): string[] {
  const start = rows.findIndex(([first]) => first === 'No.');
  const elements = rows.slice(start).filter(([slot = '', , troops]) => /^\d+$/.test(slot) && troops);
  let last: number | undefined;
  const lines = elements.flatMap((cells) => {
    const [slot, code] = cells;
    const command = Number(/^Command (\d)/.exec(cells.at(-1) ?? '')?.[1] ?? 0);
    const twelve = Math.floor((Number(slot) - 1) / DBA_ELEMENTS);
    const ally = /\(([^()]+) ally\)/.exec(cells[2] ?? '')?.[1];
    const origin = command ? makeOrigin({ ally, twelve: twelve === command - 1 ? undefined : twelve }) : '';
    const heading = command && command !== last ? [`Command ${command}`] : [];
    last = command;
    return [...heading, `1x${code}${/\bGeneral$/.test(cells.at(-1) ?? '') ? ' (Gen)' : ''}${origin}`];
  });
  return [
    `Rules: ${DBA_TERMS.exec(terms)?.[1]}`,
    ...factsOf(rows.slice(0, start)).map((fact) => fact.replace(/^Army list/, 'List')),
    ...lines,
  ];
}

/** The roster on a sheet that we printed, or nothing if the rows are of some other page. */
export function ownSheetText(rows: Table): string | undefined {
  const texts = rows.slice(0, 5).map((cells) => cells.join(' '));
  const at = texts.findIndex((text) => DBM_TERMS.test(text) || DBA_TERMS.test(text));
  if (at < 1) return undefined;
  const terms = DBM_TERMS.exec(texts[at] ?? '');
  const name = texts.slice(0, at).join(' ');
  return [`Army: ${name}`, ...(terms ? dbmLines(withKeyInHeaders(rows), terms) : dbaLines(rows, texts[at] ?? ''))].join(
    '\n',
  );
}
