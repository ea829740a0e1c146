import { activePlayers, theBattle } from '@shared/campaign/campaign';
import type { Campaign } from '@shared/campaign/campaign-schema';
import { opponents } from '@shared/campaign/map/meeting';
import { latePlayers } from '@shared/campaign/orders/orders';
import { inForce } from '@shared/campaign/rules/switches';
import { isSolo } from '@shared/campaign/keeper/keeper-view';
import type { OpenCampaign } from '../context';
import { listRealms } from '../parts/list-realms';

/** One line of "What to do next". */
export interface Task {
  title: string;
  detail: string;
  path: string;
  done: boolean;
}

const hasBriefings = ({ background, players }: Campaign): boolean =>
  Boolean(background) || players.some(({ briefing }) => briefing);

function settingUp({ campaign, log, path }: OpenCampaign): Task[] {
  const { armies, places, routes, battles } = campaign;
  return [
    {
      title: 'Add the players',
      detail: 'Add them one at a time, or paste them from a spreadsheet with their armies.',
      path: path('realms'),
      done: activePlayers(campaign).length > 1,
    },
    {
      title: 'Draw the map',
      detail:
        places.length > 0
          ? 'Join the places with routes, for armies to march along.'
          : 'You can also play without one, and arrange each battle yourself.',
      path: path('map'),
      done: routes.length > 0,
    },
    {
      title: 'Raise the armies',
      detail: inForce(campaign, 'elements') ? 'Give each realm its one army.' : 'Give each realm one army or more.',
      path: path('realms'),
      // A keeper may see no army but their own.
      done: armies.length > (campaign.keeper ? 0 : 1) || battles.length > 0,
    },
    {
      title: 'Look over the settings',
      detail: 'Choose the rules, and how the campaign is won. You can change them later.',
      path: path('settings'),
      done: log.steps.some(({ type }) => type === 'decree'),
    },
  ];
}

const fighting = ({ campaign, path }: OpenCampaign): Task[] =>
  campaign.battles.map((battle) => ({
    title: `Fight ${theBattle(battle)}`,
    detail: `${opponents(campaign, battle)}.`,
    path: path('battles', battle.id),
    done: false,
  }));

function soloTurn({ campaign, path, session, viewer }: OpenCampaign): Task[] {
  const first = campaign.turn === session.firstTurn;
  return [
    {
      title: first ? 'Read your briefing' : 'Read your report',
      detail: first ? 'It gives your realm, your goal and the rules.' : 'It tells you what your scouts have seen.',
      path: path('reports', first ? 'briefings' : (viewer ?? undefined)),
      done: false,
    },
    {
      title: 'Give your orders',
      detail: 'Choose them under Turn, or drag your armies on the map.',
      path: path('turn'),
      done: latePlayers(campaign).length === 0,
    },
    {
      title: `End turn ${campaign.turn}`,
      detail: 'The regents give their orders, and everyone moves at once.',
      path: path('turn', 'end'),
      done: false,
    },
  ];
}

function clubTurn({ campaign, log, path, session, viewer }: OpenCampaign): Task[] {
  const players = activePlayers(campaign);
  const late = latePlayers(campaign).map(({ id }) => id);
  const briefing = campaign.turn === session.firstTurn && hasBriefings(campaign);
  const ifLate = players.some(({ regent }) => regent)
    ? 'If a player is late, a regent stands in, or else their armies stay where they are.'
    : 'If a player is late, their armies stay where they are.';
  return [
    {
      title: `Send out the ${briefing ? 'briefings' : 'reports'}`,
      detail: briefing
        ? 'Each player gets their realm’s story, the rules and the first order form.'
        : 'Each player gets the gazette, and a private report with an order form.',
      path: path('reports', briefing ? 'briefings' : undefined),
      done: log.steps.some(({ type }) => type === 'sendReports'),
    },
    {
      title: `Take the orders (${players.length - late.length} of ${players.length} in)`,
      detail: late.length > 0 ? `Waiting for ${listRealms(campaign, late)}.` : 'Everyone has answered.',
      path: path('turn'),
      done: late.length === 0,
    },
    {
      title: `End turn ${campaign.turn}`,
      detail: `${viewer ? '' : 'You can check what will happen first. '}${ifLate}`,
      path: path('turn', 'end'),
      done: false,
    },
  ];
}

export function tasksOf(open: OpenCampaign): Task[] {
  const { campaign, session, viewer } = open;
  const players = activePlayers(campaign).length;
  const solo = isSolo(campaign, viewer);
  return [
    ...((campaign.turn === session.firstTurn && !solo) || players < 2 ? settingUp(open) : []),
    ...fighting(open),
    ...(players === 0 ? [] : solo ? soloTurn(open) : clubTurn(open)),
  ];
}
