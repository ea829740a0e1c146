import { CircleAlert, Plus, Trash2 } from 'lucide-react';
import { memo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { isStarter, type ShelvedList } from '@shared/lists/shelf';
import { plural } from '@shared/words';
import { useSummaries } from '../storage/library';
import { lists } from '../storage/lists';
import { BinDialog } from '../ui/BinDialog';
import { Button } from '../ui/Button';
import { SearchBox } from '../ui/fields';
import { startNewList } from './new-list';
import { listCaption, searchShelf } from './shelf-search';

const ShelfEntry = memo(function ShelfEntry({ list, current }: { list: ShelvedList; current: boolean }): ReactElement {
  return (
    <li>
      <Link href={`/lists/${list.id}`} aria-current={current ? 'page' : undefined}>
        {list.name}{' '}
        {list.unread > 0 && (
          <CircleAlert
            size={13}
            className="bad"
            role="img"
            aria-label={`${plural(list.unread, 'line')} not understood`}
          />
        )}
        <small className="clip">{listCaption({ ...list, id: '' })}</small>
      </Link>
    </li>
  );
});

export function Shelf({ shelf, current }: { shelf: readonly ShelvedList[]; current?: string }): ReactElement {
  const [query, setQuery] = useState('');
  const [showBin, setShowBin] = useState(false);
  const binned = [...(useSummaries(lists)?.values() ?? [])].filter((list) => list.binned).length;
  const found = searchShelf(shelf, query);
  const section = (title: string, entries: ShelvedList[]): ReactElement | false =>
    entries.length > 0 && (
      <>
        <h2>{title}</h2>
        <ul>
          {entries.map((list) => (
            <ShelfEntry key={list.id} list={list} current={list.id === current} />
          ))}
        </ul>
      </>
    );
  return (
    <nav className="shelf stack" aria-label="Lists">
      <Button icon={Plus} onClick={() => startNewList()}>
        New list
      </Button>
      <SearchBox label="Search lists" value={query} onChange={setQuery} />
      <div className="shelf-entries">
        {section(
          'My lists',
          found.filter(({ id }) => !isStarter(id)),
        )}
        {section(
          'Starter lists, unofficial',
          found.filter(({ id }) => isStarter(id)),
        )}
        {found.length === 0 && <p className="muted">No list matches. Try fewer words.</p>}
      </div>
      {binned > 0 && (
        <Button kind="quiet" icon={Trash2} onClick={() => setShowBin(true)}>
          Bin ({binned})
        </Button>
      )}
      {showBin && <BinDialog library={lists} onClose={() => setShowBin(false)} />}
    </nav>
  );
}
