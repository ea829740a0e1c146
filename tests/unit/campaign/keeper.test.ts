import { describe, expect, test } from 'vitest';
import { fieldBattle, makeFielded } from '@shared/campaign/battles/fielding';
import { NO_MARKS } from '@shared/campaign/battles/marks';
import { activePlayers } from '@shared/campaign/campaign';
import type { CampaignEvent } from '@shared/campaign/event-schema';
import { apply } from '@shared/campaign/events';
import { battleView } from '@shared/campaign/keeper/battle-view';
import { campaignView } from '@shared/campaign/keeper/keeper-view';
import { eventFor } from '@shared/campaign/keeper/requests';
import { seenLetter } from '@shared/campaign/keeper/seen-letters';
import { previewOf, seenLog } from '@shared/campaign/keeper/seen-steps';
import { parseOrders } from '@shared/campaign/orders/letters';
import { SCENARIOS_BY_ID } from '@shared/campaign/scenarios/shipped';
import { accountsOf, pointsOf } from '@shared/campaign/treasury/ledger';
import { fated, Game, SEED, veldra } from '../../support/campaigns';
import { playScenario } from '../../support/regents';
import { randomCampaign } from './random-campaign';
import { randomClubCampaign } from './random-club-campaign';

const CHARIOTS = '1x3Kn (Gen), 11xSCh';

/** Red keeps the file. Blue's Herons are at its gates, and its Storks far away. */
function world() {
  const game = new Game().realm('Red').realm('Blue', 7351, 3, CHARIOTS).realm('Green');
  game.road('York:Red', 'Ford', 'Moor', 'Kent:Blue');
  game.raise('Red', 'Foxes', 1200, 'York').raise('Blue', 'Herons', 1370, 'Ford').raise('Blue', 'Storks', 900, 'Kent');
  const { id, prestige: _prestige, ...blue } = game.campaign.players[1]!;
  game.play({ type: 'editPlayer', id, details: { ...blue, briefing: 'Betray Red', email: 'blue@example.org' } });
  game.play({ type: 'keepFile', keeper: game.id('Red') });
  return game;
}

function previewed({ campaign }: Game, event: CampaignEvent) {
  const played = apply(campaign, event);
  if (!played.ok) throw new Error(played.reason);
  return previewOf(campaign, campaign.keeper, played.value);
}

describe('a keeper’s view', () => {
  test('has a rival’s address, but not its list, briefing, treasury or armies’ names', () => {
    const game = world();
    const view = JSON.stringify(campaignView(game.campaign, game.id('Red')));
    expect(view).toContain('blue@example.org');
    expect(view).not.toMatch(new RegExp(`SCh|Betray|7351|Herons|Storks|1370|${SEED}`));
  });

  test('of the history names nobody else whose orders were late', () => {
    const game = world();
    game.endTurn();
    const { steps } = seenLog(game.logs[0]!, game.id('Red'), accountsOf(game.campaign));
    expect(steps.at(-1)!.news.flatMap(({ to = [] }) => to)).toEqual([game.id('Red')]);
  });

  test('of its own battle has the enemy on the table, and no more of that realm', () => {
    const game = world().battle(['Herons'], ['Foxes']);
    const { campaign } = battleView(game.campaign, game.id('Red'), game.pending.id)!;
    expect(pointsOf(campaign, game.id('Herons'))).toBe(1300);
    expect(JSON.stringify(campaign)).not.toMatch(new RegExp(`Betray|7351|Storks|${SEED}`));
  });

  test('has no battle between others', () => {
    const game = world().battle(['Herons'], ['Foxes']);
    expect(battleView(game.campaign, game.id('Green'), game.pending.id)).toBeUndefined();
  });

  test('of a battle fields the elements that the rules do, with the umpire’s dice', () => {
    const games = [1, 2, 3, 4].flatMap((seed) => [randomCampaign(seed), randomClubCampaign(seed)]);
    const met = games.flatMap(({ closed }) =>
      closed.flatMap(({ opening: whole }) =>
        whole.battles.flatMap((battle) =>
          activePlayers(whole).flatMap(({ id }) => {
            const seen = battleView(whole, id, battle.id);
            return seen ? { whole, ...seen } : [];
          }),
        ),
      ),
    );
    expect(met.length).toBeGreaterThan(10);
    for (const { whole, campaign, battle } of met) {
      expect(fieldBattle(campaign, battle).map(makeFielded)).toEqual(fieldBattle(whole, battle).map(makeFielded));
      expect(campaign.seed).toBe(battleView(whole, null, battle.id)!.campaign.seed);
    }
  });
});

