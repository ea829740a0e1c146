import { useMemo, type ReactElement } from 'react';
import { dbmListOf } from '@shared/army/army-list';
import { checkEntry, isTournamentList, type Conditions } from '@shared/tournament/check-entry';
import { heldTo, withTerms, type ImportItem } from '@shared/import/import-item';
import { ChoiceFields } from '../armies/setup-fields';
import { EntryPreview } from '../import/EntryPreview';
import { ListPreview } from '../import/ListPreview';
import { ListSelect } from '../import/ListSelect';
import { ReadAsField } from '../import/ReadAsField';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/fields';
import { entries } from './stored-tournament';
import { YearField } from '../ui/YearField';

interface Props {
  item: ImportItem;
  conditions: Conditions;
  onClose: () => void;
}

const change = (changed: ImportItem): void => entries.change(changed);

function ListView({ item }: Pick<Props, 'item'>): ReactElement {
  return (
    <>
      <div className="entry-setup">
        <ReadAsField item={item} onChange={change} />
        <p className="muted">Entries that name this list are checked against it.</p>
      </div>
      <div className="entry-preview">
        <div className="panel entry-lines">
          <ListPreview item={item} onChange={change} />
        </div>
      </div>
    </>
  );
}

function EntryView({ item, conditions }: Omit<Props, 'onClose'>): ReactElement {
  const { entry, listId } = useMemo(() => checkEntry(item, conditions), [item, conditions]);
  const { source } = item;
  const { army } = entry;
  const set = (terms: ImportItem['terms']): void => change(withTerms(item, terms));
  const list = dbmListOf(army.list);
  const { all, corrected } = conditions.lists;
  return (
    <>
      <div className="entry-setup">
        {army.game === 'DBM' && <ReadAsField item={item} onChange={change} />}
        <TextField label="Player" value={army.player} onChange={(player) => set({ player })} />
        <YearField value={army.year} period={list?.period} onChange={(year) => set({ year })} />
        <ListSelect
          lists={all.filter(({ id }) => !corrected.has(id))}
          game={army.game}
          none={source.kind === 'army' && source.army.list ? 'The player’s own copy' : 'None'}
          value={listId}
          onChange={(id) => change(heldTo(item, id))}
        />
        {list && army.game === 'DBM' && (
          <ChoiceFields list={list} value={army.choices} onChange={(choices) => set({ choices })} />
        )}
      </div>
      <EntryPreview item={item} entry={entry} onChange={change} />
    </>
  );
}

/** One file as it was read, to be mended or held to a list. The file itself is never changed. */
export const EntryDialog = ({ item, conditions, onClose }: Props): ReactElement => (
  <Dialog title={item.file} size="large" onClose={onClose}>
    {isTournamentList(item) ? <ListView item={item} /> : <EntryView item={item} conditions={conditions} />}
  </Dialog>
);
