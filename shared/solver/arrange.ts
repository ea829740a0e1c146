import type { DbmArmy } from '../army/army';
import { checkCommands } from '../army/check-commands';
import { rosterOf, type Roster } from '../army/roster';
import { sum } from '../base/arrays';
import { makeHalves } from '../troops/halves';
import { plural } from '../base/words';
import { raiseBreakPoints } from './break-points';
import type { Candidate } from './candidates';
import { draft, withPlacings } from './draft';
import { isLocked } from './locks';
import { refused, UNFINISHED, type Outcome, type Proposal, type Solver } from './proposal';
import { whyNotArrange } from './seating';

export const totalBreakPoints = ({ commands }: Roster): number => sum(commands, ({ breakPoint }) => breakPoint);

const elementsMoved = (before: Roster, after: Roster): number =>
  sum(after.rows, ({ id, counts, rear }) => {
    const had = before.rows.find((row) => row.id === id)?.counts ?? [];
    return (rear ? 2 : 1) * sum(counts.entries(), ([command, count]) => Math.max(0, count - (had[command] ?? 0)));
  });

/** The same troops, shared among the commands for the highest total of break points. The army need not be legal. */
export function arrange({ solve }: Solver, army: DbmArmy): Outcome {
  const before = rosterOf(army);
  const reason = whyNotArrange(before);
  if (reason) return refused({ summary: `${reason}.`, details: [] });
  const candidates = before.rows.map((row, variable): Candidate => ({ ...row, family: row.id, variable }));

  const share = (title: string, afresh: boolean): Proposal => {
    const drafted = draft(before, candidates, before.counts, afresh);
    const { placings, proved } = raiseBreakPoints(solve, drafted, ({ row }) => isLocked(army, row.id));
    const arranged = withPlacings(army, placings);
    const after = rosterOf(arranged);
    const moved = elementsMoved(before, after);
    return {
      title,
      // A freehand row stays even when it is empty.
      army: { ...arranged, rows: army.rows.map((row) => arranged.rows.find(({ id }) => id === row.id) ?? row) },
      merit: `Break points total ${makeHalves(totalBreakPoints(after))}; ${moved ? plural(moved, 'element') : 'nothing'} moved`,
      best: proved,
      caveat: proved ? undefined : UNFINISHED,
    };
  };
  const [fewest, even] = [share('Fewest moves', false), share('Even commands', true)];
  const faults = checkCommands(rosterOf(fewest.army)).filter(({ command }) => command !== undefined);
  if (faults.length > 0)
    return refused({
      summary: 'Moving the unlocked troops between commands cannot put this right:',
      details: faults.map(({ message }) => message),
    });
  return { proposals: elementsMoved(rosterOf(fewest.army), rosterOf(even.army)) > 0 ? [fewest, even] : [fewest] };
}
