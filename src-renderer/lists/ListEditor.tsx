import { Copy, Package, Save, Shield, Trash2 } from 'lucide-react';
import { useCallback, useDeferredValue, useRef, useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { fileName } from '@shared/base/files';
import { parseList } from '@shared/lists/read/parse-list';
import { copyOfList } from '@shared/lists/shelf/copy-list';
import type { ShelvedList } from '@shared/lists/shelf/shelf';
import { useCommands } from '../ui/commands';
import { startNewArmy } from '../shelf/new-army-request';
import type { OpenDocument } from '../storage/editable';
import { lists, type StoredList } from '../storage/lists';
import { Button } from '../ui/Button';
import { download } from '../ui/files';
import { Menu, type MenuItem } from '../ui/Menu';
import { PageHeader } from '../ui/PageHeader';
import { showToast } from '../ui/toasts';
import { UndoButtons } from '../ui/UndoButtons';
import { moveToBin } from '../ui/move-to-bin';
import { ListText, type ListTextHandle } from './ListText';
import { startNewList } from '../shelf/new-list';
import { MendDialog } from './MendDialog';
import { PackDialog } from './PackDialog';
import { Reading } from './Reading';
import { useMending } from './use-mending';

interface Props {
  stored: StoredList;
  /** Left out for a starter list, which cannot be changed. */
  document?: OpenDocument<StoredList>;
  shelf: readonly ShelvedList[];
}

export function ListEditor({ stored: { id, text }, document, shelf }: Props): ReactElement {
  const list = parseList(text);
  const editor = useRef<ListTextHandle>(null);
  const [packing, setPacking] = useState(false);
  const showLine = useCallback((line: number) => editor.current?.showLine(line), []);
  const edit = document?.edit;
  const change = useCallback(
    (next: string, typed: boolean) =>
      edit?.('editing the text', (current) => ({ ...current, text: next }), typed ? 'text' : undefined),
    [edit],
  );

  const { mending, explaining, closeForm } = useMending(text, edit);

  const saveFile = (): void => download(fileName(list.name, 'txt'), text, 'text/plain');
  useCommands({ 'save-file': saveFile });
  const copy = (): void => {
    startNewList(copyOfList(text, shelf));
    showToast(`This is your own copy of “${list.name}”. Its first line is its name.`);
  };
  const remove = (): void => {
    moveToBin(lists, { id }, list.name, 'Armies keep their own copy.');
    navigate('/lists');
  };
  const items: MenuItem[] = [
    { label: 'Save as text file', icon: Save, run: saveFile },
    ...(document && text.trim() ? [{ label: 'Share as a pack…', icon: Package, run: () => setPacking(true) }] : []),
    ...(document ? [{ label: 'Delete', icon: Trash2, run: remove }] : []),
  ];
  const empty = (list.game === 'DBM' ? list.lines : list.groups).length === 0;

  return (
    <>
      <PageHeader title={list.name}>
        {document ? <UndoButtons history={document.history} /> : <span className="chip">Unofficial, read-only</span>}
        <Button icon={Copy} disabledBecause={!text && 'There is nothing to copy yet'} onClick={copy}>
          Copy to amend
        </Button>
        <Button
          kind="primary"
          icon={Shield}
          disabledBecause={empty && 'The list has no troops yet'}
          onClick={() => startNewArmy(id)}
        >
          Build an army
        </Button>
        <Menu label="More actions" items={items} />
      </PageHeader>
      <div className="list-editor">
        <ListText ref={editor} text={text} onChange={document && change} />
        <Reading
          list={useDeferredValue(list)}
          shelf={useDeferredValue(shelf)}
          onShowLine={showLine}
          mending={useDeferredValue(mending)}
        />
      </div>
      {explaining && mending && list.game === 'DBM' && (
        <MendDialog
          text={text}
          list={list}
          placed={explaining}
          shelf={shelf}
          onMend={(line) => mending.rewrite(explaining, line)}
          onClose={closeForm}
        />
      )}
      {packing && <PackDialog shelf={shelf} first={id} onClose={() => setPacking(false)} />}
    </>
  );
}
