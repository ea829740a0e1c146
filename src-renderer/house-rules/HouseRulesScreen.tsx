import { FolderOpen, Plus, Printer } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { NO_HOUSE_RULES, rulesOfSet, setName } from '@shared/army/house-rules';
import { variantsOn } from '@shared/battle/variants/registry';
import { plural } from '@shared/base/words';
import { BinButton } from '../ui/BinButton';
import { useCommands } from '../ui/commands';
import { openFiles } from '../app/open-files';
import type { Place } from '../app/sections';
import { chooseCardsFor } from '../cards/choices';
import { useWarmPrinting } from '../print/warm';
import { houseRuleSets } from '../storage/house-rules';
import { BinDialog } from '../ui/BinDialog';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { chooseFiles } from '../ui/files';
import { PageHeader } from '../ui/PageHeader';
import { useRequests } from '../ui/requests';
import './house-rules.css';
import { RuleBookEditor } from './RuleBookEditor';
import { useRuleSets } from './RulesPicker';
import { SetEditor } from './SetEditor';

const RULE_BOOK = 'rule-book';

function addSet(): void {
  const id = crypto.randomUUID();
  houseRuleSets.add({ id, name: 'Club rules', notes: '', rules: NO_HOUSE_RULES });
  navigate(`/house-rules/${id}`);
}

export function HouseRulesScreen({ id }: Place): ReactElement {
  const sets = useRuleSets();
  const [dialog, setDialog] = useState<'bin'>();
  const set = id === RULE_BOOK ? undefined : (sets?.find((other) => other.id === id) ?? sets?.[0]);
  const close = (): void => setDialog(undefined);
  const printCards = (): void => {
    if (set) chooseCardsFor(rulesOfSet(set));
    navigate('/cards');
  };
  useCommands({ print: printCards });
  useWarmPrinting();
  useRequests(['bin'], setDialog);
  useRequests(['new'], addSet);
  return (
    <>
      <PageHeader title="House rules">
        <BinButton library={houseRuleSets} onClick={() => setDialog('bin')} />
        <Button icon={Printer} onClick={printCards}>
          Print cards
        </Button>
        <Button icon={FolderOpen} onClick={() => chooseFiles(openFiles)}>
          Open…
        </Button>
        <Button kind="primary" icon={Plus} onClick={addSet}>
          New set
        </Button>
      </PageHeader>
      <div className="page-body list-and-page">
        <nav className="page-list" aria-label="Sets and tables">
          {sets?.map((other) => (
            <Link key={other.id} href={`/house-rules/${other.id}`} aria-current={other === set ? 'page' : undefined}>
              <span className="clip">{setName(other)}</span>
              <small>{plural(variantsOn(other.rules).length, 'rule')} on</small>
            </Link>
          ))}
          <Link href={`/house-rules/${RULE_BOOK}`} aria-current={id === RULE_BOOK ? 'page' : undefined}>
            Check against my book
            <small>Confirm or correct the game’s figures</small>
          </Link>
        </nav>
        <div className="panel page-panel rules-page">
          {id === RULE_BOOK && <RuleBookEditor />}
          {set && <SetEditor key={set.id} id={set.id} />}
          {sets && !set && id !== RULE_BOOK && (
            <EmptyState title="No house rules yet" actions={<Button onClick={addSet}>Make a set</Button>}>
              Make a set, and switch on the house rules that your club plays. Armies, cards, battles and campaigns can
              all use it, and you can save it as a file to share.
            </EmptyState>
          )}
        </div>
      </div>
      {dialog === 'bin' && <BinDialog library={houseRuleSets} onClose={close} />}
    </>
  );
}
