import { memo, useMemo, type ReactElement } from 'react';
import { armName, distinctNames, type EnemyTitles, type ShelfFilter } from '@shared/lists/shelf/browse';
import { ARMS, type ShelvedList } from '@shared/lists/shelf/shelf';
import { capitalise, sameName } from '@shared/base/words';
import { Segmented, Select } from '../ui/fields';
import { AGE_OPTIONS, anyOr, browsing, GAME_OPTIONS } from '../shelf/browsing';

interface Props extends ShelfFilter {
  shelf: readonly ShelvedList[];
  enemiesOf: EnemyTitles;
}

const ARM_OPTIONS = anyOr(ARMS, (arm) => capitalise(armName(arm)));
const change = (more: ShelfFilter): void => browsing.set({ ...browsing.get(), ...more });

/** A choice stays on offer when the last list that had it is gone, so that the box still says what is filtered. */
function NameSelect(props: {
  label: string;
  names: string[];
  value?: string;
  onChange: (name: string) => void;
}): ReactElement {
  const { label, names, value = '', onChange } = props;
  const known = value && names.find((name) => sameName(name, value));
  const options = anyOr(known === undefined ? [...names, value] : names);
  return <Select label={label} value={known ?? value} options={options} onChange={onChange} />;
}

export const CatalogueFilters = memo(function CatalogueFilters({ shelf, enemiesOf, ...filter }: Props): ReactElement {
  const regions = useMemo(() => distinctNames(shelf.flatMap((list) => list.regions)), [shelf]);
  const enemies = useMemo(() => distinctNames(shelf.flatMap(enemiesOf)), [shelf, enemiesOf]);
  return (
    <>
      <Segmented label="Game" value={filter.game ?? ''} options={GAME_OPTIONS} onChange={(game) => change({ game })} />
      <Select label="Period" value={filter.age ?? ''} options={AGE_OPTIONS} onChange={(age) => change({ age })} />
      <NameSelect label="Region" value={filter.region} names={regions} onChange={(region) => change({ region })} />
      <NameSelect label="Enemy" value={filter.enemy} names={enemies} onChange={(enemy) => change({ enemy })} />
      <Select label="Troop type" value={filter.arm ?? ''} options={ARM_OPTIONS} onChange={(arm) => change({ arm })} />
    </>
  );
});
