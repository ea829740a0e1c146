import type { ReactElement } from 'react';
import { MAX_AP_LIMIT } from '@shared/army/army';
import { choicesOf, choose, isChosen } from '@shared/lists/model/choices';
import type { DbmList } from '@shared/lists/model/list';
import { SCALES, type Scale } from '@shared/troops/element';
import { EDITIONS, type Edition } from '@shared/troops/published-prices';
import { capitalise } from '@shared/base/words';
import { Checkbox, Field, Segmented, Select } from '../ui/fields';
import { ParsedInput, wholeNumber } from '../ui/ParsedInput';

interface Control<T> {
  value: T;
  onChange: (value: T) => void;
}

export const ApField = ({ value, onChange }: Control<number>): ReactElement => (
  <Field label="AP limit">
    <ParsedInput
      size={4}
      inputMode="numeric"
      value={String(value)}
      parse={wholeNumber(1, MAX_AP_LIMIT)}
      onChange={onChange}
    />
  </Field>
);

export const EditionField = (control: Control<Edition>): ReactElement => (
  <Select label="Prices" options={EDITIONS.map((edition) => [edition, capitalise(edition)])} {...control} />
);

export const ScaleField = (control: Control<Scale>): ReactElement => (
  <Segmented label="Scale" options={SCALES.map((scale) => [scale, capitalise(scale)])} {...control} />
);

interface ChoiceProps extends Control<string[]> {
  list: DbmList;
  /** For an allied list: what its choices are stored behind, and what its labels start with. */
  ally?: { store: (choice: string) => string; name: string };
}

/** The regions, leaders and provisos that a list's conditions name. */
export function ChoiceFields({ list, value, onChange, ally }: ChoiceProps): ReactElement {
  const { region, leader, subList, proviso } = choicesOf(list);
  const stored = ally?.store ?? ((choice: string): string => choice);
  const oneOf = (label: string, names: string[], none: string): ReactElement | false =>
    names.length > 0 && (
      <Select
        label={ally ? `${ally.name}: ${label.toLowerCase()}` : label}
        value={names.find((name) => isChosen(value, stored(name))) ?? ''}
        options={[['', none], ...names.map((name) => [name, capitalise(name)] as const)]}
        onChange={(name) => onChange(choose(value, names.map(stored), name && stored(name)))}
      />
    );
  return (
    <>
      {oneOf('Sub-list', subList, 'Any other')}
      {oneOf('Region', region, 'Elsewhere')}
      {oneOf('Leader', leader, 'Any other')}
      {proviso.map((name) => (
        <Checkbox
          key={name}
          label={capitalise(name)}
          checked={isChosen(value, stored(name))}
          onChange={(on) => onChange(choose(value, [stored(name)], on ? stored(name) : undefined))}
        />
      ))}
    </>
  );
}
