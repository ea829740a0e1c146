import { describe, expect, test } from 'vitest';
import { choiceFault, pledgeKey, spareFault } from '@shared/campaign/battles/battle-dice';
import { battleSetup } from '@shared/campaign/battles/hand-over';
import { mostVoted } from '@shared/campaign/realms/politics';
import { armyCalled } from '@shared/campaign/keeper/requests';
import { seenStep } from '@shared/campaign/keeper/seen-steps';
import { armiesInSight, titleSeen } from '@shared/campaign/map/sight';
import { accountsOf } from '@shared/campaign/treasury/ledger';
import { Game } from '../../support/campaigns';

describe('a battle’s dice', () => {
  const duel = () =>
    new Game()
      .realm('Red')
      .realm('Blue')
      .raise('Red', 'Reds', 1200)
      .raise('Blue', 'Blues', 1200)
      .battle(['Reds'], ['Blues']);
  const layOut = (game: Game, typed?: Record<string, number>) =>
    game.play({ type: 'layOut', battle: game.pending.id, spare: ['north', 'south'], typed }).rolls;
  const fight = (game: Game) => ({
    keys: [battleSetup(game.campaign, game.pending).seed, pledgeKey(game.pending)],
    dice: [...layOut(game), ...game.settle({ winner: 0 }).rolls].map(({ value }) => value),
  });
  const putOff = (game: Game) => {
    game.play({ type: 'callOff', battle: game.pending.id });
    game.endTurn();
    return game.battle(['Reds'], ['Blues']);
  };

  test('are the same when it is called off and made again, and new for the next battle', () => {
    const game = duel();
    const first = fight(game);
    expect(fight(putOff(duel()))).toEqual(first);
    expect(fight(game.battle(['Reds'], ['Blues'])).dice).not.toEqual(first.dice);
  });

  test('once seen, let the choice before them change only for real dice', () => {
    const game = duel();
    const [seeded, real] = [layOut(duel()), layOut(game, { [`edge/${game.id('Reds')}.0`]: 5 })];
    const pledge = { spare: ['east', 'west'] as ['east', 'west'], choice: 'none' as const };
    expect(spareFault(pledge, ['north', 'south'], seeded)).toContain('a 5 gave east');
    expect(choiceFault(pledge, 'vetoed', seeded)).toContain('real dice');
    expect([
      spareFault({}, ['north', 'south'], seeded),
      spareFault(pledge, ['east', 'west'], seeded),
      spareFault(pledge, ['north', 'south'], real),
      choiceFault({}, 'vetoed', seeded),
      choiceFault(pledge, 'none', seeded),
      choiceFault(pledge, 'vetoed', real.slice(0, 1)),
    ]).toEqual(Array(6).fill(undefined));
  });
});

describe('with no umpire', () => {
  const world = () => {
    const game = new Game().realm('Red').realm('Blue', 0).road('York:Red', 'Ford', 'Kent:Blue');
    game.raise('Red', 'Host', 600, 'York').raise('Blue', 'Vanguard', 1330, 'Ford').raise('Blue', 'Host', 900, 'Kent');
    game.play({ type: 'keepFile', keeper: game.id('Red') });
    return game;
  };

  test('the keeper is offered only armies in sight, and must know the whole name of any other', () => {
    const { campaign } = world();
    const { keeper } = campaign;
    expect(armiesInSight(campaign, keeper).map((army) => titleSeen(campaign, keeper, army))).toEqual([
      'Host (Red)',
      'Blue at Ford, about 1,500 points',
    ]);
    expect(['host (blue)', 'Host', 'Van'].map((name) => armyCalled(campaign, name))).toEqual([
      { ok: true, value: campaign.armies[2] },
      { ok: false, reason: 'more than one army has that name. Add the realm, as in “Host (REALM)”' },
      { ok: false, reason: 'no army is called “Van”. Ask its player for its whole name' },
    ]);
  });

  test('the history does not name another realm’s armies', () => {
    const { campaign, open } = world();
    const hidden = open.log.steps.filter((step) => seenStep(step, campaign.keeper, accountsOf(campaign)).secret);
    expect(hidden.map(({ label }) => label)).toEqual(['Raising Vanguard', 'Raising Host']);
  });

  test('a refused reversal does not tell what another realm has', () => {
    const game = world();
    const [red, blue] = [game.id('Red'), game.id('Blue')];
    const [entry] = game.play({ type: 'pay', kind: 'gift', from: red, to: blue, crowns: 50, reason: '' }).entries;
    game.play({ type: 'recruit', army: game.id('Vanguard'), points: 100 });
    expect(game.attempt({ type: 'reverse', entry: entry!, reason: 'Slip' })).toMatchObject({
      reason: 'Blue cannot pay it',
    });
  });
});

test('the votes decide an election only where one candidate has most', () =>
  expect(['', 'xy', 'xyy'].map((votes) => mostVoted(Object.fromEntries([...votes].entries())))).toEqual([
    undefined,
    undefined,
    'y',
  ]));
