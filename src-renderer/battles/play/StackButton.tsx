import { memo, type ReactElement } from 'react';
import type { SideId } from '@shared/battle/battle';
import type { Loss } from '@shared/battle/events';
import type { Stack } from '@shared/battle/stacks';
import { BaseFigure } from '../../ui/BaseFigure';

const Figure = memo(BaseFigure);
/** In millimetres. A wagon shrunk to fit its tile would have a code too small to read. */
const DEEPEST = 30;

interface Props {
  side: SideId;
  stack: Stack;
  /** How many of it are not lost. */
  left: number;
  /** What became of its first element. */
  fate: Loss['fate'] | undefined;
  picked: boolean;
  onTap: (side: SideId, stack: Stack) => void;
}

export const StackButton = memo(function StackButton({ side, stack, left, fate, picked, onTap }: Props): ReactElement {
  const { first, elements } = stack;
  const status = elements.length > 1 ? `${left}/${elements.length}` : fate;
  const name = [
    first.name,
    first.name !== first.code && first.code,
    first.general && 'general',
    first.double?.rank === 'rear' && 'rear rank',
    status,
  ]
    .filter(Boolean)
    .join(', ');
  return (
    <button
      type="button"
      className="stack-button"
      data-gone={left === 0}
      // A second tap on a single base would bring it back.
      data-repeats={elements.length > 1 || undefined}
      aria-current={picked || undefined}
      aria-label={name}
      title={name}
      onClick={() => onTap(side, stack)}
    >
      <Figure base={first} deepest={DEEPEST} />
      {status && <span>{status}</span>}
    </button>
  );
});
