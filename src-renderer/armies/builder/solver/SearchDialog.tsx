import { BadgeCheck } from 'lucide-react';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import type { DbmArmy } from '@shared/army/army';
import { reviewArmy } from '@shared/army/review';
import type { Proposal } from '@shared/solver/proposal';
import type { Task } from '@shared/solver/task';
import { makeHalves } from '@shared/troops/halves';
import { listWords, plural } from '@shared/base/words';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { ArrayPanel } from '../../ArrayPanel';
import { RosterBases } from '../RosterBases';
import { Changes } from '../../ChangePreview';
import { Impasse } from './Impasse';
import './solver.css';
import { useSearch } from './use-search';

export interface SolverDialogProps {
  army: DbmArmy;
  onApply: (label: string, army: DbmArmy) => void;
  onClose: () => void;
}

interface Props extends Omit<SolverDialogProps, 'army'> {
  title: string;
  /** Completes "Undo …". */
  label: string;
  task: Task;
  /** The titles of the proposals asked for. */
  sought?: readonly string[];
  /** What can be done instead, when there is no proposal. */
  fallback?: ReactNode;
  children: ReactNode;
}

function Summary({ title, army, merit, best, caveat }: Proposal): ReactElement {
  const { totals } = reviewArmy(army);
  return (
    <>
      <strong>{title}</strong>
      <span>{merit}</span>
      <small className="muted">
        {makeHalves(totals.ap)} AP · {plural(totals.elements, 'element')} · {makeHalves(totals.equivalents)} EE
      </small>
      {best && (
        <small className="proved">
          <BadgeCheck size={14} /> Best possible
        </small>
      )}
      {caveat && <small className="muted">{caveat}</small>}
    </>
  );
}

/** Searches while it is open, and shows each proposal as a difference from the army as it is. */
export function SearchDialog({
  title,
  label,
  task,
  sought = [],
  fallback,
  onApply,
  onClose,
  children,
}: Props): ReactElement {
  const { proposals, explanation, running, stopped, stop } = useSearch(task);
  const [picked, pick] = useState<string>();
  const group = useId();
  const chosen = proposals.find((proposal) => proposal.title === picked) ?? proposals[0];
  const missing = sought.filter((aim) => proposals.every((proposal) => proposal.title !== aim));
  const apply = (): void => {
    if (!chosen) return;
    onApply(label, chosen.army);
    onClose();
  };
  const count = sought.length > 1 ? `: ${proposals.length} of ${sought.length} found` : '';
  const actions = (
    <>
      <span className="spacer row muted" role="status">
        {running && <progress aria-label="Searching" />}
        {running
          ? `Searching${count}…`
          : chosen && `${stopped ? 'Stopped at the best so far. ' : ''}You can undo this.`}
      </span>
      {running && <Button onClick={stop}>Stop</Button>}
      {!running && !chosen && fallback}
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" type="submit" disabledBecause={!chosen && 'There is no army to apply'} data-autofocus>
        Apply
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="large" onClose={onClose} onSubmit={apply} actions={actions}>
      {children}
      <div className="stack search-results" aria-busy={running}>
        {explanation && <Impasse {...explanation} />}
        {chosen && (
          <>
            <div className="proposals" role="radiogroup" aria-label="Proposals">
              {proposals.map((proposal) => (
                <label key={proposal.title} className="panel">
                  <input
                    type="radio"
                    name={group}
                    checked={proposal === chosen}
                    onChange={() => pick(proposal.title)}
                  />
                  <Summary {...proposal} />
                </label>
              ))}
            </div>
            {!running && !stopped && missing.length > 0 && (
              <p className="muted">No clearly different army was found for {listWords(missing, 'or')}.</p>
            )}
            <div className="proposal-detail">
              <Changes before={task.army} after={chosen.army} limits={chosen.army.scale !== task.army.scale} />
              <ArrayPanel>
                <RosterBases roster={reviewArmy(chosen.army)} />
              </ArrayPanel>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
