import type { Content, ContentText, TableCell } from 'pdfmake/interfaces';
import { armyName, type Army } from '../army/army';
import { detailsOf } from '../army/details';
import { makeVerdict, forOrganiser, type Finding, type Verdict } from '../army/finding';
import { sum } from '../base/arrays';
import { clamp } from '../base/numbers';
import { isStarter } from '../lists/shelf/shelf';
import { makeYear } from '../base/year';
import { capitalise, fold } from '../base/words';
import { GREY, lineHeight, title, titleSize } from './page';
import { setText } from './typeset/text';
import { widthOf, type Face } from './typeset/widths';

/** Part of a sheet, with a generous guess at its height in points. */
export interface Block {
  content: Content[];
  height: number;
}

export const HEAD_SIZE = 7.5;

export const headCell = (text: string, alignment: 'left' | 'right' | 'center' = 'left'): TableCell => ({
  text,
  bold: true,
  fontSize: HEAD_SIZE,
  alignment,
});

/** The lines that a text wraps to. pdfmake also breaks at hyphens, so it may take fewer. */
export const linesOf = (text: string, size: number, width: number, face: Face = 'regular'): number =>
  sum(text.split('\n'), (line) => Math.max(1, setText({ text: line, face }, width, { size, leading: 1 }).height));

/** The width below which one of a text's words would be broken. */
export const widestWord = (text: string, size: number, face: Face = 'regular'): number =>
  Math.max(...text.split(/\s+|(?<=-)/).map((word) => widthOf(word, face, size)));

const SMALLEST = 6;

/** A user's text for a column, in smaller type if one of its words would otherwise be broken. */
export function unbroken(text: string, size: number, width: number, face: Face = 'regular'): ContentText {
  const fitting = (width - 1) / widestWord(text, 1, face);
  const fontSize = clamp(fitting, SMALLEST, size);
  return { text, fontSize, bold: face === 'bold' };
}

/** Such a name needs no "(general)" after it. */
export const namesAGeneral = (name: string): boolean => /general|c-?in-?c/.test(fold(name));

type Field = [label: string, value: string | undefined];

/** The name, and what organisers ask for. A field that is not filled in is left blank for a pen. */
export function entryBlock(army: Army, rules: string, width: number): Block {
  const { listName, book, region, leader, climate, aggression, terrain } = detailsOf(army);
  const list = listName
    ? `${listName}${isStarter(army.list?.id) ? ' (unofficial starter list)' : ''}`
    : 'Freehand, with no list';
  const fields: Field[][] = [
    [
      ['Player', army.player],
      ['Army list', list],
      ['Book and list number', book],
      ['Date', army.year === null ? '' : makeYear(army.year)],
    ],
    [
      ['Region', [region && capitalise(region), leader].filter(Boolean).join('; ')],
      ['Terrain', terrain?.join(', ')],
      [army.game === 'DBM' ? 'Climate' : '', climate],
      ['Aggression', aggression?.toString()],
    ],
  ];
  const widths = [0.27, 0.39, 0.19, 0.15].map((share) => share * (width - 18));
  const cell = ([label, value]: Field, column: number): TableCell => ({
    stack: [{ text: label, fontSize: 7, color: GREY }, unbroken(value || ' ', 9.5, widths[column] ?? width)],
  });
  const name = armyName(army);
  const rowHeight = (row: Field[]): number =>
    14 +
    lineHeight(9.5) * Math.max(...row.map(([, value = ''], column) => linesOf(value, 9.5, widths[column] ?? width)));
  return {
    content: [
      title(name),
      { text: rules, color: GREY, margin: [0, 1, 0, 4] },
      { layout: 'ruled', table: { widths, body: fields.map((row) => row.map(cell)) }, marginBottom: 8 },
    ],
    height:
      lineHeight(titleSize(name)) * linesOf(name, titleSize(name), width, 'title') +
      lineHeight(9) * linesOf(rules, 9, width) +
      13 +
      sum(fields, rowHeight),
  };
}

/** The verdict, every finding, and the player's own notes. */
export function verdictBlock(
  verdict: Verdict,
  findings: readonly Finding[],
  notes: readonly string[],
  width: number,
): Block {
  const size = 8;
  const label = ({ severity, toCheck }: Finding): string =>
    severity === 'error' ? 'Fault' : toCheck ? 'Check' : 'Note';
  const lines = [
    ...findings.filter(({ unprinted }) => !unprinted).map((finding) => [label(finding), forOrganiser(finding)]),
    ...notes.filter((note) => note.trim()).map((note) => ['Note', note.trim()]),
  ];
  return {
    content: [
      {
        marginBottom: 5,
        stack: [
          { text: capitalise(makeVerdict(verdict)), bold: true, fontSize: 9.5, margin: [0, 7, 0, 1] },
          ...lines.map(([kind = '', text = '']): Content => ({
            fontSize: size,
            columns: [
              { text: kind, width: 28, color: GREY },
              { text, width: width - 28 },
            ],
          })),
        ],
      },
    ],
    height: 27 + sum(lines, ([, text = '']) => lineHeight(size) * linesOf(text, size, width - 28)),
  };
}
