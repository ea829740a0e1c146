import { useMemo, useState, type ReactElement } from 'react';
import { stockOf, type Stock } from '@shared/collection/collection';
import { useCollection } from '../../../collection/stored-collection';
import { Select } from '../../../ui/fields';

const SOURCES = [
  ['any', 'Any'],
  ['owned', 'Only those I own'],
  ['painted', 'Only painted'],
] as const;

/** The figures that a search must keep to, and the field that chooses them. With no collection there is no choice. */
export function useStock(): [Stock[] | undefined, ReactElement | undefined] {
  const collection = useCollection();
  const [source, setSource] = useState<(typeof SOURCES)[number][0]>('any');
  const stock = useMemo(
    () => (collection && source !== 'any' ? stockOf(collection, source === 'painted') : undefined),
    [collection, source],
  );
  const field = <Select label="Figures" value={source} options={SOURCES} onChange={setSource} />;
  return [stock, collection?.holdings[0] && field];
}
