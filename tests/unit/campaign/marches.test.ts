import { describe, expect, test } from 'vitest';
import { armyOrdersAt } from '@shared/campaign/orders/choices';
import { fated, Game } from '../../support/campaigns';
import { ClubGame, italy } from '../../support/club-campaign';

describe('K9: seasons', () => {
  test('an army moves two stages', () => {
    expect(italy().read('Romans', 'move to Aufidena')).toBe('Move Legions to Aufidena via Capua');
    const game = italy();
    game.orders('Romans', 'move to Bovianum').endTurn();
    expect(game.army('Legions').place).not.toBe(game.id('Bovianum'));
    expect(game.army('Legions').marching?.way).toEqual([game.id('Bovianum')]);
  });

  test('nothing moves in winter, unless the club leaves a kind of route open', () => {
    expect(italy({ season: 3 }).read('Romans', 'move to Veii')).toContain('roads are shut in Winter');
    const game = italy({ season: 3, rules: { on: ['seasons'], seasons: { 'seasons.road': [] } } });
    expect(game.read('Romans', 'move to Veii')).toBe('Move Legions to Veii');
    expect(game.read('Punics', 'sail to Panormus')).toContain('sea lanes are shut in Winter');
  });

  test('winter lifts sieges, and sends an army to the nearest friendly place', () => {
    const game = italy({ season: 2 }).orders('Romans', 'besiege Aufidena');
    game.siege({ Aufidena: 1 });
    expect(game.siege({ Aufidena: 6 })).toContain('The siege of Aufidena is lifted.');
    expect(game.where('Legions')).toBe('Capua');
    expect(game.owner('Aufidena')).toBe('Samnites');
  });
});

describe('K10: routes', () => {
  test('a pass takes the whole move', () => {
    expect(italy().read('Samnites', 'move to Luceria')).toBe('Move Linen Legion to Luceria');
    const game = italy();
    game.orders('Samnites', 'move to Tarentum').endTurn();
    expect(game.where('Linen Legion')).toBe('Luceria');
  });

  test('outside summer each stage by sea rolls, and a 1 takes d3 elements', () => {
    const game = italy().place('Capua', { owner: null, walls: 1 }).orders('Punics', 'sail to Capua');
    const army = game.id('Sacred Band');
    const news = game.siege({}, { [`storm/${army}.1`]: 2, [`storm/${army}.2`]: 1, [`wreck/${army}.2`]: 3 });
    expect(news.join()).toContain('Sacred Band met a storm off Capua');
    expect(game.size('Sacred Band')).toBe(9);
    expect(game.owner('Capua')).toBe('Punics');
  });

  test('the sea is safe in summer', () => {
    expect(italy({ season: 1 }).orders('Punics', 'sail to Panormus').endTurn().rolls).toEqual([]);
  });

  test('a storm takes 100 points an element from an army of points, and may leave nothing', () => {
    const game = new ClubGame({ rules: { on: ['routes'] } }).realm('Red', 0).road('A:Red', 'B', 'C');
    game.route('A', 'B', 'sea').raise('Red', 'Fleet', 150, 'A').orders('Red', 'sail to C');
    const army = game.id('Fleet');
    expect(game.siege({}, { [`storm/${army}.1`]: 1, [`wreck/${army}.1`]: 2 })).toContain(
      'Fleet met a storm off B, and lost 150 points.',
    );
    expect(game.campaign.armies).toEqual([]);
  });

  test('a beaten army retreats by sea only from a friendly place', () => {
    const landed = italy({ season: 1 }).put('Legions', 'Capua').orders('Punics', 'sail to Capua');
    landed.endTurn();
    landed.route('Capua', 'Aufidena', 'sea').route('Capua', 'Rome', 'sea').settle({ winner: 1 });
    expect(landed.size('Sacred Band')).toBe(0);

    const home = italy({ season: 1 })
      .put('Legions', 'Capua')
      .put('Sacred Band', 'Panormus')
      .orders('Romans', 'sail to Panormus');
    home.endTurn();
    home.settle({ winner: 0 });
    expect(home.where('Sacred Band')).toBe('Carthage');
  });
});

