import { useCallback, type ReactElement } from 'react';
import { armyName, type Army } from '@shared/army/army';
import { armySheet } from '@shared/print/army-sheet';
import type { Paper } from '@shared/print/page';
import { PrintDialog } from '../print/PrintDialog';

export function ArmySheetDialog({ army, onClose }: { army: Army; onClose: () => void }): ReactElement {
  const define = useCallback((paper: Paper) => armySheet(army, paper), [army]);
  return <PrintDialog title="Army sheet" name={armyName(army)} define={define} onClose={onClose} />;
}
