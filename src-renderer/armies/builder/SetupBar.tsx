import { ChevronDown } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { DbmArmy } from '@shared/army/army';
import { changeList } from '@shared/army/change-list';
import type { DbmList } from '@shared/lists/list';
import type { Scale } from '@shared/troops/element';
import type { Edit } from '../../storage/library';
import { useShelf } from '../../storage/lists';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { ChangePreview } from '../ChangePreview';
import { FREEHAND, ListPicker } from '../ListPicker';
import { ApField, ChoiceFields, EditionField, ScaleField, YearField } from '../setup-fields';
import { RepairDialog } from './solver/dialogs';

interface Proposal {
  title: string;
  label: string;
  after: DbmArmy;
}

function ChangeListDialog({
  army,
  onPropose,
  onClose,
}: {
  army: DbmArmy;
  onPropose: (proposal: Proposal) => void;
  onClose: () => void;
}): ReactElement {
  const shelf = (useShelf() ?? []).filter(({ game, text }) => game === 'DBM' && text.trim());
  const [id, setId] = useState(army.list ? (army.list.id ?? '') : FREEHAND);
  const list = shelf.find((candidate) => candidate.id === id);
  const propose = (): void => {
    if (!list && id !== FREEHAND) return;
    onClose();
    onPropose({
      title: list ? `Switch to ${list.name}` : 'Go freehand',
      label: 'changing the list',
      after: changeList(army, list ?? null, shelf),
    });
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" type="submit" disabledBecause={!list && id !== FREEHAND && 'Pick a list first'}>
        Preview
      </Button>
    </>
  );
  return (
    <Dialog title="Change the list" onClose={onClose} onSubmit={propose} actions={actions}>
      <ListPicker shelf={shelf} value={id} onChange={setId} autoFocus />
    </Dialog>
  );
}

interface Props {
  army: DbmArmy;
  list?: DbmList;
  edit: Edit<DbmArmy>;
  onApply: (label: string, after: DbmArmy) => void;
}

export function SetupBar({ army, list, edit, onApply }: Props): ReactElement {
  const [scale, askScale] = useState<Scale>();
  const [proposal, propose] = useState<Proposal>();
  const [pickingList, setPickingList] = useState(false);
  const set = (field: string, changes: Partial<DbmArmy>): void =>
    edit(`changing the ${field}`, (current) => ({ ...current, ...changes }), field);
  return (
    <div className="setup-bar">
      <div className="field setup-list">
        <span className="field-label">List</span>
        <Button
          title="Change the list"
          aria-label={`Change the list: ${list?.name ?? 'Freehand'}`}
          onClick={() => setPickingList(true)}
        >
          <span className="clip">{list?.name ?? 'Freehand'}</span>
          <ChevronDown size={14} />
        </Button>
      </div>
      <YearField value={army.year} period={list?.period} onChange={(year) => set('year', { year })} />
      {list && (
        <ChoiceFields list={list} value={army.choices} onChange={(choices) => set('region or leader', { choices })} />
      )}
      <ApField value={army.apLimit} onChange={(apLimit) => set('AP limit', { apLimit })} />
      <EditionField
        value={army.edition}
        onChange={(edition) =>
          propose({ title: `Switch to ${edition} prices`, label: 'switching prices', after: { ...army, edition } })
        }
      />
      <ScaleField value={army.scale} onChange={askScale} />
      {scale && <RepairDialog army={army} to={{ scale }} onApply={onApply} onClose={() => askScale(undefined)} />}
      {pickingList && <ChangeListDialog army={army} onPropose={propose} onClose={() => setPickingList(false)} />}
      {proposal && (
        <ChangePreview
          title={proposal.title}
          before={army}
          after={proposal.after}
          onApply={(after) => onApply(proposal.label, after)}
          onClose={() => propose(undefined)}
        />
      )}
    </div>
  );
}
