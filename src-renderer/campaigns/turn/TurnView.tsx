import { CircleCheck, ClipboardPaste, Clock, X } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { activePlayers, armiesOf, battleOf, type Player } from '@shared/campaign/campaign';
import { crownsOf, makeCrowns, makeFigure } from '@shared/campaign/ledger';
import { forecast, latePlayers, makeOrder } from '@shared/campaign/orders';
import { knowsRealm, strengthSeen } from '@shared/campaign/sight';
import { listWords, plural } from '@shared/words';
import { EmptyState } from '../../ui/EmptyState';
import { useDesk } from '../context';
import { sentence } from '../parts/Effects';
import { ActButton, DialogButton, EventDialog, type Closable } from '../parts/EventDialog';
import { Realm } from '../parts/Panel';
import { RecruitDialog } from '../realms/army-dialogs';
import { PayDialog } from '../realms/money-dialogs';
import { MarchSelect } from './MarchSelect';
import { ordersEvent } from './OrderDialog';
import { PasteOrdersDialog } from './PasteOrdersDialog';

function OrderList({ player: { id } }: { player: Player }): ReactElement {
  const { campaign, viewer, act } = useDesk();
  const orders = campaign.orders[id] ?? [];
  const { after, refusals } = useMemo(() => forecast(campaign, id), [campaign, id]);
  return (
    <>
      {armiesOf(campaign, id).map((army) => (
        <div key={army.id} className="campaign-march">
          <span className="clip">
            {army.name}
            <br />
            <small className="muted">{strengthSeen(campaign, viewer, army)}</small>
          </span>
          <MarchSelect army={army} />
          <DialogButton
            small
            aria-label={`Recruit for ${army.name}`}
            disabledBecause={battleOf(campaign, army.id) && 'It has a battle to settle first'}
            open={(onClose) => <RecruitDialog army={army} asOrder onClose={onClose} />}
          >
            Recruit…
          </DialogButton>
        </div>
      ))}
      {orders.map((order, index) => {
        const refusal = refusals.find((one) => one.order === order);
        const text = makeOrder(campaign, order);
        return (
          (order.kind !== 'move' || refusal) && (
            <div key={index} className="row campaign-order">
              <span className="spacer">
                {text} {refusal && <span className="bad">will not be done. {sentence(refusal.reason)}</span>}
              </span>
              <ActButton
                kind="quiet"
                small
                icon={X}
                label={`Cancel “${text}”`}
                onClick={() => act(ordersEvent(campaign, id, orders.toSpliced(index, 1)))}
              />
            </div>
          )
        );
      })}
      <div className="row campaign-foot">
        <span className="spacer muted">
          {makeCrowns(crownsOf(campaign, id))} now, {makeFigure(crownsOf(after, id))} after this turn
        </span>
        <DialogButton small open={(onClose) => <PayDialog from={id} asOrder onClose={onClose} />}>
          Pay…
        </DialogButton>
      </div>
    </>
  );
}

function OrdersCard({ player }: { player: Player }): ReactElement {
  const { campaign, viewer, act } = useDesk();
  const { id, realm } = player;
  const given = campaign.orders[id] !== undefined;
  return (
    <section className="panel campaign-panel stack" aria-label={`Orders of ${realm}`}>
      <div className="row">
        <h2 className="clip">
          <Realm id={id} />
        </h2>
        <span className={`verdict spacer ${given ? 'good' : 'muted'}`}>
          {given ? <CircleCheck size={15} /> : <Clock size={15} />}
          {given ? 'In' : 'Waiting'}
        </span>
        <ActButton
          kind="quiet"
          small
          onClick={() => act(given ? { type: 'withdrawOrders', player: id } : ordersEvent(campaign, id, []))}
        >
          {given ? 'Withdraw' : 'Hold all'}
        </ActButton>
      </div>
      {knowsRealm(viewer, id) ? (
        <OrderList player={player} />
      ) : (
        <p className="muted">
          {given ? 'Its orders are sealed until the turn ends.' : 'Paste its orders when they come.'}
        </p>
      )}
    </section>
  );
}

function EndTurnDialog({ onClose }: Closable): ReactElement {
  const { campaign, viewer, path } = useDesk();
  const { turn, battles } = campaign;
  const late = latePlayers(campaign);
  return (
    <EventDialog
      title={`End turn ${turn}`}
      action="End the turn"
      size="medium"
      event={{ type: 'endTurn' }}
      quiet={viewer !== null}
      eager
      onDone={() => navigate(path('overview'))}
      onClose={onClose}
    >
      {late.length > 0 && (
        <p className="banner">No orders from {listWords(late.map(({ realm }) => realm))}: their armies will hold.</p>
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
  const { campaign, subject, path, locked } = useDesk();
  const players = activePlayers(campaign);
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
          {players.filter(({ id }) => campaign.orders[id]).length} of {players.length} realms have given orders. They
          are all carried out together when the turn ends.
        </p>
        <DialogButton icon={ClipboardPaste} open={(onClose) => <PasteOrdersDialog onClose={onClose} />}>
          Paste orders
        </DialogButton>
        <ActButton kind="primary" onClick={() => navigate(path('turn', 'end'), { replace: true })}>
          End turn {campaign.turn}…
        </ActButton>
      </div>
      <div className="campaign-cards">
        {players.map((player) => (
          <OrdersCard key={player.id} player={player} />
        ))}
      </div>
      {subject === 'end' && !locked && <EndTurnDialog onClose={() => navigate(path('turn'), { replace: true })} />}
    </div>
  );
}
