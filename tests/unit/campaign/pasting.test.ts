import { describe, expect, test } from 'vitest';
import { goodDispatches, parseOrders, type PasteOptions } from '@shared/campaign/orders/letters';
import { makeOrder } from '@shared/campaign/orders/order-kinds';
import { privateReport } from '@shared/campaign/reports/private-report';
import { reportText } from '@shared/campaign/reports/reports';
import { parseOpeningTable } from '@shared/import/files/opening-table';
import { Game } from '../../support/campaigns';

describe('orders by mail', () => {
  const world = () => {
    const game = new Game({ moves: 2 }, { turn: 5 }).realm('Red', 900).realm('Île Bleue');
    return game
      .road('York:Red', 'Gate to the East', 'St. Anne’s', 'Kent:Île Bleue')
      .raise('Red', 'First Army', 1200, 'York')
      .raise('Red', 'First Guard', 300, 'York');
  };
  const read = (game: Game, text: string, reading?: PasteOptions) => {
    const letters = parseOrders(game.campaign, text, reading);
    if (!letters.ok) throw new Error(letters.reason);
    return letters.value;
  };

  test.each([
    ['move first army to gate to the east', 'Move First Army to Gate to the East'],
    ['> 1. March the First Army -> St Annes.', 'Move First Army to St. Anne’s via Gate to the East'],
    ['- Recruit 1,200 pts for First Guard', 'Recruit 1,200 points for First Guard'],
    ['pay 20 crowns to ile bleue as tribute', 'Pay 20 crowns to Île Bleue as tribute'],
    ['pay 20 tribute to Ile', 'Pay 20 crowns to Île Bleue as tribute'],
    ['Lend Île Bleue 5', 'Lend 5 crowns to Île Bleue'],
    ['give 1 crown to Île Bleue', 'Give 1 crown to Île Bleue'],
  ])('%s', (line, meaning) => {
    const game = world();
    for (const text of [line, meaning]) {
      const [letter] = read(
        game,
        `Hello,\r\nSubject: Re: Orders from Red, turn 5\r\nRed - Turn 5\r\n${text}\r\nCheers`,
      );
      expect(letter).toMatchObject({ faults: [], passedOver: [{ text: 'Cheers' }] });
      expect(letter!.dispatch!.orders.map((order) => makeOrder(game.campaign, order))).toEqual([meaning]);
    }
  });

  test.each([
    ['Red, turn 4\nhold', 'stale: they are for turn 4, and it is turn 5'],
    ['Red, turn 6', 'early'],
    ['move First Army to Kent', 'start with a line such as'],
    ['Orders from Green, turn 5', 'no realm called “Green”'],
    ['Red, turn 5\nmove First to York', '“First” could be First Army or First Guard'],
    ['Red, turn 5\nrecruit 1.5 for First Army', 'write it as'],
    ['Red, turn 5\nrecruit 3000 for First Army\nrecruit 3000 for First Guard', 'debt is not allowed'],
    ['Red, turn 5\nmove First Army to St Annes\nmove First Army to Gate', 'two orders to move'],
    ['Île Bleue, turn 5\nmove First Army to Kent', 'no army of the realm'],
    ['Red, turn 5\ngive 1 to Ile\nOrders from Ile Blue\nmove X to Kent', 'which turn'],
  ])('%j is refused', (text, reason) => {
    const letter = read(world(), text).at(-1)!;
    expect([letter.faults.join(), goodDispatches([letter])]).toEqual([expect.stringContaining(reason), []]);
  });

  test('repeated orders are refused, unless they are to replace the first', () => {
    const game = world();
    const text = 'Red, turn 5\ngive 5 to Ile';
    expect(read(game, `${text}\n${text}`).map(({ faults }) => faults.join())).toEqual([
      '',
      expect.stringContaining('repeated'),
    ]);
    game.orders('Red', 'hold');
    expect(read(game, text)[0]!.faults).toEqual(['orders from Red for turn 5 are already in']);
    expect(read(game, text, { replace: true })[0]!.faults).toEqual([]);
  });

  test.each([
    ['move First Army to Gate\nCheers, Al\n\nHi,\ngive 5 to Ile', 6],
    ['move First Army to Gate\n\ngive 5 to Ile', 4],
    ['give 1 to Ile\nFrom: Bo\nrecruit 100 for Levy', 4],
    ['Nothing this turn.\nBest regards\ngive 5 to Ile', 4],
  ])('orders that could be the next mail’s are not taken without a word: %j', (body, line) => {
    const game = world().realm('Green').raise('Red', 'Levy', 100).raise('Green', 'Levy', 100);
    const text = `Orders from Red, turn 5\n${body}`;
    expect(read(game, text)).toMatchObject([{ faults: [expect.stringMatching(`^Line ${line}: .* could begin`)] }]);
    expect(goodDispatches(read(game, text, { allHeaded: true }))).toHaveLength(1);
  });

  test.each([
    'From: Al\n\nHi,\n\ngive 5 to Ile\nmove First Army to Gate\n\nCheers',
    'move First Army to Gate\n\nAnd also\ngive 5 to Ile\n\nrecruit 100 for First Guard',
    'give 1 to Ile\n# as promised\ngive 5 to Ile',
  ])('orders that can only be the sender’s are taken: %j', (body) =>
    expect(read(world().realm('Green'), `Orders from Red, turn 5\n${body}`)).toMatchObject([{ faults: [] }]),
  );

  test.each([
    ['recruit 100 for Secret Host', true],
    ['\nrecruit 100 for Secret Hots', true],
    ['recruit 100 for First Gaurd', undefined],
  ])('a faulty order is in doubt, and so kept from the keeper, if it may be another’s: %j', (order, doubtful) => {
    const game = world().realm('Green').raise('Green', 'Secret Host', 100);
    const [letter] = read(game, `Orders from Red, turn 5\nmove First Army to Gate\n${order}`);
    expect(letter!.faults).toEqual([expect.stringContaining('no army')]);
    expect(letter!.doubtful).toBe(doubtful);
  });

  test('a reply that quotes the report gives only the orders typed into it', () => {
    const game = world();
    const report = reportText(privateReport(game.campaign, game.logs, game.campaign.players[0]!));
    const reply = report.replace('hold First Army', 'move First Army to Gate to the East').replace(/^/gm, '> ');
    expect(read(game, reply)).toMatchObject([{ faults: [], dispatch: { orders: [{ kind: 'move' }] } }]);
  });

  test.each([
    ['move First Army to Gate', 'move'],
    ['give 5 to Ile', 'pay'],
  ])('a quoted form that only holds gives way to the orders under it: %s', (order, kind) => {
    const game = world().realm('Green');
    const quote = reportText(privateReport(game.campaign, game.logs, game.campaign.players[0]!)).replace(/^/gm, '> ');
    expect(read(game, `${quote}\nOrders from Red, turn 5\n${order}`)).toMatchObject([
      { faults: [], dispatch: { orders: [{ kind }] } },
    ]);
    expect(read(game, `Orders from Red, turn 5\nhold\nadvance boldly\n\n${quote}`)).toMatchObject([
      {
        faults: [],
        dispatch: { orders: [] },
        passedOver: expect.arrayContaining([{ line: 3, text: 'advance boldly' }]),
      },
    ]);
  });
});

