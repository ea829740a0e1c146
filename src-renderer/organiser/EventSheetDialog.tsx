import { useCallback, type ReactElement } from 'react';
import type { EventRow, EventTerms, Refusal } from '@shared/event/event-table';
import { eventSheetPdf } from '@shared/print/event-sheet';
import type { Paper } from '@shared/print/page';
import { PrintDialog } from '../print/PrintDialog';

export interface EventTable {
  terms: EventTerms;
  rows: EventRow[];
  refusals: Refusal[];
}

export function EventSheetDialog({ table, onClose }: { table: EventTable; onClose: () => void }): ReactElement {
  const define = useCallback((paper: Paper) => eventSheetPdf(table.terms, table.rows, table.refusals, paper), [table]);
  return (
    <PrintDialog title="Table of entries" name={table.terms.name || 'Entries'} define={define} onClose={onClose} />
  );
}
