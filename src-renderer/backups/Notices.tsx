import { useEffect, useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { restoreOffers } from '@shared/stored/backups/offers';
import { SET_ASIDE, type Identity } from '@shared/stored/records';
import { plural } from '@shared/base/words';
import { backUpNow, backupState } from '../storage/backups';
import { countRecords } from '../storage/database';
import { loadShelf, shelf } from '../storage/host-client';
import { answerOffer, identity } from '../storage/identity';
import { repairLibrary } from '../storage/repair';
import { Store, useStore } from '../storage/store';
import { Button } from '../ui/Button';
import { loadedLater } from '../ui/loaded-later';
import { showError } from '../ui/toasts';
import './notices.css';
import { review, reviewBackups } from './review';
import { describeBackup } from './words';

const ReviewDialog = loadedLater(async () => (await import('./ReviewDialog')).ReviewDialog);

export const setAsideCount = new Store(0);

/** A banner and not a dialog: the database may well be new on purpose. It stays until it is answered. */
function RestoreOffer({ id, restored = [] }: Identity): ReactElement | null {
  const found = useStore(shelf);
  const offers = restoreOffers(found?.backups.filter(({ library }) => library !== id) ?? []).filter(
    ([latest]) => !restored.includes(latest?.library ?? ''),
  );
  const isAnswered = found !== undefined && offers.length === 0;
  useEffect(() => void loadShelf(), []);
  useEffect(() => void (isAnswered && answerOffer({ settled: true })), [isAnswered]);
  if (offers.length === 0) return null;
  return (
    <section className="banner restore-offer" aria-label="Restore">
      <strong>
        {restored.length > 0
          ? 'There is more that you could restore.'
          : 'Your library is empty, but there is a backup.'}
      </strong>
      <Button title="The backups are kept, under Backups" onClick={() => void answerOffer({ settled: true })}>
        {restored.length > 0 ? 'No, thank you' : 'Start afresh'}
      </Button>
      {offers.map(
        ([latest, ...earlier]) =>
          latest && (
            <div key={latest.library} role="group" aria-label={describeBackup(latest)}>
              <span>{describeBackup(latest)}.</span>
              <Button kind="primary" onClick={() => reviewBackups([latest, ...earlier])}>
                Restore…
              </Button>
            </div>
          ),
      )}
    </section>
  );
}

function BackupFailure(): ReactElement | null {
  const { fault, running } = useStore(backupState);
  const folders = useStore(shelf);
  const failing = [folders?.folder, folders?.secondFolder].find((folder) => folder?.fault);
  const [dismissed, dismiss] = useState<string>();
  const cause = fault ?? (failing && `${failing.path} cannot be written to: ${failing.fault}`);
  if (!cause || cause === dismissed) return null;
  return (
    <div className="banner" role="alert">
      <span className="spacer">
        <strong>{fault ? 'No backup could be made' : 'The backup did not reach one of its folders'}:</strong> {cause}.
      </span>
      <Button disabledBecause={running && 'A backup is being made'} onClick={() => void backUpNow('request')}>
        Retry the backup
      </Button>
      <Button kind="quiet" onClick={() => dismiss(cause)}>
        Not now
      </Button>
    </div>
  );
}

async function setDamageAside(): Promise<void> {
  const mended = await repairLibrary();
  if (!mended.ok) showError(`Nothing was set aside: ${mended.reason}.`);
  else backupState.set({ ...backupState.get(), damaged: 0 });
}

function Damage(): ReactElement | null {
  const { damaged } = useStore(backupState);
  const setAside = useStore(setAsideCount);
  const [location] = useLocation();
  useEffect(() => void countRecords(SET_ASIDE).then((count) => setAsideCount.set(count)), []);
  if (damaged > 0) {
    return (
      <div className="banner" role="alert">
        <span>
          <strong>The last backup found {plural(damaged, 'damaged item')}.</strong> Your earlier backups are being kept.
          Set the damage aside, and you can restore from them.
        </span>
        <Button onClick={() => void setDamageAside()}>Set aside</Button>
      </div>
    );
  }
  if (setAside === 0 || location === '/backups') return null;
  return (
    <div className="banner" role="alert">
      <span>
        <strong>
          {plural(setAside, 'damaged item')} {setAside === 1 ? 'has' : 'have'} been set aside.
        </strong>{' '}
        The rest of your library is fine.
      </span>
      <Link href="/backups">See what can be restored</Link>
    </div>
  );
}

/** What the player must know about the library's safety, whichever screen is shown. */
export function Notices(): ReactElement {
  const library = useStore(identity);
  const reviewing = useStore(review);
  return (
    <>
      {!library.settled && <RestoreOffer {...library} />}
      <BackupFailure />
      <Damage />
      {reviewing && <ReviewDialog {...reviewing} onClose={() => review.set(undefined)} />}
    </>
  );
}
