import { useState, type ReactElement } from 'react';
import { toggled } from '@shared/base/arrays';
import { GENERAL_GRADES, TRAITS, type GeneralGrade } from '@shared/battle/battle';
import { spareArmyName } from '@shared/campaign/realms/armies';
import type { Strength, Troops } from '@shared/campaign/orders/order-schema';
import { armiesOf } from '@shared/campaign/campaign';
import { LIMITS } from '@shared/campaign/constants';
import type { FieldArmy } from '@shared/campaign/campaign-schema';
import { makeCrowns, pointsOf, unitOf } from '@shared/campaign/treasury/ledger';
import { lotName } from '@shared/campaign/settings';
import { fail } from '@shared/base/result';
import { Checkbox, Select, TextField } from '../../ui/fields';
import { NumberField } from '../../ui/NumberField';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { PlaceField, ReasonField, StrengthField } from '../parts/fields';
import { OrderDialog } from '../turn/OrderDialog';
import { TroopsPicker } from './TroopsPicker';

type ArmyProps = Closable & { army: FieldArmy };

/** Recruits at once, or as one of the turn's orders. */
export function RecruitDialog({ army, asOrder, onClose }: ArmyProps & { asOrder?: boolean }): ReactElement {
  const { campaign } = useOpenCampaign();
  const { id, name, roster, fallen } = army;
  const [points, setPoints] = useState(100);
  const [troops, setTroops] = useState<Troops[]>(
    fallen.map(({ row, command, count }) => ({ row: row.id, command, count })),
  );
  const strength: Strength = roster ? { troops } : { points };
  const common = { title: `Recruit for ${name}`, size: roster ? 'large' : 'small', onClose } as const;
  const fields = (
    <>
      {roster ? (
        <TroopsPicker army={army} roster={roster} value={troops} onChange={setTroops} purpose="buy" />
      ) : (
        <StrengthField value={points} onChange={setPoints} autoFocus />
      )}
      <p className="muted">
        {unitOf(campaign) === 'elements' ? 'An element from the reserve costs' : `Every ${lotName(campaign.game)} cost`}{' '}
        {makeCrowns(campaign.settings.price)}.
        {fallen.length > 0 && ' The numbers filled in would replace the army’s losses.'}
      </p>
    </>
  );
  return asOrder ? (
    <OrderDialog {...common} player={army.owner} order={{ kind: 'recruit', army: id, ...strength }}>
      {fields}
    </OrderDialog>
  ) : (
    <EventDialog
      {...common}
      action="Recruit"
      event={{ type: 'recruit', army: id, ...strength }}
      eager={!roster || troops.length > 0}
    >
      {fields}
    </EventDialog>
  );
}

export function SplitDialog({ army, onClose }: ArmyProps): ReactElement {
  const { campaign } = useOpenCampaign();
  const { id, roster } = army;
  const [name, setName] = useState(spareArmyName(campaign, army.owner));
  const [points, setPoints] = useState(Math.floor(pointsOf(campaign, id) / 200) * 100);
  const [troops, setTroops] = useState<Troops[]>([]);
  return (
    <EventDialog
      title={`Split ${army.name}`}
      action="Split"
      size={roster ? 'large' : 'small'}
      event={{ type: 'split', army: id, name: name.trim(), ...(roster ? { troops } : { points }) }}
      onClose={onClose}
    >
      <TextField label="Name of the new army" value={name} onChange={setName} maxLength={LIMITS.name} data-autofocus />
      {roster ? (
        <TroopsPicker army={army} roster={roster} value={troops} onChange={setTroops} purpose="take" />
      ) : (
        <NumberField label="Points that it takes" value={points} range={[1, LIMITS.points]} onChange={setPoints} />
      )}
    </EventDialog>
  );
}

export function MergeDialog({ army, onClose }: ArmyProps): ReactElement {
  const others = armiesOf(useOpenCampaign().campaign, army.owner).filter(
    (other) => other.id !== army.id && other.place === army.place,
  );
  const [into, setInto] = useState(others[0]?.id);
  const event = into
    ? ({ type: 'merge', army: army.id, into } as const)
    : fail('the realm has no other army in the same place');
  return (
    <EventDialog title={`Merge ${army.name}`} action="Merge" event={event} eager onClose={onClose}>
      {into && (
        <Select label="Into" value={into} options={others.map(({ id, name }) => [id, name])} onChange={setInto} />
      )}
    </EventDialog>
  );
}

export function EditArmyDialog({ army, onClose }: ArmyProps): ReactElement {
  const [name, setName] = useState(army.name);
  const [place, setPlace] = useState(army.place);
  const [reason, setReason] = useState('');
  return (
    <EventDialog
      title={army.name}
      action="Save"
      event={{ type: 'editArmy', army: army.id, name: name.trim(), place, reason: reason || undefined }}
      onClose={onClose}
    >
      <TextField label="Name" value={name} onChange={setName} maxLength={LIMITS.name} data-autofocus />
      <PlaceField value={place} onChange={setPlace} />
      {place !== army.place && <ReasonField value={reason} onChange={setReason} />}
    </EventDialog>
  );
}

export function GeneralDialog({ army, command, onClose }: ArmyProps & { command: number }): ReactElement {
  const [general, setGeneral] = useState(army.generals[command] ?? {});
  const { name = '', grade, traits = [] } = general;
  return (
    <EventDialog
      title="General"
      action="Save"
      event={{ type: 'setGeneral', army: army.id, command, general }}
      onClose={onClose}
    >
      <TextField
        label="Name"
        value={name}
        onChange={(text) => setGeneral({ ...general, name: text })}
        maxLength={LIMITS.name}
        data-autofocus
      />
      <Select<GeneralGrade | ''>
        label="Grade"
        value={grade ?? ''}
        options={[['', 'None'], ...GENERAL_GRADES.map((one) => [one, one] as const)]}
        onChange={(one) => setGeneral({ ...general, grade: one || undefined })}
      />
      <div className="fields">
        {TRAITS.map((trait) => (
          <Checkbox
            key={trait}
            label={trait}
            checked={traits.includes(trait)}
            onChange={() => setGeneral({ ...general, traits: toggled(traits, trait) })}
          />
        ))}
      </div>
    </EventDialog>
  );
}
