import { Copy, Download, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { makeFile } from '@shared/stored/files/file';
import { setName, type HouseRuleSet } from '@shared/army/house-rules';
import { useCommands } from '../ui/commands';
import { useAwaited } from '../storage/awaited';
import { houseRuleSets } from '../storage/house-rules';
import type { OpenDocument } from '../storage/editable';
import { useStore } from '../storage/store';
import { Button } from '../ui/Button';
import { TextField } from '../ui/fields';
import { downloadOwnFile } from '../ui/own-file';
import { moveToBin } from '../ui/move-to-bin';
import { UndoButtons } from '../ui/UndoButtons';
import { RulesEditor } from './RulesEditor';

function OpenSet({ store, history, edit }: OpenDocument<HouseRuleSet>): ReactElement {
  const set = useStore(store);
  const name = setName(set);
  const save = (): void => downloadOwnFile('house-rules', name, makeFile('house-rules', set));
  const duplicate = (): void => {
    const id = crypto.randomUUID();
    houseRuleSets.add({ ...set, id, name: `${name} (copy)` });
    navigate(`/house-rules/${id}`);
  };
  const remove = (): void => moveToBin(houseRuleSets, set, name);
  useCommands({ 'save-file': save });
  return (
    <>
      <div className="row">
        <input
          className="title-input"
          aria-label="Set name"
          value={set.name}
          onChange={({ target }) => edit('renaming', (current) => ({ ...current, name: target.value }), 'name')}
        />
        <UndoButtons history={history} />
        <Button icon={Download} onClick={save}>
          Save as a file
        </Button>
        <Button kind="quiet" icon={Copy} label="Duplicate the set" onClick={duplicate} />
        <Button kind="quiet" icon={Trash2} label="Delete the set" onClick={remove} />
      </div>
      <TextField
        label="Notes for the club"
        value={set.notes}
        onChange={(notes) => edit('changing the notes', (current) => ({ ...current, notes }), 'notes')}
      />
      <RulesEditor
        manual
        rules={set.rules}
        onChange={(rules, label, merge) => edit(label, (current) => ({ ...current, rules }), merge)}
      />
    </>
  );
}

export function SetEditor({ id }: { id: string }): ReactElement | undefined {
  const opened = useAwaited(houseRuleSets.open(id))?.value;
  return opened && <OpenSet {...opened} />;
}
