import { useState, type ReactElement } from 'react';
import type { Army } from '@shared/army/army';
import { changeList } from '@shared/army/change-list';
import { changeDbaList } from '@shared/army/follow-dba-list';
import { useShelf } from '../../storage/lists';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { ListPicker } from '../ListPicker';
import { FREEHAND } from '../../shelf/new-army-request';
import { usableLists } from '../../shelf/shelf-search';

export interface Proposal {
  title: string;
  after: Army;
}

export function ChangeListDialog({
  army,
  onPropose,
  onClose,
}: {
  army: Army;
  onPropose: (proposal: Proposal) => void;
  onClose: () => void;
}): ReactElement {
  const shelf = usableLists(useShelf(), army.game);
  const [id, setId] = useState(army.list ? (army.list.id ?? '') : FREEHAND);
  const list = shelf.find((candidate) => candidate.id === id);
  const propose = (): void => {
    if (!list && id !== FREEHAND) return;
    onClose();
    onPropose({
      title: list ? `Switch to ${list.name}` : 'Go freehand',
      after: army.game === 'DBM' ? changeList(army, list ?? null, shelf) : list ? changeDbaList(army, list) : army,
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
      <ListPicker shelf={shelf} value={id} onChange={setId} freehand={army.game === 'DBM'} autoFocus />
    </Dialog>
  );
}
