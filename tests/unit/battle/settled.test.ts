import { describe, expect, test } from 'vitest';
import { rosterOf } from '@shared/army/roster';
import { armyArray } from '@shared/drawing/array';
import { invasion } from '@shared/battle/deployment';
import { forceOf } from '@shared/battle/forces';
import { describe as describeEvent, makeLog } from '@shared/battle/log';
import { makeStatus } from '@shared/battle/state';
import { isBaggage } from '@shared/troops/element';
import { battleOf, empire, feudal, horde, troop, warband } from '../../support/battles';
import { Game } from './game';

describe('the auction', () => {
  const settled = () => new Game(battleOf(empire(), horde(), ['bidding'])).act({ type: 'bid', bids: [100, 100] });

  test('is not reversed by the aggression of an army fielded afterwards', () => {
    const meek = forceOf(empire({ details: { aggression: 0 } }), { id: 'a' });
    expect(invasion(settled().state).invader).toBe(0);
    expect(invasion(settled().act({ type: 'changeArmy', side: 0, force: meek }).state).invader).toBe(0);
  });

  test('follows a correction of the aggression', () =>
    expect(invasion(settled().act({ type: 'declare', side: 0, aggression: 0 }).state).invader).toBe(1));
});

describe('ending a battle early', () => {
  const routed = () => new Game(battleOf(empire(), horde())).begin().lose(1, 'Warriors', 3).lose(1, 'Riders', 4);

  test('calling time on a defeated army gives the victory that its score shows', () => {
    const { state } = routed().act({ type: 'finish', winner: null });
    expect(makeStatus(state)).toBe('Victory for Empire');
    expect(state.ending?.score).toEqual([10, 0]);
  });

  test('calling time on a beaten DBA army gives the victory too', () => {
    const game = new Game(battleOf(feudal('York'), feudal('Kent'))).begin().lose(1, '4Sp', 4);
    expect(game.act({ type: 'finish', winner: null }).state.ending).toMatchObject({ winner: 0, how: 'time' });
  });

  test('calling time with neither defeated is a draw, scored as it stands', () => {
    const game = new Game(battleOf(empire(), horde())).begin().lose(1, 'Warriors', 3);
    expect(game.act({ type: 'finish', winner: null }).state.ending).toMatchObject({ winner: null, score: [6, 4] });
  });

  test('a side that is conceded to gives up only its demoralised commands', () => {
    const game = new Game(battleOf(empire(), horde())).begin().lose(0, 'Legion', 10);
    expect(game.act({ type: 'finish', winner: 0 }).state.ending).toMatchObject({ winner: 0, score: [6, 4] });
  });
});

describe('PIPs already rolled', () => {
  test.each([
    ['Superior', 5],
    ['Inferior', 3],
  ] as const)('stay when a %s general dies, and his grade ends with the bound', (grade, pips) => {
    const game = new Game(battleOf(empire(), horde(), ['grades'])).general('a/0', { grade }).begin();
    game.rollPips(4, 2, 2);
    expect(game.lose(0, 'Emperor').pips).toEqual([pips, 2, 2]);
    expect(game.end().end().rollPips(4, 2, 2)).toEqual([4, 2, 2]);
  });

  test('stay when a regular general dies at condensed scale', () => {
    const game = new Game(
      battleOf(warband('Rome', 'Reg Cv(O)', 'Reg Bd(O)'), warband('Gaul', 'Irr Cv(O)', 'Irr Wb(O)')),
    );
    expect(game.begin().rollPips(1)).toEqual([2]);
    expect(game.lose(0, 'General').pips).toEqual([2]);
  });
});

describe('a saved PIP', () => {
  function swappedForOne(grade: 'Inferior' | 'Ordinary') {
    const game = new Game(battleOf(empire(), horde(), ['grades', 'characteristics']));
    game
      .general('a/0', { grade, traits: ['Conservative'] })
      .begin()
      .rollPips(5, 1, 3);
    return game.act({ type: 'savePip', command: 'a/0' }, { type: 'share', shares: { 'a/0': 1, 'a/1': 5, 'a/2': 3 } });
  }

  test('is taken back when its die is swapped for one that leaves no PIP to save', () => {
    const game = swappedForOne('Inferior');
    expect(game.state.saved).toEqual({});
    expect(makeLog(game.battle)).not.toContain('saved for later');
  });

  test('is paid for out of the new die where that can cover it', () => {
    const game = swappedForOne('Ordinary');
    expect(game.state.saved).toEqual({ 'a/0': 1 });
    expect(game.pips).toEqual([0, 5, 3]);
  });
});

test('a step is described by what the player did, without what followed', () => {
  const { battle } = new Game(battleOf(empire(), horde())).begin().lose(1, 'Warriors', 3);
  expect(describeEvent(battle.events.at(-1)!)).toBe('Horde, Right: Warriors, Wb(O) lost');
});

test('each command has two baggage, wherever the army lists them', () => {
  const wagons = { id: 'wagons', name: 'Wagons', troop: troop('Irr Bge'), counts: [5, 1, 0, 0] };
  const army = empire({ rows: [...empire().rows, wagons] });
  const drawn = armyArray(rosterOf(army)).map(({ stands }) =>
    stands.reduce((total, { ranks, count }) => total + (ranks[0]?.troop.type === 'Bge' ? count : 0), 0),
  );
  expect(forceOf(army).commands.map(({ elements }) => elements.filter(isBaggage).length)).toEqual([2, 2, 2]);
  expect(drawn).toEqual([2, 2, 2]);
});
