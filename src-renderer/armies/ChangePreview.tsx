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

function Reasons({
  title,
  tone = '',
  reasons,
}: {
  title: string;
  tone?: string;
  reasons: string[];
}): ReactElement | false {
  return (
    reasons.length > 0 && (
      <div className={`banner change-reasons ${tone}`}>
        <strong aria-hidden>{title}</strong>
        <ul aria-label={title}>
          {reasons.map((reason, index) => (
            <li key={index}>{reason}</li>
          ))}
        </ul>
      </div>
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
  const { totals = [], troops = [], limits = [], faults = [], mended = [], toCheck = [] } = comparison ?? {};
  return (
    <div className="stack change-preview" tabIndex={0} role="group" aria-label="What changes">
      <Differences title="Army" differences={totals} />
      <Reasons title="Faults after the change" tone="banner-error" reasons={faults} />
      <Reasons title="New things for you to check" reasons={toCheck} />
      <Differences title="Troops" differences={troops} />
      {troops.some(({ where }) => where) && (
        <small className="muted">The small figures are the numbers in each command.</small>
      )}
      <Reasons title="Faults that this puts right" tone="change-mended" reasons={mended} />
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
