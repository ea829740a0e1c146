import { useMemo, useState, type ReactElement } from 'react';
import type { Offered, Standing } from '@shared/stored/backups/merge';
import { capitalise, fold } from '@shared/base/words';
import { Button } from '../ui/Button';
import { SearchBox } from '../ui/fields';
import { matcher } from '../ui/search';
import { makeMoment } from './words';

const MOST_ROWS = 100;

const STANDINGS: Record<Standing, string> = {
  missing: 'Not in your library',
  binned: 'Yours is in the bin',
  newer: 'Newer than yours',
  older: 'Older than yours',
  conflict: 'Both have been changed',
  adds: 'Has more than yours',
  differs: 'Differs from yours',
  mends: 'Yours is damaged',
  same: 'Same as yours',
  damaged: 'Damaged',
};

function actionFor({ standing, replaces }: Offered, verb: string): string {
  if (standing === 'conflict') return 'Keep both';
  if (standing === 'adds') return 'Add to yours';
  return replaces && standing !== 'binned' ? `${verb} over yours` : verb;
}

interface Props {
  offered: readonly Offered[];
  verb: string;
  busy: string | false;
  onTake: (item: Offered) => void;
}

export function OfferedTable({ offered, verb, busy, onTake }: Props): ReactElement {
  const [query, setQuery] = useState('');
  const shown = useMemo(() => {
    const matches = matcher(query);
    const found = query ? offered.filter(({ name, noun }) => matches(fold(`${name} ${noun}`))) : offered;
    return found.toSorted((a, b) => Number(a.standing === 'same') - Number(b.standing === 'same'));
  }, [offered, query]);
  return (
    <>
      {offered.length > 1 && (
        <SearchBox label="Search by name or kind" value={query} onChange={setQuery} data-autofocus />
      )}
      <div className="panel backup-table offered">
        <table className="table" aria-label="What it holds">
          <thead>
            <tr>
              <th>Name</th>
              <th>Kind</th>
              <th>Last changed</th>
              <th colSpan={2}>Compared with your library</th>
            </tr>
          </thead>
          <tbody>
            {shown.slice(0, MOST_ROWS).map((item) => (
              <tr key={item.key} className={item.standing === 'same' ? 'muted' : undefined}>
                <th scope="row">
                  {item.name} {item.binned && <span className="chip">In the bin</span>}
                </th>
                <td>{item.noun !== item.nouns && capitalise(item.noun)}</td>
                <td>{item.updatedAt > 0 && makeMoment(item.updatedAt)}</td>
                <td className={item.fault && 'bad'} title={item.fault}>
                  {STANDINGS[item.standing]}
                </td>
                <td className="figure">
                  {item.standing !== 'same' && item.standing !== 'damaged' && (
                    <Button
                      small
                      aria-label={`${item.replaces ? verb : actionFor(item, verb)} ${item.name}`}
                      disabledBecause={busy}
                      onClick={() => onTake(item)}
                    >
                      {actionFor(item, verb)}
                    </Button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {shown.length === 0 && <p className="muted">Nothing matches. Try fewer words.</p>}
        {shown.length > MOST_ROWS && <p className="muted">And {shown.length - MOST_ROWS} more: search to find one.</p>}
      </div>
    </>
  );
}
