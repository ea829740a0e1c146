import { useState, type ReactElement } from 'react';
import { activePlayers } from '@shared/campaign/campaign';
import { LIMITS } from '@shared/campaign/constants';
import { Field, Select, TextField } from '../ui/fields';
import { useOpenCampaign } from './context';
import { EventDialog, type Closable } from './parts/EventDialog';

export function RenameDialog({ onClose }: Closable): ReactElement {
  const [name, setName] = useState(useOpenCampaign().campaign.name);
  return (
    <EventDialog title="Rename the campaign" action="Rename" event={{ type: 'rename', name }} onClose={onClose}>
      <TextField label="Name" value={name} onChange={setName} maxLength={LIMITS.name} data-autofocus />
    </EventDialog>
  );
}

export function AnnounceDialog({ onClose }: Closable): ReactElement {
  const { campaign } = useOpenCampaign();
  const [text, setText] = useState('');
  const [to, setTo] = useState('');
  const readers = activePlayers(campaign).map(({ id, realm }) => [id, `The private report of ${realm}`] as const);
  return (
    <EventDialog
      title="Write to the players"
      action="Add it"
      event={{ type: 'announce', text, to: to ? [to] : undefined }}
      quiet
      onClose={onClose}
    >
      <Field label="Text">
        <textarea
          rows={5}
          value={text}
          maxLength={LIMITS.note * 10}
          onChange={({ target }) => setText(target.value)}
          data-autofocus
        />
      </Field>
      <Select label="It goes in" value={to} options={[['', 'The gazette'], ...readers]} onChange={setTo} />
    </EventDialog>
  );
}