describe('a keeper’s preview', () => {
  test('of the turn’s end is empty', () => {
    const { entries, news, after } = previewed(world().orders('Blue', 'move Herons to York'), { type: 'endTurn' });
    expect(entries).toEqual([]);
    expect(news).toEqual([]);
    expect(after.battles).toEqual([]);
  });

  test('of an aftermath has the dice for its own new general, and not for the enemy’s', () => {
    const game = new Game({}, { game: 'DBM' }).realm('Red').realm('Blue');
    game.raise('Red', 'Foxes', veldra('a')).raise('Blue', 'Herons', veldra('b')).battle(['Foxes'], ['Herons']);
    game.play({ type: 'keepFile', keeper: game.id('Red') });
    const generals = fieldBattle(game.campaign, game.pending).flatMap(({ id, general }) => (general ? id : []));
    const marks = { ...NO_MARKS, fates: fated('destroyed', generals) };
    const labels = previewed(game, { type: 'settleBattle', battle: game.pending.id, marks }).rolls.map(
      ({ label }) => label,
    );
    expect(labels.join()).toContain('Foxes');
    expect(labels.join()).not.toContain('Herons');
  });
});

test('a keeper renames a rival without seeing or losing its list and briefing', () => {
  const game = world();
  const { id, ...seen } = campaignView(game.campaign, game.id('Red')).players[1]!;
  const event = eventFor(game.campaign, { type: 'editRival', id, details: { ...seen, realm: 'Azure' } });
  if (event.ok) game.play(event.value);
  expect(game.campaign.players[1]).toMatchObject({ realm: 'Azure', briefing: 'Betray Red', list: { text: CHARIOTS } });
});

test('a battle that cannot be arranged does not name the rival’s army', () => {
  const game = world().raise('Blue', 'Wrens', 50, 'Ford');
  const sides: [string[], string[]] = [[game.id('Foxes')], [game.id('Wrens')]];
  expect(game.attempt({ type: 'arrangeBattle', name: 'A raid', country: 'open', sides })).toMatchObject({
    reason: 'that army of Blue cannot take the field with so few troops',
  });
});

test('a keeper is told that a rival’s orders were refused, but not what they were or why', () => {
  const { campaign } = world();
  const read = parseOrders(campaign, 'Blue, turn 1\nmove Storks to Moor\ngive 9999 to Green\nSee you at the club');
  const [letter] = read.ok ? read.value : [];
  expect(JSON.stringify(seenLetter(campaign, null, letter!))).toMatch(/7,\d{3} crowns.*See you/);
  const seen = seenLetter(campaign, campaign.keeper, letter!);
  expect(seen).toMatchObject({ refused: true, sealed: true, orders: [], faults: [] });
  expect(seen.passedOver).toEqual({ count: 1, lines: [] });
});

test.each(['italy-280-bc', 'pope-and-emperor'])('in %s no realm learns a regent’s orders or armies’ names', (id) => {
  const { game } = playScenario(SCENARIOS_BY_ID.get(id)!, 'seed', () => 'adventurer');
  const accounts = accountsOf(game.campaign);
  for (const { id: viewer, realm } of game.campaign.players) {
    const armies = [...accounts].flatMap(([account, army]) => (army.holder && army.holder !== account ? army : []));
    const own = armies.flatMap(({ name, holder }) => (holder === viewer ? name : []));
    const secrets = armies.flatMap(({ name }) => (own.some((one) => one.includes(name)) ? [] : name));
    const seen = JSON.stringify(
      game.closed.map(({ opening, log }) => {
        // A scenario's story may tell of anyone's army.
        const { background: _story, players: _briefings, ...view } = campaignView(opening, viewer);
        return [view, seenLog(log, viewer, accounts)];
      }),
    );
    expect(secrets.length).toBeGreaterThan(0);
    expect(secrets.filter((name) => seen.includes(name))).toEqual([]);
    expect(seen.replaceAll(`The regent of ${realm}`, '')).not.toContain('The regent of');
  }
});
