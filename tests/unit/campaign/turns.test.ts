import { describe, expect, test } from 'vitest';
import type { CampaignEvent } from '@shared/campaign/event-schema';
import { loansOf } from '@shared/campaign/treasury/ledger';
import { forecast } from '@shared/campaign/orders/orders';
import { balances } from '@shared/campaign/treasury/balances';
import { sampleCampaign } from '@shared/campaign/sample';
import { dateOf } from '@shared/campaign/settings';
import type { Settings } from '@shared/campaign/settings-schema';
import { standings } from '@shared/campaign/reports/standings';
import { allRows, statement } from '@shared/campaign/treasury/statement';
import { statementCsv } from '@shared/export/statement-csv';
import { Game } from '../../support/campaigns';

const world = (settings: Partial<Settings> = {}) =>
  new Game(settings)
    .realm('Red')
    .realm('Blue')
    .road('York:Red', 'Ford', 'Hill', 'Kent:Blue')
    .raise('Red', 'Reds', 1200, 'York')
    .raise('Blue', 'Blues', 1000, 'Kent');
const refusal = (game: Game, event: CampaignEvent) => {
  const before = game.campaign;
  const step = game.attempt(event);
  expect(game.campaign).toBe(before);
  return step.ok ? undefined : step.reason;
};

describe('the books', () => {
  test('a turn posts income, upkeep, payments and recruiting, just as forecast', () => {
    const game = world().orders('Red', 'recruit 250 points for Reds', 'lend 15 to Blue');
    const { entries } = forecast(game.campaign);
    expect(game.endTurn().entries).toEqual(entries);
    expect([game.crowns('Red'), game.crowns('Blue'), game.points('Reds')]).toEqual([
      100 + 40 - 24 - 15 - 50,
      100 + 40 - 20 + 15,
      1450,
    ]);
    expect(loansOf(game.campaign)).toEqual([{ lender: game.id('Red'), borrower: game.id('Blue'), crowns: 15 }]);
    expect(() => game.orders('Blue', 'repay 16 to Red')).toThrow('the debt of Blue to Red is 15 crowns');
    game.orders('Blue', 'repay 15 to Red').endTurn();
    expect(loansOf(game.campaign)).toEqual([]);
  });

  test('overspending is refused unless debt is allowed', () => {
    const spend = (game: Game) => ({ type: 'recruit', army: game.id('Reds'), points: 600 }) as const;
    const strict = world();
    expect(refusal(strict, spend(strict))).toBe(
      'the treasury of Red has 100 crowns, not the 120 needed, and debt is not allowed',
    );
    const lax = world({ allowDebt: true });
    lax.play(spend(lax));
    expect(lax.crowns('Red')).toBe(-20);
  });

  test('an army that cannot be paid takes what there is, and will not march', () => {
    const game = world().orders('Red', 'move Reds to Ford');
    game.play({ type: 'decree', author: 'umpire', settings: { ...game.campaign.settings, upkeep: 50 } });
    const { news } = game.endTurn();
    expect([game.crowns('Red'), game.where('Reds')]).toEqual([0, 'York']);
    expect(news.map(({ text }) => text).join()).toContain('will not march');
  });

  test('an old entry is reversed once, visibly, and statements keep the running balance under a filter', () => {
    const game = world();
    const entry = game.endTurn().entries.find(({ reason }) => reason === 'Income from York')!;
    game.endTurn();
    const reversal = { type: 'reverse', entry, reason: '=York was burnt' } as const;
    expect(game.play(reversal).entries).toMatchObject([
      { from: entry.to, to: entry.from, amount: 10, reverses: entry.number, turn: 3 },
    ]);
    expect(refusal(game, reversal)).toContain('already been reversed');
    const rows = statement(game.campaign, game.logs, null, {
      book: 'crowns',
      account: game.id('Red'),
      words: 'york',
      firstTurn: 2,
    });
    expect(allRows(rows).map(({ change, balance }) => [change, balance])).toEqual([
      [10, 156],
      [-10, 122],
    ]);
    expect(
      balances(game.campaign, game.logs, 'crowns')
        .get(game.id('Red'))!
        .map(({ value }) => value),
    ).toEqual([116, 132, 122]);
  });

  test('a reversal can post the right amount too, and only the difference must be affordable', () => {
    const game = world();
    const gift = {
      type: 'pay',
      kind: 'gift',
      from: game.id('Red'),
      to: game.id('Blue'),
      crowns: 50,
      reason: '',
    } as const;
    const mend = { type: 'reverse', entry: game.play(gift).entries[0]!, reason: 'Misread' } as const;
    game.play({ type: 'recruit', army: game.id('Blues'), points: 700 });
    expect([0, 50, 101].map((instead) => refusal(game, { ...mend, instead }))).toEqual([
      expect.stringContaining('Blue has 10 crowns, not the 50'),
      'that is the amount that the entry already has',
      expect.stringContaining('Red has 50 crowns, not the 51'),
    ]);
    expect(game.play({ ...mend, instead: 45 }).entries).toMatchObject([
      { from: gift.to, amount: 50, reverses: mend.entry.number },
      { from: gift.from, amount: 45, kind: 'gift' },
    ]);
    expect([game.crowns('Red'), game.crowns('Blue')]).toEqual([55, 5]);
  });

  test('a name that looks like a formula stays text in CSV, and figures stay figures', () => {
    const game = new Game().realm('=SUM(A1)');
    game.play({ type: 'correct', account: game.id('=SUM(A1)'), amount: -5, reason: '@fine, "late"' });
    const csv = statementCsv(
      game.campaign,
      statement(game.campaign, game.logs, null, { book: 'crowns', account: game.id('=SUM(A1)') }),
    );
    expect(csv).toContain(`2,1,Correction,"'=SUM(A1)",The umpire,5,crowns,-5,95,"'@fine, ""late"""`);
  });

  test('armies split, merge and disband without a point going astray', () => {
    const game = world();
    expect(refusal(game, { type: 'split', army: game.id('Reds'), name: 'Rest', points: 1200 })).toContain(
      'from 1 to 1199',
    );
    game.play({ type: 'split', army: game.id('Reds'), name: 'Rest', points: 450 });
    expect([game.points('Reds'), game.points('Rest'), game.where('Rest')]).toEqual([750, 450, 'York']);
    game.play({ type: 'merge', army: game.id('Reds'), into: game.id('Rest') });
    expect(game.points('Rest')).toBe(1200);
    expect(game.play({ type: 'disband', army: game.id('Rest') }).entries).toMatchObject([
      { kind: 'disbanding', amount: 1200 },
    ]);
  });
});

