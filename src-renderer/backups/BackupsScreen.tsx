import { Archive, Download, Upload } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Backup } from '@shared/stored/backups/backup';
import { KEPT } from '@shared/stored/backups/retention';
import { backUpNow, backupState } from '../storage/backups';
import { abandonedDatabases, switchDatabase } from '../storage/database';
import { loadShelf, shelf } from '../storage/host-client';
import { identity } from '../storage/identity';
import { useStore } from '../storage/store';
import { revision } from '../storage/writes';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { PageHeader } from '../ui/PageHeader';
import { showError } from '../ui/toasts';
import { backUp } from './back-up';
import './backups.css';
import { BackupTable } from './BackupTable';
import { Folders } from './Folders';
import { exportLibrary } from './library-export';
import { importLibrary } from './review';
import { SetAsidePanel } from './SetAsidePanel';
import { makeMoment } from './words';

const isSound = ({ damaged }: Backup): boolean => !damaged;

async function returnToAbandoned(): Promise<void> {
  const copy = await backUpNow('restore');
  if (copy.ok) switchDatabase(-1);
  else showError(`This library has to be backed up first, but ${copy.reason}.`);
}

export function BackupsScreen(): ReactElement {
  const found = useStore(shelf);
  const { id } = useStore(identity);
  const { running } = useStore(backupState);
  const current = useStore(revision);
  const [fault, setFault] = useState<string>();
  useEffect(() => void loadShelf().then((loaded) => setFault(loaded.ok ? undefined : loaded.reason)), []);
  const own = found?.backups.filter(({ library }) => library === id) ?? [];
  const ownSound = own.filter(isSound);
  const behind = own.some((backup) => backup.revision >= current)
    ? ''
    : ' Your latest changes will be backed up shortly.';

  return (
    <>
      <PageHeader title="Backups">
        <Button icon={Upload} title="Merge a library file into this one" onClick={importLibrary}>
          Import a library…
        </Button>
        <Button icon={Download} title="Save everything as one file" onClick={() => void exportLibrary()}>
          Export the library
        </Button>
        <Button
          kind="primary"
          icon={Archive}
          disabledBecause={running && 'A backup is being made'}
          onClick={() => void backUp()}
        >
          Back up now
        </Button>
      </PageHeader>
      {!found && fault && <EmptyState title="The backups cannot be reached">The cause: {fault}.</EmptyState>}
      {found && (
        <div className="backups">
          <div className="stack">
            {found.backups.length === 0 ? (
              <EmptyState title="No backups yet">
                Change an army or a campaign, and the whole library is copied to a file a few seconds later.
              </EmptyState>
            ) : (
              <>
                <p role="status" className="last-backup">
                  {own[0]
                    ? `Last backed up on ${makeMoment(own[0].madeAt)}.${behind}`
                    : 'This library has no backup yet.'}
                </p>
                <BackupTable {...found} library={id} />
              </>
            )}
          </div>
          <div className="stack backup-side">
            <SetAsidePanel sound={ownSound.length > 0 ? ownSound : found.backups.filter(isSound)} />
            <Folders {...found} />
            {abandonedDatabases > 0 && (
              <section className="panel stack">
                <h2>The library that would not open</h2>
                <p className="muted">
                  It has been kept. If it opens this time, you can restore your newer work into it from a backup.
                </p>
                <div className="row">
                  <Button onClick={() => void returnToAbandoned()}>Try it again</Button>
                </div>
              </section>
            )}
            <p className="muted">
              Strategikon keeps the last {KEPT.recent} backups, and one from each of the last {KEPT.hourly} hours,{' '}
              {KEPT.daily} days and {KEPT.monthly} months in which you used it. It also keeps those from just before a
              restore, a large import or a deletion.
            </p>
          </div>
        </div>
      )}
    </>
  );
}
