import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, type ReactElement } from 'react';
import { useTopAt } from './scrolling';

interface Props<T> {
  label: string;
  items: readonly T[];
  height: number;
  /** The index of a row to keep in sight. */
  reveal?: number;
  /** The rows go back to the top when this changes. */
  topAt?: unknown;
  children: (item: T) => ReactElement;
}

/** Only the rows in sight are drawn. They are keyed by place, so that a search refills them and builds none. */
export function VirtualRows<T>({ label, items, height, reveal = -1, topAt, children }: Props<T>): ReactElement {
  const scroller = useTopAt(topAt);
  const getScrollElement = (): HTMLElement | null => scroller.current;
  const rows = useVirtualizer({ count: items.length, getScrollElement, estimateSize: () => height, overscan: 3 });
  useEffect(() => {
    const { startIndex = 0, endIndex = 0 } = rows.range ?? {};
    if (reveal >= 0 && (reveal < startIndex || reveal > endIndex)) rows.scrollToIndex(reveal, { align: 'center' });
  }, [rows, reveal]);
  return (
    <div ref={scroller} className="virtual-rows">
      <ul aria-label={label} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <li key={index} style={{ top: start, height }}>
            {children(items[index] as T)}
          </li>
        ))}
      </ul>
    </div>
  );
}
