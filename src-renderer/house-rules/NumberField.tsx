import type { ReactElement } from 'react';
import { ok } from '@shared/result';
import { Field } from '../ui/fields';
import { ParsedInput, wholeNumber } from '../ui/ParsedInput';

interface Props {
  label: string;
  value: number | undefined;
  range: readonly [min: number, max: number];
  onChange: (value: number) => void;
  /** Allows it to be left blank. */
  onClear?: () => void;
  placeholder?: string;
  /** The label is then only for screen readers. */
  bare?: boolean;
}

export function NumberField({ label, value, range, onChange, onClear, placeholder, bare }: Props): ReactElement {
  const input = (
    <ParsedInput<number | undefined>
      aria-label={bare ? label : undefined}
      inputMode={range[0] < 0 ? undefined : 'numeric'}
      placeholder={placeholder}
      value={value?.toString() ?? ''}
      // Factors are written with their signs, and shown with a true minus.
      parse={(text) =>
        onClear && !text.trim() ? ok(undefined) : wholeNumber(...range)(text.replace(/^\s*\+/, '').replace('−', '-'))
      }
      onChange={(typed) => (typed === undefined ? onClear?.() : onChange(typed))}
    />
  );
  return bare ? input : <Field label={label}>{input}</Field>;
}
