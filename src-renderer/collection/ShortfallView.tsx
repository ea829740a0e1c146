import { Printer } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Army } from '@shared/army/army';
import type { Collection } from '@shared/collection/collection';
import { totalElements } from '@shared/collection/needs';
import { errands, shortfallOfAll } from '@shared/collection/shortfall';
import { Button } from '../ui/Button';
import { loadedLater } from '../ui/loaded-later';
import { addNeeds } from './collection-actions';
import './shortfall.css';

const ShoppingListDialog = loadedLater(async () => (await import('./ShoppingListDialog')).ShoppingListDialog);

export interface ShoppingProps {
  collection: Collection;
  armies: readonly Army[];
  together: boolean;
}

export function ShortfallView(props: ShoppingProps): ReactElement {
  const [printing, setPrinting] = useState(false);
  const shortfall = shortfallOfAll(props.collection, props.armies, props.together);
  const lists = errands(shortfall);
  if (lists.length === 0) return <p className="muted">You have every element, and all are painted.</p>;
  return (
    <div className="stack shortfall">
      {lists.map(({ title, items }) => (
        <table key={title} className="table" aria-label={title}>
          <thead>
            <tr>
              <th>{title}</th>
              <th className="figure">{totalElements(items)}</th>
            </tr>
          </thead>
          <tbody>
            {items.map(({ name, troops, elements }, index) => (
              <tr key={index}>
                <th scope="row">
                  {troops} <small className="muted">{name}</small>
                </th>
                <td className="figure">{elements}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <div className="row row-wrap">
        <Button small icon={Printer} onClick={() => setPrinting(true)}>
          Print the list
        </Button>
        {shortfall.toBuy.length > 0 && (
          <>
            <Button
              small
              title="Add what is to buy to the collection, painted"
              onClick={() => addNeeds(shortfall.toBuy, true)}
            >
              I own these
            </Button>
            <Button
              small
              title="Add what is to buy to the collection, unpainted"
              onClick={() => addNeeds(shortfall.toBuy, false)}
            >
              I own them unpainted
            </Button>
          </>
        )}
      </div>
      {printing && <ShoppingListDialog {...props} onClose={() => setPrinting(false)} />}
    </div>
  );
}
