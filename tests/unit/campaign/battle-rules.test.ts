import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newBattle, type SideId } from '@shared/battle/battle';
import { outcome } from '@shared/battle/outcome';
import { dealPips } from '@shared/battle/pips';
import { record } from '@shared/battle/reducer';
import { canFight } from '@shared/campaign/realms/armies';
import { boardFor, briefing, edgeFaces, firstToDeploy, seniority } from '@shared/campaign/battles/battlefield';
import { extraTurnFor } from '@shared/campaign/battles/extra-round';
import type { ExtraChoice } from '@shared/campaign/constants';
import { fieldBattle, fieldPoints } from '@shared/campaign/battles/fielding';
import { battleSetup, withOutcome } from '@shared/campaign/battles/hand-over';
import { NO_MARKS, stakesOf } from '@shared/campaign/battles/marks';
import { pairPursuers } from '@shared/campaign/battles/pursuit';
import type { Settings } from '@shared/campaign/settings-schema';
import { fated, FEUDAL, Game, SEED } from '../../support/campaigns';

const codes = (...args: Parameters<typeof fieldPoints>) => fieldPoints(...args).map(({ element }) => element.code);
const duel = (settings: Partial<Settings> = {}, blue = 1200) =>
  new Game(settings)
    .realm('Red')
    .realm('Blue')
    .raise('Red', 'Reds', 1200)
    .raise('Blue', 'Blues', blue)
    .battle(['Reds'], ['Blues']);

describe('K1 and K2', () => {
  test('1,850 points field 3 Kn, 1 Cv, 6 Sp, 4 Cb and 4 Ps', () => {
    const fielded = codes(FEUDAL, 1850);
    expect(fielded).toHaveLength(18);
    expect(['Kn', 'Cv', 'Sp', 'Cb', 'Ps'].map((code) => fielded.filter((one) => one === code).length)).toEqual([
      3, 1, 6, 4, 4,
    ]);
  });

  test('a small army takes the first slots, the 25th is slot 1, and there is one general', () => {
    expect(codes(FEUDAL, 499)).toEqual(['Kn', 'Kn', 'Kn', 'Cv']);
    const large = fieldPoints(FEUDAL, 2500);
    expect(large.slice(22).map(({ slot }) => slot)).toEqual([1, 0, 0]);
    expect(large.filter(({ general }) => general)).toEqual([large[0]]);
  });

  test('the second pass may choose differently, unless it is barred', () => {
    const list = '1x3Kn (Gen), 10x4Sp, 1x2Ps or 4Cb';
    const picks = [...Array(12).fill(0), 1];
    expect(codes(list, 1300, picks).slice(11)).toEqual(['Ps', 'Cb']);
    expect(codes(list, 1300, picks, true).slice(11)).toEqual(['Ps', 'Ps']);
    const uniform = codes('1x3Kn (Gen), 9x4Sp, 2x2Ps or 2x4Cb', 1400, [...Array(12).fill(0), 1, 0]);
    expect(uniform.slice(10)).toEqual(['Ps', 'Ps', 'Cb', 'Cb']);
  });

  test('under 100 points cannot take the field', () => {
    const game = new Game().realm('Red').raise('Red', 'Few', 90).raise('Red', 'Enough', 100);
    expect(game.campaign.armies.map((army) => canFight(game.campaign, army))).toEqual([false, true]);
  });
});

