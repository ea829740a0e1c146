import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { Army } from '@shared/army/army';
import { compareArmies, type Difference } from '@shared/army/compare';
import { compareDbaArmies } from '@shared/army/compare-dba';
import { reviewDbaArmy } from '@shared/army/dba-army';
import { reviewArmy } from '@shared/army/review';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

function Differences({ title, differences }: { title: string; differences: Difference[] }): ReactElement | false {
  return (
    differences.length > 0 && (
      <table className="table differences">
        <thead>
          <tr>
            <th>{title}</th>
            <th>Now</th>
            <th>After</th>
          </tr>
        </thead>
        <tbody>
          {differences.map(({ subject, before, after, where }, index) => (
            <tr key={index}>
              <th scope="row">{subject}</th>
              <td className="muted">
                {before} {where?.before && <small title="In each command">{where.before}</small>}
              </td>
              <td>
                {before === after ? after : <strong>{after}</strong>}{' '}
                {where?.after && <small title="In each command">{where.after}</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    )
  );
}

export function Changes({
  before,
  after,
  limits: withLimits = true,
}: {
  before: Army;
  after: Army;
  limits?: boolean;
}): ReactElement {
  const comparison = useMemo(() => {
    if (before.game === 'DBM' && after.game === 'DBM') return compareArmies(reviewArmy(before), reviewArmy(after));
    return before.game === 'DBA' && after.game === 'DBA'
      ? compareDbaArmies(reviewDbaArmy(before), reviewDbaArmy(after))
      : undefined;
  }, [before, after]);
  const { totals = [], troops = [], limits = [], faults = [] } = comparison ?? {};
  return (
    <div className="stack change-preview" tabIndex={0} role="group" aria-label="What changes">
      <Differences title="Army" differences={totals} />
      {faults.length > 0 && (
        <ul className="banner banner-error change-faults" aria-label="Faults after the change">
          {faults.map((fault, index) => (
            <li key={index}>{fault}</li>
          ))}
        </ul>
      )}
      <Differences title="Troops" differences={troops} />
      {withLimits && <Differences title="Limits" differences={limits} />}
      {troops.length + limits.length === 0 && (
        <p className="muted">None of this army’s troops, prices or limits change.</p>
      )}
    </div>
  );
}

interface Props<T extends Army> {
  title: string;
  before: T;
  after: T;
  onApply: (army: T) => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Shows what a sweeping change would do before it is made. */
export function ChangePreview<T extends Army>({
  title,
  before,
  after,
  onApply,
  onClose,
  children,
}: Props<T>): ReactElement {
  const apply = (): void => {
    onApply(after);
    onClose();
  };
  const actions = (
    <>
      <span className="spacer muted">You can undo this.</span>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" type="submit" data-autofocus>
        Apply
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="medium" onClose={onClose} onSubmit={apply} actions={actions}>
      {children}
      <Changes before={before} after={after} />
    </Dialog>
  );
}
