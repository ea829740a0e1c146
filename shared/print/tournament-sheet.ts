import type { Content, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';
import { makeVerdict } from '../army/finding';
import { sum } from '../base/arrays';
import {
  describeTerms,
  tally,
  tournamentName,
  type TournamentRow,
  type TournamentTable,
} from '../tournament/tournament-table';
import { capitalise } from '../base/words';
import { GREY, heading, page, printable, title, type Paper } from './page';
import { HEAD_SIZE, headCell, unbroken } from './sheet-parts';

const FONT_SIZE = 8.5;
const [PLAYER_WIDTH, ARMY_WIDTH] = [110, 130];
/** All but the verdict's, which takes what the paper has left. */
const WIDTHS = [PLAYER_WIDTH, ARMY_WIDTH, 28, 38, 26, 26, 52];

function entryCells(row: TournamentRow): TableCell[] {
  const { file, player, army, list, ap, elements, equivalents, breakPoint, commands, verdict, findings } = row;
  const quiet = (text: string, width = Infinity): Content => ({ ...unbroken(text, 7.5, width), color: GREY });
  return [
    {
      stack: [
        unbroken(player || file, FONT_SIZE, PLAYER_WIDTH, 'bold'),
        ...(player ? [quiet(file, PLAYER_WIDTH)] : []),
      ],
    },
    { stack: [unbroken(army, FONT_SIZE, ARMY_WIDTH), quiet(list, ARMY_WIDTH)] },
    ...[ap ?? '', elements, equivalents, breakPoint].map((figure): TableCell => ({
      text: String(figure),
      alignment: 'right',
    })),
    { text: commands.join('\n'), alignment: 'right' },
    {
      marginLeft: 8,
      stack: [
        { text: capitalise(makeVerdict(verdict)), bold: !verdict.legal },
        ...findings.flatMap(({ severity, toCheck, message }): Content[] =>
          severity === 'error' ? [`Fault: ${message}`] : toCheck ? [quiet(`Check: ${message}`)] : [],
        ),
      ],
    },
  ];
}

/** Rows are kept whole only while none can outgrow a page: pdfmake drops one that does. */
const isShort = ({ file, player, army, list, findings }: TournamentRow): boolean =>
  [file, player, army, list].every(({ length }) => length < 150) &&
  sum(findings, ({ message }) => Math.ceil(message.length / 40)) < 28;

/** The organiser's table of totals and faults. */
export function tournamentSheetPdf(
  { terms, rows, lists, refusals }: TournamentTable,
  paper: Paper,
): TDocumentDefinitions {
  const name = tournamentName(terms);
  const head = [
    ...['Player', 'Army'].map((text) => headCell(text)),
    ...['AP', 'Elements', 'EE', 'Break', 'Commands: EE / break'].map((text) => headCell(text, 'right')),
    { text: 'Verdict', bold: true, fontSize: HEAD_SIZE, marginLeft: 8 },
  ];
  const content: Content[] = [
    title(name),
    {
      text: `${describeTerms(terms)}  ·  ${tally(rows)}`,
      color: GREY,
      margin: [0, 1, 0, 8],
    },
    {
      layout: 'ruled',
      table: {
        headerRows: 1,
        dontBreakRows: rows.every(isShort),
        widths: [...WIDTHS, printable(paper).height - sum(WIDTHS, (column) => column + 6)],
        body: [head, ...rows.map(entryCells)],
      },
    },
    ...(lists.length > 0 ? [heading('Read as lists'), ...lists.map((list) => `${list.file}: ${list.name}`)] : []),
    ...(refusals.length > 0 ? [heading('Not read'), ...refusals.map(({ file, reason }) => `${file}: ${reason}`)] : []),
  ];
  return { ...page(name, paper, content, FONT_SIZE), pageOrientation: 'landscape' };
}
