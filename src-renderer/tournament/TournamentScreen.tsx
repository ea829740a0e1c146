import { Columns2, Download, FilePlus, FolderOpen, Printer, Trash2 } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import { USUAL_AP } from '@shared/army/army';
import { isTournamentList } from '@shared/tournament/check-entry';
import { tally, tournamentName, tournamentSheet, type TournamentTable } from '@shared/tournament/tournament-table';
import type { TournamentTerms } from '@shared/tournament/tournament-schema';
import { fileName } from '@shared/base/files';
import { nameOf } from '@shared/import/import-item';
import type { ShelvedList } from '@shared/lists/shelf/shelf';
import { plural } from '@shared/base/words';
import { useCommands } from '../ui/commands';
import { openFiles, useFiles, usePaste } from '../app/open-files';
import { ApField, EditionField, ScaleField } from '../armies/setup-fields';
import { useDroppedFolders } from '../import/dropped-folders';
import { InboxStatus } from '../import/InboxStatus';
import { useAwaited } from '../storage/awaited';
import { useShelf } from '../storage/lists';
import { useStore } from '../storage/store';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { EmptyState } from '../ui/EmptyState';
import { Checkbox, TextField } from '../ui/fields';
import { chooseFiles, download } from '../ui/files';
import { loadedLater } from '../ui/loaded-later';
import { PageHeader } from '../ui/PageHeader';
import { useRequests } from '../ui/requests';
import { EntriesTable, ListRow } from './EntriesTable';
import { EntryDialog } from './EntryDialog';
import { SideBySide } from './SideBySide';
import { entries, tournamentTerms, loadTournament } from './stored-tournament';
import { useChecked, useConditions } from './use-checked';

const TournamentSheetDialog = loadedLater(async () => (await import('./TournamentSheetDialog')).TournamentSheetDialog);

async function exportTable(table: TournamentTable): Promise<void> {
  const { makeCsv } = await import('@shared/export/csv');
  download(fileName(tournamentName(table.terms), 'csv'), makeCsv(tournamentSheet(table)), 'text/csv');
}

function clear(): void {
  const { items, refusals } = entries.get();
  entries.discard(items, 'Cleared the table.', refusals);
}

function TermsFields({ terms }: { terms: TournamentTerms }): ReactElement {
  const set = (changes: Partial<TournamentTerms>): void => tournamentTerms.set({ ...terms, ...changes });
  return (
    <>
      <TextField
        label="Tournament name"
        placeholder="Spring Open"
        value={terms.name}
        onChange={(name) => set({ name })}
      />
      <ApField value={terms.apLimit} onChange={(apLimit) => set({ apLimit })} />
      <EditionField value={terms.edition} onChange={(edition) => set({ edition })} />
      <ScaleField value={terms.scale} onChange={(scale) => set({ scale, apLimit: USUAL_AP[scale] })} />
    </>
  );
}

