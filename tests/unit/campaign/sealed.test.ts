import { describe, expect, test } from 'vitest';
import { fieldBattle, makeFielded } from '@shared/campaign/battles/fielding';
import { knowsBattle, knowsGame } from '@shared/campaign/battles/sealed';
import { marksOfSent, NOTHING_SENT } from '@shared/campaign/battles/sent-result';
import { campaignView } from '@shared/campaign/keeper/keeper-view';
import { sideName } from '@shared/campaign/map/meeting';
import { accountsOf } from '@shared/campaign/treasury/ledger';
import { fated, Game, SEED, veldra } from '../../support/campaigns';

function kept(game = new Game()) {
  const dbm = game.campaign.game === 'DBM';
  game.realm('Red', 777).realm('Blue').realm('Green');
  game.raise('Red', 'Foxes', dbm ? veldra('a') : 1200).raise('Blue', 'Herons', dbm ? veldra('b') : 1200);
  game.battle(['Foxes'], ['Herons']).play({ type: 'keepFile', keeper: game.id('Green') });
  return game;
}
const gazetteOf = (game: Game) =>
  JSON.stringify(game.logs.flatMap(({ steps }) => steps.flatMap(({ news }) => news.filter(({ to }) => !to))));

describe('a battle between two other realms', () => {
  test('is sealed to the keeper, but not to its players or an umpire', () => {
    const game = kept();
    expect(knowsBattle(game.campaign, game.id('Green'), game.pending)).toBe(false);
    expect(knowsGame(game.campaign, game.pending.sides.flat())).toBe(false);
    expect(knowsBattle(game.campaign, game.id('Blue'), game.pending)).toBe(true);
    expect(knowsBattle(game.campaign, null, game.pending)).toBe(true);
  });

  test('is opened for that keeper alone, and the gazette says so', () => {
    const game = kept().realm('Grey');
    game.play({ type: 'openBattle', battle: game.pending.id });
    expect(knowsBattle(game.campaign, game.id('Green'), game.pending)).toBe(true);
    expect(knowsGame(game.campaign, game.pending.sides.flat())).toBe(true);
    expect(knowsBattle(game.campaign, game.id('Grey'), game.pending)).toBe(false);
    expect(gazetteOf(game)).toContain('The keeper, Green, opens the battle');
  });

  test('is in the keeper’s view by its realms alone', () => {
    const game = kept().orders('Red', 'give 55 to Blue');
    const view = campaignView(game.campaign, game.id('Green'));
    expect(sideName(view, view.battles[0]!, 0)).toBe('Red');
    expect(view.orders).toEqual({ [game.id('Red')]: [] });
    expect(JSON.stringify(view)).not.toMatch(new RegExp(`Foxes|Herons|777|${SEED}`));
  });

  test('is settled from the counts that its players send', () => {
    const game = kept();
    const marks = marksOfSent(game.campaign, game.pending, {
      winner: 0,
      sides: [
        { ...NOTHING_SENT, lost: 1, plundering: 3 },
        { ...NOTHING_SENT, lost: 4, general: true, caught: 2, pursued: 2 },
      ],
    });
    expect(marks.fates[game.elements('Herons')[0]!]).toBe('destroyed');
    game.settle(marks);
    const kinds = game.logs[0]!.steps.at(-1)!.entries.map(({ kind }) => kind);
    for (const [kind, count] of Object.entries({ destroyed: 5, caught: 2, pursued: 2, plunder: 3 }))
      expect(kinds.filter((one) => one === kind)).toHaveLength(count);
  });

  test.each(['DBA', 'DBM'] as const)(
    'in %s puts no army’s name in the gazette, even one that is wiped out',
    (rules) => {
      const game = kept(new Game({}, { game: rules }));
      game.settle({ winner: 0, fates: fated('destroyed', game.elements('Herons')) });
      game.play({ type: 'editArmy', army: game.id('Foxes'), name: 'Foxes', place: game.road('York').id('York') });
      expect(gazetteOf(game)).not.toMatch(/Foxes|Herons/);
    },
  );
});

test('armies of one name are told apart in the aftermath', () => {
  const game = new Game().realm('Red').realm('Blue').raise('Red', 'Host', 100).raise('Blue', 'Host', 100);
  const [red, blue] = game.campaign.armies;
  game.play({ type: 'arrangeBattle', name: 'The battle', country: 'open', sides: [[red!.id], [blue!.id]] });
  expect(fieldBattle(game.campaign, game.pending).map(makeFielded)).toEqual([
    '3Kn no. 1 of Host (Red)',
    '3Kn no. 1 of Host (Blue)',
  ]);
  const accounts = accountsOf(game.campaign);
  expect(accounts.get(red!.id)?.title).toBe('Host (Red)');
  expect(accounts.get(blue!.id)?.title).toBe('Host (Blue)');
});
