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
          ? 'The other tab has changes that it could not save, so it must stay in use. Go to that tab to see why.'
          : 'You can use it in one tab at a time, so that no changes are overwritten.'}
      </EmptyState>
    </main>
  );
}
