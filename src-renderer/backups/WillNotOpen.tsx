import { useEffect, type ReactElement } from 'react';
import { switchDatabase } from '../storage/database';
import { loadShelf, shelf } from '../storage/host-client';
import { NewerLibraryError } from '../storage/identity';
import { storageFault } from '../storage/open-database';
import { useStore } from '../storage/store';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import './backups.css';
import { describeBackup } from './words';

/** In place of the whole app. A newer library is not at fault, so nothing is offered in its place. */
export function WillNotOpen({ error }: { error: Error & { inner?: Error } }): ReactElement {
  const found = useStore(shelf);
  useEffect(() => void loadShelf(), []);
  const latest = found?.backups[0];
  const isNewer = error instanceof NewerLibraryError;
  const actions = !isNewer && (
    <>
      <Button onClick={() => location.reload()}>Try again</Button>
      {found && (
        <Button kind="primary" onClick={() => switchDatabase(1)}>
          {latest ? 'Restore into a new library' : 'Start a new library'}
        </Button>
      )}
    </>
  );
  return (
    <main className="alone">
      <h1 className="hidden-label">Strategikon</h1>
      <EmptyState title="Your library could not be opened" actions={actions}>
        {isNewer && `${error.message} `}Nothing in it has been changed
        {isNewer ? '.' : ', and it will be kept whatever you choose.'}
        {latest && !isNewer && ` ${describeBackup(latest)}, in ${found.folder.path}.`}
        {!isNewer && <small className="open-fault">The cause: {storageFault(error.inner ?? error)}</small>}
      </EmptyState>
    </main>
  );
}
