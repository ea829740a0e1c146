import { SIDES, type SideId } from '@shared/battle/battle';
import { isStacked, stacksOf } from '@shared/battle/stacks';
import { commandsOf, type BattleState } from '@shared/battle/state';
import { sum } from '@shared/collections';

/** In pixels, as battles.css lays them out: a command's heading and meter, and a stand-in's buttons. */
const [HEADING, TALLIES] = [56, 48];
/** A tile's height is a share of its width and some pixels more. A stack's has room for its count. */
const TILES = { single: [0.75, 1], stacked: [0.9, 8] } as const;
const COLUMNS = [3, 4, 5, 6, 7, 8];

function sideWidth(state: BattleState, side: SideId): string {
  const together = isStacked(state);
  const [share, more] = TILES[together ? 'stacked' : 'single'];
  const commands = commandsOf(state, side);
  const stacks = commands.map((command) => stacksOf(command, together).length);
  const fixed = sum(commands, ({ unlisted }) => HEADING + (unlisted > 0 ? TALLIES : 0));
  const widths = COLUMNS.map((columns) => {
    const rows = sum(stacks, (count) => Math.ceil(count / columns));
    const spare = `100cqh - ${fixed + rows * more}px`;
    return `min((100cqw - 14px) / ${columns}, (${spare}) / ${rows * share})`;
  });
  return `max(${widths.join()})`;
}

/** The largest at which both sides' bases are all in sight, as a CSS length, so that nothing has to be measured. */
export const tileWidth = (state: BattleState): string => `min(${SIDES.map((side) => sideWidth(state, side)).join()})`;
