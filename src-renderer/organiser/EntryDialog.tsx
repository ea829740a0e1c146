import type { ReactElement } from 'react';
import { dbmListOf } from '@shared/army/army-muster';
import { dbaText, dbmText } from '@shared/export/text';
import type { ShelvedList } from '@shared/lists/shelf';
import { ChoiceFields, YearField } from '../armies/setup-fields';
import { EntryPreview } from '../import/EntryPreview';
import type { Arrival } from '../import/inbox';
import { entries } from '../import/inboxes';
import { ListPreview } from '../import/ListPreview';
import { ListSelect } from '../import/ListSelect';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/fields';
import type { Checked } from './event';

interface Props {
  checked: Checked;
  lists: readonly ShelvedList[];
  onClose: () => void;
}

/** One entry as it was read, to be mended or held to a list. Its file is never changed. */
export function EntryDialog({ checked: { arrival, entry, listId }, lists, onClose }: Props): ReactElement {
  const { source } = arrival;
  const { army } = entry;
  const change = (changed: Arrival): void => entries.change(changed);
  const set = (terms: Arrival['terms']): void => change({ ...arrival, terms: { ...arrival.terms, ...terms } });
  const list = dbmListOf(army.list);
  return (
    <Dialog title={arrival.file} size="large" onClose={onClose}>
      <div className="entry-setup">
        <TextField label="Player" value={army.player} onChange={(player) => set({ player })} />
        <YearField value={army.year} period={list?.period} onChange={(year) => set({ year })} />
        {source.kind !== 'list' && (
          <ListSelect
            lists={lists}
            game={army.game}
            none={source.kind === 'army' && source.army.list ? 'The one that it carries' : 'None'}
            value={listId}
            onChange={(id) => change({ ...arrival, listId: id, terms: { ...arrival.terms, choices: undefined } })}
          />
        )}
        {list && army.game === 'DBM' && (
          <ChoiceFields list={list} value={army.choices} onChange={(choices) => set({ choices })} />
        )}
      </div>
      <EntryPreview arrival={arrival} entry={entry} onChange={change}>
        {source.kind === 'list' ? (
          <ListPreview text={source.text} onChange={(text) => change({ ...arrival, source: { ...source, text } })} />
        ) : (
          <pre className="entry-text" tabIndex={0}>
            {army.game === 'DBM' ? dbmText(army, 'text') : dbaText(army, 'text')}
          </pre>
        )}
      </EntryPreview>
    </Dialog>
  );
}
