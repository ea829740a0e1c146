import { useState, type ReactElement } from 'react';
import type { DbmArmy } from '@shared/army/army';
import type { DbmList } from '@shared/lists/model/list';
import type { Scale } from '@shared/troops/element';
import type { Edit } from '../../storage/editable';
import { loadedSoon } from '../../ui/loaded-later';
import { ApField, ChoiceFields, EditionField, ScaleField } from '../setup-fields';
import { ListField } from './ListField';
import { RepairDialog } from './solver/dialogs';
import { YearField } from '../../ui/YearField';

const ChangePreview = loadedSoon(async () => (await import('../ChangePreview')).ChangePreview<DbmArmy>);

interface Props {
  army: DbmArmy;
  list?: DbmList;
  edit: Edit<DbmArmy>;
  onApply: (label: string, after: DbmArmy) => void;
}

export function SetupBar({ army, list, edit, onApply }: Props): ReactElement {
  const [scale, askScale] = useState<Scale>();
  const [edition, askEdition] = useState<DbmArmy['edition']>();
  const set = (field: string, changes: Partial<DbmArmy>): void =>
    edit(`changing the ${field}`, (current) => ({ ...current, ...changes }), field);
  return (
    <div className="setup-bar">
      <ListField army={army} name={list?.name ?? 'Freehand'} onApply={onApply} />
      <YearField value={army.year} period={list?.period} onChange={(year) => set('year', { year })} />
      {list && (
        <ChoiceFields list={list} value={army.choices} onChange={(choices) => set('region or leader', { choices })} />
      )}
      <ApField value={army.apLimit} onChange={(apLimit) => set('AP limit', { apLimit })} />
      <EditionField value={army.edition} onChange={askEdition} />
      <ScaleField value={army.scale} onChange={askScale} />
      {scale && <RepairDialog army={army} to={{ scale }} onApply={onApply} onClose={() => askScale(undefined)} />}
      {edition && (
        <ChangePreview
          title={`Switch to ${edition} prices`}
          before={army}
          after={{ ...army, edition }}
          onApply={(after) => onApply('switching prices', after)}
          onClose={() => askEdition(undefined)}
        />
      )}
    </div>
  );
}
