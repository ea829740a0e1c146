import type { TableCell } from 'pdfmake/interfaces';
import { countIn, type Roster, type RosterRow, type Totals } from '../army/roster';
import { sum } from '../collections';
import { BAGGAGE_PER_COMMAND } from '../lists/scale-limit';
import { makeKind, rearAt } from '../troops/element';
import { makeHalves } from '../troops/halves';
import { ROLE_NAMES } from '../troops/troop';
import { fold } from '../words';
import { lineHeight, SHADE, wrappedLines } from './page';
import { headCell, type Block } from './sheet-parts';

const FIGURE = 29;
const COMMAND = 46;
const CLASS = 104;

function describe({ name, role, offer }: RosterRow): string {
  const saysRole = !role || /general|c-?in-?c/.test(fold(name));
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

export function troopsTable(roster: Roster, width: number, fontSize: number): Block {
  const { army, totals } = roster;
  const commands = army.scale === 'condensed' ? [] : roster.commands;
  const baggage = String(BAGGAGE_PER_COMMAND);
  const lines = [
    ...troopLines(
      roster,
      commands.map(({ index }) => index),
    ),
    ...(roster.rows.some(({ troop }) => troop.type === 'Bge')
      ? []
      : [
          [
            'Baggage',
            'Bge',
            '0',
            ...commands.map(() => baggage),
            String(BAGGAGE_PER_COMMAND * roster.commands.length),
            '0',
            '0',
          ],
        ]),
  ];
  const figures = [FIGURE - 8, ...commands.map(() => COMMAND), FIGURE, FIGURE + 4, FIGURE - 6];
  const nameWidth = width - CLASS - sum(figures, (column) => column + 6) - 6;
  const total = (label: string, amount: (of: Totals) => string): TableCell[] =>
    [
      { text: label, colSpan: 3 },
      { text: '' },
      { text: '' },
      ...commands.map((command) => ({ text: amount(command), alignment: 'right' as const })),
      { text: [{ text: 'army  ', bold: false }, amount(totals)], colSpan: 3, alignment: 'right' as const },
      { text: '' },
      { text: '' },
    ].map((cell) => ({ ...cell, bold: true, fillColor: SHADE }));
  const body: TableCell[][] = [
    [
      headCell('Troops'),
      headCell('Class'),
      ...['AP', ...commands.map(({ name }) => name), 'No.', 'Total AP', 'EE'].map((text) => headCell(text, 'right')),
    ],
    ...lines.map((line) => line.map((text, column): TableCell => ({ text, alignment: column < 2 ? 'left' : 'right' }))),
    total('AP', ({ ap }) => makeHalves(ap)),
    total('Elements', ({ elements }) => String(elements)),
    total('Element equivalents (EE)', ({ equivalents }) => makeHalves(equivalents)),
    total('Break point', ({ breakPoint }) => makeHalves(breakPoint)),
  ];
  const rowHeight = (textLines: number): number => 3.4 + textLines * lineHeight(fontSize);
  const headLines = Math.max(1, ...commands.map(({ name }) => wrappedLines(name, 8, COMMAND)));
  return {
    content: [{ layout: 'ruled', fontSize, table: { headerRows: 1, widths: [nameWidth, CLASS, ...figures], body } }],
    height:
      rowHeight(headLines) +
      4 * rowHeight(1) +
      sum(lines, ([name = '', troopClass = '']) =>
        rowHeight(Math.max(wrappedLines(name, fontSize, nameWidth), wrappedLines(troopClass, fontSize * 0.9, CLASS))),
      ),
  };
}
