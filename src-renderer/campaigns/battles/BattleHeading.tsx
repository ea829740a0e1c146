import type { ReactElement, ReactNode } from 'react';
import type { PendingBattle } from '@shared/campaign/campaign-schema';
import { opponents } from '@shared/campaign/map/meeting';
import { useOpenCampaign } from '../context';
import { ConfirmButton } from '../parts/EventDialog';

/** A battle's name and sides, any controls, and the way to call it off. */
export function BattleHeading({ battle, children }: { battle: PendingBattle; children?: ReactNode }): ReactElement {
  const { campaign } = useOpenCampaign();
  return (
    <div className="row campaign-battle-heading">
      <div className="spacer">
        <h2>{battle.name}</h2>
        <p className="muted">{opponents(campaign, battle)}</p>
      </div>
      {children}
      <ConfirmButton
        label="Call off"
        title="Call the battle off?"
        action="Call it off"
        event={{ type: 'callOff', battle: battle.id }}
      >
        The armies will be free to march. If they are still in the same place when the turn ends, they will meet again.
      </ConfirmButton>
    </div>
  );
}
