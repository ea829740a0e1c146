import { useState, type ReactElement } from 'react';
import { toggled, unique } from '@shared/base/arrays';
import { capitalise } from '@shared/base/words';
import { troopsName } from '@shared/lists/model/find-reference';
import { makeLimit } from '@shared/lists/model/limit';
import type { DbmList, Placed } from '@shared/lists/model/list';
import {
  formOf,
  linesAbove,
  makeFormLine,
  mended,
  spanOf,
  type LineForm,
  type LineKind,
} from '@shared/lists/read/line-form';
import { parseDbmList } from '@shared/lists/read/parse-dbm-list';
import { meaningOf } from '@shared/lists/shelf/line-meaning';
import type { ShelvedList } from '@shared/lists/shelf/shelf';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Checkbox, Select, TextField } from '../ui/fields';
import { YearField } from '../ui/YearField';
import { LimitFields } from './LimitFields';

const KINDS: [LineKind, string][] = [
  ['troops', 'Troops or a general'],
  ['change', 'A change to troops above it'],
  ['mount', 'Mounts for troops above it'],
  ['ally', 'Allies from another list'],
  ['condition', 'A heading: the lines under it apply only sometimes'],
  ['note', 'A note, for me to check'],
];
const LABELS: Partial<Record<LineKind, { name: string; troops: string; example: string }>> = {
  troops: { name: 'Name', troops: 'Class and price', example: 'Irr Kn (O) @ 10AP' },
  change: { name: 'New name, if any', troops: 'New class and price', example: 'Reg Kn (S) @ 15AP' },
  mount: { name: 'What they ride', troops: 'Extra cost', example: '@ +1AP' },
  ally: { name: 'Name', troops: 'Their list', example: 'Fenfolk' },
};

interface Props {
  /** The whole list's. */
  text: string;
  list: DbmList;
  placed: Placed;
  shelf: readonly ShelvedList[];
  onMend: (line: string) => void;
  onClose: () => void;
}

export function MendDialog({ text, list, placed, shelf, onMend, onClose }: Props): ReactElement {
  const [form, setForm] = useState(() => formOf(placed, list));
  const set = (change: Partial<LineForm>): void => setForm({ ...form, ...change });
  const { kind, targets } = form;
  const labels = LABELS[kind];
  const changes = kind === 'change' || kind === 'mount';

  const line = makeFormLine(form, placed);
  const read = parseDbmList(mended(text, spanOf(text, placed), line));
  const fault =
    changes && targets.length === 0
      ? 'Tick the troops that it changes'
      : capitalise(read.unread.find((unread) => unread.line === placed.line)?.reason ?? '');
  const meanings = read.lines
    .filter((each) => each.line === placed.line)
    .map((each) => `${each.name}: ${meaningOf(each, read, shelf).join('; ')}. Limit: ${makeLimit(each.limit)}.`);
  const finish = (): void => {
    if (fault) return;
    onMend(line);
    onClose();
  };

  return (
    <Dialog
      title={`What does line ${placed.line} say?`}
      size="medium"
      onClose={onClose}
      onSubmit={finish}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button kind="primary" type="submit" disabledBecause={fault}>
            Rewrite the line
          </Button>
        </>
      }
    >
      <div className="stack mend-form">
        <blockquote>{placed.text}</blockquote>
        <Select
          label="What it is"
          value={kind}
          options={KINDS}
          onChange={(value) => set({ kind: value, opening: undefined })}
        />
        {changes && (
          <fieldset className="mend-targets">
            <legend className="field-label">Which troops it changes</legend>
            {unique(linesAbove(list, placed).map(troopsName)).map((name) => (
              <Checkbox
                key={name}
                label={capitalise(name)}
                checked={targets.includes(name)}
                onChange={(on) => set({ opening: undefined, targets: toggled(targets, name, on) })}
              />
            ))}
          </fieldset>
        )}
        {labels && (
          <>
            <div className="mend-row">
              <TextField label={labels.name} value={form.name} onChange={(name) => set({ name })} />
              <TextField
                label={labels.troops}
                placeholder={labels.example}
                value={form.troops}
                onChange={(troops) => set({ troops })}
              />
            </div>
            <LimitFields value={form.limit} changes={changes} onChange={(limit) => set({ limit })} />
          </>
        )}
        {kind !== 'note' && (
          <fieldset className="mend-row">
            <legend className="field-label">When it applies{labels && ' (leave empty for always)'}</legend>
            <YearField
              label="From the year"
              value={form.from}
              period={list.period}
              onChange={(from) => set({ from })}
            />
            <YearField label="To the year" value={form.to} period={list.period} onChange={(to) => set({ to })} />
            <TextField label="In the region" value={form.region} onChange={(region) => set({ region })} />
            <TextField label="Under the leader" value={form.leader} onChange={(leader) => set({ leader })} />
          </fieldset>
        )}
        <div role="status" className="mend-result">
          <span className="field-label">The line will read</span>
          <blockquote>{line}</blockquote>
          <p className={fault ? 'bad' : 'muted'}>{fault || meanings.join(' ')}</p>
        </div>
      </div>
    </Dialog>
  );
}
