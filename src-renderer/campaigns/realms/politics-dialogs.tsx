import { useState, type ReactElement } from 'react';
import { toggled } from '@shared/base/arrays';
import { activePlayers } from '@shared/campaign/campaign';
import { LIMITS, type Office } from '@shared/campaign/constants';
import type { Alliance } from '@shared/campaign/campaign-schema';
import { mostVoted } from '@shared/campaign/realms/politics';
import { fail } from '@shared/base/result';
import { Button } from '../../ui/Button';
import { Checkbox, Select, TextField } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { realmOptions } from '../parts/fields';

export function AllianceDialog({ alliance, onClose }: Closable & { alliance?: Alliance }): ReactElement {
  const { campaign, act } = useOpenCampaign();
  const [name, setName] = useState(alliance?.name ?? '');
  const [members, setMembers] = useState(alliance?.members ?? []);
  const end = alliance && (
    <Button onClick={() => act({ type: 'ally', ...alliance, members: [] }) && onClose()}>End the alliance</Button>
  );
  return (
    <EventDialog
      title={alliance?.name ?? 'New alliance'}
      action="Save"
      event={{ type: 'ally', id: alliance?.id, name: name.trim(), members }}
      size="medium"
      extra={end}
      onClose={onClose}
    >
      <TextField label="Name" value={name} onChange={setName} maxLength={LIMITS.name} data-autofocus />
      <div className="fields">
        {activePlayers(campaign).map(({ id, realm }) => (
          <Checkbox
            key={id}
            label={realm}
            checked={members.includes(id)}
            onChange={() => setMembers(toggled(members, id))}
          />
        ))}
      </div>
      <p className="muted">Allies fight on one side, and may stand in each other’s places.</p>
    </EventDialog>
  );
}

const BY_VOTES = 'votes';

export function ElectionDialog({ office, onClose }: Closable & { office: Office }): ReactElement {
  const { campaign } = useOpenCampaign();
  const [ballots, setBallots] = useState<Record<string, string>>({});
  const [chosen, choose] = useState(BY_VOTES);
  const votes = Object.fromEntries(Object.entries(ballots).filter(([, choice]) => choice));
  const winner = chosen === BY_VOTES ? mostVoted(votes) : chosen || null;
  const realms = realmOptions(campaign);
  const event =
    winner === undefined
      ? fail('nobody has the most votes. Enter the votes, or choose who is elected')
      : ({ type: 'elect', office, winner, votes } as const);
  return (
    <EventDialog title={`Election of the ${office}`} action="Record it" size="medium" event={event} onClose={onClose}>
      <div className="fields campaign-thirds">
        {realms.map(([id, realm]) => (
          <Select
            key={id}
            label={`Vote of ${realm}`}
            value={ballots[id] ?? ''}
            options={[['', 'Nobody'], ...realms]}
            onChange={(choice) => setBallots({ ...ballots, [id]: choice })}
          />
        ))}
      </div>
      <Select
        label="Elected"
        value={chosen}
        options={[[BY_VOTES, 'Whoever has most votes'], ...realms, ['', 'Nobody: the office is vacant']]}
        onChange={choose}
      />
    </EventDialog>
  );
}
