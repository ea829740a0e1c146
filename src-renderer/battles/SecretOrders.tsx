import { EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SIDES, type SideId } from '@shared/battle/battle';
import { mayFlankMarch, maySetAmbush, placementOf, placementsFor, PLACEMENT_NAMES } from '@shared/battle/deployment';
import type { Orders, Placement } from '@shared/battle/events';
import { ledCommandsOf, isMarked, ordersOf, sideName } from '@shared/battle/state';
import { apLeft, bidding, PLACEMENT_AP, unpaid } from '@shared/battle/variants/bidding';
import { inForce } from '@shared/battle/variants/variant';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Checkbox, Select, TextField } from '../ui/fields';
import { ArmyForPool } from './setup/ArmyForPool';
import type { BattleProps } from './battle-props';
import { rulesetOf } from '@shared/battle/rulesets/in-force';

interface Props extends BattleProps {
  /** Paying for each command's place (V5), rather than planning. */
  paying?: boolean;
}

function OrdersDialog({
  side,
  paying,
  onClose,
  ...props
}: Props & { side: SideId; onClose: () => void }): ReactElement {
  const { state, act } = props;
  const commands = ledCommandsOf(state, side);
  const [changed, setChanged] = useState<Record<string, Orders>>({});
  const orders = Object.fromEntries(
    commands.map((command) => [command.id, changed[command.id] ?? ordersOf(state, command)]),
  );
  const paid = inForce(state, bidding);
  const begun = state.bound > 0;
  const offered = placementsFor(state, side, paying);
  const save = (): void => {
    if (Object.keys(changed).length > 0 || commands.some(({ id }) => !begun && !state.orders[id]))
      act({ type: 'orders', side, orders });
    onClose();
  };
  const done = (
    <Button kind="primary" type="submit">
      Done: hide the orders
    </Button>
  );
  return (
    <Dialog
      title={`For the eyes of ${sideName(state, side)}`}
      size="medium"
      onClose={save}
      onSubmit={save}
      actions={done}
    >
      {!paying && rulesetOf(state).flankMarches && !mayFlankMarch(state, side) && (
        <p className="banner">You were outscouted, and may not flank march.</p>
      )}
      <div className={paying ? 'fields' : 'stack'}>
        {commands.map((command) => {
          const own = orders[command.id] as Orders;
          const change = (changes: Partial<Orders>): void =>
            setChanged({ ...changed, [command.id]: { ...own, ...changes } });
          const fixed = begun || (paid && !paying) || offered.length === 1;
          const placement = fixed || !offered.includes(own.placement) ? placementOf(state, command) : own.placement;
          return (
            <div key={command.id} className={paying ? undefined : 'fields'} role="group" aria-label={command.name}>
              {fixed ? (
                <p>
                  <strong>{command.name}</strong>
                  <br />
                  {PLACEMENT_NAMES[placement]}
                </p>
              ) : (
                <Select<Placement>
                  label={command.name}
                  value={placement}
                  options={offered.map((option) => [
                    option,
                    `${PLACEMENT_NAMES[option]}${paid ? `, ${PLACEMENT_AP[option]} AP` : ''}`,
                  ])}
                  onChange={(to) => change({ placement: to, ambush: to === 'table' ? own.ambush : '' })}
                />
              )}
              {paying ? null : !maySetAmbush(state, side, placement) ? (
                <p className="muted">This command does not deploy, so it cannot set an ambush.</p>
              ) : !begun ? (
                <TextField
                  label="Ambush: who, and where"
                  value={own.ambush}
                  onChange={(ambush) => change({ ambush })}
                />
              ) : own.ambush.trim() ? (
                <Checkbox
                  label="Reveal the ambush"
                  hint={own.ambush}
                  checked={isMarked(state, 'ambushSprung', command)}
                  onChange={(on) => act({ type: 'mark', mark: 'ambushSprung', subject: command.id, on })}
                />
              ) : (
                <p className="muted">No ambush.</p>
              )}
            </div>
          );
        })}
      </div>
      {paying && (
        <ArmyForPool
          {...props}
          side={side}
          left={apLeft(
            state,
            side,
            Object.values(orders).map(({ placement }) => placement),
          )}
          beforeLeaving={save}
        />
      )}
    </Dialog>
  );
}

/** A button for each side, behind which only that side should look. */
export function SecretOrders(props: Props): ReactElement {
  const { state } = props;
  const [side, setSide] = useState<SideId>();
  return (
    <div className="two-sides secret-orders">
      {SIDES.map((own) => (
        <div key={own} className="card stack">
          <p>
            <strong>{sideName(state, own)}</strong>{' '}
            {props.paying && <span className="chip">{unpaid(state, own) ? 'To do' : 'Done'}</span>}
            <small>Ask your opponent to look away first.</small>
          </p>
          <Button icon={EyeOff} aria-label={`Open the orders of ${sideName(state, own)}`} onClick={() => setSide(own)}>
            Open the orders
          </Button>
        </div>
      ))}
      {side !== undefined && <OrdersDialog {...props} side={side} onClose={() => setSide(undefined)} />}
    </div>
  );
}
