import { expect, test } from 'vitest';
import { sum } from '@shared/base/arrays';
import { FACES } from '@shared/base/dice';
import { bySide, type Pair } from '@shared/battle/battle';
import { combatantOf, combatIn, type BattleFighter } from '@shared/battle/combat';
import { combatRolls } from '@shared/battle/combat-dice';
import { makeLog } from '@shared/battle/log';
import { EMPTY_RULE_BOOK } from '@shared/battle/rule-book';
import { pieceDie } from '@shared/battle/state';
import { stepDiceWanted } from '@shared/battle/steps';
import { battleOf, empire, feudal, horde } from '../../support/battles';
import { Game } from './game';

const dba = (on: string[], settings: Record<string, number | boolean>) =>
  new Game(battleOf(feudal('York'), feudal('Kent'), [], { rules: { on, settings } }));
const typed = (value: number) => ({ value, typed: true });

test.each([
  ['bad', 1, 'The ground entered: 4 (typed), dense (+1 for the region)\n'],
  ['bad', 0, 'The ground entered: 4 (typed), normal\n'],
  ['hill', -2, 'The ground entered: 4 (typed), good going (−2 for the region)\n'],
  ['river', 1, 'The ground entered: 4 (typed), slow\n'],
] as const)('a terrain die: %s at %i for the region', (kind, region, line) => {
  const piece = { id: 'piece', kind, name: 'The ground' };
  const game = dba(['variable-terrain'], { 'variable-terrain.region': region }).act({ type: 'addPiece', piece });
  expect(makeLog(game.begin().roll([pieceDie(piece)], 4).battle)).toContain(line);
});

test('an activation die', () => {
  const game = dba(['activation'], { 'activation.modified': true }).general('a/0', { grade: 'Inferior' }).begin();
  game.act({ type: 'activate', command: 'a/0', hard: false, roll: typed(2) });
  expect(makeLog(game.battle)).toContain('York: moved on 2 (typed) (+1 poor general)');
  game.lose(0, 'Camp').act({ type: 'activate', command: 'a/0', hard: true, roll: typed(3) });
  expect(makeLog(game.battle)).toContain(
    'then failed on 3 (typed) (roll 1: +1 poor general; roll 2: +1 poor general, +1 lost camp, out of command or with elephants)',
  );
});

test('the ambush dice', () => {
  const game = new Game(battleOf(empire(), horde(), ['grades', 'scouting']));
  game.general('a/0', { grade: 'Inferior' }).general('b/0', { grade: 'Superior' });
  expect(makeLog(game.roll(stepDiceWanted(game.state, 'scouting'), 2, 5).battle)).toContain(
    'Ambush dice: Empire 2 (typed), Horde 5 (typed) (Empire: −1 Inferior C-in-C; Horde: +1 Superior C-in-C)',
  );
});

function fought(dice: Pair<number>) {
  const game = new Game(battleOf(empire(), horde(), ['standards'])).begin();
  const fighters: Pair<BattleFighter> = [
    { ...combatantOf(game.element(0, 'Emperor')), ticks: { 'tactical.overlap': true, 'a/eagle': true } },
    { ...combatantOf(game.element(1, 'Warriors')), other: 2 },
  ];
  const { sides } = combatIn(game.state, EMPTY_RULE_BOOK, fighters);
  const rolls = bySide((side) => typed(dice[side]));
  return game.act({ type: 'combat', fought: combatRolls(game.state, fighters, sides, rolls) });
}

test('a combat', () => {
  const log = makeLog(fought([1, 4]).battle);
  expect(log).toMatch(
    /rolled 1 \(typed\) for 6, .*\(Empire Cv\(S\): \+3 Cv against foot, \+1 general’s element, −1 overlapped on the left, \+1 first close combat, within .* of Eagle \(army standard\), \+1 \(S\) scoring less/,
  );
  expect(log).toContain('; Horde Wb(O): +2 Wb against mounted, +2 other factors)');
});

test('in every throw, the die and the logged factors add up to the total', () => {
  const rolls = FACES.d6.flatMap((first) =>
    FACES.d6.flatMap((second) => fought([first, second]).state.thisBound.combats.flat()),
  );
  for (const { roll, factors = [], total } of rolls)
    expect(roll.value + sum(factors, ({ value }) => value)).toBe(total);
});