describe('a turn', () => {
  test('armies take empty places, stop at the enemy and make a battle; the loser falls back', () => {
    const game = world({ moves: 3 }).orders('Blue', 'move Blues to Hill');
    game.endTurn();
    expect([game.owner('Hill'), game.where('Reds')]).toEqual(['Blue', 'York']);
    game.orders('Red', 'move Reds to Kent').endTurn();
    expect(game.pending).toMatchObject({ name: 'The battle of Hill', sides: [[game.id('Reds')], [game.id('Blues')]] });
    expect(() => game.orders('Red', 'move Reds to York')).toThrow('must settle a battle first');
    game.settle({ winner: 0 });
    expect([game.owner('Hill'), game.where('Blues'), game.campaign.players[0]!.prestige]).toEqual(['Red', 'Kent', 1]);
  });

  test('enemies cannot pass on a road', () => {
    const game = world().orders('Red', 'move Reds to Ford').orders('Blue', 'move Blues to Hill');
    game.endTurn();
    game.orders('Red', 'move Reds to Hill').orders('Blue', 'move Blues to Ford').endTurn();
    expect([game.where('Reds'), game.where('Blues'), game.campaign.battles.length]).toEqual(['Hill', 'Hill', 1]);
  });

  test('allies fight as one side, and a third side waits for the winner', () => {
    const game = world()
      .realm('Pink')
      .realm('Green')
      .raise('Pink', 'Pinks', 500, 'Kent')
      .raise('Green', 'Greens', 300, 'Kent')
      .raise('Red', 'Raiders', 400, 'Kent');
    game.play({ type: 'ally', name: 'League', members: [game.id('Red'), game.id('Pink')] });
    game.endTurn();
    expect(game.pending.sides).toEqual([[game.id('Pinks'), game.id('Raiders')], [game.id('Blues')]]);
    game.settle({ winner: 1 });
    expect(game.pending.sides).toEqual([[game.id('Greens')], [game.id('Blues')]]);
  });

  test('a siege is rolled for each turn', () => {
    const game = world({ sieges: true }).road('Kent', 'Dover:Blue').raise('Red', 'Siege', 500, 'Dover');
    const roll = (die: number) =>
      game.play({ type: 'endTurn', typed: { [`siege/${game.id('Dover')}`]: die } }) && game.owner('Dover');
    expect([roll(3), roll(4)]).toEqual(['Blue', 'Red']);
  });

  test('a change of setting has its author, and leaves earlier turns alone', () => {
    const game = world({ year: -1, season: 3 });
    game.endTurn();
    const first = structuredClone(game.logs[0]);
    const decree = { type: 'decree', author: 'pope', settings: { ...game.campaign.settings, baseIncome: 5 } } as const;
    expect(refusal(game, decree)).toBe('no pope has been elected');
    game.play({ type: 'elect', office: 'pope', winner: game.id('Blue'), votes: { [game.id('Red')]: game.id('Blue') } });
    expect(game.play(decree).news[0]!.text).toBe(
      'The pope, Blue, decrees that every realm has a revenue of 5 crowns a turn, instead of 30.',
    );
    expect(game.endTurn().entries[0]!.amount).toBe(5);
    expect([game.logs[0], first!.date, dateOf(game.campaign.settings)]).toEqual([first, 'Winter 1 BC', 'Summer 1']);
  });

  test('nobody wins on a tie, which prestige breaks', () => {
    const game = world({ lastTurn: 1 });
    game.endTurn();
    expect([game.campaign.victor, standings(game.campaign).map(({ rank }) => rank)]).toEqual([null, [1, 1]]);
    game.battle(['Reds'], ['Blues']).settle({ winner: 1 });
    game.endTurn();
    expect(game.campaign.victor).toBe(game.id('Blue'));
  });

  test('a player who leaves takes nothing out of the books', () => {
    const game = world();
    const blue = game.id('Blue');
    expect(game.play({ type: 'leave', id: blue }).entries.map(({ amount }) => amount)).toEqual([1000, 100]);
    expect(game.owner('Kent')).toBeUndefined();
    expect(game.endTurn().entries.some(({ to }) => to === blue)).toBe(false);
  });
});

test('the sample reaches turn 4 with two against one waiting, whatever the dice', () => {
  for (let seed = 0; seed < 25; seed++) {
    const { campaign } = sampleCampaign(`seed ${seed}`);
    expect([campaign.turn, campaign.battles.map(({ sides }) => sides.map((side) => side.length))]).toEqual([
      4,
      [[2, 1]],
    ]);
  }
});
