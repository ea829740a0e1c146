import { useMemo, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { Army } from '@shared/army/army';
import { makeShortfall, shortfallOfAll } from '@shared/collection/shortfall';
import { Fold } from '../ui/Fold';
import { loadedLater } from '../ui/loaded-later';
import { useCollection } from './stored-collection';

const ShortfallView = loadedLater(async () => (await import('./ShortfallView')).ShortfallView);

/** What the player is short of, beside the army that is being built. */
export function FiguresPanel({ army }: { army: Army }): ReactElement {
  const collection = useCollection();
  const armies = useMemo(() => [army], [army]);
  const recorded = collection?.holdings[0] && makeShortfall(shortfallOfAll(collection, armies, false));
  return (
    <Fold title="Figures" gist={collection && (recorded ?? 'none recorded')}>
      {collection && (
        <div className="stack">
          <ShortfallView collection={collection} armies={armies} together={false} />
          <Link href="/collection">Go to the collection</Link>
        </div>
      )}
    </Fold>
  );
}
