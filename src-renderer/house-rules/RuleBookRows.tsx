import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  GRADING_AGAINST,
  GRADING_BOUNDS,
  GRADING_PARTS,
  GRADING_WHEN,
  type Book,
  type Grading,
} from '@shared/battle/rule-book';
import { GRADES } from '@shared/troops/troop';
import type { Factor } from '@shared/battle/variants/variant';
import { editRuleBook } from '../storage/rule-book';
import { Button } from '../ui/Button';
import { Select, TextField } from '../ui/fields';
import { NumberField } from '../ui/NumberField';

interface Props<T> {
  title: string;
  hint: string;
  /** "an adjustment". */
  noun: string;
  rows: T[];
  blank: T;
  save: (rows: T[], label: string, merge?: string) => void;
  children: (row: T, change: (changes: Partial<T>) => void) => ReactNode;
}

function Rows<T extends { value: number }>({ title, hint, noun, rows, blank, save, children }: Props<T>): ReactElement {
  return (
    <section className="stack" aria-label={title}>
      <div className="row">
        <h3>{title}</h3>
        <span className="muted spacer">{hint}</span>
        <Button small icon={Plus} onClick={() => save([...rows, blank], `adding ${noun}`)}>
          Add {noun}
        </Button>
      </div>
      {rows.map((row, index) => {
        const change = (changes: Partial<T>): void =>
          save(
            rows.with(index, { ...row, ...changes }),
            `changing ${noun}`,
            `${noun} ${index} ${Object.keys(changes).join()}`,
          );
        return (
          <div key={index} className="row book-row">
            {children(row, change)}
            <NumberField
              label="Add"
              value={row.value}
              range={[-20, 20]}
              onChange={(value) => change({ value } as Partial<T>)}
            />
            <Button
              kind="quiet"
              icon={Trash2}
              label="Remove the row"
              onClick={() => save(rows.toSpliced(index, 1), `removing ${noun}`)}
            />
          </div>
        );
      })}
    </section>
  );
}

const optionsOf = <Key extends string>(words: Record<Key, string>): [Key, string][] =>
  Object.entries(words) as [Key, string][];

export const GradingRows = ({ rows }: { rows: Grading[] }): ReactElement => (
  <Rows<Grading>
    title="Grading"
    hint="Added to a side’s total after the two totals are compared."
    noun="an adjustment"
    rows={rows}
    blank={{ grade: 'S', when: 'lower', part: 'any', against: 'any', bound: 'any', value: 0 }}
    save={(grading, label, merge) => editRuleBook(label, (current) => ({ ...current, grading }), merge)}
  >
    {(row, change) => (
      <>
        <Select
          label="Grade"
          value={row.grade}
          options={GRADES.map((grade) => [grade, `(${grade})`])}
          onChange={(grade) => change({ grade })}
        />
        <Select
          label="If it"
          value={row.when}
          options={optionsOf(GRADING_WHEN)}
          onChange={(when) => change({ when })}
        />
        <Select
          label="Combat"
          value={row.part}
          options={optionsOf(GRADING_PARTS)}
          onChange={(part) => change({ part })}
        />
        <Select
          label="Enemy"
          value={row.against}
          options={optionsOf(GRADING_AGAINST)}
          onChange={(against) => change({ against })}
        />
        <Select
          label="Bound"
          value={row.bound}
          options={optionsOf(GRADING_BOUNDS)}
          onChange={(bound) => change({ bound })}
        />
      </>
    )}
  </Rows>
);

export const FactorRows = ({ book, rows }: { book: Book; rows: Factor[] }): ReactElement => (
  <Rows<Factor>
    title="Other factors"
    hint="Any that the app lacks. Each is offered in every combat."
    noun="a factor"
    rows={rows}
    blank={{ name: '', value: 0 }}
    save={(factors, label, merge) =>
      editRuleBook(label, (current) => ({ ...current, [book]: { ...current[book], factors } }), merge)
    }
  >
    {(row, change) => (
      <TextField label="Name" size={48} maxLength={200} value={row.name} onChange={(name) => change({ name })} />
    )}
  </Rows>
);
