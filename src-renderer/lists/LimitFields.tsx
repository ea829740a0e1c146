import { useState, type ReactElement } from 'react';
import { unique } from '@shared/base/arrays';
import { Select, TextField } from '../ui/fields';

const RANGE = /^(0,? or )?(\d*)(?:\s*-\s*(\d*))?$/i;
const SHARES = [
  ['Any', 'Any of them'],
  ['All', 'All of them'],
  ['All/0', 'All of them or none'],
  ['0-1/2', 'Up to half of them'],
  ['0-1/3', 'Up to a third of them'],
  ['1/2-all', 'At least half of them'],
] as const;

interface Props {
  /** As a list writes it. */
  value: string;
  /** Whether the line changes other troops, and so may take a share of them. */
  changes: boolean;
  onChange: (value: string) => void;
}

export function LimitFields({ value, changes, onChange }: Props): ReactElement {
  const [written] = useState(value);
  const [range, orNone = '', least = '', most = least] = RANGE.exec(value) ?? [];
  const shares = changes ? SHARES : [['Any', 'Any number'] as const];
  const isOffered = (limit: string): boolean => RANGE.test(limit) || shares.some(([share]) => share === limit);
  const options = [
    ['', 'A number of elements'] as const,
    ['0 or ', 'None, or a number of elements'] as const,
    ...shares,
    ...unique([written, value])
      .filter((limit) => !isOffered(limit))
      .map((limit) => [limit, `As written: ${limit}`] as const),
  ];
  const digits = (text: string): string => text.replace(/\D/g, '');
  return (
    <div className="mend-row">
      <Select
        label="Its limit"
        value={range === undefined ? value : orNone && '0 or '}
        options={options}
        onChange={(kind) => onChange(RANGE.test(kind) ? `${kind}${least}-${most}` : kind)}
      />
      {range !== undefined && (
        <>
          <TextField
            label="At least"
            inputMode="numeric"
            value={least}
            onChange={(text) => onChange(`${orNone}${digits(text)}-${most}`)}
          />
          <TextField
            label="At most"
            inputMode="numeric"
            value={most}
            onChange={(text) => onChange(`${orNone}${least}-${digits(text)}`)}
          />
        </>
      )}
    </div>
  );
}
