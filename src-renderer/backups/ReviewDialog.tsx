import { useMemo, useState, type ReactElement } from 'react';
import type { Offered, Standing } from '@shared/stored/backups/merge';
import { listWords, plural } from '@shared/base/words';
import { useAwaited } from '../storage/awaited';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import './backups.css';
import { OfferedTable } from './OfferedTable';
import type { Review } from './review';
import { countItems, take, wanted, type Refusal } from './take';
import { makeMoment } from './words';

const WORDS = {
  restore: { title: 'Restore from a backup', verb: 'Restore', all: 'Restore everything' },
  find: { title: 'Restore from a backup', verb: 'Restore', all: 'Restore it' },
  import: { title: 'Import a library', verb: 'Import', all: 'Import all that is new' },
};

function describePlan(items: readonly Offered[], all: string): string {
  if (items.length === 0) return 'It holds nothing that your library needs.';
  const replaced = items.filter(({ replaces }) => replaces).length;
  const count = (wanted: Standing): number => items.filter(({ standing }) => standing === wanted).length;
  const [older, conflicts] = [count('older'), count('conflict')];
  const filled = items.filter(({ standing }) => standing === 'adds');
  const added = items.length - replaced - conflicts - filled.length;
  const steps = [
    added > 0 && `adds ${plural(added, 'item')}`,
    filled.length > 0 && `adds what is missing from ${countItems(filled)}`,
    conflicts > 0 && `keeps both versions of ${plural(conflicts, 'item')}`,
    replaced > older && `replaces ${plural(replaced - older, 'item')}`,
    older > 0 && `takes ${plural(older, 'item')} back to an older version`,
  ].filter((step) => step !== false);
  const first = replaced > 0 ? ', after backing up your library as it is now' : '';
  return `“${all}” ${listWords(steps)}${first}. Nothing else is changed or deleted.`;
}

export function ReviewDialog({
  purpose,
  subject,
  reading,
  sought,
  onClose,
}: Review & { onClose: () => void }): ReactElement {
  const read = useAwaited(reading)?.value;
  const [working, setWorking] = useState(false);
  const [refused, setRefused] = useState<Refusal & { items: readonly Offered[] }>();
  const offered = useMemo(
    () => (read?.ok ? read.value.offered.filter(({ key }) => key === (sought ?? key)) : []),
    [read, sought],
  );
  const { title, verb, all } = WORDS[sought ? 'find' : purpose];
  const busy = working && 'Your library is being changed';

  if (!read?.ok) {
    return (
      <Dialog title={title} onClose={onClose} actions={<Button onClick={onClose}>{read ? 'Done' : 'Cancel'}</Button>}>
        <p role={read ? 'alert' : 'status'}>
          {read ? `${subject} could not be read: ${read.reason}. Your library has not been changed.` : 'Reading…'}
        </p>
      </Dialog>
    );
  }

  const { madeAt, remark } = read.value;
  const everything = wanted(offered, purpose);
  const run = async (items: readonly Offered[], withoutCopy = false): Promise<void> => {
    setWorking(true);
    const refusal = await take(read.value, items, purpose, withoutCopy);
    setRefused(refusal && { ...refusal, items });
    setWorking(!refusal);
  };
  const actions = (
    <>
      <span className="spacer muted" role="status">
        {working ? 'Working…' : describePlan(everything, all)}
      </span>
      <Button disabledBecause={busy} onClick={onClose}>
        Cancel
      </Button>
      <Button
        kind="primary"
        disabledBecause={busy || (everything.length === 0 && 'It holds nothing that your library needs')}
        onClick={() => void run(everything)}
      >
        {all}
      </Button>
    </>
  );
  return (
    // It stays up while it works, so that nothing can be edited beneath the change.
    <Dialog key="read" title={title} size="large" onClose={() => working || onClose()} actions={actions}>
      {remark && <p className="banner">{remark}</p>}
      <p>
        This copy was made on <strong>{makeMoment(madeAt)}</strong>, and it holds{' '}
        {countItems(read.value.offered) || 'nothing'}.
        {sought && offered.length === 0 && ' The damaged item is not among them: it may be newer than the backup.'}
      </p>
      {refused && (
        <div className="banner banner-error" role="alert">
          <span>Nothing was changed: {refused.reason}.</span>
          {refused.copyFailed && (
            <Button disabledBecause={busy} onClick={() => void run(refused.items, true)}>
              {verb} without a backup
            </Button>
          )}
        </div>
      )}
      {offered.length > 0 && (
        <OfferedTable offered={offered} verb={verb} busy={busy} onTake={(item) => void run([item])} />
      )}
    </Dialog>
  );
}
