import { useMemo, type ReactElement } from 'react';
import { reviewArmy } from '@shared/army/review';
import { totalBreakPoints } from '@shared/solver/arrange';
import type { Task } from '@shared/solver/task';
import { makeHalves } from '@shared/troops/halves';
import { SearchDialog, type SolverDialogProps } from './SearchDialog';

export function ArrangeDialog({ army, ...dialog }: SolverDialogProps): ReactElement {
  const task = useMemo((): Task => ({ kind: 'arrange', army }), [army]);
  return (
    <SearchDialog title="Arrange the commands" label="arranging the commands" task={task} {...dialog}>
      <p className="muted">
        The same troops, shared for the highest total of break points, which is now{' '}
        {makeHalves(totalBreakPoints(reviewArmy(army)))}. Locked rows, allies and troops tied to a general stay put.
      </p>
    </SearchDialog>
  );
}
