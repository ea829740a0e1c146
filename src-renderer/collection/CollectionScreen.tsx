import { FolderOpen, Save } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { makeFigures, type Holding } from '@shared/collection/collection';
import { makeFiguresList } from '@shared/collection/parse-figures';
import { oncePer, sum } from '@shared/base/arrays';
import { explainTroop } from '@shared/troops/troop';
import { fold, plural } from '@shared/base/words';
import { useCommands } from '../ui/commands';
import { openFiles } from '../app/open-files';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { SearchBox } from '../ui/fields';
import { chooseFiles } from '../ui/files';
import { useGradually } from '../ui/gradually';
import { Menu } from '../ui/Menu';
import { PageHeader } from '../ui/PageHeader';
import { useRequests } from '../ui/requests';
import { matcher } from '../ui/search';
import { UndoButtons } from '../ui/UndoButtons';
import { AddHolding } from './AddHolding';
import './collection.css';
import { saveCollectionFile } from './collection-actions';
import { HoldingRow } from './HoldingRow';
import { ShoppingPanel } from './ShoppingPanel';
import { collectionHistory, useCollection } from './stored-collection';

const PAGE_ROWS = 60;
const HEADINGS = ['Figures', 'Class', 'Painted', 'Unpainted', 'Stands in for'];

const searchText = oncePer(({ name, figures, standsInFor }: Holding): string =>
  fold([name, makeFigures(figures), explainTroop(figures), makeFiguresList(standsInFor)].join(' ')),
);

/** A row is five fields, so a page of them is too much for one frame. */
function HoldingRows({ holdings }: { holdings: readonly Holding[] }): ReactElement {
  const rows = useGradually(holdings, 15);
  return (
    <tbody>
      {rows.map((holding) => (
        <HoldingRow key={holding.id} holding={holding} />
      ))}
    </tbody>
  );
}

export function CollectionScreen(): ReactElement | null {
  const collection = useCollection();
  // What a search left out is fixed when it is typed, so that a row does not vanish while it is being renamed.
  const [search, setSearch] = useState({ query: '', hidden: new Set<string>() });
  const [shown, setShown] = useState(PAGE_ROWS);
  useCommands({ 'save-file': saveCollectionFile });
  useRequests(collection ? ['export'] : [], saveCollectionFile);
  if (!collection) return null;

  const { holdings } = collection;
  const find = (query: string): void => {
    const matches = matcher(query);
    setSearch({ query, hidden: new Set(holdings.flatMap((row) => (matches(searchText(row)) ? [] : [row.id]))) });
  };
  const rows = holdings.filter(({ id }) => !search.hidden.has(id));
  const painted = sum(holdings, (holding) => holding.painted);
  return (
    <>
      <PageHeader title="Collection">
        <span className="muted" role="status">
          {plural(painted + sum(holdings, ({ unpainted }) => unpainted), 'element')}, {painted} painted
        </span>
        <SearchBox label="Search the collection" value={search.query} onChange={find} />
        <UndoButtons history={collectionHistory} />
        <Menu
          label="More actions"
          items={[
            { label: 'Save as file', icon: Save, run: saveCollectionFile },
            { label: 'Add from a file', icon: FolderOpen, run: () => chooseFiles(openFiles) },
          ]}
        />
      </PageHeader>
      <div className="collection">
        <div className="stack">
          <AddHolding onAdded={() => find('')} />
          <div className="panel holdings">
            {holdings.length === 0 ? (
              <EmptyState title="What is in your boxes?">
                Add your elements above. Or tick an army on the right and press “I own these” to add all its figures at
                once. The army builder then shows what you still need, and can complete an army from only what you own.
              </EmptyState>
            ) : (
              <table className="table" aria-label="Elements owned">
                <thead>
                  <tr>
                    {HEADINGS.map((heading) => (
                      <th key={heading}>{heading}</th>
                    ))}
                    <td />
                  </tr>
                </thead>
                <HoldingRows holdings={rows.slice(0, shown)} />
              </table>
            )}
            {holdings.length > 0 && rows.length === 0 && <p className="muted">Nothing matches “{search.query}”.</p>}
            {rows.length > shown && (
              <p>
                <Button onClick={() => setShown(shown + PAGE_ROWS)}>Show more ({rows.length - shown} to go)</Button>
              </p>
            )}
          </div>
        </div>
        <ShoppingPanel collection={collection} />
      </div>
    </>
  );
}
