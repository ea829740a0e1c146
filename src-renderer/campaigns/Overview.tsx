import { Circle, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { activePlayers, realmOf, theBattle } from '@shared/campaign/campaign';
import { OFFICES } from '@shared/campaign/constants';
import { makeFigure, strengthUnit, unitOf } from '@shared/campaign/treasury/ledger';
import { opponents } from '@shared/campaign/map/meeting';
import { latePlayers } from '@shared/campaign/orders/orders';
import { knowsRealm, publicNews } from '@shared/campaign/map/sight';
import { publicMeasure, standings, victoryLine, type Standing } from '@shared/campaign/reports/standings';
import { capitalise, listWords, plural } from '@shared/base/words';
import { useOpenCampaign, useLogs, type OpenCampaign } from './context';
import { NewsList } from './parts/Effects';
import { Panel, Realm } from './parts/Panel';
import { inForce, uses } from '@shared/campaign/rules/switches';
import type { Campaign } from '@shared/campaign/campaign-schema';

interface Task {
  title: string;
  detail: string;
  path: string;
  done: boolean;
}

const hasBriefings = ({ background, players }: Campaign): boolean =>
  Boolean(background) || players.some(({ briefing }) => briefing);

function tasksOf({ campaign, log, path, session, viewer }: OpenCampaign): Task[] {
  const { turn, armies, places, routes, battles } = campaign;
  const players = activePlayers(campaign);
  const late = latePlayers(campaign);
  const setUp: Task[] = [
    {
      title: 'Add the players',
      detail: 'One at a time, or pasted from your spreadsheet with their armies.',
      path: path('realms'),
      done: players.length > 1,
    },
    {
      title: 'Draw the map',
      detail:
        places.length > 0
          ? 'Join the places with routes, for armies to march along.'
          : 'Or run with none, and arrange each battle yourself.',
      path: path('map'),
      done: routes.length > 0,
    },
    {
      title: 'Raise the armies',
      detail: inForce(campaign, 'elements') ? 'One for each realm.' : 'A realm may have several.',
      path: path('realms'),
      done: armies.length > 1,
    },
    {
      title: 'Look over the settings',
      detail: 'The rules’ figures, and who wins, start as the app’s own suggestions.',
      path: path('settings'),
      done: log.steps.some(({ type }) => type === 'decree'),
    },
  ];
  const alone = viewer !== null && players.every(({ id, regent }) => id === viewer || regent?.forGood);
  const play: Task[] = [
    ...battles.map((battle) => ({
      title: `Fight ${theBattle(battle)}`,
      detail: `${opponents(campaign, battle)}.`,
      path: path('battles', battle.id),
      done: false,
    })),
    alone
      ? {
          title: 'Read your report',
          detail: 'What your realm knows, and what has befallen it.',
          path: path('reports', viewer),
          done: false,
        }
      : {
          ...(turn === session.firstTurn && hasBriefings(campaign)
            ? {
                title: 'Send out the briefings',
                detail: 'Each player’s realm, the rules and the first order form.',
                path: path('reports', 'briefings'),
              }
            : {
                title: 'Send out the reports',
                detail: 'The gazette, and a private report with an order form for each player.',
                path: path('reports'),
              }),
          done: log.steps.some(({ type }) => type === 'sendReports'),
        },
    {
      title: alone ? 'Give your orders' : `Take the orders (${players.length - late.length} of ${players.length} in)`,
      detail: late.length > 0 ? `Waiting for ${listWords(late.map(({ realm }) => realm))}.` : 'Everyone has answered.',
      path: path('turn'),
      done: late.length === 0,
    },
    {
      title: `End turn ${turn}`,
      detail: `${viewer ? '' : 'You see what will happen first. '}${alone ? 'The regents give their orders too.' : players.some(({ regent }) => regent) ? 'A late player’s regent stands in, or else their armies hold.' : 'A late player’s armies hold.'}`,
      path: path('turn', 'end'),
      done: false,
    },
  ];
  return [
    ...((turn === session.firstTurn && !alone) || players.length < 2 ? setUp : []),
    ...(players.length > 0 ? play : []),
  ];
}

function Standings(): ReactElement {
  const { campaign, viewer, path } = useOpenCampaign();
  const rows = standings(campaign, viewer ? publicMeasure(campaign) : campaign.settings.measure);
  const secret = ({ player }: Standing, figure: number): string =>
    knowsRealm(viewer, player.id) ? makeFigure(figure) : 'secret';
  const columns: [head: string, shown: boolean, cell: (row: Standing) => string | number][] = [
    ['Places', true, ({ places }) => places],
    ['Crowns', uses(campaign, 'crowns'), (row) => secret(row, row.crowns)],
    [capitalise(strengthUnit(unitOf(campaign))), true, (row) => secret(row, row.strength)],
    ['Won', true, ({ player }) => player.victories],
    ['Prestige', true, ({ player }) => makeFigure(player.prestige)],
    ['With places', inForce(campaign, 'prestige'), ({ prestige }) => makeFigure(prestige)],
  ];
  const shown = columns.filter(([, used]) => used);
  return (
    <Panel title="Standings">
      <table className="table">
        <thead>
          <tr>
            <th className="figure">No.</th>
            <th>Realm</th>
            {shown.map(([head]) => (
              <th key={head} className="figure">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const { rank, player } = row;
            return (
              <tr key={player.id}>
                <td className="figure muted">{rank}</td>
                <th scope="row">
                  <Link href={path('realms', player.id)} className="campaign-link">
                    <Realm id={player.id} />
                  </Link>{' '}
                  <small className="muted">
                    {[
                      player.name,
                      player.overlord && `tributary of ${realmOf(campaign, player.overlord)}`,
                      ...OFFICES.filter(
                        (office) => uses(campaign, 'offices') && campaign.offices[office] === player.id,
                      ),
                    ]
                      .filter(Boolean)
                      .join(', ')}
                  </small>
                </th>
                {shown.map(([head, , cell]) => (
                  <td key={head} className="figure">
                    {cell(row)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="muted">
        {campaign.settings.goal} {victoryLine(campaign)}
      </p>
    </Panel>
  );
}

export function Overview(): ReactElement {
  const openCampaign = useOpenCampaign();
  const { campaign, path } = openCampaign;
  const logs = useLogs(1)
    ?.filter((log) => publicNews(log).length > 0)
    .toReversed();
  const tasks = tasksOf(openCampaign);
  return (
    <div className="page-body campaign-columns">
      <div className="stack">
        {campaign.victor && (
          <p className="banner">
            {realmOf(campaign, campaign.victor)} has won the campaign. You may play on if you like.
          </p>
        )}
        <Panel title={openCampaign.locked ? 'What was left to do' : 'What to do next'}>
          <ol className="campaign-tasks">
            {tasks.map(({ title, detail, path: to, done }, index) => (
              <li key={index}>
                {done ? (
                  <CircleCheck size={18} className="good" role="img" aria-label="Done" />
                ) : (
                  <Circle size={18} className="muted" />
                )}
                <Link href={to}>{title}</Link>
                <span className="muted">{detail}</span>
              </li>
            ))}
          </ol>
        </Panel>
        {logs && logs.length > 0 && (
          <Panel
            title="News"
            actions={
              <Link href={path('history')}>
                All {plural(campaign.turn - openCampaign.session.firstTurn + 1, 'turn')}
              </Link>
            }
          >
            {logs.map((log) => (
              <div key={log.turn}>
                <h3>
                  Turn {log.turn}, {log.date}
                </h3>
                <NewsList news={publicNews(log)} />
              </div>
            ))}
          </Panel>
        )}
      </div>
      {activePlayers(campaign).length > 0 && <Standings />}
    </div>
  );
}