describe('K11: capitals and sieges', () => {
  const chanceInTwoTurns = (place: string): number => {
    const faces = [1, 2, 3, 4, 5, 6];
    const falls = faces.flatMap((first) =>
      faces.filter((second) => {
        const game = italy({ rules: { on: ['elements', 'walls'] } })
          .put('Linen Legion', 'Luceria')
          .put('Phalanx', 'Tarentum');
        game.place('Luceria', { owner: game.id('Samnites') }).put('Legions', place);
        for (const roll of [first, second]) game.siege({ [place]: roll });
        return game.owner(place) === 'Romans';
      }),
    );
    return falls.length / 36;
  };
  test('a town falls within two turns 2 times in 3', () => expect(chanceInTwoTurns('Aufidena')).toBe(2 / 3));
  test('a capital falls within two turns 4 times in 9', () => expect(chanceInTwoTurns('Bovianum')).toBe(4 / 9));

  test('a failure costs an element, and a siege that is left starts again', () => {
    const game = italy({ seasons: ['Spring'] }).orders('Romans', 'besiege Aufidena');
    expect(game.siege({ Aufidena: 4 })).toContain('Aufidena held out against Romans (a roll of 4, needing 5).');
    expect(game.orders('Romans', 'move to Capua').siege()).toContain('The siege of Aufidena is lifted.');
    expect(game.orders('Romans', 'besiege Aufidena').siege({ Aufidena: 4 }).join()).toMatch(
      /needing 5.*failed to take Aufidena, and lost 1 × \d\w+\./,
    );
  });

  const besieged = () => {
    const game = italy()
      .put('Linen Legion', 'Aufidena')
      .orders('Samnites', 'stand siege')
      .orders('Romans', 'besiege Aufidena');
    expect(game.siege({ Aufidena: 5 })).toContain('Aufidena held out against Romans (a roll of 5, needing 6).');
    return game;
  };

  test('an army that stands a siege makes it a 6, and is lost with the place', () => {
    const game = besieged();
    expect(game.size('Legions')).toBe(11);
    expect(game.siege({ Aufidena: 5 })).toContain('The army of Samnites inside Aufidena is lost.');
    expect(game.reserve('Linen Legion')).toHaveLength(12);
    expect(game.owner('Aufidena')).toBe('Romans');
  });

  test('a besieged army gets out only by giving battle', () => {
    const game = besieged();
    expect(game.read('Samnites', 'give battle', 'move to Bovianum')).toContain('must give battle to get out');
    game.orders('Samnites', 'give battle').endTurn();
    expect(game.pending.name).toBe('The battle of Aufidena');
    game.settle({ winner: 1 });
    expect(game.campaign.sieges).toEqual([]);
  });

  test('a stance stands until it is changed', () => {
    const game = italy().put('Linen Legion', 'Aufidena').orders('Samnites', 'withdraw');
    game.endTurn();
    game.orders('Romans', 'move to Aufidena').siege({ Aufidena: 1 });
    expect(game.where('Linen Legion')).toBe('Bovianum');
    expect(game.campaign.battles).toEqual([]);
  });

  test('an army with nowhere to withdraw to, or that marches on the enemy, gives battle', () => {
    const cornered = italy().put('Legions', 'Aufidena').place('Aufidena', { owner: null });
    cornered.orders('Samnites', 'withdraw').orders('Romans', 'move to Bovianum').endTurn();
    expect(cornered.pending.name).toBe('The battle of Bovianum');

    const attacking = italy().put('Legions', 'Capua').orders('Samnites', 'withdraw', 'move to Capua');
    attacking.endTurn();
    expect(attacking.pending.name).toBe('The battle of Capua');
  });

  test('the umpire says how long a siege has lasted', () => {
    const game = besieged();
    game.play({ type: 'setSiege', place: game.id('Aufidena'), turns: 4, reason: 'A traitor' });
    expect(game.siege({ Aufidena: 1 }).join()).toContain('needing 2');
  });
});

describe('K12: supply and retreat', () => {
  test('out of supply an army loses 1, 2, then 3 a turn, and starts again once supplied', () => {
    const game = italy({ rules: { on: ['supply', 'walls'], figures: { 'walls.cost': 0, 'walls.easier': 0 } } });
    game.put('Legions', 'Luceria');
    const sizes = ['Luceria', 'Luceria', 'Luceria', 'Luceria', 'Aufidena', 'Luceria'].map((place) => {
      game.put('Legions', place).siege({ [place]: 1 });
      return game.size('Legions');
    });
    expect(sizes).toEqual([11, 9, 6, 3, 3, 2]);
  });

  const beaten = (game: Game, ...road: string[]) => {
    game
      .realm('Red')
      .realm('Blue')
      .road(...road)
      .raise('Red', 'Reds', 1200, 'Redton')
      .raise('Blue', 'Blues', 1200, 'Field');
    game.orders('Red', 'move Reds to Field').endTurn();
    game.settle({ winner: 0, fates: fated('destroyed', game.elements('Blues', 12)) });
    return game;
  };

  test('in a new campaign of crowns and points, a defender with no way out but the winner’s stands a siege', () => {
    const game = beaten(new Game(), 'Redton:Red', 'Field:Blue');
    expect(game.where('Blues')).toBe('Field');
    expect(game.owner('Field')).toBe('Blue');
    game.play({ type: 'endTurn', typed: { [`siege/${game.id('Field')}`]: 4 } });
    expect(game.owner('Field')).toBe('Red');
    expect(game.army('Blues')).toBeUndefined();
  });

  test('it may sally, though the campaign has no stances', () => {
    const game = beaten(new Game(), 'Redton:Red', 'Field:Blue');
    game.orders('Blue', 'give battle').endTurn();
    expect(game.campaign.battles).toHaveLength(1);
  });

  test('it is lost if the place is not its own', () =>
    expect(beaten(new Game(), 'Redton:Red', 'Field').army('Blues')).toBeUndefined());

  test('a stored campaign with no rules goes on as it did', () =>
    expect(beaten(new Game({ rules: undefined }), 'Redton:Red', 'Field:Blue').where('Blues')).toBe('Redton'));

  test('an army takes no place in the turn after it retreats', () => {
    const game = beaten(new Game(), 'Redton:Red', 'Field:Blue', 'Beyond:Red');
    game.endTurn();
    expect(game.owner('Beyond')).toBe('Red');
    game.endTurn();
    expect(game.owner('Beyond')).toBe('Blue');
  });

  test('a beaten invader goes back by its road, though the winner came that way long before', () => {
    const game = new Game().realm('Red').realm('Blue').road('Ford', 'Field');
    game.raise('Blue', 'Blues', 1200, 'Ford').orders('Blue', 'move Blues to Field').endTurn();
    game.raise('Red', 'Reds', 1200, 'Ford').orders('Red', 'move Reds to Field').endTurn();
    game.settle({ winner: 1 });
    expect(game.where('Reds')).toBe('Ford');
  });
});

