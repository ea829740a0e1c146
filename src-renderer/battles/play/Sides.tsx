import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { isStacked } from '@shared/battle/stacks';
import type { BattleState } from '@shared/battle/state';
import { tileWidth, type Size } from './tile-width';

/** Sizes the bases to the window. Container queries could, but would cost a slow layout at every tap. */
export function Sides({ state, children }: { state: BattleState; children: ReactNode }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    const measure = (): void => setRoom({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const style = room && ({ '--tile': `${tileWidth(state, room)}px` } as CSSProperties);
  return (
    <div ref={holder} className="play-sides" data-stacked={isStacked(state)} style={style}>
      {room && children}
    </div>
  );
}
