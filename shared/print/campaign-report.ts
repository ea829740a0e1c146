import type { Content, ContentText, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';
import type { OrderForm, ReportSection, Report, ReportTable } from '../campaign/reports/reports';
import { sum, unique } from '../base/arrays';
import { mapContent } from './map-sheet';
import type { MappedReport } from './mapped-reports';
import { GREY, heading, lineHeight, page, printable, title, wrappedLines, type Paper } from './page';
import { headCell } from './sheet-parts';
import { widthOf } from './typeset/widths';

/** The font has no minus sign. */
const printed = (text: string): string => text.replaceAll('−', '–');

function tableOf({ head, figures, rows }: ReportTable): Content {
  // Keeps a figure clear of the words that follow it.
  const gap = (column: number): number => (figures.includes(column - 1) && !figures.includes(column) ? 6 : 0);
  const placing = (column: number): Pick<ContentText, 'alignment' | 'marginLeft'> => ({
    alignment: figures.includes(column) ? 'right' : 'left',
    marginLeft: gap(column),
  });
  const longest = head.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const widest = longest.indexOf(Math.max(...longest));
  const needed = (text: string, column: number): number =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '', 'regular', 9)), widthOf(text, 'bold', 9));
  const widths = head.map((text, column) =>
    column === widest ? '*' : Math.min(head.length > 2 ? 110 : 190, needed(text, column) + 4 + gap(column)),
  );
  const body: TableCell[][] = [
    head.map((text, column) => ({ ...(headCell(text) as ContentText), ...placing(column) })),
    ...rows.map((row) => row.map((text, column) => ({ text: printed(text), ...placing(column) }))),
  ];
  return { layout: 'ruled', table: { headerRows: 1, widths, body } };
}

/** Many short lines are set in two columns. */
const isColumned = (lines: readonly string[]): boolean => lines.length > 3 && lines.every(({ length }) => length < 66);

function columned(lines: Content[]): Content {
  const half = Math.ceil(lines.length / 2);
  return { columns: [lines.slice(0, half), lines.slice(half)], columnGap: 12 };
}

/** Prose is narrower than `wrappedLines` allows for. */
const PROSE = 1.15;

/** In points, roughly. */
function sectionHeight({ lines = [], tones, table }: ReportSection, width: number): number {
  const wrapped =
    !tones && isColumned(lines)
      ? Math.ceil(lines.length / 2)
      : sum(lines, (line) => wrappedLines(line, 9, width * PROSE));
  const rowHeight = (row: string[]): number =>
    4 + lineHeight(9) * Math.max(...row.map((cell) => wrappedLines(cell, 9, width * 0.6 * PROSE)));
  return 25 + wrapped * (lineHeight(9) + 2) + (table ? sum([table.head, ...table.rows], rowHeight) : 0);
}

/** In points. A section that is no taller is not split between pages. */
const TALLEST_KEPT = { lines: 100, table: 260, last: 390 };

/** `after` is kept with it. */
function partOf(section: ReportSection, width: number, after: Content[]): Content {
  const { lines = [], tones, table } = section;
  const texts = lines.map((line, index): Content => ({
    text: printed(line),
    bold: tones?.[index] === 'bad',
    marginBottom: 2,
  }));
  return {
    stack: [
      heading(section.heading),
      ...(!tones && isColumned(lines) ? [columned(texts)] : texts),
      ...(table ? [tableOf(table)] : []),
      ...after,
    ],
    unbreakable: sectionHeight(section, width) < TALLEST_KEPT[after.length > 0 ? 'last' : table ? 'table' : 'lines'],
  };
}

function orderForm({ heading: text, armies, columns, tables, hints }: OrderForm, width: number): Content[] {
  const blank = (cells: string[]): TableCell[] => cells.map((cell) => ({ text: cell || ' ', margin: [0, 4, 0, 4] }));
  const form = (head: string[], rows: string[][]): Content => ({
    layout: 'ruled',
    marginBottom: 6,
    table: {
      headerRows: 1,
      widths: head.map(() => '*'),
      body: [head.map((cell) => headCell(cell)), ...rows.map(blank)],
    },
  });
  const stack: Content[] = [
    { canvas: [{ type: 'line', x1: 0, y1: 0, x2: width, y2: 0, lineWidth: 0.6, dash: { length: 4 } }], marginTop: 14 },
    heading(text),
    form(
      ['Army', ...columns],
      armies.map((army) => [army, ...columns.map(() => '')]),
    ),
    ...tables.map((head) => form(head, [head.map(() => ''), head.map(() => '')])),
    { text: `Hand this in, or mail the line “${text}” with an order on each line under it:`, color: GREY },
    columned(hints.map((hint): Content => ({ text: hint, color: GREY, fontSize: 8 }))),
  ];
  // What is kept together must fit on a page.
  return [{ stack, unbreakable: armies.length < 15 }];
}

