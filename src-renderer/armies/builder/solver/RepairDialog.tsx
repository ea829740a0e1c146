import { useMemo, useState, type ReactElement } from 'react';
import { changeFormat, isSameFormat, type Format } from '@shared/solver/format';
import type { Task } from '@shared/solver/task';
import { Button } from '../../../ui/Button';
import { ApField, EditionField, ScaleField } from '../../setup-fields';
import { SearchDialog, type SolverDialogProps } from './SearchDialog';
import { useStock } from './use-stock';

export function RepairDialog({ army, to, ...dialog }: SolverDialogProps & { to?: Partial<Format> }): ReactElement {
  const [format, setFormat] = useState(changeFormat(army, army, to));
  const set = (change: Partial<Format>): void => setFormat(changeFormat(army, format, change));
  const [stock, stockField] = useStock();
  const task = useMemo((): Task => ({ kind: 'repair', army, format, stock }), [army, format, stock]);
  const rescaled = format.scale !== army.scale;
  const changed = !isSameFormat(format, army);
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
        <ApField value={format.apLimit} onChange={(apLimit) => set({ apLimit })} />
        <EditionField value={format.edition} onChange={(edition) => set({ edition })} />
        <ScaleField value={format.scale} onChange={(scale) => set({ scale })} />
        {stockField}
        {!changed && <small className="muted">Change these to take the army to another size of game.</small>}
      </div>
    </SearchDialog>
  );
}
