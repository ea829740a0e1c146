import { useCallback, type ReactElement } from 'react';
import { tournamentName, type TournamentTable } from '@shared/tournament/tournament-table';
import { tournamentSheetPdf } from '@shared/print/tournament-sheet';
import type { Paper } from '@shared/print/page';
import { PrintDialog } from '../print/PrintDialog';

export function TournamentSheetDialog({
  table,
  onClose,
}: {
  table: TournamentTable;
  onClose: () => void;
}): ReactElement {
  const define = useCallback((paper: Paper) => tournamentSheetPdf(table, paper), [table]);
  return <PrintDialog title="Table of entries" name={tournamentName(table.terms)} define={define} onClose={onClose} />;
}
