import { Pencil, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalise, listWords } from '@shared/base/words';
import { activePlayers, realmOf } from '@shared/campaign/campaign';
import { OFFICES } from '@shared/campaign/constants';
import { uses } from '@shared/campaign/rules/switches';
import { useOpenCampaign } from '../context';
import { DialogButton } from '../parts/EventDialog';
import { Panel, Realm } from '../parts/Panel';
import { AllianceDialog, ElectionDialog } from './politics-dialogs';

export function Politics(): ReactElement {
  const { campaign } = useOpenCampaign();
  const offices = uses(campaign, 'offices') ? OFFICES : [];
  const alone = activePlayers(campaign).length < 2 && 'An alliance needs two realms';
  return (
    <Panel title={offices.length > 0 ? 'Offices and alliances' : 'Alliances'}>
      {offices.map((office) => (
        <div key={office} className="row">
          <span className="spacer clip">
            <span className="muted">{capitalise(office)}:&nbsp;</span>{' '}
            {campaign.offices[office] ? <Realm id={campaign.offices[office]} /> : 'vacant'}
          </span>
          <DialogButton
            small
            aria-label={`Elect the ${office}`}
            open={(onClose) => <ElectionDialog office={office} onClose={onClose} />}
          >
            Elect…
          </DialogButton>
        </div>
      ))}
      {campaign.alliances.map((alliance) => (
        <div key={alliance.id} className="row">
          <span className="spacer">
            {alliance.name}
            <br />
            <small className="muted">{listWords(alliance.members.map((id) => realmOf(campaign, id)))}</small>
          </span>
          <DialogButton
            small
            icon={Pencil}
            label={`Edit ${alliance.name}`}
            open={(onClose) => <AllianceDialog alliance={alliance} onClose={onClose} />}
          />
        </div>
      ))}
      <DialogButton small icon={Plus} disabledBecause={alone} open={(onClose) => <AllianceDialog onClose={onClose} />}>
        New alliance
      </DialogButton>
    </Panel>
  );
}
