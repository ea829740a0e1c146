import { describe, expect, test } from 'vitest';
import { lettersEvent, NO_ORDERS, parseOrders, type PasteOptions } from '@shared/campaign/orders/letters';
import { reminderText } from '@shared/campaign/orders/reminder';
import { readReplyFile } from '@shared/campaign/orders/reply-file';
import { mailedForm } from '@shared/campaign/reports/mailed-form';
import { privateReport } from '@shared/campaign/reports/private-report';
import { reportText } from '@shared/campaign/reports/reports';
import { Game } from '../../support/campaigns';
import { eml, QUOTING } from '../../support/replies';

function world() {
  const game = new Game().realm('Red').realm('Blue').road('York:Red', 'Leeds', 'Kent:Blue');
  game.raise('Red', 'Foxes', 600, 'York').raise('Blue', 'Herons', 600, 'Kent');
  for (const { id, name, realm, colour, charisma, list, sameChoices } of game.campaign.players) {
    const details = { name, realm, colour, charisma, list, sameChoices, email: `${realm}@example.org` };
    game.play({ type: 'editPlayer', id, details });
  }
  return game;
}
const report = (game: Game, player = 0) =>
  reportText(privateReport(game.campaign, game.logs, game.campaign.players[player]!));
function read(game: Game, text: string, options?: PasteOptions) {
  const letters = parseOrders(game.campaign, text, options);
  if (!letters.ok) throw new Error(letters.reason);
  return letters.value;
}
async function drop(game: Game, file: string) {
  const reply = await readReplyFile(new Blob([file]));
  if (!reply.ok) throw new Error(reply.reason);
  return read(game, '', { replies: reply.value });
}
const marches = (from: string) => ({ from, faults: [], dispatch: { orders: [{ kind: 'move' }] } });

test.each([
  ['red@bücher.example', 'red@xn--bcher-kva.example'],
  ['red@xn--bcher-kva.example', 'Red+club@BÜCHER.example'],
  ['zoë@bücher.example', 'zoe\u0308@bu\u0308cher.example'],
])('a player at %s is known as %s', async (email, from) => {
  const game = world();
  game.play({ type: 'setPost', post: { replyTo: '', deadline: '' }, addresses: { [game.id('Red')]: email } });
  expect(await drop(game, eml(from, 'Orders', 'move Foxes to Leeds'))).toMatchObject([marches('Red')]);
});

test.each(['Anne@Example.ORG', 'zoë@example.org', 'anne@bücher.example/x', 'anne@ü|x.example', ''])(
  '“%s” has no domain to put into punycode',
  (address) => expect(mailedForm(address)).toBe(address),
);

describe.each(Object.entries(QUOTING))('a reply from %s', (_program, reply) => {
  test.each(['', 'Orders from Red, turn 1\n'])('gives its own orders, pasted or dropped: %j', async (heading) => {
    const game = world();
    const text = reply(`${heading}move Foxes to Leeds\nGive my regards to Anne!`, report(game));
    const letter = { ...marches('Red'), passedOver: [{ text: 'Give my regards to Anne' }] };
    expect(read(game, text)).toMatchObject([letter]);
    expect(await drop(game, eml('red@example.org', 'Re: Test', text))).toMatchObject([letter]);
  });

  test('is no answer if it only quotes the form', async () => {
    const game = world();
    const text = reply('Will do it tomorrow', report(game));
    expect(read(game, text)).toMatchObject([{ faults: [NO_ORDERS] }]);
    expect(await drop(game, eml('red@example.org', 'Re: Test', text))).toMatchObject([{ faults: [NO_ORDERS] }]);
  });

  test('may hold in so many words', () => {
    const game = world();
    expect(read(game, reply('hold Foxes', report(game)))).toMatchObject([{ faults: [], dispatch: { orders: [] } }]);
  });

  test('can be pasted along with another', () => {
    const game = world();
    const text = `${reply('move Foxes to Leeds', report(game))}\n\n${reply('move Herons to Leeds', report(game, 1))}`;
    expect(read(game, text)).toMatchObject([marches('Red'), marches('Blue')]);
  });
});

describe('a mail file', () => {
  test('needs no heading from a player’s address, and may be HTML alone', async () => {
    const html = '<style>p{}</style><div>move&nbsp;Herons\nto Leeds</div><blockquote>give 5 to Red</blockquote>';
    expect(await drop(world(), eml('BLUE@example.org', 'Hi', html, 'text/html'))).toMatchObject([marches('Blue')]);
  });

  test.each([
    ['who@example.org', 'Hi', 'hold all', 'no player has this address'],
    ['blue@example.org', 'Hi', 'Orders from Red, turn 1\nhold all', 'from the address of Blue'],
    ['red@example.org', 'Re: Test: Red, turn 2 report', 'hold all', 'they are for turn 2'],
  ])('from %s, “%s”, %j is refused', async (from, subject, body, reason) =>
    expect((await drop(world(), eml(from, subject, body)))[0]!.faults.join()).toContain(reason),
  );

  test('that is no mail says so', async () =>
    expect(await readReplyFile(new Blob(['\0\u0001 nonsense']))).toMatchObject({ ok: false }));
});

describe('what was not read', () => {
  test.each(['Give my regards to Blue!', 'Hold on, I will ring you', 'March is a busy month', 'Attack Kent'])(
    '“%s” refuses nothing, and is in the next report',
    (line) => {
      const game = world();
      game.play(lettersEvent(read(game, `Red, turn 1\nmove Foxes to Leeds\n${line}`)));
      game.endTurn();
      expect(game.where('Foxes')).toBe('Leeds');
      expect(report(game)).toContain(`“${line.replace('!', '')}” was not read as an order`);
    },
  );

  test('a refused message is in the next report, with its reason', () => {
    const game = world();
    game.play(lettersEvent(read(game, 'Red, turn 1\nmove Foxes to Leds')));
    game.endTurn();
    expect(report(game)).toContain('there is no place called “Leds”');
  });

  test('is only counted where it may be the next player’s', () => {
    const game = world();
    game.play(lettersEvent(read(game, 'Red, turn 1\nhold\n\nI mean to betray Red\nBlue, turn 1\nhold')));
    expect(report(game)).not.toContain('betray');
    expect(report(game)).toContain('1 line at the end was not read');
  });
});

test('a reminder is addressed to those who are late', () => {
  const { campaign } = world();
  expect(reminderText(campaign, campaign.players.slice(1))).toMatch(
    /^To: Blue@example.org\n[^]*Orders from Blue, turn 1/,
  );
});
