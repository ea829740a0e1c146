import { CircleCheck, Clock, Crown, X } from 'lucide-react';
import { memo, useDeferredValue, useMemo, type ReactElement } from 'react';
import { activePlayers, areFriends, armiesOf, battleOf, realmOf } from '@shared/campaign/campaign';
import { sentence } from '@shared/base/words';
import type { FieldArmy, Player } from '@shared/campaign/campaign-schema';
import { crownsOf, makeCrowns, makeFigure } from '@shared/campaign/treasury/ledger';
import { forecast, ordersEvent } from '@shared/campaign/orders/orders';
import { makeOrder } from '@shared/campaign/orders/order-kinds';
import { ordersOf } from '@shared/campaign/orders/standing-orders';
import { knowsRealm, strengthSeen } from '@shared/campaign/map/sight';
import { OpenCampaignContext, useOpenCampaign, type OpenCampaign } from '../context';
import { ActButton, DialogButton } from '../parts/EventDialog';
import { Realm } from '../parts/Panel';
import { RecruitDialog } from '../realms/army-dialogs';
import { PayDialog } from '../realms/money-dialogs';
import { MarchNotes, MarchSelect } from './MarchSelect';
import { RecallDialog, SendDialog, TreatyDialog } from './order-dialogs';
import { StanceSelect } from './StanceSelect';
import { isRecallTurn, reserveOf } from '@shared/campaign/rules/elements';
import { inForce, uses } from '@shared/campaign/rules/switches';

function ArmyOrders({ army }: { army: FieldArmy }): ReactElement {
  const { campaign, viewer } = useOpenCampaign();
  const busy = battleOf(campaign, army.id) && 'It has a battle to settle first';
  return (
    <>
      <div className="campaign-march">
        <span className="clip">
          {army.name}
          <br />
          <small className="muted">{strengthSeen(campaign, viewer, army)}</small>
        </span>
        <MarchSelect army={army} />
        {uses(campaign, 'crowns') && (
          <DialogButton
            small
            aria-label={`Recruit for ${army.name}`}
            disabledBecause={busy}
            open={(onClose) => <RecruitDialog army={army} asOrder onClose={onClose} />}
          >
            Recruit…
          </DialogButton>
        )}
      </div>
      <StanceSelect army={army} />
      <MarchNotes army={army} />
      {isRecallTurn(campaign) && reserveOf(campaign, army).length > 0 && (
        <DialogButton small disabledBecause={busy} open={(onClose) => <RecallDialog army={army} onClose={onClose} />}>
          Choose what to bring back to {army.name}…
        </DialogButton>
      )}
    </>
  );
}

function OrderList({ player }: { player: Player }): ReactElement {
  const { campaign, act } = useOpenCampaign();
  const { id } = player;
  const others = activePlayers(campaign).filter((other) => other.id !== id);
  const orders = ordersOf(campaign, id);
  const { after, refusals } = useMemo(() => forecast(campaign, id), [campaign, id]);
  return (
    <>
      {armiesOf(campaign, id).map((army) => (
        <ArmyOrders key={army.id} army={army} />
      ))}
      {orders.map((order, index) => {
        const refusal = refusals.find((one) => one.order === order);
        const text = makeOrder(campaign, order);
        return (
          ((order.kind !== 'move' && order.kind !== 'stance') || refusal) && (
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
          {uses(campaign, 'crowns')
            ? `${makeCrowns(crownsOf(campaign, id))} now, ${makeFigure(crownsOf(after, id))} after this turn`
            : player.overlord && `Tributary of ${realmOf(campaign, player.overlord)}`}
        </span>
        {inForce(campaign, 'tributaries') && others.length > 0 && (
          <>
            {others.some((other) => areFriends(campaign, other.id, id)) && (
              <DialogButton small open={(onClose) => <SendDialog player={player} onClose={onClose} />}>
                Send help…
              </DialogButton>
            )}
            <DialogButton small open={(onClose) => <TreatyDialog player={player} onClose={onClose} />}>
              Treaty…
            </DialogButton>
          </>
        )}
        {uses(campaign, 'crowns') && (
          <DialogButton small open={(onClose) => <PayDialog from={id} asOrder onClose={onClose} />}>
            Pay…
          </DialogButton>
        )}
      </div>
    </>
  );
}

const Card = memo(function Card({ player }: { player: Player }): ReactElement {
  const { campaign, viewer, act } = useOpenCampaign();
  const { id, realm, regent } = player;
  const given = campaign.orders[id] !== undefined;
  const ruled = !given && regent?.forGood;
  return (
    <section className="panel campaign-panel stack" aria-label={`Orders of ${realm}`}>
      <div className="row">
        <h2 className="clip">
          <Realm id={id} />
        </h2>
        <span className={`verdict spacer ${given ? 'good' : 'muted'}`}>
          {given ? <CircleCheck size={15} /> : ruled ? <Crown size={15} /> : <Clock size={15} />}
          {given ? 'In' : ruled ? 'Regent' : 'Waiting'}
        </span>
        {(!ruled || knowsRealm(viewer, id)) && (
          <ActButton
            kind="quiet"
            small
            title={given ? 'Withdraw this realm’s orders' : 'Mark this realm as having answered, with no orders'}
            onClick={() => act(given ? { type: 'withdrawOrders', player: id } : ordersEvent(campaign, id, []))}
          >
            {given ? 'Take back' : 'Hold all'}
          </ActButton>
        )}
      </div>
      {knowsRealm(viewer, id) ? (
        <OrderList player={player} />
      ) : (
        <p className="muted">
          {given
            ? 'Its orders are sealed until the turn ends.'
            : ruled
              ? 'Its regent gives its orders as the turn ends.'
              : 'Drop in or paste its orders when they come.'}
        </p>
      )}
    </section>
  );
});

/** An order changes only its own realm's card, so the rest are drawn again after that one is on screen. */
export function OrdersCard({ player }: { player: Player }): ReactElement {
  const openCampaign = useOpenCampaign();
  const earlier = useDeferredValue(openCampaign);
  const own = ({ campaign }: OpenCampaign): unknown => campaign.orders[player.id];
  return (
    <OpenCampaignContext
      value={own(earlier) === own(openCampaign) && earlier.viewer === openCampaign.viewer ? earlier : openCampaign}
    >
      <Card player={player} />
    </OpenCampaignContext>
  );
}