describe('K3 and K4', () => {
  const allies = (settings: Partial<Settings> = {}, charisma = [2, 5, 4]) => {
    const game = new Game(settings)
      .realm('Red', 0, charisma[0])
      .realm('Pink', 0, charisma[1])
      .realm('Blue', 0, charisma[2])
      .realm('Navy', 0, 3);
    for (const realm of ['Red', 'Pink', 'Blue', 'Navy']) game.raise(realm, `${realm}s`, 1000);
    return game;
  };

  test('twenty elements on either side need the long board, whose spare faces go to the long edges', () => {
    expect([boardFor([19, 19]), boardFor([12, 20])]).toEqual(['square', 'long']);
    expect(edgeFaces(['north', 'north'])).toEqual(['north', 'east', 'south', 'west', 'north', 'north']);
    const long = allies().battle(['Reds', 'Pinks'], ['Blues']);
    expect(long.attempt({ type: 'layOut', battle: long.pending.id, spare: ['east', 'north'] }).ok).toBe(false);
    const square = duel();
    square.play({
      type: 'layOut',
      battle: square.pending.id,
      spare: ['east', 'west'],
      typed: { [`edge/${square.id('Reds')}.0`]: 6 },
    });
    expect(square.pending.field?.edge).toBe('west');
  });

  test('the least charismatic deploys first, the most leads, and ties are diced', () => {
    const game = allies().battle(['Blues'], ['Reds', 'Pinks']);
    expect(game.play({ type: 'layOut', battle: game.pending.id, spare: ['north', 'south'] }).rolls).toHaveLength(1);
    expect(firstToDeploy(game.campaign, game.pending, game.pending.field!)).toBe(1);
    expect(seniority(game.campaign, game.pending, 1)).toEqual([game.id('Pink'), game.id('Red')]);
    expect(briefing(game.campaign, game.pending).join(' ')).toContain(
      'Pink and Red get half each, and any odd PIP goes to Pink',
    );

    const tied = allies({}, [4, 4, 1]).battle(['Blues'], ['Reds', 'Pinks']);
    const [red, pink] = [tied.id('Red'), tied.id('Pink')];
    const typed = {
      [`charisma/${red}.1.${tied.pending.dice.subject}`]: 3,
      [`charisma/${pink}.1.${tied.pending.dice.subject}`]: 3,
      [`charisma/${red}.2.${tied.pending.dice.subject}`]: 6,
      [`charisma/${pink}.2.${tied.pending.dice.subject}`]: 1,
    };
    tied.play({ type: 'layOut', battle: tied.pending.id, spare: ['north', 'south'], typed });
    expect(seniority(tied.campaign, tied.pending, 1)).toEqual([red, pink]);
  });

  test('a shared die gives 1/0, 1/1, 2/1, 2/2, 3/2, 3/3, and a die an army needs several players on both sides', () => {
    expect([1, 2, 3, 4, 5, 6].map((roll) => dealPips(roll, 2).join('/'))).toEqual([
      '1/0',
      '1/1',
      '2/1',
      '2/2',
      '3/2',
      '3/3',
    ]);
    const settings = { pipDice: 'army', singleElementCostsTwo: true } as const;
    const setupOf = (game: Game) => battleSetup(game.campaign, game.pending);
    expect(setupOf(allies(settings).battle(['Reds', 'Pinks'], ['Blues'])).field).toMatchObject({
      pipDice: 'side',
      singleCostsTwo: false,
    });
    const setup = setupOf(allies(settings).battle(['Reds', 'Pinks'], ['Blues', 'Navys']));
    expect(setup.field).toMatchObject({ pipDice: 'army', singleCostsTwo: true });
    expect(setup.sides[0].forces.map(({ player }) => player)).toEqual(['Pink', 'Red']);
    expect(JSON.stringify(setup)).not.toContain(SEED);
  });
});

