import { FolderOpen, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { fold } from '@shared/base/words';
import { openFiles } from '../app/open-files';
import { battles } from '../storage/battles';
import { useKept } from '../storage/kept';
import { useSummaries } from '../storage/library';
import { BinButton } from '../ui/BinButton';
import { BinDialog } from '../ui/BinDialog';
import { Button } from '../ui/Button';
import { makeDate } from '../ui/dates';
import { EmptyState } from '../ui/EmptyState';
import { SearchBox } from '../ui/fields';
import { chooseFiles } from '../ui/files';
import { PageHeader } from '../ui/PageHeader';
import { useRequests } from '../ui/requests';
import { matcher } from '../ui/search';
import { moveToBin } from '../ui/move-to-bin';
import { UndoButtons } from '../ui/UndoButtons';
import { NewBattleDialog } from './NewBattleDialog';

const AT_A_TIME = 50;

export function BattleLibrary(): ReactElement {
  const summaries = useSummaries(battles);
  const [dialog, setDialog] = useState<'new' | 'bin'>();
  useRequests(['new', 'bin'], setDialog);
  const [query, setQuery] = useState('');
  const [most, setMost] = useState(AT_A_TIME);
  const kept = useKept(battles) ?? [];
  const matches = matcher(query);
  const found = query
    ? kept.filter(({ name, game, origin, status }) => matches(fold([name, game, origin, status].join(' '))))
    : kept;
  const close = (): void => setDialog(undefined);
  return (
    <>
      <PageHeader title="Battles">
        <UndoButtons history={battles.history} />
        <BinButton library={battles} onClick={() => setDialog('bin')} />
        <Button icon={FolderOpen} onClick={() => chooseFiles(openFiles)}>
          Open…
        </Button>
        <Button kind="primary" icon={Plus} onClick={() => setDialog('new')}>
          New battle
        </Button>
      </PageHeader>
      {summaries && kept.length === 0 && (
        <EmptyState title="No battles yet" actions={<Button onClick={() => setDialog('new')}>Set up a battle</Button>}>
          Pick two armies, or use a quick stand-in for an opponent whose list you do not have. The app takes you through
          the set-up, then keeps track of the PIPs, the losses and the score.
        </EmptyState>
      )}
      {kept.length > 0 && (
        <div className="page-body stack">
          <div className="row library-filters">
            <SearchBox label="Search battles" value={query} onChange={setQuery} />
          </div>
          {found.length === 0 ? (
            <EmptyState title="No battle matches">Search by name, game or winner, with fewer words.</EmptyState>
          ) : (
            <ul className="panel" aria-label="Battles">
              {found.slice(0, most).map((battle) => (
                <li key={battle.id} className="battle-row">
                  <div className="clip">
                    <Link href={`/battles/${battle.id}`} className="row-link">
                      {battle.name}
                    </Link>
                    <p className="muted clip">{[battle.game, battle.origin].filter(Boolean).join(' · ')}</p>
                  </div>
                  <p className={battle.over ? 'clip muted' : 'clip'}>{battle.status}</p>
                  <p className="muted">{makeDate(battle.updatedAt)}</p>
                  <Button
                    kind="quiet"
                    icon={Trash2}
                    label={`Delete ${battle.name}`}
                    onClick={() => moveToBin(battles, battle, battle.name)}
                  />
                </li>
              ))}
            </ul>
          )}
          {found.length > most && <Button onClick={() => setMost(most + AT_A_TIME)}>Show older battles</Button>}
        </div>
      )}
      {dialog === 'new' && <NewBattleDialog onClose={close} />}
      {dialog === 'bin' && <BinDialog library={battles} onClose={close} />}
    </>
  );
}
