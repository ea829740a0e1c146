import { useState, type ReactElement } from 'react';
import { byId, realmOf } from '@shared/campaign/campaign';
import { LIMITS, KIND_NAMES, PAYMENTS, type PaymentKind } from '@shared/campaign/constants';
import type { FieldArmy } from '@shared/campaign/campaign-schema';
import { accountsOf, OUTSIDE } from '@shared/campaign/treasury/ledger';
import type { Troops } from '@shared/campaign/orders/order-schema';
import { Segmented, Select } from '../../ui/fields';
import { NumberField } from '../../ui/NumberField';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { realmOptions, ReasonField, type Options } from '../parts/fields';
import { OrderDialog } from '../turn/OrderDialog';
import { TroopsPicker } from './TroopsPicker';

/** Pays at once, or as one of the turn's orders. Only the umpire can have the bankers lend. */
export function PayDialog({ from, asOrder, onClose }: Closable & { from: string; asOrder?: boolean }): ReactElement {
  const { campaign } = useOpenCampaign();
  const [choice, setChoice] = useState<PaymentKind | 'borrowing'>('gift');
  const [chosen, choose] = useState('');
  const [crowns, setCrowns] = useState(10);
  const [reason, setReason] = useState('');
  const bankers: Options = choice === 'repayment' || choice === 'borrowing' ? [['bankers', OUTSIDE.bankers]] : [];
  const others = [...(choice === 'borrowing' ? [] : realmOptions(campaign).filter(([id]) => id !== from)), ...bankers];
  const other = (others.find(([id]) => id === chosen) ?? others[0])?.[0] ?? '';
  const kinds = [
    ...PAYMENTS.map((kind) => [kind, KIND_NAMES[kind]] as const),
    ...(asOrder ? [] : [['borrowing', 'Borrow'] as const]),
  ];
  const kind = choice === 'borrowing' ? 'loan' : choice;
  const title = `${choice === 'borrowing' ? 'A loan to' : 'A payment by'} ${realmOf(campaign, from)}`;
  const fields = (
    <>
      <Segmented bare label="Kind" value={choice} options={kinds} onChange={setChoice} />
      <div className="fields">
        <NumberField label="Crowns" value={crowns} range={[1, LIMITS.crowns]} onChange={setCrowns} autoFocus />
        <Select label={choice === 'borrowing' ? 'From' : 'To'} value={other} options={others} onChange={choose} />
      </div>
    </>
  );
  if (asOrder)
    return (
      <OrderDialog
        title={title}
        player={from}
        order={{ kind: 'pay', payment: kind, to: other, crowns }}
        onClose={onClose}
      >
        {fields}
      </OrderDialog>
    );
  const parties = choice === 'borrowing' ? { from: other, to: from } : { from, to: other };
  return (
    <EventDialog
      title={title}
      action="Record it"
      event={{ type: 'pay', kind, ...parties, crowns, reason }}
      eager
      onClose={onClose}
    >
      {fields}
      <ReasonField value={reason} onChange={setReason} />
    </EventDialog>
  );
}

export function CorrectDialog({ account, onClose }: Closable & { account: string }): ReactElement {
  const { campaign } = useOpenCampaign();
  const [amount, setAmount] = useState(0);
  const [reason, setReason] = useState('');
  const unit = byId(campaign.players, account) ? 'Crowns' : 'Points';
  return (
    <EventDialog
      title={`Correct ${accountsOf(campaign).get(account)?.name}`}
      action="Record it"
      event={{ type: 'correct', account, amount, reason }}
      onClose={onClose}
    >
      <NumberField
        label={`${unit} to add (a minus takes them away)`}
        value={amount}
        range={[-LIMITS.crowns, LIMITS.crowns]}
        onChange={setAmount}
        autoFocus
      />
      <ReasonField value={reason} onChange={setReason} />
    </EventDialog>
  );
}

export function AmendRosterDialog({ army, onClose }: Closable & { army: FieldArmy }): ReactElement {
  const [troops, setTroops] = useState<Troops[]>([]);
  const [reason, setReason] = useState('');
  return (
    <EventDialog
      title={`Correct ${army.name}`}
      action="Record it"
      size="large"
      event={{ type: 'amendRoster', army: army.id, troops, reason }}
      onClose={onClose}
    >
      <p className="muted">
        Type how many elements to add, or a minus number to take some away. The realm pays nothing, and the list’s
        limits do not apply.
      </p>
      <ReasonField value={reason} onChange={setReason} focus />
      {army.roster && (
        <TroopsPicker army={army} roster={army.roster} value={troops} onChange={setTroops} purpose="correct" />
      )}
    </EventDialog>
  );
}
