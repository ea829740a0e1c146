import { ClipboardPaste } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { isSolo } from '@shared/campaign/keeper/keeper-view';
import { activePlayers } from '@shared/campaign/campaign';
import { latePlayers } from '@shared/campaign/orders/orders';
import { EmptyState } from '../../ui/EmptyState';
import { useGradually } from '../../ui/gradually';
import { useOpenCampaign } from '../context';
import { ActButton, DialogButton } from '../parts/EventDialog';
import { Panel } from '../parts/Panel';
import { NewsList } from '../parts/Effects';
import { EndTurnDialog } from './EndTurnDialog';
import { Missing } from './Missing';
import { OrdersCard } from './OrdersCard';
import { PasteOrdersDialog } from './PasteOrdersDialog';
import { gazetteLines } from '@shared/campaign/rules/registry';

const CARDS_AT_ONCE = 8;

export function TurnView(): ReactElement {
  const { campaign, viewer, subject, path, locked } = useOpenCampaign();
  const players = activePlayers(campaign).sort(
    (a, b) => Number(a.regent?.forGood ?? 0) - Number(b.regent?.forGood ?? 0),
  );
  const news = gazetteLines(campaign);
  const solo = isSolo(campaign, viewer);
  const shown = useGradually(solo ? players.filter(({ id }) => id === viewer) : players, CARDS_AT_ONCE);
  if (players.length === 0)
    return (
      <EmptyState title="Nobody can give orders yet" actions={<Link href={path('realms')}>Add the players</Link>}>
        Once there are players, you enter or paste their orders here, and then end the turn.
      </EmptyState>
    );
  return (
    <div className="page-body stack">
      <div className="row">
        {solo ? (
          <p className="spacer muted">
            Give your orders here or on <Link href={path('map')}>the map</Link>, then end the turn. The regents give
            theirs at the same time.
          </p>
        ) : (
          <>
            <p className="spacer muted">
              {players.length - latePlayers(campaign).length} of {players.length} realms have given orders
              {players.some(({ regent }) => regent?.forGood) && ' or have regents'}. Drop the players’ replies here as
              .eml files, paste them, or choose their orders below.
            </p>
            <DialogButton icon={ClipboardPaste} open={(onClose) => <PasteOrdersDialog onClose={onClose} />}>
              Paste orders
            </DialogButton>
          </>
        )}
        <ActButton kind="primary" onClick={() => navigate(path('turn', 'end'), { replace: true })}>
          End turn {campaign.turn}…
        </ActButton>
      </div>
      {!solo && <Missing late={latePlayers(campaign)} />}
      {!solo && news.length > 0 && <p className="muted">{news.join(' ')}</p>}
      <div className={solo ? 'campaign-columns' : 'campaign-cards'}>
        {shown.map((player) => (
          <OrdersCard key={player.id} player={player} />
        ))}
        {solo && news.length > 0 && (
          <Panel title="How things stand">
            <NewsList news={news.map((text) => ({ text }))} />
          </Panel>
        )}
      </div>
      {subject === 'end' && !locked && <EndTurnDialog onClose={() => navigate(path('turn'), { replace: true })} />}
    </div>
  );
}
