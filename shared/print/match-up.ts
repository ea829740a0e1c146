import { sum, uniqueBy } from '../base/arrays';
import { bySide, enemyOf, SIDES, type Pair, type SideId } from '../battle/battle';
import { combatOf, percent, unconfirmedIn } from '../battle/rulesets/fight';
import { RECALLED_MARK } from '../battle/rulesets/figure';
import { canShoot, type Ruleset } from '../battle/rulesets/ruleset';
import { sideName } from '../battle/state';
import type { Base } from '../troops/bases';
import { NUMBER_BLANK } from './figure-text';
import { fightingKinds, type PrintedGame } from './game';
import { GREY, SHADE, type Paper } from './page';
import { framed, marksKey, sheetRoom } from './sheet-frame';
import { codeRun, typeOf } from './troop-names';
import {
  abreast,
  bar,
  BLACK,
  enlarged,
  HAIRLINE,
  heightOf,
  moved,
  space,
  stacked,
  WHITE,
  type Box,
  type Ink,
} from './typeset/box';
import { setHeading } from './typeset/table';
import { bold, clipped, grey, runWidth, setText, SMALL, type Text } from './typeset/text';

/** What one side can hope for against the other. */
export interface Prospect {
  factor?: number;
  /** Whether a plain win destroys the enemy. `sometimes` turns on something that only the players can see. */
  kills: 'always' | 'sometimes' | 'no';
  /** In 100, of destroying the enemy in one throw. */
  chance?: number;
}

export interface Meeting {
  sides: Pair<Prospect>;
  unconfirmed: boolean;
}

/** In good going, in the first side's bound, with no help or hindrance. */
export function meetingOf(ruleset: Ruleset, fighters: Pair<Base>, shooter?: SideId | 'both'): Meeting {
  const combat = combatOf(ruleset, { fighters, shooter });
  const asked = bySide((side) => combat.sides[side].offered.filter(({ id, name }) => id === name));
  const ticked = bySide((side) => ({
    ...fighters[side],
    ticks: Object.fromEntries(asked[side].map(({ id }) => [id, true])),
  }));
  const otherwise = asked.flat().length > 0 ? combatOf(ruleset, { fighters: ticked, shooter }) : combat;
  const sides = bySide((side): Prospect => {
    const { base, total } = combat.sides[side];
    const [always, sometimes] = [combat, otherwise].map(
      (own) => own.sides[enemyOf(side)].if.beaten.effect === 'destroyed',
    );
    return {
      factor: base?.value === undefined ? undefined : total,
      kills: always ? 'always' : sometimes ? 'sometimes' : 'no',
      chance: combat.odds && percent(combat.odds[enemyOf(side)].destroyed),
    };
  });
  return { sides, unconfirmed: unconfirmedIn(combat).length > 0 };
}

const LABEL = 54;
const CELL = { least: 41, most: 98, height: 27 };
const FACTOR = { size: 10, leading: 13 };
const HEAD = { size: 8.5, leading: 14 };
const GAP = 9;
/** The most that the key and a grid's heading take. */
const [KEY_HEIGHT, GRID_HEAD] = [60, 52];
const MOST_ENLARGED = 1.35;
/** Of a side's name in a grid's title, in type sizes. */
const LONGEST_NAME = 13;

function setFactor({ factor, kills }: Prospect, width: number): Ink[] {
  const side = FACTOR.leading;
  const ring = kills === 'always' ? { fill: BLACK } : { edge: 0.9 };
  const disc: Ink = { kind: 'rect', x: (width - side) / 2, y: 0, width: side, height: side, round: side / 2, ...ring };
  const colour = kills === 'always' ? WHITE : BLACK;
  const text = factor === undefined ? '?' : String(factor);
  return [...(kills === 'no' ? [] : [disc]), ...setText({ ...bold(text), colour }, width, FACTOR, 'centre').inks];
}

/** The row's troops are on the left, and the column's, shaded, on the right. */
function setCell({ sides, unconfirmed }: Meeting, width: number): Box {
  const half = width / 2;
  const halves = sides.map((prospect): Box => {
    const { chance } = prospect;
    const text = chance === undefined ? grey(NUMBER_BLANK) : chance === 0 ? grey('–') : `${chance}%`;
    const inks = [
      ...moved(setFactor(prospect, half), 0, 2.5),
      ...moved(setText(text, half, SMALL, 'centre').inks, 0, 16),
    ];
    return { height: CELL.height, inks };
  });
  return {
    height: CELL.height,
    inks: [
      bar(half, 0, half, CELL.height, SHADE),
      bar(-0.3, 0, 0.6, CELL.height, GREY),
      ...abreast(halves, half).inks,
      ...moved(setText(unconfirmed && RECALLED_MARK, half, SMALL).inks, half - 2.2, 0.5),
    ],
  };
}

interface Grid {
  title: string;
  troops: Pair<Base[]>;
  meet: (pair: Pair<Base>) => Meeting;
}

/** The heading and the columns' names, and the rows that go under them. */
interface Block {
  head: Box;
  rows: Box[];
}

const leastCell = (across: Base[]): number =>
  Math.max(CELL.least, ...across.map((base) => runWidth(codeRun(base), HEAD.size) + 3));

