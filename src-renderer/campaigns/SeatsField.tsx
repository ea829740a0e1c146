import type { ReactElement } from 'react';
import { toggled } from '@shared/base/arrays';
import { Checkbox, Select } from '../ui/fields';

/** The realms that have players. `several` is for a list that is being ticked, and undefined is all of them. */
export type Seats = { taken: string[]; several: boolean } | undefined;

interface Props {
  realms: string[];
  value: Seats;
  onChange: (seats: Seats) => void;
}

export function SeatsField({ realms, value, onChange }: Props): ReactElement {
  const options: [string, string][] = [
    ['all', 'A player for every realm'],
    ['several', 'Some players, and regents for the rest'],
    ...realms.map((realm, seat): [string, string] => [String(seat), `I play ${realm}, alone against regents`]),
  ];
  const choose = (choice: string): void => {
    const alone = realms[Number(choice)];
    onChange(choice === 'all' ? undefined : { taken: alone ? [alone] : realms, several: !alone });
  };
  const chosen = !value ? 'all' : value.several ? 'several' : String(realms.indexOf(value.taken[0] ?? ''));
  return (
    <>
      <Select label="Who plays" value={chosen} options={options} onChange={choose} />
      {value?.several && (
        <div className="row row-wrap" role="group" aria-label="Realms that have a player">
          {realms.map((realm) => (
            <Checkbox
              key={realm}
              label={realm}
              checked={value.taken.includes(realm)}
              onChange={(on) => onChange({ ...value, taken: toggled(value.taken, realm, on) })}
            />
          ))}
        </div>
      )}
    </>
  );
}
