import { describe, expect, test } from 'vitest';
import { bySide } from '@shared/battle/battle';
import { arrivalDiceWanted, invasion, isOffTable, isSeenToBeAway, placementOf } from '@shared/battle/deployment';
import { forceOf, sidesOf, standInForce } from '@shared/battle/forces';
import { makeCharacter } from '@shared/battle/generals';
import { dealPips, pipDiceWanted, shareFault, sharingsOf } from '@shared/battle/pips';
import { rollOut } from '@shared/battle/reducer';
import { promptsOf, remindersOf } from '@shared/battle/reminders';
import { setupDiceWanted, stepsOf } from '@shared/battle/steps';
import { FACES } from '@shared/base/dice';
import { highestToMove } from '@shared/battle/variants/activation';
import { apLeftFor, countedBid } from '@shared/battle/variants/bidding';
import { savedPipTakers, traitFor } from '@shared/battle/variants/characteristics';
import { gradeDiceWanted, gradeFor, gradeOf, mayReroll } from '@shared/battle/variants/grades';
import { clashesOf, unknownParts } from '@shared/battle/variants/registry';
import { ambushChances, scoutingBand, scoutingResult, scoutingValue } from '@shared/battle/variants/scouting';
import { pieceDie } from '@shared/battle/state';
import { goingOf } from '@shared/battle/terrain';
import { battleOf, DBM_RULES, empire, feudal, horde, troop, warband } from '../../support/battles';
import { Game, generalDiceWanted } from './game';

const THROWS = FACES.d6.flatMap((first) => FACES.d6.map((second) => [first, second] as const));
const dbm = (on: string[] = [], settings = {}) =>
  new Game(battleOf(empire(), horde(), on, { rules: { on, settings } }));
const dba = (on: string[], settings = {}) =>
  new Game(battleOf(feudal('York'), feudal('Kent'), on, { rules: { on, settings } }));

test('set-up shows only what is switched on', () => {
  expect(stepsOf(dba([]).state).map(({ id }) => id)).toEqual(['invader', 'table', 'terrain', 'begin']);
  expect(
    stepsOf(dbm(DBM_RULES).state)
      .map(({ id }) => id)
      .slice(0, 5),
  ).toEqual(['auction', 'paid', 'generals', 'scouting', 'invader']);
});

test('one roll settles all of the set-up that is left to the dice', () => {
  for (let seed = 0; seed < 30; seed++) {
    const game = new Game(battleOf(empire(), horde(), ['grades', 'characteristics'], { seed: String(seed) }));
    game.act({ type: 'roll', dice: rollOut(game.state, setupDiceWanted) });
    expect(stepsOf(game.state).filter(({ toDo }) => toDo)).toEqual([]);
  }
});

test('a stand-in’s scouting and aggression are asked for, not taken to be 0', () => {
  const standIn = standInForce('b', 'DBM', { name: 'S', regular: false, commands: [{ equivalents: 40, ally: false }] });
  const game = new Game(battleOf(horde(), horde(), ['scouting'], { sides: sidesOf([[forceOf(horde())], [standIn]]) }));
  expect(scoutingResult(game.state)).toMatchObject({ better: undefined, wanted: [] });
  expect(stepsOf(game.state)[0]!.toDo).toContain('scouting value');
  expect(setupDiceWanted(game.act({ type: 'declare', side: 1, scouting: 50 }).state)).toEqual([]);
  expect(setupDiceWanted(game.act({ type: 'declare', side: 1, aggression: 1 }).state)).toHaveLength(2);
});

test('a flank march is not shown to be away until it has rolled to arrive', () => {
  const game = dbm().act({ type: 'orders', side: 1, orders: { 'b/1': { placement: 'left', ambush: '' } } });
  const seen = () => isSeenToBeAway(game.state, game.command(1, 1));
  game.begin().end();
  expect(seen()).toBe(false);
  game.roll(arrivalDiceWanted(game.state), 2);
  expect(seen()).toBe(true);
});

test('B3: aggression and a d6 find the invader, and a tie is rolled again', () => {
  const game = dbm();
  expect(invasion(game.roll(invasion(game.state).wanted, 3, 4).state).invader).toBeUndefined();
  expect(invasion(game.roll(invasion(game.state).wanted, 1, 3).state)).toMatchObject({
    invader: 1,
    totals: [
      [6, 6],
      [4, 5],
    ],
  });
});

test('B3: only a regular army shares out its dice, and only as rolled', () => {
  const game = dbm().begin();
  game.rollPips(1, 4, 6);
  const [sharing] = sharingsOf(game.state);
  expect(shareFault(sharing!, [6, 1, 4])).toBeUndefined();
  expect(shareFault(sharing!, [3, 5, 3])).toBeDefined();
  game.end().rollPips(1, 2, 3);
  expect(sharingsOf(game.state)).toEqual([]);
});

