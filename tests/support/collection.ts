import type { Holding } from '../../shared/collection/collection';
import { parseFiguresList } from '../../shared/collection/parse-figures';

/** The first class is the figures' own, and they stand in for the rest. */
export function holding(classes: string, painted: number, unpainted = 0): Holding {
  const parsed = parseFiguresList(classes);
  if (!parsed.ok) throw new Error(parsed.reason);
  const [figures, ...standsInFor] = parsed.value;
  return { id: classes, name: '', figures: figures!, painted, unpainted, standsInFor };
}
