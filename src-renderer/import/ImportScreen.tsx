import { ArrowLeft, Check, CircleHelp, FileText, FolderOpen, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { holdUp, nameOf, openQuestions, type ImportItem } from '@shared/import/import-item';
import { openFiles, openText, usePaste } from '../app/open-files';
import { useShelf } from '../storage/lists';
import { useStore } from '../storage/store';
import { Button } from '../ui/Button';
import { chooseFiles } from '../ui/files';
import { VirtualRows } from '../ui/VirtualRows';
import { PageHeader } from '../ui/PageHeader';
import { pageReading } from '../workers/read-pages';
import { addToLibrary } from './import-items';
import { ImportItemView } from './ImportItemView';
import { useDroppedFolders } from './dropped-folders';
import './import.css';
import { imports } from './inboxes';
import { InboxStatus } from './InboxStatus';

const EXAMPLE = 'Command 1\nC-in-C Reg Cv(O)\n6 x Knights Irr Kn(O)\n\nC2- SG RPkO, 15 RPkO, 3 ILhF';

function PasteBox(): ReactElement {
  const [text, setText] = useState('');
  return (
    <div className="paste-box stack">
      <h2>Bring in the armies and lists that you already have</h2>
      <p className="muted">
        Paste a roster, a list or a whole list book below, or drop files or a folder on this window. They can be text,
        PDF, Word, pictures, CSV, Excel (xlsx), or files from Army List Designer or Strategikon. You will see how each
        line was read before anything is stored.
      </p>
      <textarea
        aria-label="Roster or list"
        placeholder={EXAMPLE}
        spellCheck={false}
        autoFocus
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button
        kind="primary"
        disabledBecause={!text.trim() && 'Paste or type a roster first'}
        onClick={() => void openText(text)}
      >
        Read it
      </Button>
    </div>
  );
}

const ROW_HEIGHT = 50;

function ImportItems({
  items,
  shown,
  onShow,
}: {
  items: readonly ImportItem[];
  shown: ImportItem;
  onShow: (id: string) => void;
}): ReactElement {
  return (
    <div className="panel import-items">
      <VirtualRows label="Waiting to be added" items={items} height={ROW_HEIGHT} reveal={items.indexOf(shown)}>
        {(item) => {
          const waiting = holdUp(item) || openQuestions(item);
          return (
            <button type="button" aria-current={item === shown} onClick={() => onShow(item.id)}>
              {waiting ? <CircleHelp size={15} className="bad" /> : <FileText size={15} className="muted" />}
              <span className="clip">{nameOf(item)}</span>
              <small className="clip muted">
                {waiting || `${item.source.kind === 'list' ? 'List' : 'Army'} · ${item.file}`}
              </small>
            </button>
          );
        }}
      </VirtualRows>
    </div>
  );
}

export function ImportScreen(): ReactElement {
  const { items } = useStore(imports);
  const reading = useStore(pageReading);
  const shelf = useShelf();
  const [shownId, show] = useState<string>();
  usePaste();
  useDroppedFolders();
  const shown = items.find(({ id }) => id === shownId) ?? items[0];
  const ready = items.filter((item) => !holdUp(item));
  const lead = (
    <>
      <Button kind="quiet" icon={ArrowLeft} label="All armies" onClick={() => navigate('/armies')} />
      <span className="import-title spacer" aria-hidden>
        Import
      </span>
    </>
  );
  return (
    <>
      <PageHeader title="Import" lead={lead}>
        <Button icon={FolderOpen} onClick={() => chooseFiles(openFiles)}>
          Open…
        </Button>
        {shown && shelf && (
          <>
            <Button icon={Trash2} onClick={() => imports.discard([shown], `Discarded “${nameOf(shown)}”.`)}>
              Discard
            </Button>
            {items.length > 1 && (
              <Button
                disabledBecause={ready.length === 0 && 'Each has questions to settle first'}
                onClick={() => void addToLibrary(ready, shelf)}
              >
                {ready.length === items.length ? `Add all ${ready.length}` : `Add the ${ready.length} ready`}
              </Button>
            )}
            <Button
              kind="primary"
              icon={Check}
              disabledBecause={holdUp(shown)}
              onClick={() => void addToLibrary([shown], shelf)}
            >
              Add to library
            </Button>
          </>
        )}
      </PageHeader>
      <div className="page-body stack import-body">
        <InboxStatus inbox={imports} />
        {!shown && !reading && <PasteBox />}
        {shown && shelf && (
          <div className="import-columns">
            {items.length > 1 && <ImportItems items={items} shown={shown} onShow={show} />}
            <div key={shown.id} className="stack import-shown">
              <ImportItemView item={shown} shelf={shelf} onChange={(changed) => imports.change(changed)} />
            </div>
          </div>
        )}
      </div>
    </>
  );
}
