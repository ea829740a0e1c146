import { ClipboardPaste, FolderOpen, Plus } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { searchText } from '@shared/army/summary';
import { indexTags } from '@shared/army/tags';
import { plural, sameName } from '@shared/base/words';
import { IMPORT_PATH, openFiles, usePaste } from '../app/open-files';
import { armies } from '../storage/armies';
import { latestFirst } from '../storage/kept';
import { useSummaries } from '../storage/library';
import { BinButton } from '../ui/BinButton';
import { BinDialog } from '../ui/BinDialog';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { SearchBox } from '../ui/fields';
import { chooseFiles } from '../ui/files';
import { PageHeader } from '../ui/PageHeader';
import { useRequests } from '../ui/requests';
import { matcher } from '../ui/search';
import { UndoButtons } from '../ui/UndoButtons';
import { VirtualRows } from '../ui/VirtualRows';
import { ArmyRow } from './ArmyRow';
import './library.css';
import { startNewArmy } from '../shelf/new-army-request';
import { Welcome } from './Welcome';

const ROW_HEIGHT = 58;

export function ArmyLibrary(): ReactElement {
  const summaries = useSummaries(armies);
  usePaste();
  const [query, setQuery] = useState('');
  const [chosenTag, setTag] = useState<string>();
  const [showBin, setShowBin] = useState(false);
  useRequests(['bin'], () => setShowBin(true));
  const kept = useMemo(() => (summaries ? latestFirst(summaries) : []), [summaries]);
  const tags = useMemo(() => indexTags(kept), [kept]);
  const tag = chosenTag && tags.all.find((known) => sameName(known, chosenTag));
  const shown = useMemo(() => {
    const matches = matcher(query);
    return kept.filter(
      (summary) => (!tag || tags.of(summary.tags).includes(tag)) && (!query || matches(searchText(summary))),
    );
  }, [kept, query, tag, tags]);

  return (
    <>
      <PageHeader title="Armies">
        <UndoButtons history={armies.history} />
        <BinButton library={armies} onClick={() => setShowBin(true)} />
        <Button icon={ClipboardPaste} onClick={() => navigate(IMPORT_PATH)}>
          Import
        </Button>
        <Button icon={FolderOpen} onClick={() => chooseFiles(openFiles)}>
          Open…
        </Button>
        <Button kind="primary" icon={Plus} onClick={() => startNewArmy()}>
          New army
        </Button>
      </PageHeader>
      {summaries && kept.length === 0 && <Welcome />}
      {kept.length > 0 && (
        <div className="page-body stack">
          <div className="row library-filters">
            <SearchBox
              onFocus={() => kept.forEach(searchText)}
              label="Search armies"
              value={query}
              onChange={setQuery}
            />
            <div className="row spacer library-tags" role="group" aria-label="Tags">
              {tags.all.map((name) => (
                <button
                  key={name}
                  type="button"
                  className="chip"
                  aria-pressed={name === tag}
                  onClick={() => setTag(name === tag ? undefined : name)}
                >
                  {name}
                </button>
              ))}
            </div>
            <span className="muted" role="status">
              {shown.length < kept.length && `${shown.length} of `}
              {plural(kept.length, 'army', 'armies')}
            </span>
          </div>
          {shown.length > 0 ? (
            <div className="panel army-rows">
              <VirtualRows label="Armies" items={shown} height={ROW_HEIGHT} topAt={`${tag} ${query}`}>
                {(summary) => <ArmyRow summary={summary} tags={tags} />}
              </VirtualRows>
            </div>
          ) : (
            <EmptyState title="No army matches">
              Try fewer words. You can search by name, list, player, year or tag.
            </EmptyState>
          )}
        </div>
      )}
      {showBin && <BinDialog library={armies} onClose={() => setShowBin(false)} />}
    </>
  );
}