describe('V1', () => {
  test('the bands are 10, 23 and 3 in 36, and editable', () => {
    const count = (grade: string) => THROWS.filter(([a, b]) => gradeFor({ on: [] }, a + b) === grade).length;
    expect(['Inferior', 'Ordinary', 'Superior'].map(count)).toEqual([10, 23, 3]);
    expect(gradeFor({ on: [], settings: { 'grades.superiorFrom': 10 } }, 10)).toBe('Superior');
  });

  test('PIPs run from 0 to 7, until the general is eliminated', () => {
    const game = dbm(['grades']).general('a/0', { grade: 'Superior' }).general('a/1', { grade: 'Inferior' }).begin();
    expect(game.rollPips(6, 1, 3)).toEqual([7, 0, 3]);
    expect(game.lose(0, 'Emperor').end().end().rollPips(6, 1, 3)).toEqual([6, 0, 3]);
  });

  test('one regular general an army may be rolled again, and that stands', () => {
    const game = dbm(['grades'], { 'grades.reroll': true });
    game.roll(generalDiceWanted(game.state), ...Array<number>(12).fill(4));
    expect(bySide((side) => mayReroll(game.state, game.command(side)))).toEqual([true, false]);
    game
      .act({ type: 'mark', mark: 'rerolled', subject: 'a/0', on: true })
      .roll(gradeDiceWanted(game.state, game.command(0)), 1, 1);
    expect(gradeOf(game.state, game.command(0))).toBe('Inferior');
    expect(mayReroll(game.state, game.command(0, 1))).toBe(false);
  });
});

describe('V2', () => {
  test.each(['Heroic', 'Devious', 'Strategist', 'Tactician', 'Conservative'])('%s is 1 in 18', (trait) =>
    expect(THROWS.filter(([a, b]) => traitFor(a, b).join() === trait)).toHaveLength(2),
  );

  test('Alexander and Hannibal, preset and assigned', () => {
    const alexander = forceOf(empire(), {
      id: 'a',
      generals: { 0: { grade: 'Superior', traits: ['Heroic', 'Tactician'] } },
    });
    const game = new Game(
      battleOf(empire(), horde(), DBM_RULES, { sides: sidesOf([[alexander], [forceOf(horde(), { id: 'b' })]]) }),
    );
    game.general('b/0', { grade: 'Superior', traits: ['Devious', 'Strategist'] });
    expect(bySide((side) => makeCharacter(game.state, game.command(side)))).toEqual([
      'Superior, Heroic, Tactician',
      'Superior, Devious, Strategist',
    ]);
    expect(generalDiceWanted(game.state).filter(({ subject }) => /^.\/0/.test(subject))).toEqual([]);
  });

  test.each([
    [0, 5, false],
    [0, 6, true],
    [1, 5, true],
    [2, 4, false],
  ])('with %i Strategists a flank march on %i arrives: %s', (count, roll, arrives) => {
    const game = dbm(['characteristics']).act({
      type: 'orders',
      side: 0,
      orders: { 'a/1': { placement: 'left', ambush: '' } },
    });
    for (const command of ['a/0', 'a/1'].slice(0, count)) game.general(command, { traits: ['Strategist'] });
    game.begin().roll(arrivalDiceWanted(game.state), roll);
    expect(isOffTable(game.state, game.command(0, 1))).toBe(!arrives);
    expect(pipDiceWanted(game.state)).toHaveLength(arrives ? 3 : 2);
  });

  test('a Tactician is prompted by a low roll', () => {
    const game = dbm(['characteristics'])
      .general('b/0', { traits: ['Tactician'] })
      .begin();
    game.rollPips(3, 2, 6);
    expect(promptsOf(game.state)).toEqual([expect.stringContaining('if he faces Left,')]);
  });

  test('a Conservative C-in-C saves a PIP, and may give it to a regular', () => {
    const game = dbm(['characteristics'])
      .general('a/0', { traits: ['Conservative'] })
      .begin();
    game.rollPips(3, 3, 3);
    expect(game.act({ type: 'savePip', command: 'a/0' }).pips).toEqual([2, 3, 3]);
    expect(savedPipTakers(game.state, game.command(0))).toEqual([]);
    game.end().end().rollPips(1, 1, 1);
    expect(savedPipTakers(game.state, game.command(0))).toHaveLength(3);
    expect(game.act({ type: 'spendPip', command: 'a/0', to: 'a/2' }).pips).toEqual([1, 1, 2]);
    expect(game.state.saved).toEqual({});
  });
});

