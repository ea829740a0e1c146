import { useVirtualizer } from '@tanstack/react-virtual';
import { Copy, Trash2 } from 'lucide-react';
import { memo, useRef, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { ArmySummary } from '@shared/army/summary';
import { makeYear } from '@shared/lists/year';
import { makeHalves } from '@shared/troops/halves';
import { armies } from '../storage/armies';
import type { Filed } from '../storage/library';
import { Button } from '../ui/Button';
import { makeDate } from '../ui/dates';
import { VerdictBadge } from '../ui/VerdictBadge';
import { deleteArmy, duplicateArmy } from './army-actions';

const ROW_HEIGHT = 58;

const ArmyRow = memo(function ArmyRow({ summary, top }: { summary: Filed<ArmySummary>; top: number }): ReactElement {
  const { id, name, listName, year, player, tags, points, elements, verdict, updatedAt } = summary;
  const duplicate = (): void => void armies.read(id).then((army) => army && duplicateArmy(army));
  return (
    <li className="army-row" style={{ top, height: ROW_HEIGHT }}>
      <div className="army-row-name">
        <div className="row">
          <Link href={`/armies/${id}`} className="clip row-link" title={name}>
            {name}
          </Link>
          <span className="clip">
            {tags.map((tag) => (
              <span key={tag} className="chip">
                {tag}
              </span>
            ))}
          </span>
        </div>
        <p className="muted clip">
          {[listName ?? 'Freehand', year !== null && makeYear(year), player].filter(Boolean).join(' · ')}
        </p>
      </div>
      <div>
        <p>{points ? `${makeHalves(points.ap)} / ${points.limit} AP` : `${elements} elements`}</p>
        <p className="muted clip">
          {points ? `DBM ${points.edition}${points.scale === 'condensed' ? ', condensed' : ''}` : 'DBA'}
        </p>
      </div>
      <VerdictBadge verdict={verdict} />
      <p className="muted">{makeDate(updatedAt)}</p>
      <span className="row row-tight army-row-actions">
        <Button kind="quiet" icon={Copy} label={`Duplicate ${name}`} onClick={duplicate} />
        <Button kind="quiet" icon={Trash2} label={`Delete ${name}`} onClick={() => deleteArmy(summary)} />
      </span>
    </li>
  );
});

/** Draws only the rows in sight, so that thousands of armies cost no more than ten. */
export function ArmyRows({ summaries }: { summaries: readonly Filed<ArmySummary>[] }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: summaries.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  return (
    <div ref={scroller} className="panel army-rows">
      <ul aria-label="Armies" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const summary = summaries[index];
          return summary && <ArmyRow key={summary.id} summary={summary} top={start} />;
        })}
      </ul>
    </div>
  );
}
