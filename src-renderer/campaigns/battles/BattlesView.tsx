import { Plus, Swords } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { knowsBattle } from '@shared/campaign/battles/sealed';
import { byId } from '@shared/campaign/campaign';
import { opponents } from '@shared/campaign/map/meeting';
import { Button } from '../../ui/Button';
import { OpenCampaignContext, useOpenCampaign, useLogs } from '../context';
import { DialogButton } from '../parts/EventDialog';
import { Panel } from '../parts/Panel';
import { ArrangeDialog } from './ArrangeDialog';
import { BattleView } from './BattleView';
import { SealedBattle } from './SealedBattle';

const RECENT_TURNS = 8;

function Fought(): ReactElement {
  const { campaign, session, path } = useOpenCampaign();
  const [all, setAll] = useState(campaign.turn - session.firstTurn <= RECENT_TURNS);
  const logs = useLogs(all ? Infinity : RECENT_TURNS);
  const fought = logs
    ?.flatMap(({ turn, steps }) => steps.flatMap(({ battles }, step) => battles.map((text) => ({ turn, step, text }))))
    .reverse();
  const earlier = !all && (
    <Button small onClick={() => setAll(true)}>
      Show earlier turns
    </Button>
  );
  return (
    <Panel title="Fought" actions={earlier}>
      {fought?.length === 0 && <p className="muted">{all ? 'None yet.' : `None in the last ${RECENT_TURNS} turns.`}</p>}
      <ul className="campaign-news">
        {fought?.map(({ turn, step, text }) => (
          <li key={`${turn}.${step}.${text}`}>
            <Link href={path('history', `${turn}.${step}`)}>Turn {turn}</Link> {text}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function BattlesView(): ReactElement {
  const openCampaign = useOpenCampaign();
  const { campaign, viewer, subject, path } = openCampaign;
  const shown = byId(campaign.battles, subject);
  const unsealed = useMemo(() => {
    const seen = openCampaign.session.battle(openCampaign.subject);
    return seen && { battle: seen.battle, context: { ...openCampaign, campaign: seen.campaign } };
  }, [openCampaign]);
  if (unsealed)
    return (
      <OpenCampaignContext value={unsealed.context}>
        <BattleView key={unsealed.battle.id} battle={unsealed.battle} />
      </OpenCampaignContext>
    );
  if (shown) return <SealedBattle key={shown.id} battle={shown} />;
  const arrange = (
    <DialogButton
      small
      icon={Plus}
      disabledBecause={!viewer && campaign.armies.length < 2 && 'A battle needs two armies'}
      open={(onClose) => <ArrangeDialog onClose={onClose} />}
    >
      Arrange a battle
    </DialogButton>
  );
  return (
    <div className="page-body campaign-columns">
      <Panel title="To be fought" actions={arrange}>
        {campaign.battles.length === 0 && (
          <p className="muted">
            No battle is waiting. There will be one when enemy armies end a turn in the same place, or when you arrange
            one.
          </p>
        )}
        <ul className="campaign-list">
          {campaign.battles.map((battle) => (
            <li key={battle.id} className="row row-wrap campaign-panel-head">
              <div>
                <Link className="row-link" href={path('battles', battle.id)}>
                  {battle.name}
                </Link>
                <div className="muted">
                  {opponents(campaign, battle)} · turn {battle.turn}
                  {!knowsBattle(campaign, viewer, battle) && ' · sealed'}
                </div>
              </div>
              <Button
                kind="primary"
                icon={Swords}
                aria-label={`Open the battle: ${battle.name}`}
                onClick={() => navigate(path('battles', battle.id))}
              >
                Open the battle
              </Button>
            </li>
          ))}
        </ul>
      </Panel>
      <Fought />
    </div>
  );
}
