import { memo, type ReactElement } from 'react';
import type { BattleLine, Stand } from '@shared/drawing/array';
import { BaseFigure } from '../ui/BaseFigure';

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
  /** Without them it only keeps its place. */
  lines?: readonly BattleLine[];
  onPick?: (id: string, line: BattleLine) => void;
}

/** The army as bases to scale. The grid says the same in words, and is where the keyboard works. */
export function ArmyArray({ lines, onPick }: Props): ReactElement {
  return (
    <section className="panel army-array" aria-label="The army as bases" tabIndex={0}>
      {lines?.length === 0 && <p className="muted">The army is drawn here as you add to it.</p>}
      {lines?.map((line, index) => (
        <figure key={index}>
          <figcaption className="clip">{line.name}</figcaption>
          <div
            className="bases"
            onClick={({ target }) => {
              const id = (target as Element).closest<HTMLElement>('[data-stand]')?.dataset.stand;
              if (id) onPick?.(id, line);
            }}
          >
            {line.stands.map((stand) => (
              <Bases key={`${stand.id}/${stand.ranks[0]?.standard}`} stand={stand} />
            ))}
          </div>
        </figure>
      ))}
    </section>
  );
}
