import type { PrintedGame } from './game';
import type { Paper } from './page';
import { oddsTable } from './play/odds-table';
import { tablesOf } from './play/tables';
import { framed, hasHouseRules, makeDistances, marksKey, sheetRoom } from './sheet-frame';
import type { Box, Ink } from './typeset/box';
import { flow, type Band, type Layout } from './typeset/flow';
import type { Table } from './typeset/table';
import { grey, joined, SMALL } from './typeset/text';

const layout = (size: number, padding: number, columns: number, breaks = false, spacing = 1.2): Layout => ({
  ...{ size, padding, columns, breaks },
  leading: size * spacing,
});

/** Each list has the roomiest first. Tables are kept whole unless that costs a size or more of type. */
const LARGE = [10, 9.5, 9].flatMap((size) => [layout(size, 1.6, 2), layout(size, 1.1, 2)]);
const COMPACT = [8.5, 8].flatMap((size) => [layout(size, 1.1, 2), layout(size, 1.1, 3)]);
const WHOLE = [...LARGE, ...COMPACT];
const WHOLE_OR_BROKEN = [
  ...LARGE,
  layout(9, 1.1, 2, true),
  ...COMPACT,
  ...COMPACT.map((whole) => ({ ...whole, breaks: true })),
  layout(8, 0.7, 3, true),
];
const DENSEST = layout(SMALL.size, 0.45, 3, true, 1.12);
const ANY = [...WHOLE_OR_BROKEN, DENSEST];

function bestSides(game: PrintedGame, paper: Paper): Box[] {
  const { width, height } = sheetRoom(paper);
  const tables = tablesOf(game);
  /** On one side, in the first of the layouts that allows it. */
  function fit(bands: Band[], layouts: Layout[]): Box | undefined {
    if (flow(bands, width, height, layouts.at(-1) ?? DENSEST).length > 1) return undefined;
    for (const trial of layouts) {
      const [side, more] = flow(bands, width, height, trial);
      if (!more) return side?.();
    }
    return undefined;
  }
  const band = (...parts: Table[][]): Band => ({ tables: parts.flat() });
  const before = tables('troops', 'setup', 'terrain');
  const moving = tables('pips', 'moves', 'shooting');
  const combat: Band = { tables: tables('outcomes'), wide: true };
  const fighting = tables('support', 'tactical', 'grading', 'pursuit');
  const victory = tables('victory');
  const unnumbered = victory.map((table) => ({ ...table, step: undefined }));
  const withOdds = (bands: Band[]): Box | undefined =>
    fit([...bands, { tables: [oddsTable()], wide: true }], WHOLE) ?? fit(bands, ANY);

  // Best is a whole bound on the front, so that the sheet is not turned in play. Next is all of combat on the back.
  const plans: [front: () => Box | undefined, back: () => Box | undefined][] = [
    [() => fit([band(moving), combat, band(fighting, victory)], WHOLE), () => withOdds([band(before)])],
    [() => fit([band(moving), combat, band(fighting)], WHOLE_OR_BROKEN), () => withOdds([band(victory, before)])],
    [() => fit([band(before, moving)], ANY), () => fit([combat, band(fighting, victory)], WHOLE)],
    [() => fit([band(before, moving, unnumbered)], ANY), () => fit([combat, band(fighting)], ANY)],
  ];
  for (const [makeFront, makeBack] of plans) {
    const front = makeFront();
    const back = front && makeBack();
    if (front && back) return [front, back];
  }
  // Only a great many rows of the player's own can run past two sides, and none of them may be dropped.
  return flow([band(before, moving), combat, band(fighting, victory)], width, height, DENSEST).map((draw) => draw());
}

/** A whole game under the rules in force, in the largest type that keeps it to one sheet. */
export function playSheet(game: PrintedGame, paper: Paper): Ink[][] {
  const sides = bestSides(game, paper);
  return sides.map((body, at) =>
    framed(game, paper, body, {
      title: at === 0 ? `${game.ruleset.name} play sheet` : `${game.ruleset.name} play sheet, side ${at + 1}`,
      note: makeDistances(game),
      key: joined([marksKey(body.inks), at > 0 && grey('This is an aid, not the rules.')], '    '),
      barred: hasHouseRules(game),
    }),
  );
}
