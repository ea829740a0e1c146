import { clamp } from '../base/numbers';
import { MM_PER_INCH } from '../battle/field';
import { DISTANCE_UNIT_NAMES, ownUnit } from './distances';
import type { PrintedGame } from './game';
import type { Paper } from './page';
import { framed, sheetRoom } from './sheet-frame';
import { bar, moved, space, stacked, type Box, type Ink } from './typeset/box';
import { bold, grey, setText, SMALL } from './typeset/text';

const POINTS_PER_MM = 72 / MM_PER_INCH;
const DEPTH = 44;
const MOST_STRIPS = 9;
const LABEL = 24;
/** The distance between two long ticks, and the longest that a player measures: the range of command. */
const STEPS = { paces: { step: 100, longest: 1200 }, BW: { step: 1, longest: 8 } };

/** `steps` of them, from the one numbered `first`. */
function strip({ ruleset, distances }: PrintedGame, first: number, steps: number, perStep: number): Box {
  const { step } = STEPS[ruleset.unit];
  const length = steps * perStep;
  const labelEvery = 2 * Math.ceil(LABEL / perStep);
  const ticks = Array.from({ length: 2 * steps + 1 }, (_, half): Ink[] => {
    const x = (half * perStep) / 2;
    const [align, left] =
      half === 0
        ? (['left', 2] as const)
        : half === 2 * steps
          ? (['right', -LABEL - 2] as const)
          : (['centre', -LABEL / 2] as const);
    const label = setText(half % labelEvery === 0 && bold(`${(first + half / 2) * step}`), LABEL, SMALL, align);
    return [bar(x - 0.25, 0, 0.5, half % 2 ? 7 : 13), ...moved(label.inks, x + left, 14)];
  });
  const caption = setText(grey(distances.scale), Math.max(length, 300), SMALL);
  const frame: Ink = { kind: 'rect', x: 0, y: 0, width: length, height: DEPTH, edge: 0.5 };
  return { height: DEPTH + 16, inks: [frame, ...ticks.flat(), ...moved(caption.inks, 4, DEPTH - 12)] };
}

/** In the ruleset's own unit, at true size. Strips are joined end to end. */
export function rulerStrips(game: PrintedGame, paper: Paper): Box {
  const { ruleset, distances, measure } = game;
  const { width } = sheetRoom(paper);
  const { step, longest } = STEPS[ruleset.unit];
  const perStep = step * distances.unitMm * POINTS_PER_MM;
  // Only the largest figures need a strip of less than a step.
  const steps = Math.floor(width / perStep) || 0.5;
  const strips = clamp(Math.ceil(longest / step / steps), 2, MOST_STRIPS);
  const [check, name] = measure.unit === 'in' ? [288, '4 inches'] : [100 * POINTS_PER_MM, '10 cm'];
  return stacked([
    setText(
      `Print at actual size, not fitted to the page. Cut out the strips and join them end to end. This bar should measure ${name}:`,
      width,
      SMALL,
    ),
    { height: 12, inks: [bar(0, 4, check, 4)] },
    space(10),
    ...Array.from({ length: strips }, (_, at) => strip(game, at * steps, steps, perStep)),
  ]);
}

export const rulerTitle = ({ ruleset }: PrintedGame): string => `Ruler in ${DISTANCE_UNIT_NAMES[ownUnit(ruleset)]}`;

export const ruler = (game: PrintedGame, paper: Paper): Ink[] =>
  framed(game, paper, rulerStrips(game, paper), { title: rulerTitle(game), note: game.distances.scale, key: '' });
