import type { ReactElement, ReactNode } from 'react';
import { byId } from '@shared/campaign/campaign';
import { useOpenCampaign } from '../context';

export function Panel({
  title,
  actions,
  children,
}: {
  title: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="panel campaign-panel stack">
      <div className="row row-wrap campaign-panel-head">
        <h2>{title}</h2>
        {actions && <div className="row row-wrap">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** A realm's name, after its colour. `clip` keeps it to one line. */
export function Realm({ id, clip }: { id: string | null; clip?: boolean }): ReactElement {
  const player = byId(useOpenCampaign().campaign.players, id);
  return (
    <span className={clip ? 'realm clip' : 'realm'}>
      <i style={{ background: player?.colour }} />
      {player?.realm ?? 'Nobody'}
    </span>
  );
}
