import { describe, expect, test } from 'vitest';
import { audit, recordOf } from '@shared/campaign/audit';
import { dicedIn } from '@shared/campaign/battles/quick-result';
import type { TurnLog } from '@shared/campaign/history-schema';
import { dispatchesFor, gazetteNews, headlinesOf } from '@shared/campaign/reports/news';
import { olderSubject } from '@shared/campaign/reports/older-news';
import { makeCampaignFile, parseCampaignFile } from '@shared/stored/files/campaign-file';
import { italy, type ClubGame } from '../../support/club-campaign';
import { frozenFiles } from '../../support/frozen-files';
import { randomCampaign } from './random-campaign';
import { randomClubCampaign } from './random-club-campaign';

const newsOf = (game: ClubGame, realm: string) => dispatchesFor(game.campaign, game.logs, game.player(realm));

describe('news is known by its kind', () => {
  test('and not by a name that reads like other news', () => {
    const game = italy();
    const name = 'Carthage is no more';
    game.play({ type: 'editArmy', army: game.id('Legions'), name, place: game.id('Rome') });
    game.orders('Romans', 'move to Veii').endTurn();
    expect(newsOf(game, 'Romans')).toContainEqual({ text: `${name} marched to Veii.`, tone: 'plain' });
  });

  test('nor by the umpire’s reason', () => {
    const game = italy();
    game.play({ type: 'award', player: game.id('Greeks'), prestige: 1, reason: 'Last year, Greeks won the campaign' });
    expect(headlinesOf(game.campaign, game.logs)).toEqual([]);
  });

  test('whatever its words', () => {
    const game = italy().put('Legions', 'Bovianum').battle(['Legions'], ['Linen Legion']);
    game.play({ type: 'diceBattle', battle: game.pending.id });
    const reworded = game.logs.map((log): TurnLog => ({
      ...log,
      steps: log.steps.map((step) => ({ ...step, news: step.news.map((news) => ({ ...news, text: 'Tidings.' })) })),
    }));
    expect(headlinesOf(game.campaign, reworded)[0]).toMatch(/^Victory for \w+ in the battle$/);
    expect(dicedIn(reworded[0]!.steps.at(-1)!)).toEqual(['Tidings.']);
  });

  test('after a realm is renamed', () => {
    const game = italy().put('Legions', 'Bovianum').battle(['Legions'], ['Linen Legion']);
    game.settle({ winner: 0 });
    const { id, ...details } = game.player('Romans');
    game.play({ type: 'editPlayer', id, details: { ...details, realm: 'Quirites' } });
    expect(newsOf(game, 'Quirites').find(({ text }) => text.includes('was won by'))?.tone).toBe('good');
  });

  test('when a second battle has the name of the first', () => {
    const game = italy().battle(['Legions'], ['Linen Legion']);
    game.settle({ winner: 0 });
    game.battle(['Phalanx'], ['Sacred Band']);
    expect(gazetteNews(game.campaign, game.logs[0]!).filter((text) => text.includes('to be fought'))).toEqual([
      'The battle is to be fought: Greeks against Punics.',
    ]);
  });

  test('which a file keeps under its seal', () => {
    const { charter, logs } = randomClubCampaign(1);
    const read = parseCampaignFile(makeCampaignFile(recordOf(charter, logs)));
    expect(read.ok && read.value.turns.flatMap(({ steps }) => steps.flatMap(({ news }) => news))).toEqual(
      logs.flatMap(({ steps }) => steps.flatMap(({ news }) => news)),
    );
    expect(read.ok && audit(read.value).faults).toEqual([]);
  });
});

describe('news that was stored with no kind', () => {
  test.each([
    [
      1,
      [
        'Victory for Corvane in the battle of Greyfell',
        'Greyfell taken by Corvane',
        'Armies gather for the battle of Kingsford',
      ],
    ],
    [2, ['Victory for Syracuse in the battle of Apollonia', 'Akragas taken by Carthage', 'Capua held against Gauls']],
  ])('ranks as it did in format %i', (format, headlines) => {
    const { history, faults } = audit(frozenFiles(format)('campaign.sgcampaign', parseCampaignFile));
    expect(faults).toEqual([]);
    expect(headlinesOf(history.campaign, history.logs.slice(-2))).toEqual(headlines);
  });

  test.each([
    ['Romans wins the campaign, in Spring 1200.', 'campaignWon'],
    ['Greeks has lost its capital, Tarentum, and is a tributary of Romans.', 'subjection'],
    ['The army of Greeks inside Luceria is lost.', 'armyLost'],
    ['Legions is no more.', 'armySpent'],
    ['Veii holds out against Greeks (a roll of 1, needing 5).', 'siegeFailed'],
    ['Legions was stopped by the enemy at Capua.', 'check'],
    ['Legions is cut off, and has nowhere to fall back to.', 'loss'],
    ['Legions gives up its march to Capua, and awaits orders.', 'orderDropped'],
    ['In your orders for turn 1, “Legions is no more” was not read as an order.', 'unread'],
    ['Anne takes the minutes from Bob.', 'plain'],
  ])('“%s” is %s', (text, kind) => expect(olderSubject(italy().campaign, text).kind).toBe(kind));
});

test('no realm or army is the subject of a verb that needs its number', () => {
  const games = [1, 2, 3, 4, 5, 6].flatMap((seed) => [randomCampaign(seed), randomClubCampaign(seed)]);
  const sentences = games.flatMap(({ campaign, logs }) => {
    const names = [
      ...campaign.players.map(({ realm }) => realm),
      ...[...campaign.armies, ...Object.values(campaign.disbanded)].map(({ name }) => name),
    ];
    const subject = new RegExp(`(?:^|[.:;] )(?:${names.join('|')}) (\\w+)`, 'g');
    return logs
      .flatMap(({ steps }) => steps)
      .flatMap(({ label, news, entries }) => [
        label,
        ...news.map(({ text }) => text),
        ...entries.map(({ reason }) => reason),
      ])
      .flatMap((text) => [...text.matchAll(subject)].map(([, verb = '']) => ({ text, verb })));
  });
  expect(sentences.length).toBeGreaterThan(100);
  expect(sentences.filter(({ verb }) => /s$|^(?:are|have|were)$/.test(verb))).toEqual([]);
});
