import { battleName } from '../battle/battle';
import { RECALLED_MARK } from '../battle/rulesets/figure';
import { variantsInForce } from '../battle/variants/registry';
import { DISTANCE_UNIT_NAMES } from './distances';
import { NUMBER_BLANK } from './figure-text';
import type { PrintedGame } from './game';
import { SIZES, type Paper } from './page';
import { moved, type Box, type Ink } from './typeset/box';
import { BAR_INDENT, sideBar } from './typeset/table';
import { bold, clipped, grey, joined, runWidth, serif, setText, SMALL, type Text } from './typeset/text';

/** 8.5 mm, which home printers can reach. */
const MARGIN = 24;
const TITLE = { size: 16, leading: 18 };
const HEAD = 23;
const FOOT = 13;

/** The space between a sheet's title and its key. */
export function sheetRoom(paper: Paper): { width: number; height: number } {
  const [width, height] = SIZES[paper];
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN - HEAD - FOOT };
}

export const makeDistances = ({ distances }: PrintedGame): string =>
  `Distances in ${DISTANCE_UNIT_NAMES[distances.unit]}; ${distances.scale}`;

export const RECALLED_KEY = ' Unconfirmed: check it against your rule book.';

/** Explains those of the marks that the inks have. */
export function marksKey(inks: readonly Ink[]): Text {
  const has = (sign: string): boolean => inks.some((ink) => ink.kind === 'text' && ink.text.includes(sign));
  return joined(
    [
      has(RECALLED_MARK) && [bold(RECALLED_MARK), RECALLED_KEY],
      has(NUMBER_BLANK) && [grey(NUMBER_BLANK), ' Write it in from your book.'],
    ],
    '    ',
  );
}

export const hasHouseRules = (game: PrintedGame): boolean => variantsInForce(game).some(({ always }) => !always);

/** Whose game it is, in one line. Two long names are cut alike, so that neither side goes unnamed. */
export function makeOwners(game: PrintedGame, width: number): string {
  const battle = game.battle ? battleName(game.battle) : '';
  const rules = hasHouseRules(game) && clipped(bold(game.rules.name ?? 'House rules'), width / 3, SMALL.size).text;
  const room = width - (rules ? runWidth(bold(` · ${rules}`), SMALL.size) : 0);
  const names = battle.split(/ v (.*)/s, 2);
  const each = runWidth(bold(battle), SMALL.size) <= room ? room : room / names.length - SMALL.size;
  const sides = names.map((name) => clipped(bold(name), each, SMALL.size).text);
  return [sides.join(' v '), rules].filter(Boolean).join(' · ');
}

export interface Frame {
  title: string;
  /** To the right of the title, under the armies. */
  note: string;
  /** At the foot. */
  key: Text;
  /** Whether the key explains the bar beside a house rule. */
  barred?: boolean;
}

/** One side, with its title and its key. */
export function framed(game: PrintedGame, paper: Paper, body: Box, { title, note, key, barred }: Frame): Ink[] {
  const { width, height } = sheetRoom(paper);
  const aside = width - runWidth(serif(title), TITLE.size) - TITLE.size;
  const lines = [bold(makeOwners(game, aside)), grey(note)].flatMap((run, at) =>
    moved(setText(clipped(run, aside, SMALL.size), aside, SMALL, 'right').inks, width - aside, at * SMALL.leading),
  );
  const house = [sideBar(SMALL.leading), ...moved(setText('House rule', width, SMALL).inks, BAR_INDENT, 0)];
  const foot = [
    ...setText(key, width, SMALL).inks,
    ...(barred ? moved(house, width - 120, 0) : []),
    ...setText(grey('Strategikon'), width, SMALL, 'right').inks,
  ];
  return moved(
    [
      ...setText(serif(title), width, TITLE).inks,
      ...lines,
      ...moved(body.inks, 0, HEAD),
      ...moved(foot, 0, HEAD + height + FOOT - SMALL.leading),
    ],
    MARGIN,
    MARGIN,
  );
}