describe('moving in from a spreadsheet', () => {
  const moveIn = (text: string) => {
    const game = new Game({}, { turn: 31 });
    const table = parseOpeningTable(text, 'DBA', () => undefined);
    const step = table.ok ? game.attempt({ type: 'moveIn', rows: table.value.rows }) : table;
    return step.ok ? game : step.reason;
  };

  test.each([
    'Realm\tPlayer\tCrowns\tArmy\tPoints\tPlace\nRed\tA\t1,200\tFirst\t1850\tYork\n\t\t\tSecond\t600\t\nBlue\tB\t0\t\t\t',
    '\uFEFFOur campaign;;\r\n\r\nKingdom; Treasury ;Notes;Army name;Pts;Location\r\nRed;1.200;"a;b";First;1 850;York\r\nRed;1200,00;;Second;600;-\r\nBlue;;;;;\r\nTotal;1200;;;2450;',
  ])('%j', (text) => {
    const game = moveIn(text) as Game;
    expect(game.campaign.players.map(({ realm }) => realm)).toEqual(['Red', 'Blue']);
    expect([
      game.crowns('Red'),
      game.points('First'),
      game.points('Second'),
      game.where('First'),
      game.owner('York'),
    ]).toEqual([1200, 1850, 600, 'York', 'Red']);
    expect(game.logs[0]!.steps[0]!.entries[0]).toMatchObject({ turn: 31, kind: 'opening' });
  });

  test('a realm’s details may be on any of its rows', () =>
    expect((moveIn('Realm,Player,Charisma,Points\nRed,,,100\nRed,Al,4,200') as Game).campaign.players).toMatchObject([
      { name: 'Al', charisma: 4 },
    ]));

  test('a column of realms is enough', () =>
    expect((moveIn('\nRealm\nRed\nBlue\n') as Game).campaign.players).toMatchObject([
      { realm: 'Red' },
      { realm: 'Blue' },
    ]));

  test.each([
    ['Red,100', 'no row of headings'],
    ['Realm,Crowns\nRed,12.5', 'line 2: “12.5” under crowns is not a whole number'],
    ['Realm,Crowns\nRed,1,200', 'line 2 has more cells'],
    ['Realm,Crowns\nRed,10\nRed,20', 'line 3: two treasuries are given for Red'],
    ['Realm,List\nRed,Normans', 'no DBA list called “Normans”'],
    ['x'.repeat(500_001), 'over 500000 characters'],
  ])('case %# is refused', (text, reason) => expect(moveIn(text)).toContain(reason));
});
