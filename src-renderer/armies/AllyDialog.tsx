import { useState, type ReactElement } from 'react';
import type { CarriedList } from '@shared/army/army';
import type { DbaList } from '@shared/lists/model/dba-list';
import { useShelf } from '../storage/lists';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { ListPicker } from './ListPicker';
import { namesAlly } from '@shared/army/dba-allies';
import { unique } from '@shared/base/arrays';
import { usableLists } from '../shelf/shelf-search';

interface Props {
  own: DbaList;
  onChoose: (list: CarriedList) => void;
  onClose: () => void;
}

/** Picks the DBA list that an ally comes from. */
export function AllyDialog({ own, onChoose, onClose }: Props): ReactElement {
  const lists = usableLists(useShelf(), 'DBA');
  const named = lists.filter((other) => namesAlly(own, other));
  const shelf = unique([...named, ...lists]);
  const [chosen, setId] = useState<string>();
  const id = chosen ?? named[0]?.id ?? '';
  const list = shelf.find((other) => other.id === id);
  const add = (): void => {
    if (!list) return;
    onClose();
    onChoose(list);
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" type="submit" disabledBecause={!list && 'Pick a list first'}>
        Add the ally
      </Button>
    </>
  );
  return (
    <Dialog title="Choose an ally" onClose={onClose} onSubmit={add} actions={actions}>
      <p className="muted">
        {own.allies ? `This army’s list names these allies: ${own.allies}.` : 'This army’s list names no allies.'}
      </p>
      <ListPicker shelf={shelf} value={id} onChange={setId} freehand={false} autoFocus />
    </Dialog>
  );
}
