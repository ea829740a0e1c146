import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { realmOf } from '@shared/campaign/campaign';
import { Button } from '../../ui/Button';
import { useOpenCampaign } from '../context';
import { DialogButton } from '../parts/EventDialog';
import { Panel } from '../parts/Panel';
import { KeeperDialog } from './settings-dialogs';

export function KeeperPanel(): ReactElement {
  const { campaign, session } = useOpenCampaign();
  const { keeper } = campaign;
  return (
    <Panel title="The file and the dice">
      <div className="row">
        <p className="spacer">
          {keeper
            ? `There is no umpire: the file is kept by ${realmOf(campaign, keeper)}.`
            : 'An umpire keeps the file, and sees everything. If you have no umpire, a player can keep it instead.'}
        </p>
        <DialogButton open={(onClose) => <KeeperDialog onClose={onClose} />}>Change the keeper…</DialogButton>
      </div>
      <p className="muted campaign-hash">
        All the app’s dice come from one secret seed, and every report carries a code made from it. When the campaign is
        over, give the players the file. With <code>strategikon verify</code> they can check that no roll was changed.
        The code is {session.seedHash}.
      </p>
      <div className="row">
        <Button icon={Download} onClick={() => void session.saveAsFile()}>
          Save the campaign as a file
        </Button>
      </div>
    </Panel>
  );
}
