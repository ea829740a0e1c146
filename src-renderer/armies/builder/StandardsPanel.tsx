import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DbmArmy } from '@shared/army/army';
import { STANDARD_KINDS } from '@shared/army/bounds';
import type { Review } from '@shared/army/review';
import { unique } from '@shared/base/arrays';
import { makeKind } from '@shared/troops/element';
import { countsAsElement } from '@shared/troops/troop';
import {
  ARMY_FAITH,
  bearerOf,
  commandOf,
  inspires,
  STANDARD_NAMES,
  STANDARD_REACH,
  type Standard,
} from '@shared/army/standards';
import { listWords } from '@shared/base/words';
import type { Edit } from '../../storage/editable';
import { Button } from '../../ui/Button';
import { Select, TextField } from '../../ui/fields';
import './standards.css';

interface Props {
  review: Review;
  edit: Edit<DbmArmy>;
}

/** Each row of each command that could carry a standard, generals first. */
const bearersIn = ({ commands, army }: Review): { row: string; command: number; label: string }[] =>
  commands.flatMap(({ index, name, rows }) =>
    rows
      .filter(({ troop }) => countsAsElement(troop.type))
      .toSorted((a, b) => Number(!a.role) - Number(!b.role))
      .map((row) => ({
        row: row.id,
        command: index,
        label: `${row.name}, ${makeKind(row)}${army.scale === 'normal' ? ` (${name})` : ''}`,
      })),
  );

function StandardFields({ standard, review, edit }: Props & { standard: Standard }): ReactElement {
  const { army } = review;
  const bearers = bearersIn(review);
  const bearer = bearers.findIndex(({ row, command }) => row === standard.row && command === commandOf(army, standard));
  const replace = (label: string, by: Standard[], merge?: string): void =>
    edit(
      label,
      (current) => ({
        ...current,
        standards: current.standards.flatMap((other) => (other.id === standard.id ? by : other)),
      }),
      merge,
    );
  const set = (changes: Partial<Standard>): void =>
    replace('changing a standard', [{ ...standard, ...changes }], `${standard.id} ${Object.keys(changes).join()}`);
  const unmoved = unique(
    review.rows
      .filter((row) => countsAsElement(row.troop.type) && !inspires(army, standard, row))
      .map((row) => row.offer?.contingent?.name ?? row.name),
  );
  return (
    <li className="fields standard" data-row={standard.id}>
      <Select
        label="Kind"
        value={standard.kind}
        options={STANDARD_KINDS.map((kind) => [kind, STANDARD_NAMES[kind]])}
        onChange={(kind) => set({ kind })}
      />
      <TextField label="Name" value={standard.name} onChange={(name) => set({ name })} />
      <div className="wide">
        <Select
          label="Goes with"
          value={String(bearer)}
          options={[
            ...(bearerOf(review, standard) ? [] : [['-1', 'Pick an element'] as const]),
            ...bearers.map(({ label }, index) => [String(index), label] as const),
          ]}
          onChange={(index) =>
            set({ row: bearers[Number(index)]?.row ?? '', command: bearers[Number(index)]?.command ?? 0 })
          }
        />
      </div>
      {standard.kind === 'sacred' && (
        <TextField
          label="Its faith"
          placeholder="The army’s"
          value={standard.faith}
          onChange={(faith) => set({ faith })}
        />
      )}
      <div className="wide row">
        <small className="spacer muted">
          It reaches {STANDARD_REACH[standard.kind]} paces.
          {unmoved.length > 0 && ` It has no effect on ${listWords(unmoved)}.`}
        </small>
        <Button
          kind="quiet"
          small
          icon={Trash2}
          label="Remove the standard"
          onClick={() => replace('removing a standard', [])}
        />
      </div>
    </li>
  );
}

function Faiths({ review: { army, rows }, edit }: Props): ReactElement {
  const own = rows
    .filter(({ troop }) => countsAsElement(troop.type))
    .map((row) => row.offer?.contingent ?? { id: row.id, name: `${row.name}, ${makeKind(row)}` });
  const setFaith = (id: string, faith: string): void =>
    edit('changing a faith', (current) => ({ ...current, faiths: { ...current.faiths, [id]: faith } }), `faith ${id}`);
  return (
    <details className="faiths">
      {' '}
      <summary>Faiths of the troops</summary>{' '}
      <div className="stack">
        {[{ id: ARMY_FAITH, name: 'The army’s faith' }, ...unique(own)].map(({ id, name }) => (
          <TextField
            key={id}
            label={name}
            placeholder={id === ARMY_FAITH ? '' : 'The army’s'}
            value={army.faiths[id] ?? ''}
            onChange={(faith) => setFaith(id, faith)}
          />
        ))}
      </div>
    </details>
  );
}

export function StandardsPanel({ review, edit }: Props): ReactElement {
  const { standards } = review.army;
  const [first] = bearersIn(review);
  const add = (): void => {
    const standard: Standard = {
      id: crypto.randomUUID(),
      kind: 'army',
      name: '',
      faith: '',
      row: first?.row ?? '',
      command: first?.command ?? 0,
    };
    edit('adding a standard', (current) => ({ ...current, standards: [...current.standards, standard] }));
  };
  return (
    <>
      <ul className="stack" aria-label="Standards">
        {standards.map((standard) => (
          <StandardFields key={standard.id} standard={standard} review={review} edit={edit} />
        ))}
      </ul>
      {standards.some(({ kind }) => kind === 'sacred') && <Faiths review={review} edit={edit} />}
      <Button
        small
        icon={Plus}
        disabledBecause={!first && 'A standard goes with an element, and the army has none'}
        onClick={add}
      >
        Add a standard
      </Button>
    </>
  );
}
