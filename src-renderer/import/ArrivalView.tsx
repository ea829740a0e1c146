import type { ReactElement } from 'react';
import { dbmListOf } from '@shared/army/army-muster';
import { heldTo, isListOnly, readAs, withTerms, type Arrival } from '@shared/import/arrival';
import { gameOf } from '@shared/import/entry';
import { listNamedBy } from '@shared/import/named-list';
import type { ShelvedList } from '@shared/lists/shelf';
import { ApField, ChoiceFields, EditionField, ScaleField, YearField } from '../armies/setup-fields';
import { Button } from '../ui/Button';
import { Segmented, TextField } from '../ui/fields';
import { entryFor } from './arrivals';
import { EntryPreview } from './EntryPreview';
import { ListPreview } from './ListPreview';
import { ListSelect } from './ListSelect';

interface Props {
  arrival: Arrival;
  shelf: readonly ShelvedList[];
  onChange: (arrival: Arrival) => void;
}

const KINDS = [
  ['army', 'An army'],
  ['list', 'A list'],
] as const;

function KindField({ arrival, onChange }: Omit<Props, 'shelf'>): ReactElement | false {
  const { source } = arrival;
  return (
    (source.kind === 'list' || (source.kind === 'roster' && !!source.typed)) && (
      <Segmented
        label="Read as"
        value={isListOnly(arrival) ? 'list' : 'army'}
        options={KINDS}
        onChange={(kind) => onChange(readAs(arrival, kind))}
      />
    )
  );
}

export function ArrivalView({ arrival, shelf, onChange }: Props): ReactElement {
  const { source } = arrival;
  const listLines = source.kind === 'list' && (
    <ListPreview text={source.text} onChange={(text) => onChange({ ...arrival, source: { ...source, text } })} />
  );
  if (isListOnly(arrival)) {
    return (
      <>
        <div className="entry-setup">
          <KindField arrival={arrival} onChange={onChange} />
          <p className="muted">A {gameOf(source)} list, to build armies from. You can go on editing it under Lists.</p>
        </div>
        <div className="panel entry-lines">{listLines}</div>
      </>
    );
  }
  const entry = entryFor(arrival, shelf);
  const { army } = entry;
  const set = (terms: Arrival['terms']): void => onChange(withTerms(arrival, terms));
  const setList = (listId: string): void => onChange(heldTo(arrival, listId));
  const list = army.game === 'DBM' ? dbmListOf(army.list) : undefined;
  const named = arrival.listId === undefined ? listNamedBy(source, shelf) : undefined;
  return (
    <>
      <div className="entry-setup">
        <KindField arrival={arrival} onChange={onChange} />
        <TextField label="Name" value={army.name} onChange={(name) => set({ name })} />
        <TextField label="Player" size={10} value={army.player} onChange={(player) => set({ player })} />
        <YearField value={army.year} period={list?.period} onChange={(year) => set({ year })} />
        {army.game === 'DBM' && (
          <>
            <ApField value={army.apLimit} onChange={(apLimit) => set({ apLimit })} />
            <EditionField value={army.edition} onChange={(edition) => set({ edition })} />
            <ScaleField value={army.scale} onChange={(scale) => set({ scale })} />
            <ListSelect
              lists={shelf}
              game="DBM"
              none="None: freehand"
              value={arrival.listId ?? ''}
              onChange={setList}
            />
            {list && <ChoiceFields list={list} value={army.choices} onChange={(choices) => set({ choices })} />}
            {named && <Button onClick={() => setList(named.id)}>Match to {named.name}</Button>}
          </>
        )}
      </div>
      <EntryPreview arrival={arrival} entry={entry} onChange={onChange} onEdition={(edition) => set({ edition })}>
        {listLines}
      </EntryPreview>
    </>
  );
}
