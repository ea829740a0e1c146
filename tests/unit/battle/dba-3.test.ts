import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { DbaArmy } from '@shared/army/army';
import { allyTwelve, changeTwelve, makeBig, moveToCommand } from '@shared/army/big-battle';
import { addAlly, changeAllyElement } from '@shared/army/dba-allies';
import { dbaListOf, editionOf, pickOption, reviewDbaArmy } from '@shared/army/dba-army';
import { followDbaList } from '@shared/army/follow-dba-list';
import { newArmy } from '@shared/army/new-army';
import type { BattleSetup } from '@shared/battle/battle';
import { combatantOf, combatIn } from '@shared/battle/combat';
import { combatRolls } from '@shared/battle/combat-dice';
import { winnerBeforeExtraRound } from '@shared/battle/ending';
import { playOfArmy } from '@shared/battle/forces';
import { homelandOf, terrainFaults } from '@shared/battle/homeland';
import { makeLog } from '@shared/battle/log';
import { EMPTY_RULE_BOOK, withFigure } from '@shared/battle/rule-book';
import { playOf, rulesetOf, withOwnFigures } from '@shared/battle/rulesets/in-force';
import { standings } from '@shared/battle/standing';
import { dbaText } from '@shared/export/text';
import { readDbaRoster } from '@shared/import/dba-roster';
import { makeDbaElement } from '@shared/lists/model/dba-list';
import { parseArmyFile } from '@shared/stored/files/army-file';
import { makeFile } from '@shared/stored/files/file';
import { battleOf } from '../../support/battles';
import { Game } from './game';
import { lossQuestion } from '@shared/battle/loss-values';
import { dbaDepth } from '@shared/troops/bases';

const list = (text: string) => ({ id: null, text });
const HOST = list(
  'Host 100 AD - 300 AD\nHilly. Aggression: 2. Allies: Riders\n1xCv (Gen), 2x6Kn, 1xSCh, 2x7Hd, 6x4Bd or 3Ax',
);
const RIDERS = list('Riders 200 AD - 400 AD\n1xCv or 3Kn (Gen), 2xCv, 7xLH, 2xPs');
const army = (name: string, more: Partial<DbaArmy> = {}) => ({
  ...(newArmy(name, HOST, [], { name }) as DbaArmy),
  ...more,
});
const codes = (of: DbaArmy) =>
  reviewDbaArmy(of)
    .slots.map(({ element }) => makeDbaElement(element))
    .join(' ');
const messages = (of: DbaArmy) => reviewDbaArmy(of).findings.map(({ message }) => message);

const start = (own: DbaArmy, more: Partial<BattleSetup> = {}) =>
  new Game(battleOf(own, { ...own, name: 'B' }, [], { rules: playOfArmy(own).rules, ...more })).begin();
const lost = (game: Game) => standings(game.state)[0].lost / 2;

describe('losses and victory', () => {
  test('A4: a side that has lost only its general has lost 2, and fights on', () => {
    const game = start(army('A')).lose(0, 'Cv').end();
    expect(lost(game)).toBe(2);
    expect(game.state.ending).toBeUndefined();
    expect(game.lose(0, '4Bd', 2).end().state.ending?.winner).toBe(1);
  });

  test('in 2.2 the general alone decides it', () =>
    expect(
      start(army('A', { dbaEdition: '2.2' }))
        .lose(0, 'Cv')
        .end().state.ending?.winner,
    ).toBe(1));

  test.each([
    ['6Kn', 1, 2, 1],
    ['6Kn', 2, 3, 2],
    ['7Hd', 2, 0, 2],
    ['SCh', 1, 0, 0],
    ['Camp', 1, 1, 2],
  ])('%s × %i count as %i in 3.0 and %i in 2.2', (name, count, now, before) => {
    expect(lost(start(army('A')).lose(0, name, count))).toBe(now);
    expect(lost(start(army('A', { dbaEdition: '2.2' })).lose(0, name, count))).toBe(before);
  });

  test('restoring the first double element makes the next one the first', () => {
    const game = start(army('A'));
    const { id } = game.element(0, '6Kn');
    expect(lost(game.lose(0, '6Kn', 2).act({ type: 'loss', element: id, loss: null }))).toBe(2);
  });

  test('a city counts while it is held', () => {
    const game = start(army('A'));
    const mark = (on: boolean) => game.act({ type: 'mark', mark: 'cityTaken', subject: 'a/0', on });
    expect(lost(mark(true))).toBe(1);
    expect(lost(mark(false))).toBe(0);
  });

  test('a battle is scored by the figures that the player had when it was made', () => {
    const book = withFigure(EMPTY_RULE_BOOK, 'dba3.loss.Hd', 1);
    const { setup } = start(army('A')).battle;
    expect(lost(start(army('A'), withOwnFigures(setup, book)).lose(0, '7Hd'))).toBe(1);
    expect(rulesetOf(start(army('A')).state, book).figures.find(({ key }) => key === 'loss.Hd')?.value).toBe(0);
  });

  test('only a campaign’s battle has the extra round', () => {
    const winner = (more: Partial<BattleSetup>) =>
      winnerBeforeExtraRound(start(army('A'), more).lose(0, '4Bd', 4).end().state);
    expect(winner({})).toBeNull();
    expect(winner({ origin: { label: 'Back', path: '/campaigns' } })).toBe(1);
  });

  test('the log names a combat’s outcome', () => {
    const game = start(army('A'));
    const both: Parameters<typeof combatRolls>[1] = [
      combatantOf(game.element(0, '6Kn')),
      combatantOf(game.element(1, '4Bd')),
    ];
    const { sides } = combatIn(game.state, EMPTY_RULE_BOOK, both);
    game.act({
      type: 'combat',
      fought: combatRolls(game.state, both, sides, [
        { value: 2, typed: true },
        { value: 3, typed: true },
      ]),
    });
    expect(makeLog(game.battle)).toContain('a tie, and A 6Kn is destroyed');
  });
});

