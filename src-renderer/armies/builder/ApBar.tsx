import type { ReactElement } from 'react';
import type { Review } from '@shared/army/review';
import { makeHalves, toHalves } from '@shared/troops/halves';

export function ApBar({ review: { army, totals, commands } }: { review: Review }): ReactElement {
  const limit = toHalves(army.apLimit);
  const left = limit - totals.ap;
  return (
    <div className={left < 0 ? 'ap-bar overspent' : 'ap-bar'}>
      <p className="row">
        <span className="spacer" data-testid="ap">
          <strong>{makeHalves(totals.ap)}</strong> of {army.apLimit} AP
        </span>
        <span className={left < 0 ? 'bad' : 'muted'}>
          {left === 0 ? 'all spent' : `${makeHalves(Math.abs(left))} ${left < 0 ? 'over' : 'left'}`}
        </span>
      </p>
      <div className="ap-track" aria-hidden>
        {commands.map(({ index, name, ap }) => (
          <span
            key={index}
            title={`${name}: ${makeHalves(ap)} AP`}
            style={{ width: `${(100 * ap) / Math.max(limit, totals.ap)}%` }}
          />
        ))}
      </div>
    </div>
  );
}
