import { ArrowLeft, Columns2, Copy, Printer, Save, ScrollText, Share, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { armyName, type Army } from '@shared/army/army';
import { useCommands } from '../ui/commands';
import type { History } from '../storage/history';
import type { Edit } from '../storage/editable';
import { Button } from '../ui/Button';
import { loadedLater, loadedSoon } from '../ui/loaded-later';
import { Menu, type MenuItem } from '../ui/Menu';
import { PageHeader } from '../ui/PageHeader';
import { UndoButtons } from '../ui/UndoButtons';
import { useWarmPrinting } from '../print/warm';
import { deleteArmy, duplicateArmy, saveArmyFile, showArmy } from './army-actions';

const ArmySheetDialog = loadedLater(async () => (await import('./ArmySheetDialog')).ArmySheetDialog);
const ExportDialog = loadedSoon(async () => (await import('../import/ExportDialog')).ExportDialog);
const CompareWith = loadedLater(async () => (await import('../tournament/CompareWith')).CompareWith);

const copyList = async (text: string): Promise<void> => (await import('../shelf/new-list')).startNewList(text);

export function ArmyHeader({ army, edit, history }: { army: Army; edit: Edit<Army>; history: History }): ReactElement {
  const [dialog, setDialog] = useState<'print' | 'export' | 'compare'>();
  const close = (): void => setDialog(undefined);
  useCommands({ print: () => setDialog('print'), 'save-file': () => saveArmyFile(army) });
  useWarmPrinting();
  const remove = (): void => {
    deleteArmy(army);
    navigate('/armies');
  };
  const { list } = army;
  const items: MenuItem[] = [
    { label: 'Save as file', icon: Save, run: () => saveArmyFile(army) },
    { label: 'Compare with…', icon: Columns2, run: () => setDialog('compare') },
    { label: 'Duplicate', icon: Copy, run: () => showArmy(duplicateArmy(army)) },
    ...(list ? [{ label: 'Copy its list to my lists', icon: ScrollText, run: () => void copyList(list.text) }] : []),
    { label: 'Delete', icon: Trash2, run: remove },
  ];
  const lead = (
    <>
      <Button kind="quiet" icon={ArrowLeft} label="All armies" onClick={() => navigate('/armies')} />
      <input
        className="title-input"
        aria-label="Army name"
        placeholder="Name this army"
        value={army.name}
        onChange={({ target: { value: name } }) =>
          edit('renaming the army', (current) => ({ ...current, name }), 'name')
        }
      />
    </>
  );
  return (
    <>
      <PageHeader title={armyName(army)} lead={lead}>
        <UndoButtons history={history} />
        <Button icon={Share} onClick={() => setDialog('export')}>
          Export
        </Button>
        <Button
          kind="primary"
          icon={Printer}

          onClick={() => setDialog('print')}
        >
          Print
        </Button>
        <Menu label="More actions" items={items} />
      </PageHeader>
      {dialog === 'export' && <ExportDialog army={army} onClose={close} />}
      {dialog === 'compare' && <CompareWith army={army} onClose={close} />}
      {dialog === 'print' && <ArmySheetDialog army={army} onClose={close} />}
    </>
  );
}