/** In points. A map is not squeezed below the first to make a report of one page, nor need it be over the second. */
const [SMALLEST_MAP, LARGEST_MAP] = [250, 500];

const headlineSize = (index: number): number => (index === 0 ? 17 : 11.5);

/** A gazette has a masthead and headlines. */
function topOf({ title: text, subtitle, due, headlines }: Report, width: number): Content[] {
  const dueLine = due ? [{ text: due, bold: true, marginBottom: 2 }] : [];
  const top: Content[] = [title(text), { text: subtitle, color: GREY, margin: [0, 1, 0, 2] }, ...dueLine];
  if (!headlines) return top;
  const rule = (y: number, lineWidth: number) => ({ type: 'line', x1: 0, y1: y, x2: width, y2: y, lineWidth }) as const;
  const lines = headlines.map((line, index): Content => ({
    text: line,
    font: 'Serif',
    fontSize: headlineSize(index),
    lineHeight: 0.9,
    marginBottom: 3,
  }));
  return [
    { stack: top, alignment: 'center' },
    { canvas: [rule(2, 1.5), rule(5, 0.5)], marginBottom: 8 },
    { stack: lines, alignment: 'center' },
  ];
}

/** In points: sections are kept whole, which leaves about this much at the foot of a page. */
const SLACK = 40;

/** The heights that the map may have on the first page: that which makes the fewest pages, and then the most there is. */
function roomsForMap({ headlines = [], sections, form }: Report, width: number, height: number): number[] {
  const heightOf = (lead: boolean): number =>
    sum(sections, (section) => (Boolean(section.lead) === lead ? sectionHeight(section, width) : 0));
  const headlinesHeight = sum(
    headlines.entries(),
    ([index, line]) => 3 + lineHeight(headlineSize(index)) * wrappedLines(line, headlineSize(index), width),
  );
  const formHeight = form ? 75 + form.armies.length * 24 + form.tables.length * 62 + form.hints.length * 6.5 : 0;
  const left = height - 90 - headlinesHeight - heightOf(true);
  let spare = left - heightOf(false) - formHeight;
  while (spare < SMALLEST_MAP) spare += height - SLACK;
  const most = Math.min(LARGEST_MAP, left);
  return unique([Math.min(most, spare), most]).filter((room) => room >= SMALLEST_MAP);
}

/** Nothing where a name would be lost: the map then has a page to itself. */
function insetMap({ map }: Pick<MappedReport, 'map'>, width: number, [room, ...larger]: number[]): Content | undefined {
  if (!map || room === undefined) return undefined;
  const { content, unnamed } = mapContent(map.chart, map.backdrop, width, room, false);
  return unnamed === 0 ? content : insetMap({ map }, width, larger);
}

function reportContent(report: MappedReport, paper: Paper, first: boolean): Content[] {
  const { width, height } = printable(paper);
  const { map } = report;
  const inset = insetMap(report, width, roomsForMap(report, width, height));
  const apart = map && !inset && mapContent(map.chart, map.backdrop, width, height - 1, true);
  // Above the form, which is torn off and handed in.
  const seal: Content = { text: report.seal, color: GREY, fontSize: 6, marginTop: 8 };
  const parts = (lead: boolean): Content[] =>
    report.sections
      .filter((section) => Boolean(section.lead) === lead)
      .map((section) => partOf(section, width, section === report.sections.at(-1) ? [seal] : []));
  return [
    { stack: topOf(report, width), pageBreak: first ? undefined : 'before' },
    ...parts(true),
    ...(inset ? [{ stack: [inset], marginTop: 4 }] : []),
    ...parts(false),
    ...(report.form ? orderForm(report.form, width) : []),
    ...(apart ? [{ stack: [apart.content], pageBreak: 'before' as const }] : []),
  ];
}

/** A gazette or private reports, each starting a page. */
export const reportSheets = (reports: readonly MappedReport[], paper: Paper): TDocumentDefinitions =>
  page(
    reports.length === 1 ? (reports[0]?.title ?? '') : 'Reports',
    paper,
    reports.flatMap((report, index) => reportContent(report, paper, index === 0)),
  );
