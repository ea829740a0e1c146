import { describe, expect, it } from 'vitest';
import { gazette } from '../../../shared/campaign/reports/gazette';
import { dispatchesFor } from '../../../shared/campaign/reports/news';
import { deadlineOf } from '../../../shared/campaign/reports/post';
import { privateReport } from '../../../shared/campaign/reports/private-report';
import { reportText } from '../../../shared/campaign/reports/reports';
import { outOfSightSection, sightingsOf, TURNS_REMEMBERED } from '../../../shared/campaign/reports/sightings';
import { scenarioOf } from '../../../shared/campaign/scenarios/from-campaign';
import { chartOf } from '../../../shared/drawing/map/chart';
import { italy, type ClubGame } from '../../support/club-campaign';

const newsOf = (game: ClubGame, realm: string) => dispatchesFor(game.campaign, game.logs.slice(-2), game.player(realm));

function carthageFalls() {
  const game = italy();
  game.endTurn();
  game.put('Sacred Band', 'Veii').put('Legions', 'Carthage').siege({ Carthage: 6, Veii: 1 });
  return game;
}

describe('a realm’s news', () => {
  it('begins with the loss of its capital', () => {
    const [first] = newsOf(carthageFalls(), 'Punics');
    expect(first?.text).toMatch(/^Your capital has fallen\. Romans took Carthage from Punics/);
    expect(first?.tone).toBe('bad');
  });

  it('knows a capture that an older campaign stored in the present tense', () => {
    const game = carthageFalls();
    const stored = game.logs.map((log) => ({
      ...log,
      steps: log.steps.map((step) => ({
        ...step,
        news: step.news.map(({ text, to }) => ({ text: text.replace('Romans took', 'Romans takes'), to })),
      })),
    }));
    const [first] = dispatchesFor(game.campaign, stored, game.player('Punics'));
    expect(first?.text).toMatch(/^Your capital has fallen\. Romans takes Carthage/);
  });

  it('has the same capture as the taker’s good news, after the bad', () => {
    const news = newsOf(carthageFalls(), 'Romans');
    expect(news[0]?.tone).toBe('bad');
    expect(news.find(({ text }) => text.startsWith('Romans took Carthage'))?.tone).toBe('good');
  });

  it('leaves out what touches only other realms', () => {
    expect(
      newsOf(carthageFalls(), 'Greeks')
        .map(({ text }) => text)
        .join(),
    ).not.toContain('Carthage');
  });

  it('knows a battle’s winner from its loser', () => {
    const game = italy().put('Legions', 'Bovianum').battle(['Legions'], ['Linen Legion']);
    game.settle({ winner: 0 });
    const result = (realm: string) => newsOf(game, realm).find(({ text }) => text.includes('was won by'))?.tone;
    expect(result('Samnites')).toBe('bad');
    expect(result('Romans')).toBe('good');
    expect(gazette(game.campaign, game.logs).headlines).toEqual(['Victory for Romans in the battle']);
  });

  it('tells of a diced battle in one piece, with a plain headline', () => {
    const game = italy().put('Legions', 'Bovianum').battle(['Legions'], ['Linen Legion']);
    game.play({ type: 'diceBattle', battle: game.pending.id });
    expect(gazette(game.campaign, game.logs).headlines?.[0]).toMatch(/^Victory for \w+ in the battle$/);
    expect(newsOf(game, 'Romans').filter(({ text }) => text.startsWith('The victory'))).toEqual([]);
  });

  it('no longer says that a battle is to be fought, once it has been', () => {
    const game = italy().put('Legions', 'Bovianum').battle(['Legions'], ['Linen Legion']);
    const told = () => reportText(gazette(game.campaign, game.logs)) + JSON.stringify(newsOf(game, 'Romans'));
    expect(told()).toContain('is to be fought');
    game.settle({ winner: 0 });
    expect(told()).not.toContain('is to be fought');
  });

  it('has the umpire’s announcements, every line behind a bar', () => {
    const game = italy();
    game.play({ type: 'announce', text: 'Club night is off.\nMarch is busy.' });
    expect(reportText(privateReport(game.campaign, game.logs, game.player('Greeks')))).toContain(
      '| Club night is off.\n| March is busy.',
    );
  });

  it.each([
    ['Cheers, Al', 'plain'],
    ['Attack Capua', 'bad'],
  ])('tells the unread line “%s” as %s news', (line, tone) => {
    const game = italy().orders('Romans', 'hold', line);
    expect(newsOf(game, 'Romans').find(({ text }) => text.includes(line))?.tone).toBe(tone);
  });

  it('says who holds its capital, however it was lost', () => {
    const game = italy();
    game.place('Rome', { owner: game.id('Greeks') });
    expect(reportText(privateReport(game.campaign, game.logs, game.player('Romans')))).toContain(
      'Your capital, Rome, is held by Greeks.',
    );
  });

  it('knows a realm with “and” in its name among the losers', () => {
    const game = italy().realm('Castile and León', 0).raise('Castile and León', 'Host', 1200, 'Veii');
    game.battle(['Legions', 'Host'], ['Phalanx']).settle({ winner: 1 });
    expect(newsOf(game, 'Castile and León').find(({ text }) => text.includes('was won by'))?.tone).toBe('bad');
  });

  it('makes no headline of the umpire’s own words', () => {
    const game = italy();
    game.play({ type: 'announce', text: 'Anne takes the minutes from Bob.' });
    expect(gazette(game.campaign, game.logs).headlines).toEqual([]);
  });

  it('heads the gazette with a capital’s fall', () => {
    const game = carthageFalls();
    expect(gazette(game.campaign, game.logs.slice(-2)).headlines?.[0]).toBe(
      'Carthage, capital of Punics, taken by Romans',
    );
  });
});

