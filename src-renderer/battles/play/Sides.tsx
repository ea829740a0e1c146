import { useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { isStacked } from '@shared/battle/stacks';
import type { BattleState } from '@shared/battle/state';
import { useSize } from '../../ui/use-size';
import { tileWidth } from './tile-width';

/** Sizes the bases to the window. Container queries could, but would cost a slow layout at every tap. */
export function Sides({ state, children }: { state: BattleState; children: ReactNode }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const room = useSize(holder);
  const style = room && ({ '--tile': `${tileWidth(state, room)}px` } as CSSProperties);
  return (
    <div ref={holder} className="play-sides" data-stacked={isStacked(state)} style={style}>
      {room && children}
    </div>
  );
}
