import type { ReactElement } from 'react';
import { exportLibrary } from '../backups/library-export';
import { useStore } from '../storage/store';
import { flush, saveState } from '../storage/writes';
import { Button } from '../ui/Button';

export function SaveFailure(): ReactElement | null {
  const saving = useStore(saveState);
  if (saving.state !== 'failed') return null;
  return (
    <div className="banner banner-error" role="alert">
      <span className="spacer">
        <strong>Your latest changes are not saved:</strong> {saving.reason}. They are safe while this window stays open,
        and “Save as file” still works.
      </span>
      <Button onClick={() => void exportLibrary()}>Export the library</Button>
      <Button onClick={() => void flush()}>Try again</Button>
    </div>
  );
}
