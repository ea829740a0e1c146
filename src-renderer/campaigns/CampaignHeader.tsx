import { ArrowLeft, Download, Megaphone, Pencil, Share2, Trash2 } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { isSolo } from '@shared/campaign/keeper/keeper-view';
import { isRevealing } from '@shared/campaign/keeper/seen-steps';
import { useCommands } from '../ui/commands';
import { Store } from '../storage/store';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { Menu } from '../ui/Menu';
import { PageHeader } from '../ui/PageHeader';
import { moveToBin } from '../ui/move-to-bin';
import { UndoButtons } from '../ui/UndoButtons';
import { useOpenCampaign, type OpenCampaign } from './context';
import { AnnounceDialog, RenameDialog } from './header-dialogs';
import { useDialog } from './parts/EventDialog';
import { campaigns } from './records';

/** Why the last step should not be undone lightly, if there is a reason. */
function undoWarning({ session, campaign, viewer }: OpenCampaign): string | undefined {
  const last = session.lastStep;
  if (last?.reportsSent)
    return `The reports for turn ${campaign.turn} have gone out. If you undo, what the players hold will be wrong, and you should send them new ones.`;
  if (viewer && last && isRevealing(last.type))
    return isSolo(campaign, viewer)
      ? 'If you undo this, you will know things that the regents do not.'
      : 'If you undo this, you will know things that the other players do not. Agree it with them first.';
  return last?.hasGame
    ? 'The game on the battle screen began with this choice of elements, and will be set aside.'
    : undefined;
}

export function CampaignHeader(): ReactElement {
  const openCampaign = useOpenCampaign();
  const { session, campaign, log, viewer, locked, path } = openCampaign;
  const [dialog, show] = useDialog();
  const [undoLabel, redoLabel] = [session.lastStep?.label, session.undone.label];
  const labels = useMemo(
    () =>
      new Store<{ undo?: string; redo?: string }>({
        undo: undoLabel && `“${undoLabel}”`,
        redo: redoLabel && `“${redoLabel}”`,
      }),
    [undoLabel, redoLabel],
  );
  const confirmUndo = (undo: () => void): void => {
    const warning = undoWarning(openCampaign);
    if (!warning) return undo();
    show((onClose) => (
      <Confirm title="Undo all the same?" action="Undo" onConfirm={undo} onClose={onClose}>
        {warning}
      </Confirm>
    ));
  };
  const save = (): void => void session.saveAsFile();
  const remove = (): void => {
    moveToBin(campaigns, session, campaign.name);
    navigate('/campaigns');
  };
  useCommands({ 'save-file': save, print: () => navigate(path('reports')) });
  const lead = (
    <>
      <Button kind="quiet" icon={ArrowLeft} label="All campaigns" onClick={() => navigate('/campaigns')} />
      <span className="campaign-name clip" aria-hidden>
        {campaign.name}
      </span>
      <span className="campaign-date spacer muted">
        Turn {log.turn} · {log.date}
      </span>
    </>
  );
  const items = [
    {
      label: 'Write to the players…',
      icon: Megaphone,
      run: () => show((onClose) => <AnnounceDialog onClose={onClose} />),
    },
    { label: 'Rename…', icon: Pencil, run: () => show((onClose) => <RenameDialog onClose={onClose} />) },
    { label: 'Save as a file', icon: Download, run: save },
    // A scenario opens with no keeper, so it would show this one every realm's armies.
    ...(viewer ? [] : [{ label: 'Save as a scenario', icon: Share2, run: () => void session.saveAsScenario() }]),
    { label: 'Delete', icon: Trash2, run: remove },
  ];
  return (
    <>
      <PageHeader title={campaign.name} lead={lead}>
        <UndoButtons
          history={{ labels, undo: () => void session.undo(), redo: () => session.redo() }}
          confirmUndo={confirmUndo}
          disabledBecause={locked}
        />
        <Menu label="More" items={items} />
      </PageHeader>
      {dialog}
    </>
  );
}
