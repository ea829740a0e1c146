import { useState, type ReactElement } from 'react';
import type { PlaceDetails } from '@shared/campaign/campaign-schema';
import { LIMITS } from '@shared/campaign/constants';
import { inForce, uses } from '@shared/campaign/rules/switches';
import { wallsOf } from '@shared/campaign/rules/walls';
import { Select, TextField } from '../../ui/fields';
import { NumberField } from '../../ui/NumberField';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { CountryField, realmOptions, ReasonField, type Options } from '../parts/fields';

interface Props extends Closable {
  /** Left out for a new place. */
  id?: string;
  place: PlaceDetails;
  onAdded?: (id: string | undefined) => void;
}

const SCORES: Options = [
  ['1', 'None'],
  ...[2, 3, 4, 5, 6].map((score): Options[number] => [String(score), `A siege needs a ${score}`]),
];

export function PlaceDialog({ id, place, onAdded, onClose }: Props): ReactElement {
  const { campaign, session } = useOpenCampaign();
  const [details, setDetails] = useState(place);
  const [reason, setReason] = useState('');
  const change = (changes: Partial<PlaceDetails>): void => setDetails({ ...details, ...changes });
  const changesHands = id !== undefined && details.owner !== place.owner;
  const event = {
    type: 'setPlace',
    id,
    details: { ...details, name: details.name.trim() },
    ...(changesHands && { reason }),
  } as const;
  const realms: Options = [['', 'Nobody'], ...realmOptions(campaign)];
  return (
    <EventDialog
      title={id ? place.name : 'Add a place'}
      action={id ? 'Save' : 'Add'}
      event={event}
      onDone={() => onAdded?.(session.present.campaign.places.at(-1)?.id)}
      onClose={onClose}
    >
      <TextField
        label="Name"
        value={details.name}
        onChange={(name) => change({ name })}
        maxLength={LIMITS.name}
        data-autofocus
      />
      <div className="fields">
        <Select
          label="Owner"
          value={details.owner ?? ''}
          options={realms}
          onChange={(owner) => change({ owner: owner || null })}
        />
        <Select
          label="Capital of"
          value={details.capitalOf ?? ''}
          options={realms}
          onChange={(realm) => change({ capitalOf: realm || undefined })}
        />
        {uses(campaign, 'crowns') && (
          <NumberField
            label="Crowns a turn"
            value={details.income}
            range={[0, 100_000]}
            onChange={(income) => change({ income })}
          />
        )}
        {inForce(campaign, 'walls') && (
          <Select
            label="Walls"
            value={String(details.walls ?? '')}
            options={[['', `As usual: a ${wallsOf(campaign, { capitalOf: details.capitalOf })}`], ...SCORES]}
            onChange={(score) => change({ walls: Number(score) || undefined })}
          />
        )}
      </div>
      <CountryField value={details.country} onChange={(country) => change({ country })} />
      {changesHands && <ReasonField value={reason} onChange={setReason} />}
    </EventDialog>
  );
}