describe('K5', () => {
  const busy = (game: Game) => fated('near', game.elements('Reds'));
  const key = (game: Game, kind: string, army: string) => `${kind}/${game.id(army)}.0.1`;

  test('destroyed costs 100 on either side, caught d10 x 10, and a free winner plunders d10', () => {
    const game = duel();
    const [free] = game.elements('Reds', 1);
    const { [free!]: _free, ...others } = busy(game);
    const fates = {
      ...others,
      ...fated('destroyed', [...game.elements('Reds', 5), ...game.elements('Blues', 5, 6)]),
      ...fated('contact', game.elements('Blues', 7)),
    };
    game.settle({ winner: 0, fates }, { [key(game, 'caught', 'Blues')]: 10, [key(game, 'plunder', 'Reds')]: 7 });
    expect([game.points('Reds'), game.points('Blues'), game.crowns('Red'), game.crowns('Blue')]).toEqual([
      1100, 900, 107, 100,
    ]);
  });

  test.each([10, 11])('one mounted element with three foot in reach causes one roll, times %i', (pursuitMultiplier) => {
    const game = duel({ pursuitMultiplier });
    const reach = { [game.elements('Reds', 2)[0]!]: game.elements('Blues', 5, 6, 7) };
    const { rolls } = game.settle({ winner: 0, fates: busy(game), reach }, { [key(game, 'pursued', 'Blues')]: 4 });
    expect(rolls).toMatchObject([{ die: 'average', value: 4, typed: true }]);
    expect(game.points('Blues')).toBe(1200 - 4 * pursuitMultiplier);
  });

  test('a slower or engaged element does not pursue, and a caught one is not also pursued', () => {
    const game = duel();
    const [knight, cavalry, spear] = game.elements('Reds', 2, 4, 5) as [string, string, string];
    const reach = {
      [spear]: game.elements('Blues', 11),
      [knight]: game.elements('Blues', 5),
      [cavalry]: game.elements('Blues', 6),
    };
    const fates = { ...busy(game), ...fated('contact', [knight, ...game.elements('Blues', 6)]) };
    expect(game.settle({ winner: 0, fates, reach }).rolls.map(({ die }) => die)).toEqual(['d10']);
  });

  test('points never go below 0, and a die that cannot be is refused', () => {
    const game = duel({ pursuitMultiplier: 100 }, 150);
    const marks = {
      ...NO_MARKS,
      winner: 0 as const,
      fates: busy(game),
      reach: { [game.elements('Reds', 4)[0]!]: game.elements('Blues') },
    };
    expect(
      game.attempt({
        type: 'settleBattle',
        battle: game.pending.id,
        marks,
        typed: { [key(game, 'pursued', 'Blues')]: 6 },
      }),
    ).toMatchObject({ reason: expect.stringContaining('reads 2 to 5') });
    expect(game.settle(marks).entries).toMatchObject([{ kind: 'pursued', amount: 150 }]);
    expect(game.campaign.armies.map(({ name }) => name)).toEqual(['Reds']);
  });

  test('marking other elements finds no other dice', () => {
    const values = (numbers: number[]) => {
      const game = duel();
      return game
        .settle({ winner: 0, fates: fated('contact', game.elements('Blues', ...numbers)) })
        .rolls.map(({ value }) => value);
    };
    expect(values([1, 2, 3])).toEqual(values([7, 9, 12]));
  });

  test('pairing catches as many as brute force can, and keeps the pairs that the winner asks for', () => {
    const most = ([first, ...rest]: string[][], taken: string[] = []): number =>
      first
        ? Math.max(
            most(rest, taken),
            ...first.filter((one) => !taken.includes(one)).map((one) => 1 + most(rest, [...taken, one])),
          )
        : 0;
    fc.assert(
      fc.property(fc.array(fc.shuffledSubarray([...'abcdef']), { maxLength: 6 }), (reach) => {
        const quarry = new Map(reach.map((fugitives, pursuer) => [String(pursuer), fugitives]));
        const pairs = pairPursuers(quarry);
        expect(pairs).toHaveLength(most(reach));
        expect(new Set(pairs.flat()).size).toBe(2 * pairs.length);
        for (const [pursuer, fugitive] of pairs) expect(quarry.get(pursuer)).toContain(fugitive);
        const wanted = reach[0]?.at(-1);
        if (!wanted) return;
        const insisted = pairPursuers(quarry, [['0', wanted]]);
        expect(insisted).toContainEqual(['0', wanted]);
        expect(insisted).toHaveLength(1 + most(reach.slice(1), [wanted]));
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});

describe('K6', () => {
  function rollsAfter(choice: ExtraChoice, winner: SideId) {
    const game = duel();
    const [won, lost] = winner === 0 ? ['Reds', 'Blues'] : ['Blues', 'Reds'];
    const [pursuer] = game.elements(won, 2) as [string];
    const fates = { [pursuer]: 'near' as const, ...fated('contact', game.elements(lost, 9)) };
    const marks = {
      ...NO_MARKS,
      winner,
      fates,
      reach: { [pursuer]: game.elements(lost, 5) },
      extraRound: { winner: 0 as const, inOwnTurn: true, choice },
    };
    const step = game.attempt({ type: 'settleBattle', battle: game.pending.id, marks });
    return step.ok ? [...new Set(step.value.entries.map(({ kind }) => kind))] : step.reason;
  }

  test.each([
    ['none', 0, ['caught', 'pursued', 'plunder']],
    ['chosen', 0, ['caught', 'plunder']],
    ['vetoed', 0, ['caught', 'plunder']],
    ['granted', 0, ['caught', 'pursued', 'plunder']],
    ['chosen', 1, ['caught', 'pursued', 'plunder']],
    ['granted', 1, ['caught', 'pursued', 'plunder']],
    ['vetoed', 1, 'the winner can change only if an extra round is fought'],
  ] as const)('side 0 wins first, the extra round is %s, and side %i wins in the end', (choice, winner, expected) => {
    expect(rollsAfter(choice, winner)).toEqual(expected);
  });

  test('the extra turn goes to whoever did not have the last', () => {
    expect([extraTurnFor({ winner: 0, inOwnTurn: true }), extraTurnFor({ winner: 0, inOwnTurn: false })]).toEqual([
      1, 0,
    ]);
  });

  test('the pursuit is priced from speeds until reach is marked', () => {
    const game = duel();
    const elements = fieldBattle(game.campaign, game.pending);
    expect(stakesOf(game.campaign, elements, NO_MARKS, 0)).toMatchObject({
      marked: false,
      pursuits: 12,
      each: 35,
      caught: 55,
      plunder: 5.5,
    });
    const [pursuer] = game.elements('Reds', 2) as [string];
    const marks = { ...NO_MARKS, fates: fated('near', [pursuer]), reach: { [pursuer]: game.elements('Blues', 5, 6) } };
    expect(stakesOf(game.campaign, elements, marks, 0)).toMatchObject({ marked: true, pursuits: 1, total: 35 });
  });

  test('the battle screen hands back the result and the extra round, of which there is only one', () => {
    const game = duel();
    let played = newBattle('game', battleSetup(game.campaign, game.pending));
    for (const event of [
      { type: 'finish', winner: 0 },
      { type: 'playOn', askedBy: 0 },
      { type: 'finish', winner: 1 },
      { type: 'playOn', askedBy: 1 },
    ] as const)
      played = record(played, event);
    const marks = withOutcome(game.campaign, fieldBattle(game.campaign, game.pending), NO_MARKS, outcome(played)!);
    expect(marks).toMatchObject({ winner: 1, extraRound: { winner: 0, choice: 'chosen' } });
  });
});
