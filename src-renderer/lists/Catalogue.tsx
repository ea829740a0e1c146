import { BookPlus, FolderOpen, Package, Plus } from 'lucide-react';
import { memo, useMemo, useState, type ReactElement } from 'react';
import { enemyTitles, filterShelf } from '@shared/lists/shelf/browse';
import { isStarter, type ShelvedList } from '@shared/lists/shelf/shelf';
import { plural } from '@shared/base/words';
import { openFiles, usePaste } from '../app/open-files';
import { lists } from '../storage/lists';
import { useStore } from '../storage/store';
import { BinButton } from '../ui/BinButton';
import { BinDialog } from '../ui/BinDialog';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { SearchBox, Segmented } from '../ui/fields';
import { chooseFiles } from '../ui/files';
import { PageHeader } from '../ui/PageHeader';
import { useRequests } from '../ui/requests';
import { showToast } from '../ui/toasts';
import { UndoButtons } from '../ui/UndoButtons';
import { VirtualRows } from '../ui/VirtualRows';
import { browsing, shelfOrder } from '../shelf/browsing';
import { PageProgress } from '../import/PageProgress';
import { BookLinks } from './BookLinks';
import { underHeadings, type Books } from './shelf-groups';
import './catalogue.css';
import { CatalogueFilters } from './CatalogueFilters';
import { CatalogueRow, ROW_HEIGHT } from './CatalogueRow';
import { startNewList } from '../shelf/new-list';
import { canPack, PackDialog } from './PackDialog';
import { searchShelf } from '../shelf/shelf-search';

interface Props {
  shelf: readonly ShelvedList[];
}

const ORDERS = [
  ['date', 'By date'],
  ['name', 'By name'],
] as const;

const firstYear = ({ period }: ShelvedList): number => period?.from ?? Number.MAX_SAFE_INTEGER;
/** The player's own lists stay on top. */
const byDate = (a: ShelvedList, b: ShelvedList): number =>
  Number(isStarter(a.id)) - Number(isStarter(b.id)) || firstYear(a) - firstYear(b);

const CatalogueHeader = memo(function CatalogueHeader({ shelf }: Props): ReactElement {
  const [dialog, setDialog] = useState<'bin' | 'pack'>();
  const noPack = !shelf.some(canPack) && 'A pack holds lists of your own: paste one, or copy a starter';
  useRequests(['bin'], setDialog);
  useRequests(['add'], () => chooseFiles(openFiles));
  useRequests(['pack'], () => (noPack ? showToast(`${noPack}.`) : setDialog('pack')));
  const close = (): void => setDialog(undefined);
  return (
    <>
      <PageHeader title="Lists">
        <UndoButtons history={lists.history} />
        <BinButton library={lists} onClick={() => setDialog('bin')} />
        <Button
          icon={BookPlus}
          title="A PDF, a Word file, or photographs of its pages"
          onClick={() => chooseFiles(openFiles)}
        >
          Add a book…
        </Button>
        <Button icon={FolderOpen} title="Open a pack, or a list’s text" onClick={() => chooseFiles(openFiles)}>
          Open…
        </Button>
        <Button icon={Package} disabledBecause={noPack} onClick={() => setDialog('pack')}>
          Share a pack…
        </Button>
        <Button kind="primary" icon={Plus} title="Paste or type a list from your book" onClick={() => startNewList()}>
          New list
        </Button>
      </PageHeader>
      {dialog === 'bin' && <BinDialog library={lists} onClose={close} />}
      {dialog === 'pack' && <PackDialog shelf={shelf} onClose={close} />}
    </>
  );
});

/** The whole shelf, to browse. */
export function Catalogue({ shelf, books }: Props & { books: Books }): ReactElement {
  usePaste();
  const state = useStore(browsing);
  const order = useStore(shelfOrder);
  const { query = '', ...filter } = state;
  const enemiesOf = useMemo(() => enemyTitles(shelf), [shelf]);
  const ordered = useMemo(() => (order === 'date' ? shelf.toSorted(byDate) : shelf), [shelf, order]);
  const shown = filterShelf(searchShelf(ordered, query), filter, enemiesOf);
  const rows = books.size > 0 ? underHeadings(shown, books) : shown;
  const showAll = (
    <Button small onClick={() => browsing.set({})}>
      Show all
    </Button>
  );
  return (
    <>
      <CatalogueHeader shelf={shelf} />
      <div className="page-body stack">
        <PageProgress />
        <BookLinks books={books} />
        <div className="catalogue-filters">
          <SearchBox label="Search lists" value={query} onChange={(text) => browsing.set({ ...state, query: text })} />
          <CatalogueFilters shelf={shelf} enemiesOf={enemiesOf} {...filter} />
        </div>
        <div className="row">
          <span className="muted" role="status">
            {shown.length < shelf.length && `${shown.length} of `}
            {plural(shelf.length, 'list')}
          </span>
          {shown.length > 0 && Object.values(state).some(Boolean) && showAll}
          <span className="spacer" />
          <Segmented bare label="Order" value={order} options={ORDERS} onChange={(value) => shelfOrder.set(value)} />
        </div>
        {shown.length > 0 ? (
          <div className="panel catalogue">
            <VirtualRows label="Shelf" items={rows} height={ROW_HEIGHT} topAt={state}>
              {(row) =>
                'heading' in row ? (
                  <h2 className="catalogue-heading">{row.heading}</h2>
                ) : (
                  <CatalogueRow list={row} enemiesOf={enemiesOf} />
                )
              }
            </VirtualRows>
          </div>
        ) : (
          <EmptyState title="No list matches" actions={showAll}>
            Search by name, year, region or troop type, with fewer filters. If the shelf lacks a nation, add your list
            book, or choose New list and paste it.
          </EmptyState>
        )}
      </div>
    </>
  );
}
