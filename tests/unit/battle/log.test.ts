import { expect, test } from 'vitest';
import { arrivalDiceWanted, invasion } from '@shared/battle/deployment';
import { forceOf } from '@shared/battle/forces';
import { logOf, makeLog } from '@shared/battle/log';
import { battleOf, empire, feudal, horde } from '../../support/battles';
import { Game, generalDiceWanted } from './game';

const lines = ({ battle }: Game, part = 0) => logOf(battle)[part]!.lines.map(({ text }) => text);

test('the log tells the story, says which dice were typed, and keeps secrets', () => {
  const game = new Game(battleOf(empire(), horde()));
  game.act({
    type: 'orders',
    side: 1,
    orders: { 'b/1': { placement: 'left', ambush: '' }, 'b/0': { placement: 'table', ambush: 'in the wood' } },
  });
  game.begin().rollPips(1, 2, 3);
  const log = makeLog(game.lose(1, 'Warriors', 3).battle);
  expect(log).toContain('PIP dice 1, 2, 3 (typed): 1 for Centre; 2 for Left; 3 for Right');
  expect(log).toContain('Horde, Right: demoralised');
  expect(log).not.toMatch(/flank|wood/);
});

test('a general has one line, however his dice were entered, and it says what he is', () => {
  const game = new Game(battleOf(empire(), horde(), ['grades', 'characteristics']));
  game.general('a/0', { grade: 'Superior' }).general('a/0', { traits: ['Heroic'] });
  for (const die of [4, 4, 1, 3]) game.roll(generalDiceWanted(game.state), die);
  game.act({ type: 'mark', mark: 'rerolled', subject: 'a/1', on: true }).roll(generalDiceWanted(game.state), 1, 2);
  expect(lines(game)).toEqual([
    'Empire, Centre: the players made the general Superior, Heroic',
    'Empire, Left: the general rolled 4 + 4 (typed) for his grade, and is Ordinary. He rolled 1 then 3 (typed) for a characteristic, and is Devious',
    'Empire, Left: the general rolled 1 + 2 (typed) for a new grade, and is Inferior',
  ]);
});

test('the invasion dice share a line, ties included', () => {
  const game = new Game(battleOf(empire(), horde()));
  for (const die of [3, 4, 1, 3]) game.roll(invasion(game.state).wanted, die);
  expect(lines(game)).toEqual([
    'Dice and aggression: Empire 3 (typed) + 3, Horde 4 (typed) + 2; a tie, then Empire 1 (typed) + 3, Horde 3 (typed) + 2',
    'Invader: Horde',
  ]);
});

test('a bound’s PIPs are told once, as they ended up, and like losses are counted', () => {
  const game = new Game(battleOf(empire(), horde(), ['grades'])).general('a/1', { grade: 'Superior' }).begin();
  game.rollPips(1, 4, 6);
  game.act({ type: 'share', shares: { 'a/0': 6, 'a/1': 4, 'a/2': 1 } }).lose(1, 'Riders', 2);
  expect(lines(game, 1)).toEqual([
    'PIP dice 1, 4, 6 (typed): 6 for Centre; 5 for Left (share 4, +1 Superior general); 1 for Right',
    'Horde, Centre: Riders, LH(F) lost × 2',
  ]);
});

test('activations share a line', () => {
  const game = new Game(battleOf(feudal('York'), feudal('Kent'), ['activation'])).begin();
  for (const value of [4, 2, 6])
    game.act({ type: 'activate', command: 'a/0', hard: false, roll: { value, typed: false } });
  expect(lines(game, 1)).toEqual(['York: moved on 4, 2, then failed on 6']);
});

test('neither a trimmed army’s AP nor a march’s flank is told before it arrives', () => {
  const game = new Game(battleOf(empire(), horde(), ['bidding'])).act(
    { type: 'changeArmy', side: 0, force: forceOf(empire({ name: 'Empire at 375 AP' }), { id: 'a' }) },
    { type: 'orders', side: 0, orders: { 'a/1': { placement: 'right', ambush: '' } } },
  );
  game.begin().roll(arrivalDiceWanted(game.state), 2);
  expect(makeLog(game.battle)).not.toMatch(/375|flank/);
  game.end().end().roll(arrivalDiceWanted(game.state), 6);
  expect(lines(game, 3)).toEqual(['Empire, Left: arrived (right flank march) on a 6 (typed)']);
});
