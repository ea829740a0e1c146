import { ArrowLeft, Plus } from 'lucide-react';
import { memo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { ShelvedList } from '@shared/lists/shelf/shelf';
import { Button } from '../ui/Button';
import { SearchBox } from '../ui/fields';
import { VirtualRows } from '../ui/VirtualRows';
import { startNewList } from '../shelf/new-list';
import { gameAndDates, searchShelf } from '../shelf/shelf-search';
import { underHeadings, type Books } from './shelf-groups';
import { UnreadMark } from './UnreadMark';

const ROW_HEIGHT = 46;

const ShelfEntry = memo(function ShelfEntry({ list, current }: { list: ShelvedList; current: boolean }): ReactElement {
  return (
    <Link href={`/lists/${list.id}`} aria-current={current ? 'page' : undefined} title={list.name}>
      <span className="row">
        <span className="clip">{list.name}</span> <UnreadMark lines={list.unread} />
      </span>{' '}
      <small className="clip">{gameAndDates(list)}</small>
    </Link>
  );
});

interface Props {
  shelf: readonly ShelvedList[];
  books: Books;
  current?: string;
}

/** The lists by name, beside the one that is open. */
export function Shelf({ shelf, books, current }: Props): ReactElement {
  const [query, setQuery] = useState('');
  const rows = underHeadings(searchShelf(shelf, query), books);
  const reveal = query ? 0 : rows.findIndex((row) => 'id' in row && row.id === current);
  return (
    <nav className="shelf stack" aria-label="Lists">
      <div className="row row-wrap">
        <Button small icon={ArrowLeft} onClick={() => navigate('/lists')}>
          Browse
        </Button>
        <Button small icon={Plus} onClick={() => startNewList()}>
          New list
        </Button>
      </div>
      <SearchBox label="Search lists" value={query} onChange={setQuery} />
      {rows.length === 0 && <p className="muted">No list matches. Try fewer words.</p>}
      <VirtualRows label="Lists by name" items={rows} height={ROW_HEIGHT} reveal={reveal}>
        {(row) =>
          'heading' in row ? (
            <h2 className="clip">{row.heading}</h2>
          ) : (
            <ShelfEntry list={row} current={row.id === current} />
          )
        }
      </VirtualRows>
    </nav>
  );
}
