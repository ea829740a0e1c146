import { SIDES, type SideId } from '@shared/battle/battle';
import { isStacked, stacksOf } from '@shared/battle/stacks';
import { commandsOf, type BattleState } from '@shared/battle/state';
import { sum } from '@shared/base/arrays';
import type { Size } from '../../ui/use-size';

/** In pixels, as play.css lays them out: a side's heading, a command's heading and meter, and a stand-in's buttons. */
const [SIDE_HEADING, HEADING, TALLIES] = [60, 56, 48];
/** Half the gap between the sides, and each one's border and padding. */
const MARGINS = 21;
const [NARROWEST, WIDEST] = [52, 190];
/** A tile's height is a share of its width and some pixels more. A stack's has room for its count. */
const TILES = { single: [0.75, 1], stacked: [0.9, 8] } as const;
/** Tiles this much smaller are worth it for a fuller row. */
const NEARLY = 0.92;
const COLUMNS = [3, 4, 5, 6, 7, 8];

function sideWidth(state: BattleState, side: SideId, { width, height }: Size): number {
  const together = isStacked(state);
  const [share, more] = TILES[together ? 'stacked' : 'single'];
  const commands = commandsOf(state, side);
  const stacks = commands.map((command) => stacksOf(command, together).length);
  const fixed = SIDE_HEADING + sum(commands, ({ unlisted }) => HEADING + (unlisted > 0 ? TALLIES : 0));
  const widths = COLUMNS.map((columns) => {
    const rows = sum(stacks, (count) => Math.ceil(count / columns));
    return Math.min((width / 2 - MARGINS) / columns, (height - fixed - rows * more) / (rows * share));
  });
  return Math.min(...widths.filter((own) => own >= NEARLY * Math.max(...widths)));
}

/**
 * About the largest at which both sides' bases are all in sight, given the room that the two share. The columns are
 * counted here too: left to the browser, a row that is half a pixel short loses one, and pushes the last bases out of sight.
 */
export function tileLayout(state: BattleState, room: Size): { width: number; columns: number } {
  const widest = Math.min(WIDEST, ...SIDES.map((side) => sideWidth(state, side, room)));
  const width = Math.max(NARROWEST, Math.floor(widest));
  return { width, columns: Math.max(1, Math.floor((room.width / 2 - MARGINS) / width)) };
}
