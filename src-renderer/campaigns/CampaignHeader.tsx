import { ArrowLeft, Download, Megaphone, Pencil, Share2, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { activePlayers } from '@shared/campaign/campaign';
import { LIMITS } from '@shared/campaign/constants';
import { isRevealing } from '@shared/campaign/keeper/seen-steps';
import { useCommands } from '../ui/commands';
import { Store } from '../storage/store';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { Field, Select, TextField } from '../ui/fields';
import { Menu } from '../ui/Menu';
import { PageHeader } from '../ui/PageHeader';
import { showToast } from '../ui/toasts';
import { UndoButtons } from '../ui/UndoButtons';
import { useOpenCampaign } from './context';
import { EventDialog, useDialog, type Closable } from './parts/EventDialog';
import { campaigns } from './records';

function RenameDialog({ onClose }: Closable): ReactElement {
  const [name, setName] = useState(useOpenCampaign().campaign.name);
  return (
    <EventDialog title="Rename the campaign" action="Rename" event={{ type: 'rename', name }} onClose={onClose}>
      <TextField label="Name" value={name} onChange={setName} maxLength={LIMITS.name} data-autofocus />
    </EventDialog>
  );
}

function AnnounceDialog({ onClose }: Closable): ReactElement {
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

export function CampaignHeader(): ReactElement {
  const { session, campaign, log, viewer, locked, path } = useOpenCampaign();
  const [dialog, show] = useDialog();
  const last = session.lastStep;
  const [undoLabel, redoLabel] = [last?.label, session.undone.label];
  const labels = useMemo(
    () =>
      new Store<{ undo?: string; redo?: string }>({
        undo: undoLabel && `“${undoLabel}”`,
        redo: redoLabel && `“${redoLabel}”`,
      }),
    [undoLabel, redoLabel],
  );
  const warning = last?.reportsSent
    ? `The reports for turn ${log.turn} have gone out. If you undo, what the players hold will be wrong, and you should send them new ones.`
    : viewer && last && isRevealing(last.type)
      ? 'If you undo this, you will know things that the other players do not. Agree it with them first.'
      : last?.hasGame && 'The game on the battle screen began with this choice of elements, and will be set aside.';
  const confirmUndo = (undo: () => void): void => {
    if (!warning) return undo();
    show((onClose) => (
      <Confirm title="Undo all the same?" action="Undo" onConfirm={undo} onClose={onClose}>
        {warning}
      </Confirm>
    ));
  };
  const save = (): void => void session.saveAsFile();
  const remove = (): void => {
    const restore = campaigns.setBinned(session, true, `deleting ${campaign.name}`);
    showToast(`Moved “${campaign.name}” to the bin.`, { label: 'Undo', run: restore });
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
    {
      label: 'Save as a scenario',
      icon: Share2,
      run: () => void session.saveAsScenario(),
    },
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
