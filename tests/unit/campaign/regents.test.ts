import seedrandom from 'seedrandom';
import { describe, expect, expectTypeOf, test } from 'vitest';
import { audit, recordOf } from '@shared/campaign/audit';
import type { Campaign } from '@shared/campaign/campaign-schema';
import type { RegentKind } from '@shared/campaign/constants';
import { realmView, type RealmView } from '@shared/campaign/map/realm-view';
import { makeOrder } from '@shared/campaign/orders/order-kinds';
import { latePlayers } from '@shared/campaign/orders/orders';
import { regentOrders } from '@shared/campaign/regents/regent';
import { SCENARIOS_BY_ID } from '@shared/campaign/scenarios/shipped';
import { fated, Game, SEED, veldra } from '../../support/campaigns';
import { italy } from '../../support/club-campaign';
import { outranks, playScenario } from '../../support/regents';

const ordersOf = (game: Game, realm: string, kind: RegentKind) =>
  regentOrders(realmView(game.campaign, game.id(realm)), kind, seedrandom('regent')).map((order) =>
    makeOrder(game.campaign, order),
  );
const appoint = (game: Game, realm: string, kind: RegentKind, forGood = true) =>
  game.play({ type: 'appointRegent', players: [game.id(realm)], regent: { kind, forGood } });
const weaken = (game: Game, army: string, reserve: number[]) =>
  game.play({ type: 'setReserve', army: game.id(army), reserve, reason: 'A plague' });

describe('what a regent knows', () => {
  test('it cannot be handed the whole campaign', () => {
    expectTypeOf(regentOrders).parameter(0).toEqualTypeOf<RealmView>();
    expectTypeOf<Campaign>().not.toExtend<RealmView>();
  });

  test('its view has no seed, and no name of another realm’s army', () => {
    const game = italy().put('Linen Legion', 'Aufidena');
    const seen = JSON.stringify(realmView(game.campaign, game.id('Romans')));
    for (const secret of [SEED, 'Linen Legion', 'Phalanx']) expect(seen).not.toContain(secret);
  });

  test('its view is the same whatever the others order, and wherever they stand out of sight', () => {
    const [one, other] = [italy(), italy().put('Phalanx', 'Luceria').orders('Samnites', 'move Linen Legion to Capua')];
    weaken(other, 'Phalanx', [1, 2, 3]);
    expect(realmView(other.campaign, other.id('Romans'))).toEqual(realmView(one.campaign, one.id('Romans')));
  });
});

describe('a caretaker', () => {
  test('leaves an open town alone, where an adventurer besieges it', () => {
    expect(ordersOf(italy(), 'Romans', 'caretaker').join()).not.toContain('Besiege');
    expect(ordersOf(italy(), 'Romans', 'adventurer').join()).toMatch(/^Besiege (Aufidena|Panormus) via Capua/);
  });

  test('marches on a weaker army that besieges its town', () => {
    const game = italy().put('Linen Legion', 'Capua');
    weaken(game, 'Linen Legion', [1, 2, 3, 4]);
    expect(ordersOf(game, 'Romans', 'caretaker')).toEqual(['Move Legions to Capua']);
  });

  test('stands a siege in its capital against a stronger one', () => {
    const game = italy().put('Linen Legion', 'Capua');
    weaken(game, 'Legions', [1, 2, 3, 4, 5, 6]);
    expect(ordersOf(game, 'Romans', 'caretaker')).toEqual(['Stand a siege with Legions']);
  });

  test('brings a hungry army back into supply', () => {
    const game = italy().put('Legions', 'Bovianum').put('Linen Legion', 'Tarentum').put('Phalanx', 'Carthage');
    expect(ordersOf(game, 'Romans', 'caretaker')).toEqual(['Move Legions to Capua via Aufidena']);
  });

  test('recruits with the crowns that it has', () => {
    const game = new Game().realm('Red', 20).raise('Red', 'Reds', 600);
    expect(ordersOf(game, 'Red', 'caretaker')).toEqual(['Recruit 100 points for Reds']);
  });

  test('makes good a DBM army’s losses', () => {
    const game = new Game({}, { game: 'DBM' }).realm('Red', 500).realm('Blue');
    game.raise('Red', 'Reds', veldra('Reds')).raise('Blue', 'Blues', veldra('Blues')).battle(['Reds'], ['Blues']);
    const whole = game.points('Reds');
    game.settle({ winner: 1, fates: fated('destroyed', game.elements('Reds', 3, 4)) });
    appoint(game, 'Red', 'caretaker');
    game.endTurn();
    expect(game.points('Reds')).toBe(whole);
  });

  test('raises an army for a realm that has none', () => {
    const game = new Game().realm('Red', 300).road('York:Red');
    appoint(game, 'Red', 'caretaker');
    game.endTurn();
    expect(game.where('Army 1')).toBe('York');
  });
});

