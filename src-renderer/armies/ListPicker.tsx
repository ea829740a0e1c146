import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import type { ShelvedList } from '@shared/lists/shelf';
import { listCaption, searchShelf } from '../lists/shelf-search';
import { SearchBox } from '../ui/fields';

export const FREEHAND = 'freehand';

interface Props {
  shelf: readonly ShelvedList[];
  /** A list's id, or FREEHAND. */
  value: string;
  onChange: (id: string) => void;
  autoFocus?: boolean;
}

export function ListPicker({ shelf, value, onChange, autoFocus }: Props): ReactElement {
  const [query, setQuery] = useState('');
  const group = useId();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.querySelector(':checked')?.scrollIntoView({ block: 'nearest' }), [value]);
  const entries = [
    ...searchShelf(shelf, query).map((list) => ({ id: list.id, name: list.name, caption: listCaption(list) })),
    { id: FREEHAND, name: 'Freehand', caption: 'DBM, with no list: any troops' },
  ];
  const search = (text: string): void => {
    setQuery(text);
    const [first] = searchShelf(shelf, text);
    if (first && text) onChange(first.id);
  };
  return (
    <div className="stack">
      <SearchBox label="Search lists" value={query} onChange={search} data-autofocus={autoFocus || undefined} />
      <div ref={box} className="panel list-picker" role="radiogroup" aria-label="List">
        {entries.map(({ id, name, caption }) => (
          <label key={id}>
            <input type="radio" name={group} checked={id === value} onChange={() => onChange(id)} />
            {name}
            <small>{caption}</small>
          </label>
        ))}
      </div>
    </div>
  );
}
