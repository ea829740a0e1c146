import { SIZES, type Paper } from './page';
import type { PrintedGame } from './game';
import { makeDistances, makeOwners, marksKey } from './sheet-frame';
import { bar, heightOf, moved, space, stacked, type Box, type Ink } from './typeset/box';
import { setHeading, setTable, type Table, type TableType } from './typeset/table';
import { bold, grey, joined, runWidth, setText, SMALL } from './typeset/text';

/** 60 by 84 mm, so that nine fit inside the margins of both A4 and Letter. */
export const CARD = { width: 170, height: 238, padding: 7 };
export const CARD_WIDTH = CARD.width - 2 * CARD.padding;
const CARD_HEIGHT = CARD.height - 2 * CARD.padding;
const CARD_TYPE: TableType = { ...SMALL, padding: 1.1 };
const ROOMIER = [9.5, 9, 8.5].map((size): TableType => ({ size, leading: size * 1.2, padding: 1.6 }));
const ACROSS = 3;
const PER_PAGE = ACROSS * ACROSS;
const TOP = 26;
const MARK = 9;
/** Between two tables that share a card. */
const BETWEEN = 7;

/** The faces that the parts need. Each after the first says what it continues. */
function cardFaces(title: string, parts: readonly Box[]): Box[] {
  const faces: Box[][] = [[]];
  for (const part of parts) {
    const face = faces.at(-1) ?? [];
    if (face.length === 0 || heightOf(face) + part.height <= CARD_HEIGHT) face.push(part);
    else faces.push([setHeading({ title: `${title}, continued` }, CARD_WIDTH, CARD_TYPE), part]);
  }
  return faces.map(stacked);
}

/** A card's parts, between which it may be broken. */
export interface Card {
  title: string;
  set: (type: TableType) => Box[];
}

/** They make a set, so all have the largest type that lets every one keep to a single face. */
export function setCards(cards: readonly Card[]): Box[] {
  const type = ROOMIER.find((trial) => cards.every(({ set }) => heightOf(set(trial)) <= CARD_HEIGHT)) ?? CARD_TYPE;
  return cards.flatMap(({ title, set }) => cardFaces(title, set(type)));
}

/** In order, short tables sharing a card. */
export function tableCards(tables: readonly Table[]): Box[] {
  const cards: Box[] = [];
  for (const table of tables) {
    const rows = table.rows.map((row) => ({ ...row, keep: false }));
    for (const face of cardFaces(table.title, setTable({ ...table, rows }, CARD_WIDTH, CARD_TYPE))) {
      const last = cards.at(-1);
      const shares = last && last.height + BETWEEN + face.height <= CARD_HEIGHT;
      if (shares) cards.splice(-1, 1, stacked([last, space(BETWEEN), face]));
      else cards.push(face);
    }
  }
  return cards;
}

function cropMarks(rows: number): Ink[] {
  const [right, bottom] = [ACROSS * CARD.width, rows * CARD.height];
  const xs = Array.from({ length: ACROSS + 1 }, (_, column) => column * CARD.width);
  const ys = Array.from({ length: rows + 1 }, (_, row) => row * CARD.height);
  const down = (x: number, y: number, length: number): Ink => bar(x - 0.2, y, 0.4, length);
  const along = (x: number, y: number, length: number): Ink => bar(x, y - 0.2, length, 0.4);
  return [
    ...xs.flatMap((x) => [down(x, -MARK - 3, MARK), down(x, bottom + 3, MARK)]),
    ...ys.flatMap((y) => [along(-MARK - 3, y, MARK), along(right + 3, y, MARK)]),
    ...xs.flatMap((x) => ys.flatMap((y) => [along(x - 2, y, 4), down(x, y - 2, 4)])),
  ];
}

/** Cards leave out troops that are not in their game, so one that has room says so. */
function withFoot({ height, inks }: Box, foot: Box): Ink[] {
  const top = CARD_HEIGHT - foot.height;
  return height <= top ? [...inks, ...moved(foot.inks, 0, top)] : inks;
}

/** Nine to a page, with crop marks. Under them go what and whose they are, and the key to their marks. */
export function cutCards(game: PrintedGame, cards: readonly Box[], paper: Paper, title: string): Ink[][] {
  const { ruleset, enemies } = game;
  const foot = setText(grey(`${ruleset.name}${enemies ? ' · this battle only' : ''}`), CARD_WIDTH, SMALL);
  const what = `${title} · ${ruleset.name}`;
  const whose = makeOwners(game, ACROSS * CARD.width - runWidth(bold(`${what} · `), SMALL.size));
  const caption = setText(bold(whose ? `${what} · ${whose}` : what), ACROSS * CARD.width, SMALL);
  const left = (SIZES[paper][0] - ACROSS * CARD.width) / 2;
  return Array.from({ length: Math.ceil(cards.length / PER_PAGE) }, (_, page) => {
    const own = cards.slice(page * PER_PAGE, (page + 1) * PER_PAGE);
    const rows = Math.ceil(own.length / ACROSS);
    const faces = own.flatMap((card, at) =>
      moved(
        withFoot(card, foot),
        (at % ACROSS) * CARD.width + CARD.padding,
        Math.floor(at / ACROSS) * CARD.height + CARD.padding,
      ),
    );
    const key = stacked([
      caption,
      setText(joined([marksKey(faces), grey(makeDistances(game))], '    '), ACROSS * CARD.width, SMALL),
    ]);
    return moved([...faces, ...cropMarks(rows), ...moved(key.inks, 0, rows * CARD.height + MARK + 4)], left, TOP);
  });
}