describe('the army', () => {
  test('a new one is for 3.0, and one that names no edition for 2.2', () => {
    expect(editionOf(army('A'))).toBe('3.0');
    expect(editionOf(army('A', { dbaEdition: undefined }))).toBe('2.2');
  });

  test('its text keeps its edition and its home terrain', () => {
    const read = readDbaRoster(dbaText(army('A', { dbaEdition: '2.2' }), 'text')).army;
    expect(read).toMatchObject({ dbaEdition: '2.2', details: { home: 'Hilly', aggression: 2 } });
    expect(messages(read)).toEqual([expect.stringContaining('not been checked against an army list')]);
  });

  test('an ally sends its general’s element, one of its most numerous and one more', () => {
    const allied = addAlly(army('A'), RIDERS);
    const { allies } = reviewDbaArmy(allied);
    expect(allies[0]?.elements.map(({ options }) => options.map(makeDbaElement).join())).toEqual([
      'Cv,3Kn',
      'LH',
      'Cv,LH,Ps',
    ]);
    expect(codes(changeAllyElement(allied, allies, [0, 2], { code: 'Ps', replaces: 3 }))).toBe(
      'Cv 6Kn 6Kn Ps 7Hd 7Hd 4Bd 4Bd 4Bd 4Bd LH Cv',
    );
    expect(messages(allied)).toEqual([]);
  });

  test('allies never replace the general, nor have one', () => {
    const allied = addAlly(army('A'), RIDERS);
    const { slots } = reviewDbaArmy(changeAllyElement(allied, reviewDbaArmy(allied).allies, [0, 0], { replaces: 0 }));
    expect(slots.filter(({ general }) => general).map(({ ally }) => ally)).toEqual([undefined]);
  });

  test('two allies send two each, and 2.2 has none', () => {
    const allied = addAlly(addAlly(army('A'), RIDERS), RIDERS);
    expect(reviewDbaArmy(allied).slots.filter(({ ally }) => ally)).toHaveLength(4);
    expect(codes({ ...allied, dbaEdition: '2.2' })).toBe(codes(army('A')));
  });

  test('an ally must be of the army’s time, and one that the list does not name is for the player to check', () => {
    expect(messages(addAlly(army('A', { year: 150 }), RIDERS))).toEqual([
      'The allied list, Riders, does not cover 150 AD',
    ]);
    expect(reviewDbaArmy(addAlly(army('A'), list('Others\n1xCv (Gen), 11xLH'))).findings).toMatchObject([
      { toCheck: true },
    ]);
  });

  test.each([
    ['6Kn', 60],
    ['8Lb', 40],
    ['8Sp', 30],
    ['3Bd', 20],
    ['4Bd', undefined],
  ])('%s is drawn %s mm deep, or as its type', (code, depth) => expect(dbaDepth(code)).toBe(depth));

  test('every starter list has a home terrain and an aggression', () => {
    for (const file of readdirSync('resources/lists').filter((name) => name.endsWith('-dba.txt'))) {
      const { terrain, aggression } = dbaListOf(list(readFileSync(`resources/lists/${file}`, 'utf8')));
      expect(terrain, file).toHaveLength(1);
      expect(aggression, file).toBeDefined();
    }
  });
});

describe('the defender’s terrain', () => {
  test('it is the defender’s own', () => {
    const game = new Game(battleOf(army('A'), army('B', { details: { home: 'Dry' } })));
    expect(homelandOf(game.act({ type: 'invader', side: 0 }).state)).toBe('Dry');
    expect(homelandOf(game.act({ type: 'invader', side: 1 }).state)).toBe('Hilly');
  });

  test.each([
    ['dba3', 'Arable', 'BUA, wood, road', ''],
    ['dba3', 'Arable', 'plough, plough, wood, river', ''],
    ['dba3', 'Arable', 'plough, wood, river', 'With no BUA there must be 2 pieces of plough.'],
    ['dba3', 'Arable', 'BUA, river, river', 'River: 2 pieces, and the most is 1.'],
    ['dba3', 'Forest', 'wood, wood, wood', ''],
    ['dba3', 'Forest', 'wood, wood, wood, wood', 'Wood: 4 pieces, and the most is 3.'],
    ['dba3', 'Littoral', 'waterway, wood, dunes', 'Choose wood or dunes, not both.'],
    ['dba2', 'Steppe', 'gentle hill, river, wood', 'Steppe terrain has no wood.'],
    ['dba2', 'Hilly', 'wood, road', 'Hilly terrain must have a piece of steep hill.'],
    ['dba2', 'Arable', 'road, road, wood', ''],
    ['dba2', 'Dry', 'rough, dunes', 'Add 1 more optional piece.'],
    ['dba2', 'Dry', 'rough, dunes, dunes, oasis, BUA', 'There are 4 optional pieces, and the most is 3.'],
  ] as const)('%s, %s: %s', (id, homeland, laid, faults) =>
    expect(terrainFaults(rulesetOf(playOf(id)), homeland, laid.split(', ')).join(' ')).toBe(faults),
  );
});

