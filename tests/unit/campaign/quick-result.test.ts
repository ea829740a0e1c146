import { describe, expect, test } from 'vitest';
import { audit, recordOf } from '@shared/campaign/audit';
import { trialsOf } from '@shared/campaign/battles/quick-result';
import { apply } from '@shared/campaign/events';
import type { Settings } from '@shared/campaign/settings-schema';
import { FEUDAL, Game, veldra } from '../../support/campaigns';
import { italy } from '../../support/club-campaign';

const edition = (id: string): Partial<Settings> => ({ houseRules: { on: [], settings: { 'dba.edition': id } } });

function dba(settings: Partial<Settings> = {}, { seed = 'seed', red = FEUDAL, blue = FEUDAL, points = 1200 } = {}) {
  const game = new Game(settings, { seed }).realm('Red', 100, 3, red).realm('Blue', 100, 3, blue);
  return game.raise('Red', 'Reds', points).raise('Blue', 'Blues', 1200).battle(['Reds'], ['Blues']);
}

function dbm(scale: 'normal' | 'condensed') {
  const game = new Game({}, { game: 'DBM', scale }).realm('Red').realm('Blue');
  game.raise('Red', 'Reds', veldra('Reds', scale)).raise('Blue', 'Blues', veldra('Blues', scale));
  return game.battle(['Reds'], ['Blues']);
}

const dice = (game: Game) => game.play({ type: 'diceBattle', battle: game.pending.id });
const chances = (game: Game) => [...trialsOf(game.campaign, game.pending)].at(-1)!;

describe('the chances', () => {
  test.each([
    ['DBA 2.2', () => dba(edition('2.2'))],
    ['DBA 3.0', () => dba(edition('3.0'))],
    ['DBM', () => dbm('normal')],
    ['condensed DBM', () => dbm('condensed')],
  ])('K15: in %s an army wins half the time against its twin', (_name, make) => {
    const { trials, wins } = chances(make());
    expect(trials).toBe(2000);
    for (const chance of wins) expect(Math.abs(chance - 0.5)).toBeLessThanOrEqual(0.03);
  });

  test('spare elements tell', () => {
    const spears = '1x4Sp (Gen), 11x4Sp';
    expect(chances(dba({}, { red: spears, blue: spears, points: 1600 })).wins[0]).toBeGreaterThan(0.7);
  });

  test('they follow the tables: knights ride down auxilia, and fall to elephants', () => {
    const knightsAgainst = (code: string) =>
      chances(dba({}, { red: '1x3Kn (Gen), 11x3Kn', blue: `1x${code} (Gen), 11x${code}` })).wins[0];
    expect(knightsAgainst('4Ax')).toBeGreaterThan(0.9);
    expect(knightsAgainst('El')).toBeLessThan(0.1);
  });

  test('they are the same under any seed, and so tell nothing of the dice', () => {
    expect(chances(dba({}, { seed: 'one' }))).toEqual(chances(dba({}, { seed: 'other' })));
  });
});

describe('a diced battle', () => {
  test('goes through the aftermath, and the gazette says that it was diced', () => {
    const game = dba();
    const { news, entries } = dice(game);
    expect(news[0]!.text).toMatch(/^The battle was diced, and was won by /);
    expect(news[0]!.to).toBeUndefined();
    expect(entries.map(({ kind }) => kind)).toContain('destroyed');
    expect(game.campaign.battles).toEqual([]);
    expect(audit(recordOf(game.charter, game.logs))).toMatchObject({ faults: [], otherRules: [] });
  });

  test('takes a DBM army’s losses off its roster', () => {
    const game = dbm('normal');
    dice(game);
    expect(game.campaign.armies.flatMap(({ fallen }) => fallen).length).toBeGreaterThan(0);
  });

  test('is lost under DBA 2.2 only with the worse losses, and four of them or the general', () => {
    for (let seed = 0; seed < 20; seed++) {
      const game = dba(edition('2.2'), { seed: String(seed) });
      const lost = dice(game).entries.filter(({ kind }) => kind === 'destroyed');
      const loser = game.campaign.players.find(({ victories }) => victories === 0)!;
      const own = lost.filter(({ from }) => from === game.id(`${loser.realm}s`));
      expect(own.length).toBeGreaterThan(lost.length - own.length);
      expect(own.length >= 4 || own.some(({ reason }) => reason.includes('no. 1 of'))).toBe(true);
    }
  });

  test('comes out the same after waiting, or after being called off and made again', () => {
    const [first, later] = [dba(), dba()];
    later.endTurn();
    later.play({ type: 'callOff', battle: later.pending.id });
    later.battle(['Reds'], ['Blues']);
    expect(dice(later).news.map(({ text }) => text)).toEqual(dice(first).news.map(({ text }) => text));
  });

  test('must be one of the campaign’s', () => {
    expect(apply(dba().campaign, { type: 'diceBattle', battle: 'b99' })).toMatchObject({ ok: false });
  });
});

describe('a battle that nobody fights', () => {
  function met(diceAfter?: number) {
    const game = italy({ diceAfter }).put('Linen Legion', 'Aufidena').orders('Romans', 'move Legions to Aufidena');
    game.endTurn();
    return game;
  }

  test('is diced when its turns are up', () => {
    const game = met(2);
    game.endTurn();
    expect(game.campaign.battles).toHaveLength(1);
    expect(game.endTurn().news[0]!.text).toContain('The battle of Aufidena was diced');
    expect(game.campaign.battles).toEqual([]);
  });

  test('waits unless the umpire has said otherwise', () => {
    const game = met();
    for (let turn = 0; turn < 5; turn++) game.endTurn();
    expect(game.campaign.battles).toHaveLength(1);
  });
});
