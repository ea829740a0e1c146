import { expect, test } from 'vitest';
import type { CampaignEvent } from '@shared/campaign/event-schema';
import { gazette } from '@shared/campaign/reports/gazette';
import { battleSetup } from '@shared/campaign/battles/hand-over';
import { privateReport } from '@shared/campaign/reports/private-report';
import { reportText } from '@shared/campaign/reports/reports';
import { fated, Game } from '../../support/campaigns';

const world = () =>
  new Game()
    .realm('York', 100, 2)
    .realm('Kent', 100, 5)
    .realm('Fife')
    .road('Ford:York', 'Hill')
    .raise('York', 'Whites', 600)
    .raise('Kent', 'Reds', 600)
    .raise('Fife', 'Blues', 1200);
const told = (game: Game, event: CampaignEvent) => game.play(event).news.flatMap(({ text, to }) => (to ? [] : [text]));

test('decrees read as sentences', () => {
  const game = world();
  const settings = { ...game.campaign.settings, price: 25, sieges: true, lastTurn: 12 };
  expect(told(game, { type: 'decree', author: 'umpire', settings })).toEqual([
    'The umpire decrees that 100 points cost 25 crowns to recruit, instead of 20.',
    'The umpire decrees that a held place falls only to a siege.',
    'The umpire decrees that turn 12 is the last.',
  ]);
});

test('a side of several realms reads rightly on the battle screen and in the news', () => {
  const game = world().battle(['Whites', 'Reds'], ['Blues']);
  expect(battleSetup(game.campaign, game.pending).sides.map(({ name }) => name)).toEqual(['Kent with York', 'Fife']);
  const { news } = game.settle({ winner: 1, extraRound: { winner: 1, inOwnTurn: true, choice: 'vetoed' } });
  expect(news[0]!.text).toContain('won by Fife against York and Kent, and an extra round was refused.');
});

test('a loan is in the reports of its two parties, and nowhere else', () => {
  const game = world();
  const loan = { type: 'pay', kind: 'loan', to: game.id('York'), reason: '' } as const;
  game.play({ ...loan, from: game.id('Kent'), crowns: 7 });
  game.play({ ...loan, from: 'bankers', crowns: 9 });
  const { campaign, logs } = game;
  const reports = [gazette(campaign, logs), ...campaign.players.map((one) => privateReport(campaign, logs, one))];
  expect(reports.map((report) => reportText(report).match(/You (?:owe|are owed) .*|.* owed by .*/g))).toEqual([
    null,
    ['You owe Kent 7 crowns.', 'You owe the bankers 9 crowns.'],
    ['You are owed 7 crowns by York.'],
    null,
  ]);
});

test('with no umpire, the keeper cannot help himself unseen', () => {
  const deeds = (keeper: boolean) => {
    const game = world().realm('Gwent', 0).orders('Kent', 'hold Reds');
    const york = game.campaign.players[0]!;
    if (keeper) game.play({ type: 'keepFile', keeper: york.id });
    const events: CampaignEvent[] = [
      { type: 'pay', kind: 'loan', from: 'bankers', to: york.id, crowns: 5000, reason: '' },
      { type: 'editPlayer', id: york.id, details: { ...york, charisma: 9 } },
      { type: 'withdrawOrders', player: game.id('Kent') },
      { type: 'setRoute', ends: [game.id('Ford'), game.id('Hill')], open: false },
      { type: 'removePlace', id: game.id('Hill') },
      { type: 'moveIn', rows: [{ line: 2, realm: 'Gwent', crowns: 900 }] },
    ];
    return events.flatMap((event) => told(game, event));
  };
  expect(deeds(false)).toEqual([]);
  expect(deeds(true)).toEqual([
    'The keeper has the bankers lend 5,000 crowns to York.',
    'The keeper sets the charisma of York at 9.',
    'The keeper withdraws the orders of Kent.',
    'The keeper closes the route from Ford to Hill.',
    'The keeper takes Hill off the map.',
    'The keeper gives Gwent an opening treasury.',
  ]);
});

test('a report’s statement has one line for entries that are alike', () => {
  const game = world().road('Ham:York', 'Wick:York').battle(['Whites'], ['Blues']);
  game.settle({ winner: 1, fates: fated('destroyed', game.elements('Whites', 2, 3)) });
  game.endTurn();
  const text = reportText(privateReport(game.campaign, game.logs, game.campaign.players[0]!));
  expect(text).toContain('Income from Ford, Ham and Wick | +30 |');
  expect(text).toContain('The battle: 3Kn no. 2 and 3Kn no. 3 of Whites destroyed | −200 | 400');
});

test('a report’s statement carries its balance forward from turns that it does not show', () => {
  const game = world();
  for (let turn = 0; turn < 3; turn++) game.endTurn();
  const text = reportText(privateReport(game.campaign, game.logs.slice(-2), game.campaign.players[0]!));
  expect(text.match(/[+−]\d+ \| \d+/g)).toEqual(['+30 | 186', '+10 | 196', '−12 | 184']);
  expect(text).toContain('You have 184 crowns');
});
