import type { ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { listWords, plural } from '@shared/base/words';
import { isOverdue } from '@shared/campaign/battles/quick-result';
import { theBattle } from '@shared/campaign/campaign';
import { isSolo } from '@shared/campaign/keeper/keeper-view';
import { latePlayers } from '@shared/campaign/orders/orders';
import { useCorrections } from '../battles/corrections';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { listRealms } from '../parts/list-realms';

export function EndTurnDialog({ onClose }: Closable): ReactElement {
  const { campaign, viewer, path } = useOpenCampaign();
  const { turn } = campaign;
  const ruleBook = useCorrections();
  const late = latePlayers(campaign).flatMap(({ id, regent }) => (regent ? [] : id));
  const stoodInFor = latePlayers(campaign).flatMap(({ id, regent }) => (regent ? id : []));
  const overdue = campaign.battles.filter((battle) => isOverdue(campaign, battle));
  const battles = campaign.battles.filter((battle) => !overdue.includes(battle));
  return (
    <EventDialog
      title={`End turn ${turn}`}
      action="End the turn"
      size="medium"
      event={{ type: 'endTurn', ruleBook }}
      eager
      onDone={() => navigate(path('overview'))}
      onClose={onClose}
    >
      {late.length > 0 && (
        <p className="banner">
          No orders from {listRealms(campaign, late)}. Their armies will stay where they are, unless they are on a long
          march.
        </p>
      )}
      {stoodInFor.length > 0 && (
        <p className="banner">No orders from {listRealms(campaign, stoodInFor)}: a regent will give them.</p>
      )}
      {overdue.length > 0 && (
        <p className="banner">Time is up for {listWords(overdue.map(theBattle))}, which will be diced.</p>
      )}
      {battles.length > 0 && (
        <p className="banner">
          {plural(battles.length, 'battle has', 'battles have')} not been fought yet. An army cannot march until its
          battle is settled.
        </p>
      )}
      <p className="muted">
        {!viewer
          ? 'This is what will happen. Nothing changes until you end the turn.'
          : isSolo(campaign, viewer)
            ? 'The regents will now give their orders, and everyone will move at once.'
            : 'You cannot see what will happen first, as that would show you the others’ orders.'}
      </p>
    </EventDialog>
  );
}