describe('V4', () => {
  test('values, and the swap in rough country', () => {
    const troops = ['LH(O)', 'Ps(O)', 'Ps(X)', 'Cv(O)', 'Ax(O)', 'Kn(O)'].map(troop);
    expect(troops.map((own) => scoutingValue(own))).toEqual([3, 2, 0, 1, 1, 0]);
    expect(troops.map((own) => scoutingValue(own, 'rough'))).toEqual([2, 3, 0, 1, 1, 0]);
  });

  test.each([
    [20, 10, 'nothing'],
    [21, 10, 'choice'],
    [49, 10, 'choice'],
    [50, 10, 'ambush'],
    [1, 0, 'ambush'],
    [0, 0, 'nothing'],
  ])('%i against %i gives %s', (larger, smaller, band) => expect(scoutingBand(larger, smaller)).toBe(band));

  test('the ambush is 1 in 36, or 1 in 9 for Superior against Inferior', () =>
    expect([ambushChances(0, 0), ambushChances(1, -1), ambushChances(-1, 0)]).toEqual([1, 4, 0]));

  test.each([
    ['Superior', 'Ordinary', 1, 6, false],
    ['Ordinary', 'Superior', 1, 5, true],
  ] as const)(
    'with %s and %s C-in-Cs, losing them does not change what the ambush dice said',
    (worse, better, low, high, ambushed) => {
      const game = dbm(['scouting', 'grades']).general('a/0', { grade: worse }).general('b/0', { grade: better });
      game.roll(scoutingResult(game.state)!.wanted, low, high).begin().lose(0, 'Emperor').lose(1, 'Khan');
      expect(scoutingResult(game.state)!.ambushed).toBe(ambushed);
    },
  );

  test('an ambushed army is reminded how it enters', () => {
    const game = dbm(['scouting']);
    expect(scoutingResult(game.state)).toMatchObject({ totals: [7, 56], better: 1, outscouted: 0 });
    game.roll(scoutingResult(game.state)!.wanted, 1, 6).begin();
    expect(remindersOf(game.state).join()).toContain('does not deploy');
  });
});

describe('V5', () => {
  test('100 at aggression 4 counts as 60', () => expect(countedBid(100, 4)).toBe(60));

  test('both bid 100: B defends, and they have 375 and 350 left', () => {
    const two = horde({ rows: horde().rows.filter(({ counts }) => !counts[2]) });
    const game = new Game(battleOf(empire(), two, ['bidding', 'scouting'])).act({ type: 'bid', bids: [100, 100] });
    const at = (placement: 'left' | 'base') => ({ placement, ambush: '' });
    game.act({ type: 'orders', side: 0, orders: { 'a/0': at('base'), 'a/1': at('left'), 'a/2': at('base') } });
    expect(invasion(game.state)).toMatchObject({ invader: 0, by: 'auction' });
    expect(bySide((side) => apLeftFor(game.state, side))).toEqual([375, 350]);
    // Outscouted, so the flank command enters at the base edge, on a 5.
    expect(placementOf(game.state, game.command(0, 1))).toBe('base');
    expect(game.begin().roll(arrivalDiceWanted(game.state), 4, 5, 6).state.arrived).toEqual(['a/1', 'a/2']);
  });

  test('a tie is bid again', () =>
    expect(invasion(dbm(['bidding']).act({ type: 'bid', bids: [110, 100] }).state).invader).toBeUndefined());
});

test('V10: 1, 4 and 6 may be shared as 3, 5 and 3, and grades come after', () => {
  const game = dbm(['pooled-pips', 'grades']).general('a/1', { grade: 'Superior' }).begin();
  game.rollPips(1, 4, 6);
  const [pool] = sharingsOf(game.state);
  expect(
    [
      [3, 5, 3],
      [0, 5, 6],
      [7, 2, 2],
      [4, 5, 3],
    ].map((shares) => !shareFault(pool!, shares)),
  ).toEqual([true, false, false, false]);
  expect(game.act({ type: 'share', shares: { 'a/0': 3, 'a/1': 5, 'a/2': 3 } }).pips).toEqual([3, 6, 3]);
  expect(sharingsOf(game.lose(0, 'Cataphracts', 2).state)[0]!.hands).toHaveLength(3);
  game.end().end().rollPips(1, 4, 6);
  expect(sharingsOf(game.state)[0]!.hands.map(({ name }) => name)).toEqual(['Centre', 'Left']);
});