/** Too many columns for the page are shared evenly between blocks. */
function setGrid({ title, troops: [down, across], meet }: Grid, width: number): Block[] {
  const blocks = Math.ceil(across.length / Math.floor((width - LABEL) / leastCell(across)));
  const each = Math.ceil(across.length / blocks);
  const cell = Math.min(CELL.most, (width - LABEL) / each);
  return Array.from({ length: down.length > 0 ? blocks : 0 }, (_, block): Block => {
    const own = across.slice(block * each, (block + 1) * each);
    const line = (label: Text, cells: Box[], height: number, colour: string): Box => ({
      height,
      inks: [
        ...setText(label, LABEL, { size: HEAD.size, leading: height }).inks,
        ...moved(abreast(cells, cell).inks, LABEL, 0),
        bar(0, height - 0.6, LABEL + own.length * cell, 0.6, colour),
      ],
    });
    const names = own.map((base) => setText(clipped(codeRun(base), cell, HEAD.size), cell, HEAD, 'centre'));
    const heading = setHeading({ title }, width, HEAD);
    return {
      head: stacked([heading, line('', names, HEAD.leading + 1, GREY)]),
      rows: down.map((base) => {
        const cells = own.map((enemy) => setCell(meet([base, enemy]), cell));
        return line(codeRun(base), cells, CELL.height, HAIRLINE);
      }),
    };
  });
}

function setKey(width: number): Box {
  const sample = setCell(
    {
      sides: [
        { factor: 5, kills: 'no', chance: 22 },
        { factor: 3, kills: 'always', chance: 42 },
      ],
      unconfirmed: false,
    },
    CELL.least,
  );
  const words = [
    'In each cell, the left half is for the row’s troops and the right half for the column’s. It gives their ',
    bold('factor'),
    ' above their ',
    bold('chance of a kill'),
    ' in one throw. A ',
    bold('black disc'),
    ' means that any win destroys the enemy; a ring means that it does so only in a case given on the play sheet. The figures are for good going, in the row’s own bound, with no general, overlap or support. A target that can shoot back does so.',
  ];
  const text = setText(words, width - LABEL, SMALL);
  const frame: Ink = { kind: 'rect', x: 0, y: 0, width: CELL.least, height: CELL.height, edge: 0.6 };
  return { height: Math.max(text.height, CELL.height), inks: [...sample.inks, frame, ...moved(text.inks, LABEL, 0)] };
}

/** For an enemy that might have anything: one of each type, and of each kind of it that fares differently. */
function allKinds(ruleset: Ruleset, against: Base[]): Base[] {
  const fares = (kind: Base): string =>
    typeOf(ruleset, kind) + JSON.stringify(against.map((base) => meetingOf(ruleset, [base, kind]).sides));
  return uniqueBy(fightingKinds(ruleset.kinds), fares);
}

function gridsOf({ ruleset, sides, state }: PrintedGame): Grid[] {
  const first: SideId = sides[0] ? 0 : 1;
  const own = fightingKinds(sides[first] ?? []);
  const other = sides[enemyOf(first)];
  const troops: Pair<Base[]> = [own, other ? fightingKinds(other) : allKinds(ruleset, own)];
  const names = [first, enemyOf(first)].map((side) =>
    state && sides[side] ? clipped(bold(sideName(state, side)), LONGEST_NAME, 1).text : 'any enemy',
  );
  const shoots = (base: Base): boolean => canShoot(ruleset, base);
  return [
    {
      title: `Close combat: ${names[0]} down the side, ${names[1]} across`,
      troops,
      meet: (pair) => meetingOf(ruleset, pair),
    },
    ...SIDES.map((side): Grid => ({
      title: `Shooting by ${names[side]}`,
      troops: [troops[side].filter(shoots), troops[enemyOf(side)]],
      meet: (pair) => meetingOf(ruleset, pair, shoots(pair[1]) ? 'both' : 0),
    })),
  ];
}

function setPages(key: Box, grids: Grid[], width: number, height: number): Box[] {
  const pages: Box[][] = [[key]];
  for (const { head, rows } of grids.flatMap((grid) => setGrid(grid, width))) {
    const needed = (at: number): number => (at > 0 ? CELL.height : GAP + heightOf([head, ...rows.slice(0, 3)]));
    rows.forEach((row, at) => {
      if (heightOf(pages.at(-1) ?? []) + needed(at) > height) pages.push([head]);
      else if (at === 0) pages.at(-1)?.push(space(GAP), head);
      pages.at(-1)?.push(row);
    });
  }
  return pages.map(stacked);
}

/** Each kind of one side's troops against each of the other's, as large as fits one page. It needs at least one army. */
export function matchUpSides(game: PrintedGame, paper: Paper): Box[] {
  const { width, height } = sheetRoom(paper);
  const grids = gridsOf(game);
  const drawn = grids.filter(({ troops: [down] }) => down.length > 0);
  const widest = Math.max(...drawn.map(({ troops: [, across] }) => LABEL + across.length * leastCell(across)));
  const tall = KEY_HEIGHT + sum(drawn, ({ troops: [down] }) => GRID_HEAD + down.length * CELL.height);
  const by = Math.max(1, Math.min(MOST_ENLARGED, width / (widest + 1), height / tall));
  return setPages(setKey(width / by), grids, width / by, height / by).map((side) => enlarged(side, by));
}

export const matchUp = (game: PrintedGame, paper: Paper, sides = matchUpSides(game, paper)): Ink[][] =>
  sides.map((body, at) =>
    framed(game, paper, body, {
      title: at === 0 ? 'Match-up' : 'Match-up, continued',
      note: game.ruleset.name,
      key: marksKey(body.inks),
    }),
  );
