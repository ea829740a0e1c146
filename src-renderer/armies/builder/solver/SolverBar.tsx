import { useState, type ReactElement } from 'react';
import type { DbmArmy } from '@shared/army/army';
import type { Review } from '@shared/army/review';
import { whyNotArrange } from '@shared/solver/seating';
import { Button } from '../../../ui/Button';
import { warmSolver } from '../../../workers/run-solver';
import { ArrangeDialog, CompleteDialog, RepairDialog } from './dialogs';
import type { SolverDialogProps } from './SearchDialog';

const DIALOGS = { complete: CompleteDialog, repair: RepairDialog, arrange: ArrangeDialog };

export function SolverBar({
  review,
  onApply,
}: {
  review: Review;
  onApply: SolverDialogProps['onApply'];
}): ReactElement {
  const army: DbmArmy = review.army;
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Dialog = open && DIALOGS[open];
  const empty =
    !army.list &&
    army.rows.length === 0 &&
    'Add some troops first. With no list, only the troops that you have entered can be used';
  return (
    <>
      <div className="solver-bar" onPointerEnter={warmSolver} onFocus={warmSolver}>
        <Button title="Fill the army to its AP limit" disabledBecause={empty} onClick={() => setOpen('complete')}>
          Complete
        </Button>
        <Button
          title="Make the army legal, or take it to another AP limit, edition or scale"
          disabledBecause={empty}
          onClick={() => setOpen('repair')}
        >
          {review.verdict.legal ? 'Refit' : 'Repair'}
        </Button>
        <Button
          title="Share the troops among the commands for the best break points"
          disabledBecause={whyNotArrange(review)}
          onClick={() => setOpen('arrange')}
        >
          Arrange
        </Button>
      </div>
      {Dialog && <Dialog army={army} onApply={onApply} onClose={() => setOpen(undefined)} />}
    </>
  );
}
