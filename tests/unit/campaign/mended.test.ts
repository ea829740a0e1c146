import { describe, expect, test } from 'vitest';
import { reviewArmy } from '@shared/army/review';
import type { Troops } from '@shared/campaign/orders/order-schema';
import { parseOrders } from '@shared/campaign/orders/letters';
import { withoutStaleGames, notesKey } from '@shared/campaign/summary';
import { fated, Game, veldra } from '../../support/campaigns';

const war = () =>
  new Game({}, { game: 'DBM' })
    .realm('Red', 500)
    .realm('Blue', 500)
    .raise('Red', 'Reds', veldra('Reds'))
    .raise('Blue', 'Blues', veldra('Blues'));
const rowOf = (game: Game, name: string) => game.army('Blues').roster!.rows.find((row) => row.name === name)!;
const troops = (game: Game, name: string, command: number, count: number): Troops => ({
  row: rowOf(game, name).id,
  command,
  count,
});
const commandsOf = (game: Game, army: string) =>
  reviewArmy(game.army(army).roster!).commands.map(({ index, ap, generals }) => ({
    index,
    ap,
    generals: generals.map(({ role }) => role),
  }));
const amend = (game: Game, ...changes: Troops[]) =>
  game.attempt({ type: 'amendRoster', army: game.id('Blues'), troops: changes, reason: 'Slip' });

/** Blue has 8 knights in its first command and 6 in its second. */
function twoCommands() {
  const game = war();
  const [first = 0, second = 0] = rowOf(game, 'Knights').counts;
  amend(game, troops(game, 'Knights', 0, 8 - first), troops(game, 'Knights', 1, 6 - second));
  return game;
}

describe('recruits after losses of 2 and 3 in two commands', () => {
  function bled() {
    const game = twoCommands().battle(['Reds'], ['Blues']);
    game.settle({ winner: 0, fates: fated('destroyed', game.elements('Blues', 'Knights').slice(6, 11)) });
    return game;
  }

  test.each([
    [['recruit 5 Knights for Blues'], [8, 6], 0],
    [['recruit 2 Knights for Blues', 'recruit 3 Knights for Blues'], [8, 6], 0],
    [['recruit 3 Knights for Blues'], [8, 4], 2],
    [['recruit 5 Knights in Command 1 for Blues'], [11, 3], 0],
  ])('%j leaves %j', (lines, counts, missing) => {
    const game = bled();
    game.orders('Blue', ...lines).endTurn();
    expect(rowOf(game, 'Knights').counts).toEqual([...counts, 0, 0]);
    expect(game.army('Blues').fallen.map(({ count }) => count)).toEqual(missing ? [missing] : []);
  });
});

describe.each([
  ['Sub-general', 1],
  ['C-in-C', 0],
])('the %s split off with part of his command', (general, command) => {
  test.each([
    ['Wing', 'Blues'],
    ['Blues', 'Wing'],
  ])('leads it again when %s is merged into %s', (army, into) => {
    const game = twoCommands();
    const [before, { generals }] = [commandsOf(game, 'Blues'), game.army('Blues')];
    const taken = [troops(game, general, command, 1), troops(game, 'Knights', command, 2)];
    game.play({ type: 'split', army: game.id('Blues'), name: 'Wing', troops: taken });
    game.play({ type: 'merge', army: game.id(army), into: game.id(into) });
    expect(commandsOf(game, into)).toEqual(before);
    expect(game.army(into).generals).toEqual(generals);
  });
});

test('double-based cavalry that 3.2 counts as Cv(O) keep their listed grade when they fall', () => {
  const roster = { ...veldra('Blues'), edition: '3.2' as const };
  const game = new Game({}, { game: 'DBM' }).realm('Red').realm('Blue', 500);
  game.raise('Red', 'Reds', roster).raise('Blue', 'Blues', roster);
  game.orders('Blue', 'recruit 1 Nobles Irr Cv(S) + Irr Cv(O) for Blues').endTurn();
  game.battle(['Reds'], ['Blues']).settle({ fates: fated('destroyed', game.elements('Blues', 'Nobles')) });
  expect(game.army('Blues').fallen).toMatchObject([{ row: { troop: { grade: 'S' } } }]);
});

test('a correction gives no army a second C-in-C, nor a command a second general', () => {
  const game = war();
  expect(amend(game, troops(game, 'C-in-C', 2, 1))).toMatchObject({ reason: 'an army has only one C-in-C' });
  expect(amend(game, troops(game, 'Sub-general', 0, 1))).toMatchObject({
    reason: 'Command 1 can have only one general',
  });
  expect(amend(game, troops(game, 'C-in-C', 0, -1), troops(game, 'C-in-C', 2, 1)).ok).toBe(true);
});

describe('in the middle of a DBA battle', () => {
  const duel = () =>
    new Game()
      .realm('Red')
      .realm('Blue')
      .raise('Red', 'Reds', 600)
      .raise('Blue', 'Blues', 600)
      .battle(['Reds'], ['Blues']);

  test('a realm may be renamed, but not fielded from another list', () => {
    const game = duel();
    const { id, name, realm, colour, charisma, list, sameChoices } = game.campaign.players[0]!;
    const edit = (change: object) =>
      game.attempt({
        type: 'editPlayer',
        id,
        details: { name, realm, colour, charisma, list, sameChoices, ...change },
      });
    const refusal = { reason: 'Red must settle or call off the battle before the list is changed' };
    expect(edit({ list: { id: null, text: '1x3Cv (Gen), 11x2LH' } })).toMatchObject(refusal);
    expect(edit({ sameChoices: true })).toMatchObject(refusal);
    expect(edit({ realm: 'Crimson' }).ok).toBe(true);
  });

  test('another choice of elements sets the game aside', () => {
    const game = duel();
    const [before, key] = [game.campaign, notesKey(game.pending)];
    game.play({ type: 'announce', text: 'Hail' });
    expect(withoutStaleGames({ [key]: { game: 'g' } }, before, game.campaign)[key]).toEqual({ game: 'g' });
    game.play({ type: 'chooseElements', army: game.id('Reds'), picks: [1] });
    expect(withoutStaleGames({ [key]: { game: 'g' } }, before, game.campaign)[key]).toEqual({});
  });
});

test('a line of nothing but joining words, and a paste of too many messages, are refused', () => {
  const { campaign } = new Game().realm('Red').road('a', 'b').raise('Red', 'a', 600, 'a');
  expect(parseOrders(campaign, `Red, turn 1\nmove a${' to a'.repeat(70)}`)).toMatchObject({
    value: [{ faults: ['Line 2: write it as “move ARMY to PLACE”'] }],
  });
  expect(parseOrders(campaign, 'Red, turn 1\nmove a to b\n'.repeat(301))).toMatchObject({
    reason: 'the text has over 300 messages',
  });
});
