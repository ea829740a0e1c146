import { ClipboardPaste } from 'lucide-react';
import type { ReactElement } from 'react';
import { isStarter, type ShelvedList } from '@shared/lists/shelf';
import { useAwaited } from '../storage/awaited';
import type { OpenDocument } from '../storage/library';
import { lists, useShelf, type StoredList } from '../storage/lists';
import { useStore } from '../storage/store';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { PageHeader } from '../ui/PageHeader';
import { UndoButtons } from '../ui/UndoButtons';
import { ListEditor } from './ListEditor';
import './lists.css';
import { startNewList } from './new-list';
import { Shelf } from './Shelf';

function NoList(): ReactElement {
  const paste = (
    <Button kind="primary" icon={ClipboardPaste} onClick={() => startNewList()}>
      Paste a list
    </Button>
  );
  return (
    <>
      <PageHeader title="Lists">
        <UndoButtons history={lists.history} />
      </PageHeader>
      <EmptyState title="A list says what a nation may field" actions={paste}>
        Paste one as your DBM or DBA book writes it and see how each line is read, or pick a starter list on the left.
      </EmptyState>
    </>
  );
}

function Editable({ document, shelf }: { document: OpenDocument<StoredList>; shelf: ShelvedList[] }): ReactElement {
  return <ListEditor stored={useStore(document.store)} document={document} shelf={shelf} />;
}

function OwnList({ id, shelf }: { id: string; shelf: ShelvedList[] }): ReactElement | undefined {
  const opened = useAwaited(lists.open(id));
  return opened && (opened.value ? <Editable document={opened.value} shelf={shelf} /> : <NoList />);
}

export function ListsScreen({ id }: { id?: string }): ReactElement | undefined {
  const shelf = useShelf();
  if (!shelf) return undefined;
  const list = shelf.find((candidate) => candidate.id === id);
  return (
    <div className="lists-screen">
      <Shelf shelf={shelf} current={id} />
      <div className="lists-main">
        {!list ? (
          <NoList />
        ) : isStarter(list.id) ? (
          <ListEditor key={list.id} stored={list} shelf={shelf} />
        ) : (
          <OwnList key={list.id} id={list.id} shelf={shelf} />
        )}
      </div>
    </div>
  );
}
