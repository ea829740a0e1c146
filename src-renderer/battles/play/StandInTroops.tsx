import type { ReactElement } from 'react';
import { FIGHTING_TYPES, typeCode, type Book } from '@shared/battle/rule-book';
import { GRADES, type Troop } from '@shared/troops/troop';
import { Select } from '../../ui/fields';

interface Props {
  name: string;
  book: Book;
  troop: Troop;
  onChange: (troop: Troop) => void;
}

/** A stand-in has no bases to tap, so its troops are described. */
export const StandInTroops = ({ name, book, troop, onChange }: Props): ReactElement => (
  <div className="fields">
    <Select
      label={`${name}: type`}
      value={troop.type}
      options={FIGHTING_TYPES[book].map((type) => [type, typeCode(book, type)])}
      onChange={(type) => onChange({ ...troop, type })}
    />
    {troop.grade && (
      <Select
        label="Grade"
        value={troop.grade}
        options={GRADES.map((grade) => [grade, `(${grade})`])}
        onChange={(grade) => onChange({ ...troop, grade })}
      />
    )}
  </div>
);
