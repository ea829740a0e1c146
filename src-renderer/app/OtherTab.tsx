import type { ReactElement } from 'react';
import { askForLibrary } from '../storage/tab-lock';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';

export function OtherTab({ refused }: { refused: boolean }): ReactElement {
  const useHere = (
    <Button kind="primary" onClick={askForLibrary}>
      Use it here
    </Button>
  );
  return (
    <main className="alone">
      <EmptyState alone title="Strategikon is open in another tab" actions={useHere}>
        {refused
          ? 'That tab has changes that it could not save, so it has kept the library. Go to it to see why.'
          : 'One tab works at a time, so that neither can overwrite the other’s changes.'}
      </EmptyState>
    </main>
  );
}