describe('an adventurer', () => {
  test('does not attack a stronger army', () => {
    const game = italy().put('Linen Legion', 'Aufidena');
    weaken(game, 'Legions', [1, 2, 3, 4]);
    expect(ordersOf(game, 'Romans', 'adventurer').join()).not.toContain('Aufidena');
  });

  test('allies against a leader, and breaks with an ally that leads', () => {
    const game = italy();
    const award = (realm: string, prestige: number) =>
      game.play({ type: 'award', player: game.id(realm), prestige, reason: 'A triumph' });
    award('Punics', 30);
    expect(ordersOf(game, 'Romans', 'adventurer')).toContain('Ally with Samnites');
    expect(ordersOf(game, 'Samnites', 'adventurer')).toContain('Ally with Romans');
    game.play({ type: 'ally', name: 'The League', members: [game.id('Romans'), game.id('Samnites')] });
    award('Samnites', 60);
    expect(ordersOf(game, 'Romans', 'adventurer')).toContain('Break with Samnites');
  });

  test('leaves a player in peace after two offers in a year, and does not court a caretaker', () => {
    const game = italy();
    game.play({ type: 'award', player: game.id('Punics'), prestige: 30, reason: 'A triumph' });
    appoint(game, 'Samnites', 'caretaker');
    expect(ordersOf(game, 'Romans', 'adventurer')).toContain('Ally with Greeks');
    game.endTurn();
    game.endTurn();
    expect(ordersOf(game, 'Romans', 'adventurer').join()).not.toContain('Ally');
  });

  test('presses a siege that has grown easier', () => {
    const game = italy().put('Legions', 'Aufidena').put('Linen Legion', 'Tarentum').put('Phalanx', 'Carthage');
    game.siege({ Aufidena: 1, Tarentum: 1, Carthage: 1 });
    expect(ordersOf(game, 'Romans', 'adventurer').join()).not.toMatch(/Move|Besiege|Sail/);
  });

  test('rebels, unless its overlord has the stronger army in sight', () => {
    const game = italy();
    game.play({ type: 'setOverlord', player: game.id('Romans'), overlord: game.id('Samnites'), reason: 'A defeat' });
    weaken(game, 'Legions', [1, 2, 3, 4, 5, 6, 7]);
    expect(ordersOf(game, 'Romans', 'adventurer')).toContain('Rebel against Samnites');
    expect(ordersOf(game.put('Linen Legion', 'Capua'), 'Romans', 'adventurer').join()).not.toContain('Rebel');
  });

  test.each([
    ['adventurer', 2],
    ['caretaker', 1],
  ] as const)('with crowns to spare, the %s has %i armies', (kind, armies) => {
    const game = new Game({ baseIncome: 100 }).realm('Red', 200).road('York:Red').raise('Red', 'Reds', 1200);
    appoint(game, 'Red', kind);
    game.endTurn();
    expect(game.campaign.armies).toHaveLength(armies);
  });

  test.each([
    ['great-kings', 'random', 24, 19],
    ['pope-and-emperor', 'random', 10, 9],
    ['great-kings', 'caretaker', 12, 7],
  ] as const)('in %s it finishes above a %s ruler in most of %i games', (id, rival, length, least) => {
    const games = Array.from({ length }, (_, number) => outranks(SCENARIOS_BY_ID.get(id)!, rival, number));
    expect(games.filter(Boolean).length).toBeGreaterThanOrEqual(least);
  });
});

describe('a contingent', () => {
  /** The Greeks are before the Samnites' town of Aufidena, next to the legions. */
  function allied() {
    const game = italy().put('Legions', 'Capua').put('Phalanx', 'Aufidena');
    game.play({ type: 'ally', name: 'The League', members: [game.id('Romans'), game.id('Samnites')] });
    return game;
  }

  test('is sent to an ally with an enemy at its gates, and joins the battle', () => {
    const game = allied();
    appoint(game, 'Romans', 'caretaker');
    game.orders('Samnites', 'move Linen Legion to Aufidena').endTurn();
    expect(game.pending.contingents).toMatchObject([{ army: game.id('Legions'), elements: 3 }]);
  });

  test('is not sent by a weak army', () => {
    const game = allied();
    weaken(game, 'Legions', [1, 2, 3, 4]);
    expect(ordersOf(game, 'Romans', 'caretaker').join()).not.toContain('Send');
  });
});

describe('a regency', () => {
  test('gives orders only when none have come, and tells the realm what they were', () => {
    const game = italy();
    appoint(game, 'Romans', 'adventurer', false);
    game.orders('Romans', 'hold Legions').endTurn();
    expect(game.where('Legions')).toBe('Rome');
    expect(game.endTurn().news[0]).toMatchObject({
      text: expect.stringMatching(/^The regent of Romans ordered “Besiege /),
      to: [game.id('Romans')],
    });
  });

  test('is not waited for if it is for good', () => {
    const game = italy();
    appoint(game, 'Romans', 'caretaker');
    appoint(game, 'Greeks', 'caretaker', false);
    expect(latePlayers(game.campaign).map(({ realm }) => realm)).toEqual(['Samnites', 'Greeks', 'Punics']);
  });

  test.each([
    [true, 0],
    [false, 1],
  ])('with a regent for good on both sides (%s), %i battles are left waiting', (both, waiting) => {
    const game = italy().put('Linen Legion', 'Aufidena');
    appoint(game, 'Romans', 'caretaker');
    appoint(game, 'Samnites', 'caretaker', both);
    game.orders('Romans', 'move Legions to Aufidena').orders('Samnites', 'hold Linen Legion').endTurn();
    expect(game.campaign.battles).toHaveLength(waiting);
  });

  test.each(['italy-280-bc', 'pope-and-emperor'])('regents play %s with no order refused, and it replays', (id) => {
    const { game } = playScenario(SCENARIOS_BY_ID.get(id)!, 'seed', (seat) => (seat ? 'adventurer' : 'caretaker'));
    const news = game.logs.flatMap(({ steps }) => steps.flatMap((step) => step.news.map(({ text }) => text)));
    expect(news.filter((text) => text.includes('was not done'))).toEqual([]);
    expect(audit(recordOf(game.charter, game.logs))).toMatchObject({ faults: [], otherRules: [] });
  });
});