describe('orders in players’ words', () => {
  test.each([
    ['Romans', 'move Legions from Rome to Capua', 'Move Legions to Capua'],
    ['Romans', 'March from Rome to Veii.', 'Move Legions to Veii'],
    ['Romans', 'move my army to Capua', 'Move Legions to Capua'],
    ['Romans', 'move Legions from Veii to Capua', 'Line 2: the army “Legions” is not at Veii'],
    ['Romans', 'sail to Panormus', 'Sail Legions to Panormus via Capua'],
    ['Romans', 'sail to Veii', 'Line 2: no sea lane leads to Veii: write “move” to go by land'],
    ['Punics', 'Sail Sacred Band from Carthage to Capua', 'Sail Sacred Band to Capua via Panormus'],
    ['Romans', 'besiege Aufidena', 'Besiege Aufidena via Capua with Legions'],
    ['Romans', 'lay siege to Aufidena with the Legions', 'Besiege Aufidena via Capua with Legions'],
    ['Romans', 'Legions: besiege Aufidena', 'Besiege Aufidena via Capua with Legions'],
    ['Romans', 'Legions stand siege', 'Stand a siege with Legions'],
    ['Romans', 'besiege Veii', '“Besiege Veii with Legions” cannot be done: the realm already holds Veii'],
    ['Romans', 'stand a siege in Rome', 'Stand a siege with Legions'],
    ['Romans', 'stand siege Legions', 'Stand a siege with Legions'],
    ['Romans', 'withdraw if attacked', 'Withdraw with Legions'],
    ['Romans', 'give battle with Legions', 'Give battle with Legions'],
    ['Romans', 'ally with the Greeks', 'Ally with Greeks'],
    ['Romans', 'submit to Punics', 'Submit to Punics'],
    ['Romans', 'accept the Samnites’ submission', 'Accept the submission of Samnites'],
    ['Romans', 'accept an alliance with Greeks', 'Ally with Greeks'],
    ['Romans', 'rebel', 'Line 2: the realm of Romans is nobody’s tributary'],
    [
      'Romans',
      'send 3 elements to Greeks',
      '“Send 3 elements to Greeks from Legions” cannot be done: there is no alliance with Greeks',
    ],
    ['Romans', 'Send my regards to Anne', ''],
    ['Romans', 'Accept my apologies', ''],
    ['Romans', 'recruit 200 for Legions', 'Line 2: this campaign has no crowns'],
  ])('%s: %s', (realm, line, reading) => expect(italy().read(realm, line)).toBe(reading));

  test('the words of a rule that is off are not orders', () =>
    expect(italy({ rules: undefined }).read('Romans', 'submit to Punics', 'withdraw')).toBe(''));

  test('what the app writes, it reads back', () => {
    const game = italy();
    for (const line of ['besiege Aufidena', 'sail to Panormus', 'stand siege', 'accept Greeks']) {
      const written = game.read('Romans', line);
      expect(game.read('Romans', written)).toBe(written);
    }
  });
});

describe('orders on the map', () => {
  const at = (game: ClubGame, army: string, place: string) =>
    armyOrdersAt(game.campaign, game.army(army), game.id(place));

  test('a march comes with its risks, and its event gives the order', () => {
    const game = italy();
    const [choice] = at(game, 'Sacred Band', 'Capua');
    expect(choice).toMatchObject({
      label: 'Besiege Capua via Panormus',
      notes: ['2 moves by sea, with 1 chance in 6 of a storm on each.', 'A siege needs a roll of 5.'],
      given: false,
    });
    game.play(choice!.event);
    expect(at(game, 'Sacred Band', 'Capua')[0]!.given).toBe(true);
  });

  test('one that cannot be made comes with its fault', () =>
    expect(at(italy({ season: 3 }), 'Legions', 'Veii')[0]!.fault).toBe('roads are shut in Winter'));

  test('where it stands, an army may hold or take a stance', () =>
    expect(at(italy(), 'Legions', 'Rome').map(({ label }) => label)).toEqual([
      'Hold at Rome',
      'Give battle',
      'Stand a siege',
      'Withdraw',
    ]));
});
