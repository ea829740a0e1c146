import type { TableCell } from 'pdfmake/interfaces';
import { countIn, type Roster, type RosterRow, type Totals } from '../army/roster';
import { sum } from '../base/arrays';
import { BAGGAGE_PER_COMMAND } from '../lists/resolve/scale-limit';
import { isBaggage, makeKind, rearAt } from '../troops/element';
import { makeHalves } from '../troops/halves';
import { ROLE_NAMES } from '../troops/troop';
import { commandColumns } from './command-columns';
import { lineHeight, SHADE } from './page';
import { HEAD_SIZE, headCell, linesOf, namesAGeneral, unbroken, type Block } from './sheet-parts';
import { widthOf } from './typeset/widths';

const FIGURE = 29;
/** Wider classes, such as a double base's, wrap. */
const WIDEST_CLASS = 92;
const KEPT_WITH_TOTALS = 3;

function describe({ name, role, offer }: RosterRow): string {
  const saysRole = !role || namesAGeneral(name);
  return `${offer?.contingent ? `${offer.contingent.name}: ` : ''}${name}${saysRole ? '' : ` (${ROLE_NAMES[role]})`}`;
}

/** Each line of the table as text: description, class, AP, a count for each command, number, total AP and EE. */
function troopLines({ army, rows, extras }: Roster, commands: readonly number[]): string[][] {
  const troops = rows.map((row) => {
    const count = (many: number): string =>
      many === 0 ? '' : rearAt(row, army.scale) ? `${many}+${many}` : String(many);
    const { price, taken } = row;
    const troopClass = `${makeKind(row)}${row.rear ? ', double-based' : ''}`;
    const counts = commands.map((index) => count(countIn(row, index)));
    return [
      `${describe(row)}${row.unassigned ? `; ${count(row.unassigned)} in no command` : ''}`,
      troopClass,
      makeHalves(price.ap),
      ...counts,
      count(taken),
      makeHalves(price.ap * taken),
      makeHalves(price.equivalents * taken),
    ];
  });
  const others = extras.map(({ name, command, ap }) => [
    name,
    '',
    makeHalves(ap),
    ...commands.map((index) => (index === command ? '1' : '')),
    '1',
    makeHalves(ap),
    '0',
  ]);
  return [...troops, ...others];
}

function baggageLines({ rows, commands: { length } }: Roster, columns: number): string[][] {
  if (rows.some(isBaggage)) return [];
  const each = Array<string>(columns).fill(String(BAGGAGE_PER_COMMAND));
  return [['Baggage', 'Bge', '0', ...each, String(BAGGAGE_PER_COMMAND * length), '0', '0']];
}

/** Where each page's rows start. The totals follow the last, and never go on to a page without a few rows above them. */
function pageStarts(heights: number[], totals: number, roomOn: (page: number) => number): number[] {
  const starts = [0];
  let used = 0;
  for (const [at, height] of heights.entries()) {
    const left = heights.length - at;
    const needed = left === KEPT_WITH_TOTALS ? sum(heights.slice(at), Number) + totals : height;
    if (used > 0 && left >= KEPT_WITH_TOTALS && used + needed > roomOn(starts.length - 1)) {
      starts.push(at);
      used = 0;
    }
    used += height;
  }
  return starts;
}

/** A table for each page, given the room that each has, and the height of what must fit `below` the last. */
export function troopsTables(
  roster: Roster,
  width: number,
  fontSize: number,
  roomOn: (page: number) => number,
  below = 0,
): Block[] {
  const { army, totals } = roster;
  const commands = army.scale === 'condensed' ? [] : roster.commands;
  const indexes = commands.map(({ index }) => index);
  const lines = [...troopLines(roster, indexes), ...baggageLines(roster, commands.length)];
  const { columns, key } = commandColumns(army, indexes, width);
  const figures = [FIGURE - 8, ...columns.map((column) => column.width), FIGURE, FIGURE + 4, FIGURE - 6];
  // What the classes do not need goes to the names, which then wrap less.
  const classWidth = Math.min(
    WIDEST_CLASS,
    4 + Math.max(...lines.map(([, text = '']) => widthOf(text, 'regular', fontSize)), 24),
  );
  const nameWidth = width - classWidth - sum(figures, (column) => column + 6) - 6;
  const total = (label: string, amount: (of: Totals) => string): TableCell[] =>
    [
      { text: label, colSpan: 3 },
      { text: '' },
      { text: '' },
      ...commands.map((command) => ({ text: amount(command), alignment: 'right' as const })),
      {
        text: [{ text: commands.length > 0 ? 'army  ' : '', bold: false }, amount(totals)],
        colSpan: 3,
        alignment: 'right' as const,
      },
      { text: '' },
      { text: '' },
    ].map((cell) => ({ ...cell, bold: true, fillColor: SHADE }));
  const head = [
    headCell('Troops'),
    headCell('Class'),
    ...['AP', ...columns.map(({ heading }) => heading), 'No.', 'Total AP', 'EE'].map((text) => headCell(text, 'right')),
  ];
  const rows = lines.map((line) =>
    line.map((text, column): TableCell =>
      column === 0 ? unbroken(text, fontSize, nameWidth) : { text, alignment: column === 1 ? 'left' : 'right' },
    ),
  );
  const foot = [
    total('AP', ({ ap }) => makeHalves(ap)),
    total('Elements', ({ elements }) => String(elements)),
    total('Element equivalents (EE)', ({ equivalents }) => makeHalves(equivalents)),
    total('Break point', ({ breakPoint }) => makeHalves(breakPoint)),
  ];
  const rowHeight = (textLines: number): number => 3.4 + textLines * lineHeight(fontSize);
  const headHeight =
    key.height +
    3.4 +
    lineHeight(HEAD_SIZE) *
      Math.max(1, ...columns.map((column) => linesOf(column.heading, HEAD_SIZE, column.width - 1, 'bold')));
  const footHeight = foot.length * rowHeight(1);
  const heights = lines.map(([name = '', troopClass = '']) =>
    rowHeight(Math.max(linesOf(name, fontSize, nameWidth - 1), linesOf(troopClass, fontSize, classWidth - 1))),
  );
  return pageStarts(heights, footHeight + below, (page) => roomOn(page) - headHeight).map((from, page, starts) => {
    const to = starts[page + 1];
    const body = [head, ...rows.slice(from, to), ...(to ? [] : foot)];
    return {
      content: [
        ...key.content,
        { layout: 'ruled', fontSize, table: { headerRows: 1, widths: [nameWidth, classWidth, ...figures], body } },
      ],
      height: headHeight + sum(heights.slice(from, to), Number) + (to ? 0 : footHeight),
    };
  });
}
