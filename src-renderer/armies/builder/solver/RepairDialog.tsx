import { useMemo, useState, type ReactElement } from 'react';
import { USUAL_AP } from '@shared/army/army';
import type { Format } from '@shared/solver/resize';
import type { Task } from '@shared/solver/task';
import { Button } from '../../../ui/Button';
import { ApField, EditionField, ScaleField } from '../../setup-fields';
import { SearchDialog, type SolverDialogProps } from './SearchDialog';
import { useStock } from './use-stock';

export function RepairDialog({ army, to, ...dialog }: SolverDialogProps & { to?: Partial<Format> }): ReactElement {
  const moved = (from: Format, change: Partial<Format> = {}): Format => {
    const { scale = from.scale, edition = from.edition } = change;
    const usual = scale === army.scale ? army.apLimit : USUAL_AP[scale];
    return { scale, edition, apLimit: change.apLimit ?? (scale === from.scale ? from.apLimit : usual) };
  };
  const [format, setFormat] = useState(moved(army, to));
  const [stock, stockField] = useStock();
  const task = useMemo((): Task => ({ kind: 'repair', army, format, stock }), [army, format, stock]);
  const rescaled = format.scale !== army.scale;
  const changed = rescaled || format.edition !== army.edition || format.apLimit !== army.apLimit;
  const label = rescaled ? 'switching scale' : changed ? 'refitting the army' : 'repairing the army';
  const switchAnyway = (): void => {
    dialog.onApply(label, { ...army, ...format });
    dialog.onClose();
  };
  return (
    <SearchDialog
      title={rescaled ? `Switch to ${format.scale} scale` : 'Repair or refit the army'}
      label={label}
      task={task}
      fallback={changed && <Button onClick={switchAnyway}>Switch, and leave the troops as they are</Button>}
      {...dialog}
    >
      <div className="search-options">
        <ApField value={format.apLimit} onChange={(apLimit) => setFormat(moved(format, { apLimit }))} />
        <EditionField value={format.edition} onChange={(edition) => setFormat(moved(format, { edition }))} />
        <ScaleField value={format.scale} onChange={(scale) => setFormat(moved(format, { scale }))} />
        {stockField}
        {!changed && <small className="muted">Change these to take the army to another size of game.</small>}
      </div>
    </SearchDialog>
  );
}
