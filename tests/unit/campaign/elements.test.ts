import { describe, expect, test } from 'vitest';
import { newBattle } from '@shared/battle/battle';
import { fieldBattle } from '@shared/campaign/battles/fielding';
import { battleSetup } from '@shared/campaign/battles/hand-over';
import { NO_MARKS, withLosses } from '@shared/campaign/battles/marks';
import { troopsOf } from '@shared/campaign/realms/losses';
import { standings } from '@shared/campaign/reports/standings';
import { fated, veldra } from '../../support/campaigns';
import { italy, type ClubGame } from '../../support/club-campaign';

const fight = (game: ClubGame) => game.battle(['Linen Legion'], ['Legions']);
function lose(game: ClubGame, ...numbers: number[]) {
  fight(game).settle({ winner: 0, fates: fated('destroyed', game.elements('Legions', ...numbers)) });
  return game;
}

describe('K8: armies of elements', () => {
  test('an army of 12 that loses 3 Bd and its general’s Cv has 6 left, and its capital and two towns bring back 4', () => {
    const game = lose(italy({ season: 3 }), 1, 3, 4, 5);
    expect(game.size('Legions')).toBe(6);
    expect(game.reserve('Legions')).toHaveLength(6);
    game.endTurn();
    expect(game.size('Legions')).toBe(10);
  });

  test('the elements that were lost are the ones in the reserve, and stay out of the next battle', () => {
    const game = lose(italy(), 2, 11);
    game.endTurn();
    expect(game.reserve('Legions')).toEqual(['3Cv', '2Ps']);
    lose(game, 2);
    expect(game.reserve('Legions')).toEqual(['3Cv', '4Bd', '2Ps']);
    expect(game.troops('Legions').filter(({ title }) => title === '3Cv')).toHaveLength(1);
  });

  test('a lost general is replaced at once in another element, and goes back to his own when it returns', () => {
    const game = lose(italy({ season: 3, rules: { on: ['elements'], figures: { 'elements.general': 0 } } }), 1, 2);
    const generals = () => game.troops('Legions').flatMap(({ general, title }) => (general ? title : []));
    expect(generals()).toEqual(['4Bd']);
    game.endTurn();
    expect(generals()).toEqual(['3Cv']);
  });

  test('a lost camp costs 2 more, never the general while there are others', () => {
    const game = fight(italy());
    game.settle({
      winner: 0,
      fates: fated('destroyed', game.elements('Legions').slice(3)),
      camps: [game.id('Legions')],
    });
    expect(game.troops('Legions').map(({ title }) => title)).toEqual(['3Cv']);
    expect(game.army('Legions').reserve).not.toContain(0);
  });

  test('winter brings back those that the player names, then from the left', () => {
    const game = lose(italy({ season: 3 }), 2, 3, 4, 9, 11, 12);
    expect(game.read('Romans', 'bring back 3 2Ps')).toContain('too few 2Ps');
    expect(game.read('Romans', 'bring back 2 2Ps, 2x4Bd and a Cv')).toContain('bring back only 4 elements');
    game.orders('Romans', 'bring back two Ps', 'recall 4Sp').endTurn();
    expect(game.reserve('Legions')).toEqual(['4Bd', '4Bd']);
  });

  test('nothing comes back before winter', () => {
    const game = lose(italy(), 2);
    expect(game.read('Romans', 'bring back 3Cv')).toContain('only in Winter');
    game.endTurn();
    expect(game.size('Legions')).toBe(11);
  });

  test('an army that is wiped out forms again at its capital', () => {
    const game = lose(italy({ season: 3 }).put('Legions', 'Veii'));
    expect(game.where('Legions')).toBeUndefined();
    game.endTurn();
    expect(game.where('Legions')).toBe('Rome');
    expect(game.size('Legions')).toBe(4);
  });

  test('a realm has one army', () => {
    const game = italy();
    expect(game.attempt({ type: 'split', army: game.id('Legions'), name: 'Wing', points: 300 })).toMatchObject({
      reason: 'a realm has only one army in this campaign',
    });
  });

  test('with crowns as well, elements are bought back from the reserve, and no further', () => {
    const game = lose(italy({ without: [] }), 2, 12);
    game.play({ type: 'correct', account: game.id('Romans'), amount: 100, reason: 'A windfall' });
    expect(game.read('Romans', 'recruit 3 elements for Legions')).toContain('at most 12 elements');
    game.orders('Romans', 'recruit 1 element for Legions').endTurn();
    expect(game.reserve('Legions')).toEqual(['2Ps']);
  });

  test('from a DBM roster an element is a twelfth, rounded up, and winter makes it good', () => {
    const game = italy({ season: 2 }, { game: 'DBM' }).raise('Romans', 'Host', veldra('Host'), 'Capua');
    const [full, ap] = [troopsOf(game.army('Host')).length, game.points('Host')];
    expect(full).toBeGreaterThan(12);
    game.orders('Romans', 'besiege Aufidena').siege({ Aufidena: 1 });
    expect(troopsOf(game.army('Host'))).toHaveLength(full - Math.ceil(full / 12));
    game.endTurn();
    expect(game.points('Host')).toBe(ap);
    expect(game.army('Host').fallen).toEqual([]);
  });

  test('the umpire sets the reserve, with a reason', () => {
    const game = italy();
    const event = { type: 'setReserve' as const, army: game.id('Legions'), reserve: [1, 8] };
    expect(game.attempt({ ...event, reason: ' ' }).ok).toBe(false);
    game.play({ ...event, reason: 'Plague' });
    expect(game.reserve('Legions')).toEqual(['3Cv', '4Sp']);
  });

  test('a result may be only the winner and the number lost', () => {
    const game = fight(italy());
    const elements = fieldBattle(game.campaign, game.pending);
    const step = game.settle(withLosses(game.campaign, elements, { ...NO_MARKS, winner: 0 }, game.army('Legions'), 4));
    expect(game.size('Legions')).toBe(8);
    expect(step.rolls).toEqual([]);
  });

  test('the battle screen is handed only the elements on the roster', () => {
    const game = fight(lose(italy(), 2, 3));
    const { sides } = newBattle('game', battleSetup(game.campaign, game.pending)).setup;
    expect(sides[1].forces[0]!.commands[0]!.elements.filter(({ name }) => name !== 'Camp')).toHaveLength(10);
  });
});

