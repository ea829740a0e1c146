import type { ReactElement } from 'react';
import type { Game } from '@shared/lists/read/parse-list';
import { isStarter, type ShelvedList } from '@shared/lists/shelf/shelf';
import { Select } from '../ui/fields';
import { usableLists } from '../shelf/shelf-search';

interface Props {
  lists: readonly ShelvedList[];
  game: Game;
  /** What the empty value is called. */
  none: string;
  value: string;
  onChange: (id: string) => void;
}

export function ListSelect({ lists, game, none, ...control }: Props): ReactElement {
  const options = usableLists(lists, game).map(
    ({ id, name }) => [id, isStarter(id) ? `${name} (starter)` : name] as const,
  );
  return <Select label="Check against list" options={[['', none], ...options]} {...control} />;
}
