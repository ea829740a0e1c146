import { ClipboardPaste, FolderOpen, PencilLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { makePeriod } from '@shared/lists/year';
import { openFiles } from '../app/open-files';
import { startNewList } from '../lists/new-list';
import { useShelf } from '../storage/lists';
import { Button } from '../ui/Button';
import { chooseFiles } from '../ui/files';
import { FREEHAND } from './ListPicker';
import { startNewArmy } from './NewArmyDialog';

const SHOWN_LISTS = 6;

/** The library before it has any army. */
export function Welcome(): ReactElement {
  const shelf = useShelf()?.slice(0, SHOWN_LISTS);
  return (
    <div className="welcome">
      <h2>Muster your first army</h2>
      <p className="muted">Pick a list, and Strategikon prices your army and checks every limit as you type.</p>
      <ul className="welcome-lists">
        {shelf?.map(({ id, name, period }) => (
          <li key={id}>
            <button type="button" className="panel" onClick={() => startNewArmy(id)}>
              <strong>{name}</strong>
              <span className="muted">{period && makePeriod(period)}</span>
            </button>
          </li>
        ))}
      </ul>
      <div className="row row-wrap">
        <Button icon={ClipboardPaste} onClick={() => startNewList()}>
          Paste a list from your book
        </Button>
        <Button icon={PencilLine} onClick={() => startNewArmy(FREEHAND)}>
          Build freehand
        </Button>
        <Button icon={FolderOpen} onClick={() => chooseFiles(openFiles)}>
          Open a file
        </Button>
      </div>
      <p className="muted">
        Strategikon and its starter lists are unofficial. You need the DBM or DBA rule book to play.
      </p>
    </div>
  );
}