describe('what was last seen', () => {
  function scouted() {
    const game = italy().put('Legions', 'Aufidena');
    game.siege({ Aufidena: 1 });
    game.put('Legions', 'Rome').put('Linen Legion', 'Luceria').endTurn();
    return game;
  }
  const sightings = (game: ClubGame) =>
    sightingsOf(
      game.campaign,
      game.closed.map(({ opening }) => opening),
      game.id('Romans'),
    );

  it('is told as it was then, with its turn', () => {
    const game = scouted();
    expect(outOfSightSection(game.campaign, sightings(game)).lines).toEqual([
      'Bovianum, last seen in turn 2: an army of Samnites, about 12 elements.',
    ]);
  });

  it('is flagged on the map', () => {
    const game = scouted();
    const { places } = chartOf(game.campaign, game.id('Romans'), sightings(game));
    expect(places.find(({ name }) => name === 'Bovianum')?.armies[0]?.text).toBe('Samnites ~12? (turn 2)');
  });

  it('is forgotten in the end', () => {
    const game = scouted();
    for (let turn = 0; turn < TURNS_REMEMBERED; turn++) game.endTurn();
    expect(outOfSightSection(game.campaign, sightings(game)).lines).toEqual([]);
  });
});

describe('addresses and the deadline', () => {
  const post = { replyTo: 'umpire@example.org', deadline: 'Friday' };

  it.each(['anne', 'a@b.org, c@d.org', 'Anne <a@b.org>', 'a@b.org\nb'])('refuses %j', (address) => {
    const game = italy();
    const refused = game.attempt({ type: 'setPost', post, addresses: { [game.id('Romans')]: address } });
    expect(refused).toMatchObject({ ok: false, reason: expect.stringContaining('is not one mail address') });
  });

  it.each([
    [1, undefined],
    [undefined, 'Friday'],
  ])('set for turn %s, is %s in the next', (turn, next) => {
    const game = italy();
    game.play({ type: 'setPost', post: { ...post, turn }, addresses: {} });
    expect(reportText(privateReport(game.campaign, game.logs, game.player('Romans')))).toContain('due by Friday.');
    game.endTurn();
    expect(deadlineOf(game.campaign)).toBe(next);
  });

  it('stay out of a scenario that is shared', () => {
    const game = italy();
    game.play({ type: 'setPost', post, addresses: { [game.id('Romans')]: 'anne@example.org' } });
    expect(JSON.stringify(scenarioOf(game.campaign))).not.toContain('example.org');
  });
});
