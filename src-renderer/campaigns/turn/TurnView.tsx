import { ClipboardPaste } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { isOverdue } from '@shared/campaign/battles/quick-result';
import { activePlayers, theBattle } from '@shared/campaign/campaign';
import { latePlayers } from '@shared/campaign/orders/orders';
import { listWords, plural } from '@shared/base/words';
import { EmptyState } from '../../ui/EmptyState';
import { useGradually } from '../../ui/gradually';
import { useCorrections } from '../battles/corrections';
import { useOpenCampaign } from '../context';
import { ActButton, DialogButton, EventDialog, type Closable } from '../parts/EventDialog';
import { Missing } from './Missing';
import { OrdersCard } from './OrdersCard';
import { PasteOrdersDialog } from './PasteOrdersDialog';
import { gazetteLines } from '@shared/campaign/rules/registry';

const CARDS_AT_ONCE = 8;

function EndTurnDialog({ onClose }: Closable): ReactElement {
  const { campaign, viewer, path } = useOpenCampaign();
  const { turn } = campaign;
  const ruleBook = useCorrections();
  const late = latePlayers(campaign).filter(({ regent }) => !regent);
  const stoodInFor = latePlayers(campaign).filter(({ regent }) => regent);
  const overdue = campaign.battles.filter((battle) => isOverdue(campaign, battle));
  const battles = campaign.battles.filter((battle) => !overdue.includes(battle));
  return (
    <EventDialog
      title={`End turn ${turn}`}
      action="End the turn"
      size="medium"
      event={{ type: 'endTurn', ruleBook }}
      quiet={viewer !== null}
      eager
      onDone={() => navigate(path('overview'))}
      onClose={onClose}
    >
      {late.length > 0 && (
        <p className="banner">
          No orders from {listWords(late.map(({ realm }) => realm))}: their armies will hold, unless on a long march.
        </p>
      )}
      {stoodInFor.length > 0 && (
        <p className="banner">
          No orders from {listWords(stoodInFor.map(({ realm }) => realm))}: a regent will give them.
        </p>
      )}
      {overdue.length > 0 && (
        <p className="banner">Time is up for {listWords(overdue.map(theBattle))}, which will be diced.</p>
      )}
      {battles.length > 0 && (
        <p className="banner">
          {plural(battles.length, 'battle is', 'battles are')} not yet settled. The armies there stay until it is.
        </p>
      )}
      <p className="muted">
        {viewer
          ? 'There is no preview, as it would show you the others’ orders.'
          : 'This is what will happen. Nothing is posted until you end the turn.'}
      </p>
    </EventDialog>
  );
}

export function TurnView(): ReactElement {
  const { campaign, subject, path, locked } = useOpenCampaign();
  const players = activePlayers(campaign).sort(
    (a, b) => Number(a.regent?.forGood ?? 0) - Number(b.regent?.forGood ?? 0),
  );
  const news = gazetteLines(campaign);
  const shown = useGradually(players, CARDS_AT_ONCE);
  if (players.length === 0)
    return (
      <EmptyState title="Nobody can give orders yet" actions={<Link href={path('realms')}>Add the players</Link>}>
        Once there are players, their orders are entered or pasted here, and resolved together.
      </EmptyState>
    );
  return (
    <div className="page-body stack">
      <div className="row">
        <p className="spacer muted">
          {players.length - latePlayers(campaign).length} of {players.length} realms have given orders
          {players.some(({ regent }) => regent?.forGood) && ' or have regents'}. They are all carried out together when
          the turn ends. Drop replies here as .eml files, or paste them.
        </p>
        <DialogButton icon={ClipboardPaste} open={(onClose) => <PasteOrdersDialog onClose={onClose} />}>
          Paste orders
        </DialogButton>
        <ActButton kind="primary" onClick={() => navigate(path('turn', 'end'), { replace: true })}>
          End turn {campaign.turn}…
        </ActButton>
      </div>
      <Missing late={latePlayers(campaign)} />
      {news.length > 0 && <p className="muted">{news.join(' ')}</p>}
      <div className="campaign-cards">
        {shown.map((player) => (
          <OrdersCard key={player.id} player={player} />
        ))}
      </div>
      {subject === 'end' && !locked && <EndTurnDialog onClose={() => navigate(path('turn'), { replace: true })} />}
    </div>
  );
}
