import { describe, expect, test } from 'vitest';
import type { Army } from '@shared/army/army';
import { battleSchema } from '@shared/battle/battle-schema';
import { arrivalDiceWanted, isSeenToBeAway } from '@shared/battle/deployment';
import { forceOf } from '@shared/battle/forces';
import { makeLog } from '@shared/battle/log';
import { pipDiceWanted } from '@shared/battle/pips';
import { throwDice } from '@shared/battle/reducer';
import { battleOf, empire, feudal, horde, warband } from '../../support/battles';
import { Game, generalDiceWanted } from './game';

/** The first side has a contingent of three elements. */
function helped([first, second]: [Army, Army], arrivesOn = 6, on: string[] = []): Game {
  const battle = battleOf(first, second, on, { field: { pipDice: 'army' } });
  const [own, enemy] = battle.setup.sides;
  const sender = forceOf(first, { id: 'c' });
  const [command] = sender.commands;
  const name = 'Contingent of Wessex';
  const commands = [{ ...command!, name, role: 'sub' as const, elements: command!.elements.slice(1, 4) }];
  const forces = [...own.forces, { ...sender, name, commands, arrivesOn, standards: [] }];
  return new Game({ ...battle, setup: { ...battle.setup, sides: [{ ...own, forces }, enemy] } });
}

const rollArrival = (game: Game, value: number) => game.roll(arrivalDiceWanted(game.state), value);
const dba = (arrivesOn?: number) => helped([feudal('York'), feudal('Kent')], arrivesOn).begin();

describe.each<[string, [Army, Army], number]>([
  ['DBA', [feudal('York'), feudal('Kent')], 1],
  ['condensed DBM', [warband('York', 'Reg Cv(O)', 'Reg Sp(O)'), warband('Kent', 'Irr Cv(O)', 'Irr Wb(O)')], 1],
  ['DBM', [empire(), horde()], 3],
])('a contingent in %s', (_, armies, dice) => {
  test('starts off the table, for all to see, with no PIP die', () => {
    const game = helped(armies).begin();
    expect(isSeenToBeAway(game.state, game.command(0, dice))).toBe(true);
    expect(pipDiceWanted(game.state)).toHaveLength(dice);
  });

  test('is diced for once in each of its own side’s bounds, until a 6 brings it on', () => {
    const game = rollArrival(helped(armies).begin(), 5);
    expect(arrivalDiceWanted(game.state)).toEqual([]);
    expect(arrivalDiceWanted(game.end().state)).toEqual([]);
    expect(rollArrival(game.end(), 6).state.arrived).toEqual(['c/0']);
    expect(arrivalDiceWanted(game.end().end().state)).toEqual([]);
  });

  test('has its own PIP die from the bound in which it arrives, with no general to add to it', () => {
    const game = rollArrival(helped(armies).begin(), 6);
    expect(game.rollPips(...Array<number>(dice).fill(4), 1).at(-1)).toBe(1);
  });
});

test('the campaign’s own score is the one that brings it on', () => {
  expect(rollArrival(dba(4), 3).state.arrived).toEqual([]);
  expect(rollArrival(dba(4), 4).state.arrived).toEqual(['c/0']);
});

test('the log gives each roll, says which were typed, and says what is needed', () => {
  const game = rollArrival(rollArrival(dba(), 2).end().end(), 6);
  expect(makeLog(game.battle)).toContain('York, Contingent of Wessex: not arrived on a 2 (typed); it needs a 6');
  expect(makeLog(game.battle)).toContain('York, Contingent of Wessex: arrived on a 6 (typed)');
});

test('the app’s own roll is the same however often it is asked for', () => {
  const { state } = dba();
  const dice = throwDice(state, arrivalDiceWanted(state));
  expect(dice).toMatchObject([{ purpose: 'arrival', roll: { typed: false } }]);
  expect(throwDice(dba().state, arrivalDiceWanted(state))).toEqual(dice);
});

test('no general is rolled for it', () => {
  const { state } = helped([empire(), horde()], 6, ['grades', 'characteristics']);
  expect(generalDiceWanted(state).filter(({ subject }) => subject.startsWith('c/'))).toEqual([]);
});

test('it is still a contingent once the battle has been stored', () => {
  const { state } = new Game(battleSchema.parse(dba().battle));
  expect(arrivalDiceWanted(state)).toHaveLength(1);
});
