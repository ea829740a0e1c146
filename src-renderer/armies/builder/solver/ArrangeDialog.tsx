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
        This moves troops between commands to make the army harder to break. Its commands’ break points now add up to{' '}
        {makeHalves(totalBreakPoints(reviewArmy(army)))}. Locked rows, allies and troops that must serve under one
        general are not moved.
      </p>
    </SearchDialog>
  );
}
