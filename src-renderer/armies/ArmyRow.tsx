import { Copy, Trash2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { ArmySummary } from '@shared/army/summary';
import { makeYear } from '@shared/base/year';
import { makeHalves } from '@shared/troops/halves';
import { armies } from '../storage/armies';
import type { Filed } from '../storage/library';
import { Button } from '../ui/Button';
import { makeDate } from '../ui/dates';
import { VerdictBadge } from '../ui/VerdictBadge';
import { deleteArmy, duplicateArmy } from './army-actions';
import { dbaGameName } from '@shared/army/dba-edition';
import type { TagIndex } from '@shared/army/tags';

export const ArmyRow = memo(function ArmyRow({
  summary,
  tags,
}: {
  summary: Filed<ArmySummary>;
  tags: TagIndex;
}): ReactElement {
  const { id, name, listName, year, player, points, dba, elements, verdict, updatedAt } = summary;
  const duplicate = (): void => void armies.read(id).then((army) => army && duplicateArmy(army));
  return (
    <div className="army-row">
      <div className="army-row-name">
        <div className="row">
          <Link href={`/armies/${id}`} className="clip row-link" title={name}>
            {name}
          </Link>
          <span className="clip army-row-tags">
            {' '}
            {tags.of(summary.tags).map((tag) => (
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
          {points
            ? `DBM ${points.edition}${points.scale === 'condensed' ? ', condensed' : ''}`
            : dbaGameName(dba?.edition ?? '2.2', dba?.big ?? false)}
        </p>
      </div>
      <VerdictBadge verdict={verdict} />
      <p className="muted">{makeDate(updatedAt)}</p>
      <span className="row row-tight army-row-actions">
        <Button kind="quiet" icon={Copy} label={`Duplicate ${name}`} onClick={duplicate} />
        <Button kind="quiet" icon={Trash2} label={`Delete ${name}`} onClick={() => deleteArmy(summary)} />
      </span>
    </div>
  );
});
