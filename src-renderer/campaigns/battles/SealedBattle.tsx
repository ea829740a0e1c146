import type { ReactElement } from 'react';
import { playersIn } from '@shared/campaign/battles/sealed';
import { realmOf } from '@shared/campaign/campaign';
import type { PendingBattle } from '@shared/campaign/campaign-schema';
import type { CampaignEvent } from '@shared/campaign/event-schema';
import { sideName } from '@shared/campaign/map/meeting';
import { useOpenCampaign } from '../context';
import { DialogButton, EventDialog } from '../parts/EventDialog';
import { Panel } from '../parts/Panel';
import { useCorrections } from './corrections';
import { SentResultDialog } from './SentResultDialog';

function AskFirst({ action, event, text }: { action: string; event: CampaignEvent; text: string }): ReactElement {
  return (
    <DialogButton
      open={(onClose) => (
        <EventDialog title={`${action}?`} action={action} event={event} quiet onClose={onClose}>
          <p>{text}</p>
        </EventDialog>
      )}
    >
      {action}…
    </DialogButton>
  );
}

/** A battle between other realms, as the keeper's view has it, and the ways to get it settled. */
export function SealedBattle({ battle }: { battle: PendingBattle }): ReactElement {
  const { campaign } = useOpenCampaign();
  const ruleBook = useCorrections();
  return (
    <div className="page-body stack">
      <h2 className="clip">
        {battle.name}{' '}
        <small className="muted campaign-aside">
          {sideName(campaign, battle, 0)} against {sideName(campaign, battle, 1)}
        </small>
      </h2>
      <p>This battle is sealed, as your realm has no troops in it. The country is {battle.country}.</p>
      <div className="campaign-cards">
        <Panel title="Enter their result">
          <p className="muted">
            The players fight it and send you the winner and the losses. Or the app dices it. You see neither army.
          </p>
          <div className="row row-wrap">
            <DialogButton kind="primary" open={(onClose) => <SentResultDialog battle={battle} onClose={onClose} />}>
              Enter the result…
            </DialogButton>
            <AskFirst
              action="Dice it"
              event={{ type: 'diceBattle', battle: battle.id, ruleBook }}
              text="The app fights the battle unseen, and posts the result. The gazette says that it was diced."
            />
          </div>
        </Panel>
        <Panel title="Hand over">
          <p className="muted">One of its players keeps the file for the battle, with the sheets and the aftermath.</p>
          <div className="row row-wrap">
            {playersIn(campaign, battle).map((keeper) => (
              <AskFirst
                key={keeper}
                action={`Hand over to ${realmOf(campaign, keeper)}`}
                event={{ type: 'keepFile', keeper }}
                text={`Every screen will show what ${realmOf(campaign, keeper)} may know, so give up your seat first. The gazette tells of it. They hand back under Settings.`}
              />
            ))}
          </div>
        </Panel>
        <Panel title="Open it">
          <p className="muted">You run the battle as an umpire would, and the gazette says that you saw the armies.</p>
          <div className="row row-wrap">
            <AskFirst
              action="Break the seal"
              event={{ type: 'openBattle', battle: battle.id }}
              text="You will see both sides’ armies, generals and plunder. The gazette tells everyone so."
            />
            <AskFirst
              action="Call it off"
              event={{ type: 'callOff', battle: battle.id }}
              text="The armies are free to march. Enemies who end a turn in one place will meet again."
            />
          </div>
        </Panel>
      </div>
    </div>
  );
}