describe('Big Battle', () => {
  const big = (more: Partial<DbaArmy> = {}) => makeBig(army('A', { dbaEdition: '2.2', ...more }), true);
  const loseIn = (game: Game, command: number, code: string, count = 1) => {
    const standing = game
      .command(0, command)
      .elements.filter((element) => element.code === code && !game.state.losses[element.id]);
    for (const { id } of standing.slice(0, count)) game.act({ type: 'loss', element: id, loss: { fate: 'lost' } });
    return game;
  };
  const command = (game: Game, index: number) => standings(game.state)[0].commands[index]!;

  test('each twelve is chosen by itself, follows its list and survives its file', () => {
    const changed = changeTwelve(big(), 2, (twelve) => pickOption(twelve, 11, 1));
    expect(codes(changed).split(' ').indexOf('3Ax')).toBe(35);
    expect(
      codes(followDbaList(changed, list(HOST.text.replace('4Bd or 3Ax', '3Ax or 4Bd')))).match(/3Ax/g),
    ).toHaveLength(1);
    expect(parseArmyFile(makeFile('army', changed))).toEqual({ ok: true, value: changed });
  });

  test('a command needs six elements', () =>
    expect(messages([1, 2, 3, 4, 5, 6, 7].reduce((moved, slot) => moveToCommand(moved, 1, slot, 0), big()))).toEqual([
      'Command 2 has 5 elements, and needs at least 6',
    ]));

  test('A4: a command of 13 needs 5 lost, and is demoralised when its own bound starts', () => {
    const game = start(moveToCommand(big(), 2, 6, 1));
    expect(command(game, 1).breakPoint / 2).toBe(5);
    expect(command(loseIn(game, 1, '4Bd', 5), 1)).toMatchObject({ broken: false, wavering: true });
    expect(command(game.end(), 1).broken).toBe(false);
    expect(command(game.end(), 1).broken).toBe(true);
    const [own, enemy] = [combatantOf(game.command(0, 1).elements[0]!), combatantOf(game.element(1, 'Cv'))];
    expect(combatIn(game.state, EMPTY_RULE_BOOK, [own, enemy]).sides[0].total).toBe(3 + 1 - 2);
    expect(game.end().state.ending).toBeUndefined();
  });

  test('the army falls with its C-in-C’s command', () => {
    expect(loseIn(start(big()), 0, 'Cv').end().end().end().state.ending?.winner).toBe(1);
  });

  test('in 3.0 the players say whether a command outlives its general', () => {
    const game = start(big({ dbaEdition: '3.0' }));
    expect(lossQuestion(game.state, game.element(0, 'Cv'))).toBe('holds');
    expect(loseIn(game, 0, 'Cv').end().end().end().state.ending).toBeUndefined();
    game.act({ type: 'mark', mark: 'gaveWay', subject: 'a/0', on: true });
    expect(game.end().end().state.ending?.winner).toBe(1);
  });

  test('the army falls at half its elements', () => {
    const game = start(big());
    for (const index of [1, 2]) loseIn(loseIn(game, index, '4Bd', 6), index, '6Kn', 2);
    expect(loseIn(game, 0, '4Bd').end().state.ending).toBeUndefined();
    expect(loseIn(game, 0, '4Bd').end().state.ending?.winner).toBe(1);
  });

  test('the camp counts 2 against each command that it serves, and an ally has its own', () => {
    const game = loseIn(start(allyTwelve(big(), 2, RIDERS)), 0, 'Camp');
    expect(standings(game.state)[0].commands.map((own) => own.lost / 2)).toEqual([2, 2, 0]);
    expect(lost(game)).toBe(2);
  });

  test('the dice go to the commands named beforehand, and an ally keeps its own', () => {
    expect(start(big()).rollPips(1, 6, 3)).toEqual([6, 3, 1]);
    expect(start(big()).act({ type: 'mark', mark: 'highestDie', subject: 'a/2', on: true }).rollPips(1, 6, 3)).toEqual([
      3, 1, 6,
    ]);
    expect(start(allyTwelve(big(), 2, RIDERS)).rollPips(1, 4, 6)).toEqual([4, 1, 6]);
  });
});
