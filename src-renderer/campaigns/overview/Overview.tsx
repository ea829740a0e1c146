import { Circle, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { activePlayers, realmOf } from '@shared/campaign/campaign';
import { useLogs, useOpenCampaign } from '../context';
import { NewsList } from '../parts/Effects';
import { Panel } from '../parts/Panel';
import { Standings } from './Standings';
import { tasksOf } from './tasks';

function LatestNews(): ReactElement | false {
  const { viewer, path } = useOpenCampaign();
  // A keeper's own private news belongs here. Every realm's would bury the umpire.
  const turns = (useLogs(1) ?? [])
    .map(({ steps, ...turn }) => ({
      ...turn,
      news: steps.flatMap(({ news }) => news.filter(({ to }) => !to || viewer)),
    }))
    .filter(({ news }) => news.length > 0)
    .reverse();
  return (
    turns.length > 0 && (
      <Panel title="News" actions={<Link href={path('history')}>The whole history</Link>}>
        {turns.map(({ turn, date, news }) => (
          <div key={turn}>
            <h3>
              Turn {turn}, {date}
            </h3>
            <NewsList news={news} />
          </div>
        ))}
      </Panel>
    )
  );
}

const HowItGoes = (): ReactElement => (
  <Panel title="How a campaign is run" actions={<Link href="/manual/guides-campaigns">Read the guide</Link>}>
    <p>You are the umpire. The players do not need the app. Once the campaign is set up, each turn goes like this:</p>
    <ol className="campaign-how">
      <li>Send each player a report, by mail or on paper.</li>
      <li>Take in their orders. You can paste their replies, or choose the orders yourself.</li>
      <li>End the turn. The app carries out everyone’s orders at once.</li>
      <li>Where enemy armies meet, the players fight the battle, and you enter the result.</li>
    </ol>
  </Panel>
);

export function Overview(): ReactElement {
  const openCampaign = useOpenCampaign();
  const { campaign, locked } = openCampaign;
  return (
    <div className="page-body campaign-columns campaign-overview">
      <div className="stack">
        {campaign.victor && (
          <p className="banner">
            The campaign has been won by {realmOf(campaign, campaign.victor)}. You may play on if you like.
          </p>
        )}
        <Panel title={locked ? 'What was left to do' : 'What to do next'}>
          <ol className="campaign-tasks">
            {tasksOf(openCampaign).map(({ title, detail, path, done }, index) => (
              <li key={index}>
                {done ? (
                  <CircleCheck size={18} className="good" role="img" aria-label="Done" />
                ) : (
                  <Circle size={18} className="muted" />
                )}
                <Link href={path}>{title}</Link>
                <span className="muted">{detail}</span>
              </li>
            ))}
          </ol>
        </Panel>
        <LatestNews />
      </div>
      {activePlayers(campaign).length > 0 ? <Standings /> : <HowItGoes />}
    </div>
  );
}