test.each([
  ['Reg', 'Ordinary', 1, 2],
  ['Reg', 'Inferior', 1, 2],
  ['Reg', 'Superior', 6, 8],
  ['Irr', 'Inferior', 1, 0],
] as const)('C8: a %s %s general who rolls %i has %i', (drill, grade, roll, pips) => {
  const army = warband('North', `${drill} Cv(O)`, 'Reg Pk(O)');
  expect(new Game(battleOf(army, army, ['grades'])).general('a/0', { grade }).begin().rollPips(roll)).toEqual([pips]);
});

test('C13 names what condensed scale suspends', () =>
  expect(clashesOf({ game: 'condensed', rules: { on: DBM_RULES } }).map(({ rule }) => rule)).toEqual([
    'V5',
    'V7',
    'V9',
    'V10',
  ]));

test('a set’s switches and settings that will be passed over are named', () =>
  expect(
    unknownParts({ on: ['grades', 'Scouting'], settings: { 'bidding.pool': '700', 'dba.camp': 1, 'dba.tents': 2 } }),
  ).toEqual(['Scouting', 'bidding.pool', 'dba.tents']));

describe('K4', () => {
  test('the senior gets the odd points', () => {
    expect(FACES.d6.map((roll) => dealPips(roll, 2).join('/'))).toEqual(['1/0', '1/1', '2/1', '2/2', '3/2', '3/3']);
    expect(dealPips(5, 3)).toEqual([2, 2, 1]);
  });

  test('one player’s armies share a die, and partners give points', () => {
    const forces = [feudal('A', 'Ann'), feudal('B', 'Bo'), feudal('C', 'Ann')].map((army) => forceOf(army));
    const battle = battleOf(feudal('A'), feudal('D'), [], { sides: sidesOf([forces, [forceOf(feudal('D'))]]) });
    const game = new Game(battle).begin();
    expect(game.rollPips(5)).toEqual([3, 2]);
    expect(game.act({ type: 'givePip', from: 'A/0', to: 'B/0' }).pips).toEqual([2, 3]);
    const apart = new Game(battle).act({ type: 'field', field: { pipDice: 'army', singleCostsTwo: true } }).begin();
    expect(apart.rollPips(5, 6)).toEqual([5, 6]);
    expect(remindersOf(apart.state)).toContain('Moving a single element costs 2 PIPs.');
  });
});

describe('A2', () => {
  const highest = (game: Game) => [false, true].map((hard) => highestToMove(game.state, [game.command(0)], hard));
  const modified = () => dba(['activation'], { 'activation.modified': true }).begin();

  test('three activations in a row succeed 125 times in 216', () => {
    const { battle } = dba(['activation']).begin();
    const runs = THROWS.flatMap((two) => FACES.d6.map((third) => [...two, third]));
    const unbroken = runs.filter(
      (run) =>
        new Game(battle).act(
          ...run.map((value) => ({
            type: 'activate' as const,
            command: 'a/0',
            hard: false,
            roll: { value, typed: true },
          })),
        ).state.thisBound.halted.length === 0,
    );
    expect(unbroken).toHaveLength(125);
  });

  test('an excellent general moves anything 5 times in 6', () =>
    expect(highest(modified().general('a/0', { grade: 'Superior' }))).toEqual([5, 5]));

  test('a poor general with 2 lost moves on 1-2, and the chance can fall to 0', () => {
    const game = modified().general('a/0', { grade: 'Inferior' }).lose(0, '4Sp', 2);
    expect(highest(game)).toEqual([2, 1]);
    expect(highest(game.lose(0, 'Camp').lose(0, '4Sp', 2))).toEqual([0, 0]);
  });

  test('a dead general’s quality no longer counts', () =>
    expect(highest(modified().general('a/0', { grade: 'Superior' }).lose(0, '3Kn'))).toEqual([3, 2]));
});

test.each([
  ['bad', 0, 2, 'light'],
  ['bad', 1, 2, 'normal'],
  ['bad', 1, 6, 'dense'],
  ['bad', -1, 1, 'light'],
  ['bad', -1, 5, 'normal'],
  ['hill', 0, 4, 'good going'],
  ['hill', 1, 4, 'light bad going'],
  ['river', 1, 2, 'easy'],
  ['river', -1, 5, 'difficult'],
] as const)('A3: %s at %i for the region, on a %i, is %s', (kind, region, roll, name) => {
  const piece = { id: 'piece', kind, name: 'Piece' };
  const game = dba(['variable-terrain'], { 'variable-terrain.region': region })
    .act({ type: 'addPiece', piece })
    .begin();
  expect(goingOf(game.roll([pieceDie(piece)], roll).end().state, piece)?.name).toBe(name);
});
