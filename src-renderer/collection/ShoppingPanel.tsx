import { useMemo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { Army } from '@shared/army/army';
import { searchText } from '@shared/army/summary';
import type { Collection } from '@shared/collection/collection';
import { armies } from '../storage/armies';
import { useKept } from '../storage/kept';
import { Checkbox, SearchBox, Segmented } from '../ui/fields';
import { matcher } from '../ui/search';
import { ShortfallView } from './ShortfallView';

const ARMIES_SHOWN = 30;
const SEARCH_FROM = 7;

export function ShoppingPanel({ collection }: { collection: Collection }): ReactElement {
  const library = useKept(armies);
  const [query, setQuery] = useState('');
  const [ticked, setTicked] = useState<ReadonlyMap<string, Army | undefined>>(new Map());
  const [together, setTogether] = useState(false);

  const listed = useMemo(() => {
    if (!library) return [];
    const matches = matcher(query);
    const found = query ? library.filter((summary) => matches(searchText(summary))) : library;
    const shown = new Set(found.slice(0, ARMIES_SHOWN));
    return library.filter((summary) => shown.has(summary) || ticked.has(summary.id));
  }, [library, query, ticked]);
  const chosen = useMemo(() => [...ticked.values()].filter((army) => army !== undefined), [ticked]);

  const tick = (id: string, on: boolean): void => {
    setTicked(on ? new Map(ticked).set(id, undefined) : new Map([...ticked].filter(([other]) => other !== id)));
    if (on) void armies.read(id).then((army) => setTicked((now) => (now.has(id) ? new Map(now).set(id, army) : now)));
  };
  return (
    <aside className="panel stack shopping" aria-label="Shopping and painting">
      <h2>Shopping and painting</h2>
      {library?.length === 0 && (
        <p className="muted">
          <Link href="/armies">Build an army</Link>, and this lists what it needs you to buy and paint.
        </p>
      )}
      {library && library.length >= SEARCH_FROM && (
        <SearchBox label="Search your armies" value={query} onChange={setQuery} />
      )}
      {listed.length > 0 && (
        <div className="shopping-armies" role="group" aria-label="Armies">
          {listed.map(({ id, name }) => (
            <Checkbox
              key={id}
              label={<span className="clip shopping-army">{name}</span>}
              checked={ticked.has(id)}
              onChange={(on) => tick(id, on)}
            />
          ))}
        </div>
      )}
      {chosen.length > 1 && (
        <Segmented
          label="Fielded"
          value={together ? 'together' : 'apart'}
          options={[
            ['apart', 'One at a time'],
            ['together', 'Together'],
          ]}
          onChange={(value) => setTogether(value === 'together')}
        />
      )}
      {chosen.length > 0 ? (
        <ShortfallView collection={collection} armies={chosen} together={together} />
      ) : (
        !!library?.length && <p className="muted">Tick one or more armies to see what you need to buy and paint.</p>
      )}
    </aside>
  );
}