function Tournament({ shelf }: { shelf: readonly ShelvedList[] }): ReactElement {
  const { items, refusals, progress } = useStore(entries);
  const terms = useStore(tournamentTerms);
  const conditions = useConditions(terms, items, shelf);
  const [openId, open] = useState<string>();
  const [pickedIds, setPicked] = useState<string[]>([]);
  const [comparing, setComparing] = useState(false);
  const [faultsOnly, setFaultsOnly] = useState(false);
  const [printed, setPrinted] = useState<TournamentTable>();
  useFiles(entries.addFiles);
  usePaste();
  useDroppedFolders();
  useRequests(['add'], () => chooseFiles(openFiles));

  const armies = items.filter((item) => !isTournamentList(item));
  const lists = items.filter(isTournamentList);
  const opened = items.find(({ id }) => id === openId);
  // An entry's dialog checks it at each keystroke, so the table behind can wait.
  const { checked, waiting } = useChecked(armies, conditions, opened !== undefined);
  const faulty = checked.filter(({ row }) => !row.verdict.legal);
  const [left, right] = checked.filter(({ item }) => pickedIds.includes(item.id));
  const pick = useCallback(
    (id: string) =>
      setPicked((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids.slice(-1), id])),
    [],
  );
  const table = (): TournamentTable => ({
    terms,
    refusals,
    lists: lists.map((list) => ({ file: list.file, name: nameOf(list) })),
    rows: checked.map(({ row }) => row),
  });
  const unready =
    (armies.length === 0 && 'Add some entries first') ||
    ((!!progress || waiting > 0) && 'The entries are still being checked');
  useCommands({
    print: () => !unready && setPrinted(table()),
    'save-file': () => void (!unready && exportTable(table())),
  });

  return (
    <>
      <PageHeader title="Tournament">
        {items.length > 0 && <Button kind="quiet" icon={Trash2} label="Clear the table" onClick={clear} />}
        <Button icon={FilePlus} onClick={() => chooseFiles(openFiles)}>
          Add files…
        </Button>
        <Button icon={FolderOpen} onClick={() => chooseFiles(openFiles, true)}>
          Add a folder…
        </Button>
        <Button icon={Columns2} disabledBecause={!right && 'Tick two entries first'} onClick={() => setComparing(true)}>
          Compare
        </Button>
        <Button icon={Download} disabledBecause={unready} onClick={() => void exportTable(table())}>
          Export CSV
        </Button>
        <Button kind="primary" icon={Printer} disabledBecause={unready} onClick={() => setPrinted(table())}>
          Print
        </Button>
      </PageHeader>
      <div className="page-body stack import-body">
        <div className="entry-setup">
          <TermsFields terms={terms} />
          {armies.length > 0 && (
            <div className="row spacer entries-count">
              <span className="muted" role="status">
                {waiting > 1
                  ? `Checking ${plural(armies.length, 'entry', 'entries')}…`
                  : tally(checked.map(({ row }) => row))}
              </span>
              <Checkbox toggle label="Faults only" checked={faultsOnly} onChange={setFaultsOnly} />
            </div>
          )}
        </div>
        <InboxStatus inbox={entries} />
        {items.length > 0 ? (
          <EntriesTable
            rows={faultsOnly ? faulty : checked}
            none={waiting > 0 ? 'Checking…' : armies.length > 0 ? 'No entry has a fault.' : 'Now add the entries.'}
            picked={pickedIds}
            onOpen={open}
            onPick={pick}
          >
            {lists.map((list) => (
              <ListRow
                key={list.id}
                item={list}
                held={checked.filter(({ listId }) => listId === list.id).length}
                correction={lists.find(({ id }) => id === conditions.lists.corrected.get(list.id)?.id)}
                onOpen={open}
              />
            ))}
          </EntriesTable>
        ) : (
          <EmptyState
            title="Check a tournament’s entries"
            actions={
              <Button kind="primary" icon={FolderOpen} onClick={() => chooseFiles(openFiles, true)}>
                Choose the folder of entries
              </Button>
            }
          >
            {' '}
            Set the AP limit, prices and scale above, then drop the players’ entries on this window. They can be text,
            PDF, Word, pictures or spreadsheets. To check each army against its list, add your own copies of the lists
            too. The table is kept until you clear it.
          </EmptyState>
        )}
      </div>
      {opened && <EntryDialog item={opened} conditions={conditions} onClose={() => open(undefined)} />}
      {comparing && left && right && (
        <Dialog title="Compare armies" size="medium" onClose={() => setComparing(false)}>
          <SideBySide left={left.entry.army} right={right.entry.army} />
        </Dialog>
      )}
      {printed && <TournamentSheetDialog table={printed} onClose={() => setPrinted(undefined)} />}
    </>
  );
}

export function TournamentScreen(): ReactElement | undefined {
  const [loaded, shelf] = [useAwaited(loadTournament()), useShelf()];
  return loaded && shelf && <Tournament shelf={shelf} />;
}
