import { useMemo, useState, type ReactElement } from 'react';
import type { Army } from '@shared/army/army';
import { searchText } from '@shared/army/summary';
import { armies } from '../storage/armies';
import { useAwaited } from '../storage/awaited';
import { useKept } from '../storage/kept';
import { Dialog } from '../ui/Dialog';
import { SearchBox, Select } from '../ui/fields';
import { matcher } from '../ui/search';
import { SideBySide } from './SideBySide';

const OFFERED = 100;

/** An army beside another from the library. */
export function CompareWith({ army, onClose }: { army: Army; onClose: () => void }): ReactElement {
  const summaries = useKept(armies);
  const [query, setQuery] = useState('');
  const [chosen, choose] = useState<string>();
  const offered = useMemo(() => {
    const matches = matcher(query);
    return (summaries ?? [])
      .filter((other) => other.id !== army.id && (!query || matches(searchText(other))))

      .slice(0, OFFERED);
  }, [summaries, query, army.id]);
  const id = (offered.find((other) => other.id === chosen) ?? offered[0])?.id;
  const other = useAwaited(useMemo(() => (id ? armies.read(id) : Promise.resolve(undefined)), [id]))?.value;
  return (
    <Dialog title="Compare armies" size="medium" onClose={onClose}>
      <div className="fields compare-picker">
        <SearchBox label="Search armies" value={query} onChange={setQuery} data-autofocus />
        {id && (
          <Select
            label="Compare with"
            value={id}
            options={offered.map((each) => [each.id, each.name])}
            onChange={choose}
          />
        )}
      </div>
      {other && <SideBySide left={army} right={other} />}
      {summaries && !id && (
        <p className="muted">
          {query
            ? 'No other army matches. Try fewer words.'
            : 'Build or import a second army to compare this one with.'}
        </p>
      )}
    </Dialog>
  );
}
