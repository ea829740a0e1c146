import type { ReactElement } from 'react';
import { dbmListOf } from '@shared/army/army-list';
import { heldTo, openQuestions, withTerms, type ImportItem } from '@shared/import/import-item';
import { gameOf } from '@shared/import/source';
import { listNamedBy } from '@shared/import/named-list';
import type { ShelvedList } from '@shared/lists/shelf/shelf';
import { ApField, ChoiceFields, EditionField, ScaleField } from '../armies/setup-fields';
import { Button } from '../ui/Button';
import { TextField } from '../ui/fields';
import { entryFor } from './import-items';
import { EntryPreview } from './EntryPreview';
import { ListPreview } from './ListPreview';
import { ListSelect } from './ListSelect';
import { ReadAsField } from './ReadAsField';
import { YearField } from '../ui/YearField';

interface Props {
  item: ImportItem;
  shelf: readonly ShelvedList[];
  onChange: (item: ImportItem) => void;
}

export function ImportItemView({ item, shelf, onChange }: Props): ReactElement {
  const { source } = item;
  if (source.kind === 'list') {
    const questions = openQuestions(item);
    return (
      <>
        <div className="entry-setup">
          <ReadAsField item={item} onChange={onChange} />
          <p className="muted">A {gameOf(source)} list, to build armies from. You can go on editing it under Lists.</p>
          {questions && (
            <p className="warn">It has {questions}. Until then, armies built from it cannot be fully checked.</p>
          )}
        </div>
        <div className="panel entry-lines">
          <ListPreview item={item} onChange={onChange} />
        </div>
      </>
    );
  }
  const entry = entryFor(item, shelf);
  const { army } = entry;
  const set = (terms: ImportItem['terms']): void => onChange(withTerms(item, terms));
  const setList = (listId: string): void => onChange(heldTo(item, listId));
  const list = army.game === 'DBM' ? dbmListOf(army.list) : undefined;
  const named = item.listId === undefined ? listNamedBy(source, shelf) : undefined;
  return (
    <>
      <div className="entry-setup">
        <ReadAsField item={item} onChange={onChange} />
        <TextField label="Name" value={army.name} onChange={(name) => set({ name })} />
        <TextField label="Player" size={10} value={army.player} onChange={(player) => set({ player })} />
        <YearField value={army.year} period={list?.period} onChange={(year) => set({ year })} />
        {army.game === 'DBM' && (
          <>
            <ApField value={army.apLimit} onChange={(apLimit) => set({ apLimit })} />
            <EditionField value={army.edition} onChange={(edition) => set({ edition })} />
            <ScaleField value={army.scale} onChange={(scale) => set({ scale })} />
          </>
        )}
        <ListSelect lists={shelf} game={army.game} none="None: freehand" value={item.listId ?? ''} onChange={setList} />
        {list && army.game === 'DBM' && (
          <ChoiceFields list={list} value={army.choices} onChange={(choices) => set({ choices })} />
        )}
        {named && <Button onClick={() => setList(named.id)}>Match to {named.name}</Button>}
      </div>
      <EntryPreview item={item} entry={entry} onChange={onChange} onEdition={(edition) => set({ edition })} />
    </>
  );
}
