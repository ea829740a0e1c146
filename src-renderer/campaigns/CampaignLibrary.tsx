import { FolderOpen, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { plural } from '@shared/base/words';
import { openFiles } from '../app/open-files';
import { latestFirst } from '../storage/kept';
import { useSummaries } from '../storage/library';
import { BinButton } from '../ui/BinButton';
import { BinDialog } from '../ui/BinDialog';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { chooseFiles } from '../ui/files';
import { loadedLater } from '../ui/loaded-later';
import { PageHeader } from '../ui/PageHeader';
import { useRequests } from '../ui/requests';
import { UndoButtons } from '../ui/UndoButtons';
import { moveToBin } from '../ui/move-to-bin';
import './campaigns.css';
import { NewCampaignDialog } from './NewCampaignDialog';
import { addCampaign, campaignPath, campaigns, newSeed } from './records';

const ScenarioDialog = loadedLater(async () => (await import('./ScenarioDialog')).ScenarioDialog);

const open = (): void => chooseFiles(openFiles);

async function showSample(): Promise<void> {
  const { sampleCampaign } = await import('@shared/campaign/sample');
  navigate(addCampaign(sampleCampaign(newSeed())));
}

export function CampaignLibrary(): ReactElement {
  const summaries = useSummaries(campaigns);
  const [dialog, setDialog] = useState<'new' | 'scenario' | 'bin'>();
  useRequests(['new', 'scenario', 'bin'], setDialog);
  useRequests(['sample'], () => void showSample());
  const kept = summaries ? latestFirst(summaries) : [];
  const first = (
    <>
      <Button kind="primary" onClick={() => setDialog('scenario')}>
        Play a scenario
      </Button>
      <Button onClick={() => void showSample()}>Explore the sample campaign</Button>
      <Button onClick={() => setDialog('new')}>Start your own</Button>
    </>
  );
  return (
    <>
      <PageHeader title="Campaigns">
        <UndoButtons history={campaigns.history} />
        <BinButton library={campaigns} onClick={() => setDialog('bin')} />
        {kept.length > 0 && (
          <Button kind="quiet" onClick={() => void showSample()}>
            Add the sample
          </Button>
        )}
        {kept.length > 0 && <Button onClick={() => setDialog('scenario')}>Play a scenario</Button>}
        <Button icon={FolderOpen} onClick={open}>
          Open…
        </Button>
        <Button kind="primary" icon={Plus} onClick={() => setDialog('new')}>
          New campaign
        </Button>
      </PageHeader>
      {summaries && kept.length === 0 && (
        <EmptyState title="Run a campaign without a spreadsheet" actions={first}>
          A scenario has its map, armies, rules and briefings ready to hand out. Play it with your club, or alone
          against the app. The sample is a campaign three turns in, with a battle waiting.
        </EmptyState>
      )}
      {kept.length > 0 && (
        <div className="page-body">
          <ul className="panel campaign-list">
            {kept.map((summary) => (
              <li key={summary.id} className="row">
                <div className="spacer clip">
                  <Link className="row-link" href={campaignPath(summary.id)}>
                    {summary.name}
                  </Link>
                  <div className="muted">
                    {summary.game} · {plural(summary.players, 'player')} · turn {summary.turn}, {summary.date}
                  </div>
                </div>
                {summary.battles > 0 && <span className="chip">{plural(summary.battles, 'battle')} to fight</span>}
                <Button
                  kind="quiet"
                  icon={Trash2}
                  label={`Delete ${summary.name}`}
                  onClick={() => moveToBin(campaigns, summary, summary.name)}
                />
              </li>
            ))}
          </ul>
        </div>
      )}
      {dialog === 'new' && <NewCampaignDialog onClose={() => setDialog(undefined)} />}
      {dialog === 'scenario' && <ScenarioDialog onClose={() => setDialog(undefined)} />}
      {dialog === 'bin' && <BinDialog library={campaigns} onClose={() => setDialog(undefined)} />}
    </>
  );
}
