import { useState, type ReactElement } from 'react';
import { toggled } from '@shared/base/arrays';
import { musterOf } from '@shared/campaign/battles/fielding';
import { placeName } from '@shared/campaign/campaign';
import type { FieldArmy, Player } from '@shared/campaign/campaign-schema';
import { LIMITS, STANCES } from '@shared/campaign/constants';
import { siegeAt } from '@shared/campaign/map/map';
import { inForce } from '@shared/campaign/rules/switches';
import { STANCE_NAMES, stanceOf } from '@shared/campaign/rules/walls';
import { dbaBase, makeDbaElement } from '@shared/lists/model/dba-list';
import { BaseFigure } from '../../ui/BaseFigure';
import { Select } from '../../ui/fields';
import { NumberField } from '../../ui/NumberField';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { realmOptions, ReasonField } from '../parts/fields';

export function AwardDialog({ player, onClose }: Closable & { player: Player }): ReactElement {
  const [prestige, setPrestige] = useState(1);
  const [reason, setReason] = useState('');
  return (
    <EventDialog
      title={`Prestige for ${player.realm}`}
      action="Record it"
      event={{ type: 'award', player: player.id, prestige, reason }}
      onClose={onClose}
    >
      <NumberField
        label="Prestige to award (a minus takes it away)"
        value={prestige}
        range={[-LIMITS.prestige, LIMITS.prestige]}
        onChange={setPrestige}
        autoFocus
      />
      <ReasonField value={reason} onChange={setReason} />
    </EventDialog>
  );
}

export function OverlordDialog({ player, onClose }: Closable & { player: Player }): ReactElement {
  const others = realmOptions(useOpenCampaign().campaign).filter(([id]) => id !== player.id);
  const [overlord, setOverlord] = useState(player.overlord ?? '');
  const [reason, setReason] = useState('');
  return (
    <EventDialog
      title={`The overlord of ${player.realm}`}
      action="Record it"
      event={{ type: 'setOverlord', player: player.id, overlord: overlord || null, reason }}
      onClose={onClose}
    >
      <Select label="Tributary of" value={overlord} options={[['', 'Nobody'], ...others]} onChange={setOverlord} />
      <ReasonField value={reason} onChange={setReason} />
    </EventDialog>
  );
}

export function ReserveDialog({ army, onClose }: Closable & { army: FieldArmy }): ReactElement {
  const { all, reserved } = musterOf(useOpenCampaign().campaign, army);
  const [reserve, setReserve] = useState(reserved.map(({ index }) => index));
  const [reason, setReason] = useState('');
  return (
    <EventDialog
      title={`Correct ${army.name}`}
      action="Record it"
      size="large"
      event={{ type: 'setReserve', army: army.id, reserve, reason }}
      onClose={onClose}
    >
      <p className="muted">Tap an element to send it to the reserve, or to bring it back.</p>
      <div className="campaign-bases">
        {all.map(({ index, element, general }) => (
          <button
            key={index}
            type="button"
            className="campaign-slot campaign-mark"
            data-status={reserve.includes(index) ? 'fled' : ''}
            aria-label={`${index + 1} ${makeDbaElement(element)}`}
            aria-pressed={reserve.includes(index)}
            onClick={() => setReserve(toggled(reserve, index))}
          >
            <BaseFigure base={dbaBase(element, general)} />
            <small>{reserve.includes(index) && 'reserve'}</small>
          </button>
        ))}
      </div>
      <ReasonField value={reason} onChange={setReason} />
    </EventDialog>
  );
}

export function StanceDialog({ army, onClose }: Closable & { army: FieldArmy }): ReactElement {
  const { campaign } = useOpenCampaign();
  const walls = inForce(campaign, 'walls');
  const [stance, setStance] = useState(stanceOf(army));
  const [hungry, setHungry] = useState(army.hungry ?? 0);
  const [reason, setReason] = useState('');
  return (
    <EventDialog
      title={`Stance and supply of ${army.name}`}
      action="Record it"
      event={{ type: 'setStance', army: army.id, stance, hungry, reason }}
      onClose={onClose}
    >
      {walls && (
        <Select
          label="Stance"
          value={stance}
          options={STANCES.map((one) => [one, STANCE_NAMES[one]])}
          onChange={setStance}
        />
      )}
      {inForce(campaign, 'supply') && (
        <NumberField label="Turns out of supply" value={hungry} range={[0, 99]} onChange={setHungry} />
      )}
      <ReasonField value={reason} onChange={setReason} />
    </EventDialog>
  );
}

export function SiegeDialog({ place, onClose }: Closable & { place: string }): ReactElement {
  const { campaign } = useOpenCampaign();
  const [turns, setTurns] = useState(siegeAt(campaign, place)?.turns ?? 0);
  const [reason, setReason] = useState('');
  return (
    <EventDialog
      title={`The siege of ${placeName(campaign, place)}`}
      action="Record it"
      event={{ type: 'setSiege', place, turns, reason }}
      onClose={onClose}
    >
      <NumberField label="Turns that it has lasted" value={turns} range={[0, 99]} onChange={setTurns} autoFocus />
      <ReasonField value={reason} onChange={setReason} />
    </EventDialog>
  );
}
