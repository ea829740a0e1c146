import { useState, type ReactElement } from 'react';
import { searchText, type ArmySummary } from '@shared/army/summary';
import { makeHalves } from '@shared/troops/halves';
import { armies } from '../storage/armies';
import { useKept } from '../storage/kept';
import { SearchBox, Select } from '../ui/fields';
import { matcher } from '../ui/search';

export const STAND_IN = 'stand-in';
/** With more armies than this, the rest are reached by searching. */
const MOST_LISTED = 30;

/** The latest first. Undefined until they have been read. */
export const useArmies = (): ArmySummary[] | undefined => useKept(armies);

interface Props {
  label: string;
  choices: ArmySummary[];
  value: string;
  onChange: (id: string) => void;
  /** An option that is not an army of the library. */
  other?: readonly [value: string, label: string];
}

export function ArmyPicker({ label, choices, value, onChange, other }: Props): ReactElement {
  const [query, setQuery] = useState('');
  const matches = matcher(query);
  const found = (query ? choices.filter((army) => matches(searchText(army))) : choices).slice(0, MOST_LISTED);
  const options = [...choices.filter((army) => army.id === value && !found.includes(army)), ...found].map(
    ({ id, name, player, points, verdict }) =>
      [
        id,
        [name, player, points && `${makeHalves(points.ap)} AP`, !verdict.legal && 'not legal']
          .filter(Boolean)
          .join(' · '),
      ] as const,
  );
  return (
    <>
      {choices.length > MOST_LISTED && <SearchBox label={`Search for: ${label}`} value={query} onChange={setQuery} />}
      <Select label={label} value={value} options={other ? [...options, other] : options} onChange={onChange} />
    </>
  );
}
