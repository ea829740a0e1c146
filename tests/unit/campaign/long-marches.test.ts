import { describe, expect, test } from 'vitest';
import { audit, recordOf } from '@shared/campaign/audit';
import { haltingLines, standingOrders } from '@shared/campaign/orders/standing-orders';
import { Game } from '../../support/campaigns';

function setOut() {
  const game = new Game().realm('Red').realm('Blue').road('York:Red', 'Leeds', 'Derby', 'Luton', 'Kent:Blue');
  game.raise('Red', 'Foxes', 600, 'York').orders('Red', 'move Foxes to Luton').endTurn();
  return game;
}

describe('a long march', () => {
  test('goes on by itself, with other orders or none, until the army arrives', () => {
    const game = setOut();
    expect(game.where('Foxes')).toBe('Leeds');
    game.orders('Red', 'give 5 to Blue').endTurn();
    expect(game.where('Foxes')).toBe('Derby');
    game.endTurn();
    expect(game.where('Foxes')).toBe('Luton');
    expect(game.army('Foxes').marching).toBeUndefined();
    expect(audit(recordOf(game.charter, game.logs))).toMatchObject({ faults: [], otherRules: [] });
  });

  test.each([
    ['hold Foxes', 'Leeds'],
    ['hold all', 'Leeds'],
    ['move Foxes to York', 'York'],
  ])('is ended by “%s”', (order, place) => {
    const game = setOut();
    game.orders('Red', order).endTurn();
    game.endTurn();
    expect(game.where('Foxes')).toBe(place);
  });

  test('is ended by a battle, and its player is told', () => {
    const game = setOut().raise('Blue', 'Herons', 600, 'Derby');
    game.endTurn();
    expect(standingOrders(game.campaign, game.id('Red'))).toEqual([]);
    expect(JSON.stringify(game.logs)).toContain('Foxes gave up the march to Luton');
  });

  test('is halted in words when a list of orders leaves it out', () => {
    const game = setOut();
    expect(haltingLines(game.campaign, game.id('Red'), [])).toEqual(['Hold Foxes']);
  });
});