describe('K14: prestige', () => {
  test('a win by 4 elements to 1, one of them the general’s, gains 5', () => {
    const game = fight(italy());
    const lost = [...game.elements('Legions', 1, 3, 4, 5), ...game.elements('Linen Legion', 12)];
    game.settle({ winner: 0, fates: fated('destroyed', lost) });
    expect(game.player('Samnites').prestige).toBe(5);
    expect(game.player('Romans').prestige).toBe(0);
  });

  test('a winner who lost more gains only for the camp', () => {
    const game = fight(italy());
    game.settle({
      winner: 0,
      fates: fated('destroyed', game.elements('Linen Legion', 11, 12)),
      camps: [game.id('Legions')],
    });
    expect(game.player('Samnites').prestige).toBe(2);
  });

  test('the end adds 3 for each place and 2 for each of a tributary’s, to what the umpire awarded', () => {
    const game = italy({ lastTurn: 1 });
    game.play({ type: 'setOverlord', player: game.id('Greeks'), overlord: game.id('Samnites'), reason: 'Agreed' });
    const { news } = game.play({ type: 'award', player: game.id('Romans'), prestige: -1, reason: 'A broken truce' });
    expect(news).toEqual([{ text: 'The umpire takes 1 prestige from Romans: A broken truce.', kind: 'plain' }]);
    expect(standings(game.campaign).map(({ prestige }) => prestige)).toEqual([10, 8, 6, 6]);
    game.endTurn();
    expect(game.campaign.victor).toBe(game.id('Samnites'));
  });
});
