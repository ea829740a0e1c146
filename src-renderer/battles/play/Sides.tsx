import { useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { isStacked } from '@shared/battle/stacks';
import type { BattleState } from '@shared/battle/state';
import { useSize } from '../../ui/use-size';
import { tileLayout } from './tile-layout';

/** Sizes the bases to the window. Container queries could, but would cost a slow layout at every tap. */
export function Sides({ state, children }: { state: BattleState; children: ReactNode }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const room = useSize(holder);
  const tiles = room && tileLayout(state, room);
  const style = tiles && ({ '--tile': `${tiles.width}px`, '--columns': tiles.columns } as CSSProperties);
  return (
    <div ref={holder} className="play-sides" data-stacked={isStacked(state)} style={style}>
      {room && children}
    </div>
  );
}
