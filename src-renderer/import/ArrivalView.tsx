import type { ReactElement } from 'react';
import { dbmListOf } from '@shared/army/army-muster';
import { listNamedBy } from '@shared/event/event-table';
import { draftOf, makeLine } from '@shared/import/draft';
import { gameOf, type Source } from '@shared/import/entry';
import type { ShelvedList } from '@shared/lists/shelf';
import { ApField, ChoiceFields, EditionField, ScaleField, YearField } from '../armies/setup-fields';
import { Button } from '../ui/Button';
import { Segmented, TextField } from '../ui/fields';
import { entryFor, isListOnly } from './arrivals';
import { EntryPreview } from './EntryPreview';
import type { Arrival } from './inbox';
import { ListPreview } from './ListPreview';
import { ListSelect } from './ListSelect';

interface Props {
  arrival: Arrival;
  shelf: readonly ShelvedList[];
  onChange: (arrival: Arrival) => void;
}

/** Typed text is taken for a list if it gives limits, and the player may say otherwise. */
function KindField({ arrival, onChange }: Omit<Props, 'shelf'>): ReactElement | false {
  const { source } = arrival;
  const change = (kind: 'army' | 'list'): void => {
    const { title } = source;
    let other: Source = source;
    if (source.kind === 'roster')
      other = {
        kind: 'list',
        title,
        text: source.draft.map((line) => makeLine(line).replaceAll(' | ', '\t')).join('\n'),
      };
    else if (source.kind === 'list' && gameOf(source) === 'DBM')
      other = { kind: 'roster', title, draft: draftOf(source.text), typed: true };
    onChange({
      ...arrival,
      source: other,
      terms: {},
      listId: kind === 'army' && other.kind === 'list' ? '' : undefined,
    });
  };
  const options = [
    ['army', 'An army'],
    ['list', 'A list'],
  ] as const;
  return (
    (source.kind === 'list' || (source.kind === 'roster' && !!source.typed)) && (
      <Segmented label="Read as" value={isListOnly(arrival) ? 'list' : 'army'} options={options} onChange={change} />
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
  const set = (terms: Arrival['terms']): void => onChange({ ...arrival, terms: { ...arrival.terms, ...terms } });
  const setList = (listId: string): void =>
    onChange({ ...arrival, listId, terms: { ...arrival.terms, choices: undefined } });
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
