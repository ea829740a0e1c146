import type { ReactElement } from 'react';
import { enemyOf, SIDES, type SideId } from '@shared/battle/battle';
import { sideName } from '@shared/battle/state';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import type { BattleProps } from '../battle-props';

export function FinishDialog({ state, act, onClose }: BattleProps & { onClose: () => void }): ReactElement {
  const finish = (winner: SideId | null): void => {
    act({ type: 'finish', winner });
    onClose();
  };
  return (
    <Dialog title="End the battle now" onClose={onClose}>
      <p className="muted">
        A side that concedes counts as defeated. If time is called, the battle is scored as it stands, and is drawn
        unless a side is already beaten.
      </p>
      {SIDES.map((side) => (
        <Button key={side} onClick={() => finish(enemyOf(side))}>
          <span className="wrapping">Concession by {sideName(state, side)}</span>
        </Button>
      ))}
      <Button onClick={() => finish(null)}>Time is called</Button>
    </Dialog>
  );
}
