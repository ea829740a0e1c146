import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBinned } from '../storage/kept';
import type { Library } from '../storage/library';
import { Button } from './Button';

interface Props<T extends { id: string }, Summary extends { id: string }> {
  library: Library<T, Summary>;
  onClick: () => void;
}

/** Shown only while there is something in the bin. */
export function BinButton<T extends { id: string }, Summary extends { id: string }>({
  library,
  onClick,
}: Props<T, Summary>): ReactElement | null {
  const { length } = useBinned(library);
  if (length === 0) return null;
  return (
    <Button kind="quiet" icon={Trash2} onClick={onClick}>
      Bin ({length})
    </Button>
  );
}
