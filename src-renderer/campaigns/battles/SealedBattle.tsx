import type { ReactElement } from 'react';
import { playersIn } from '@shared/campaign/battles/sealed';
import { realmOf } from '@shared/campaign/campaign';
import type { PendingBattle } from '@shared/campaign/campaign-schema';
import { useOpenCampaign } from '../context';
import { ConfirmButton, DialogButton } from '../parts/EventDialog';
import { Panel } from '../parts/Panel';
import { BattleHeading } from './BattleHeading';
import { useCorrections } from './corrections';
import { SentResultDialog } from './SentResultDialog';

/** A battle between other realms, as the keeper's view has it, and the ways to get it settled. */
export function SealedBattle({ battle }: { battle: PendingBattle }): ReactElement {
  const { campaign } = useOpenCampaign();
  const ruleBook = useCorrections();
  return (
    <div className="page-body stack">
      <BattleHeading battle={battle} />
      <p>
        This battle is sealed, because your realm has no troops in it: you may not see the armies. The country is{' '}
        {battle.country}. There are three ways to settle it.
      </p>
      <div className="campaign-cards">
        <Panel title="Enter their result">
          <p className="muted">
            The players fight it, and send you the winner and the losses. Or the app can dice it for them.
          </p>
          <div className="row row-wrap">
            <DialogButton kind="primary" open={(onClose) => <SentResultDialog battle={battle} onClose={onClose} />}>
              Enter the result…
            </DialogButton>
            <ConfirmButton action="Dice it" event={{ type: 'diceBattle', battle: battle.id, ruleBook }}>
              The app fights the battle without showing it to you, and records the result. The gazette will say that it
              was diced.
            </ConfirmButton>
          </div>
        </Panel>
        <Panel title="Hand over">
          <p className="muted">
            One of its players takes your place at the computer, prints the sheets and enters the result.
          </p>
          <div className="row row-wrap">
            {playersIn(campaign, battle).map((keeper) => (
              <ConfirmButton
                key={keeper}
                action={`Hand over to ${realmOf(campaign, keeper)}`}
                event={{ type: 'keepFile', keeper }}
              >
                Every screen will show what {realmOf(campaign, keeper)} may know, so let that player sit down first. The
                gazette will report the change. To hand back, they change the keeper under Settings.
              </ConfirmButton>
            ))}
          </div>
        </Panel>
        <Panel title="Open it">
          <p className="muted">You run the battle as an umpire would, and the gazette says that you saw the armies.</p>
          <div className="row row-wrap">
            <ConfirmButton action="Break the seal" event={{ type: 'openBattle', battle: battle.id }}>
              You will see both sides’ armies, generals and plunder. The gazette will tell everyone that you did.
            </ConfirmButton>
          </div>
        </Panel>
      </div>
    </div>
  );
}
