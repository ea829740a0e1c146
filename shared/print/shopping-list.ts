import type { Content, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';
import { armyName, type Army } from '../army/army';
import type { Collection } from '../collection/collection';
import { totalElements } from '../collection/needs';
import { errands, shortfallOfAll, type Errands } from '../collection/shortfall';
import { listWords, plural } from '../base/words';
import { GREY, heading, page, printable, title, type Paper } from './page';
import { headCell, unbroken } from './sheet-parts';
import { boxes, PITCH } from './tick-boxes';

export const SHOPPING_LIST = 'Shopping and painting list';

const BOXES_WIDTH = 15 * PITCH + 2;
/** Past this, one box does for the line. */
const MOST_BOXES = 60;

const [COUNT_WIDTH, CLASS_WIDTH] = [40, 100];
const FONT_SIZE = 10;

const errandTable = ({ title: what, items }: Errands, nameWidth: number): Content[] => [
  heading(`${what}: ${plural(totalElements(items), 'element')}`),
  {
    layout: 'ruled',
    table: {
      headerRows: 1,
      keepWithHeaderRows: 1,
      widths: [COUNT_WIDTH, CLASS_WIDTH, nameWidth, BOXES_WIDTH],
      body: [
        [headCell('Elements', 'right'), headCell('Class'), headCell('Troops'), headCell('Done')],
        ...items.map(({ elements, troops, name }): TableCell[] => [
          { text: String(elements), bold: true, alignment: 'right' },
          troops,
          unbroken(name, FONT_SIZE, nameWidth),
          { stack: [boxes(elements > MOST_BOXES ? 1 : elements, 0, BOXES_WIDTH)], marginTop: 1.5 },
        ]),
      ],
    },
  },
];

export function shoppingList(
  collection: Collection,
  armies: readonly Army[],
  together: boolean,
  paper: Paper,
): TDocumentDefinitions {
  const lists = errands(shortfallOfAll(collection, armies, together));
  const nameWidth = printable(paper).width - COUNT_WIDTH - CLASS_WIDTH - BOXES_WIDTH - 18;
  const fielded = armies.length < 2 ? '' : together ? ', fielded together' : ', fielded one at a time';
  return page(
    SHOPPING_LIST,
    paper,
    [
      title(SHOPPING_LIST),
      { text: `For ${listWords(armies.map(armyName))}${fielded}`, color: GREY, margin: [0, 1, 0, 4] },
      ...lists.flatMap((list) => errandTable(list, nameWidth)),
      {
        text:
          lists.length > 0
            ? 'What you buy will need painting too. Baggage is not counted.'
            : 'You have every element, and all are painted.',
        color: GREY,
        fontSize: 8,
        marginTop: 8,
      },
    ],
    FONT_SIZE,
  );
}
