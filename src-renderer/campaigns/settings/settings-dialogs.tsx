import { useState, type ReactElement } from 'react';
import { realmOf } from '@shared/campaign/campaign';
import { OFFICES, type Author } from '@shared/campaign/constants';
import type { Settings } from '@shared/campaign/settings-schema';
import { Select } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { realmOptions } from '../parts/fields';
import { uses } from '@shared/campaign/rules/switches';

export function DecreeDialog({
  settings,
  onDone,
  onClose,
}: Closable & { settings: Settings; onDone: () => void }): ReactElement {
  const { campaign } = useOpenCampaign();
  const [author, setAuthor] = useState<Author>('umpire');
  const elected = OFFICES.flatMap((office) =>
    uses(campaign, 'offices') && campaign.offices[office]
      ? [[office, `The ${office}, ${realmOf(campaign, campaign.offices[office])}`] as const]
      : [],
  );
  return (
    <EventDialog
      title="Change the settings"
      action="Record the change"
      size="medium"
      event={{ type: 'decree', settings, author }}
      eager
      onDone={onDone}
      onClose={onClose}
    >
      <Select
        label="By order of"
        value={author}
        options={[['umpire', campaign.keeper ? 'The keeper' : 'The umpire'], ...elected]}
        onChange={setAuthor}
      />
      <p className="muted">The change applies from turn {campaign.turn} on. Earlier turns stay as they were.</p>
    </EventDialog>
  );
}

export function KeeperDialog({ onClose }: Closable): ReactElement {
  const { campaign } = useOpenCampaign();
  const [keeper, setKeeper] = useState(campaign.keeper ?? '');
  return (
    <EventDialog
      title="Who keeps the file?"
      action="Change"
      event={{ type: 'keepFile', keeper: keeper || null }}
      onClose={onClose}
    >
      <Select
        label="Kept by"
        value={keeper}
        options={[['', 'An umpire, who sees everything'], ...realmOptions(campaign)]}
        onChange={setKeeper}
      />
      <p className="muted">
        A player who keeps the file is shown only what their realm may know. The gazette reports every change of keeper.
      </p>
    </EventDialog>
  );
}
