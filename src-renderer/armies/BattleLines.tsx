import { memo, type ReactElement } from 'react';
import { sum } from '@shared/base/arrays';
import type { BattleLine, Stand } from '@shared/drawing/array';
import { BaseFigure } from '../ui/BaseFigure';
import { drawnDepth } from '@shared/drawing/base';

// Stands are made afresh at each edit, and are small, so comparing them as text saves redrawing every base.
const Bases = memo(
  function Bases({ stand: { id, title, ranks, count } }: { stand: Stand }): ReactElement[] {
    const file = ranks.map((base, rank) => <BaseFigure key={rank} base={base} />);
    return Array.from({ length: count }, (_, index) => (
      <span key={index} title={title} data-stand={id}>
        {file}
      </span>
    ));
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

interface Props {
  lines: readonly BattleLine[];
  /** Is given the stand's id, and its line's place among the lines. */
  onPick?: (id: string, line: number) => void;
}

/** An army as bases to scale. Each line's share of the width follows the room that its bases take, so that all end about level. */
export function BattleLines({ lines, onPick }: Props): ReactElement | ReactElement[] {
  if (lines.length === 0) return <p className="muted">The army is drawn here as you add to it.</p>;
  return lines.map(({ name, stands }, index) => (
    <figure key={index} style={{ flexGrow: sum(stands, ({ count, ranks }) => count * sum(ranks, drawnDepth)) }}>
      <figcaption className="clip" title={name}>
        {name}
      </figcaption>
      <div
        className="bases"
        onClick={({ target }) => {
          const id = (target as Element).closest<HTMLElement>('[data-stand]')?.dataset.stand;
          if (id) onPick?.(id, index);
        }}
      >
        {stands.map((stand) => (
          <Bases key={`${stand.id}/${stand.ranks[0]?.standard}`} stand={stand} />
        ))}
      </div>
    </figure>
  ));
}
