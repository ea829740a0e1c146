import { useState, type ReactElement } from 'react';
import { plural } from '@shared/base/words';
import { useBinned } from '../storage/kept';
import type { Library } from '../storage/library';
import { Button } from './Button';
import { Confirm } from './Confirm';
import { Dialog } from './Dialog';

interface Props<T extends { id: string }, Summary extends { id: string; name: string }> {
  library: Library<T, Summary>;
  onClose: () => void;
}

export function BinDialog<T extends { id: string }, Summary extends { id: string; name: string }>({
  library,
  onClose,
}: Props<T, Summary>): ReactElement {
  const binned = useBinned(library);
  const [emptying, setEmptying] = useState(false);
  const actions = (
    <>
      <Button disabledBecause={binned.length === 0 && 'The bin is empty'} onClick={() => setEmptying(true)}>
        Empty the bin
      </Button>
      <Button kind="primary" onClick={onClose} data-autofocus>
        Done
      </Button>
    </>
  );
  return (
    <>
      <Dialog title="Bin" onClose={onClose} actions={actions}>
        <p className="muted">
          {binned.length > 0 ? 'What you delete stays here until you empty the bin.' : 'The bin is empty.'}
        </p>
        <ul className="stack">
          {binned.map((summary) => (
            <li key={summary.id} className="row">
              <span className="spacer clip">{summary.name}</span>
              <Button
                small
                aria-label={`Restore ${summary.name}`}
                onClick={() => library.setBinned(summary, false, `restoring ${summary.name}`)}
              >
                Restore
              </Button>
            </li>
          ))}
        </ul>
      </Dialog>
      {emptying && (
        <Confirm
          title="Empty the bin?"
          action="Delete for good"
          onConfirm={() => binned.forEach(({ id }) => library.destroy(id))}
          onClose={() => setEmptying(false)}
        >
          {plural(binned.length, 'item')} will be deleted. This cannot be undone.
        </Confirm>
      )}
    </>
  );
}
