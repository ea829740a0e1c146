import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { lettersEvent, NO_ORDERS, parseOrders, SUPERSEDED, type Letter } from '@shared/campaign/orders/letters';
import { makeOrder } from '@shared/campaign/orders/order-kinds';
import { readReplyFile } from '@shared/campaign/orders/reply-file';
import { privateReport } from '@shared/campaign/reports/private-report';
import { INVITATION, reportText } from '@shared/campaign/reports/reports';
import { Game } from '../../support/campaigns';
import { valueOf } from '../../support/maps';
import { eml, quote, QUOTING, wrap } from '../../support/replies';

const LONG = 'The Right Honourable Company of Gentlemen Pensioners';

function world() {
  const game = new Game({ moves: 2 })
    .realm('Red', 500)
    .realm('Blue')
    .road('York:Red', 'Léeds', 'St Anne’s', 'Kent:Blue');
  game.road('York', 'Hull', 'St Anne’s').raise('Red', 'Foxes', 600, 'York').raise('Red', LONG, 1300, 'York');
  game.raise('Blue', 'Herons', 600, 'Kent');
  const addresses = { [game.id('Red')]: 'red@example.org', [game.id('Blue')]: 'blue@example.org' };
  game.play({ type: 'setPost', post: { replyTo: 'umpire@example.org', deadline: 'Friday' }, addresses });
  // Wrapped at any width, some of this begins a line like an order.
  game.play({ type: 'announce', text: `Red: ${'they say that we march to Hull and '.repeat(9)}that is all.` });
  return game;
}
const game = world();
const reportOf = ({ campaign, logs }: Game) =>
  `# ${INVITATION}\n\n${reportText(privateReport(campaign, logs, campaign.players[0]!))}`;
const REPORT = reportOf(game);
const SUBJECT = 'Re: Test: Red, turn 1 report';

async function dropped(files: (string | Buffer)[], into = game) {
  const read = await Promise.all(files.map((file) => readReplyFile(new Blob([file as string]))));
  return valueOf(parseOrders(into.campaign, '', { replies: read.flatMap((one) => valueOf(one)) }));
}
const reading = ({ from, dispatch, faults, passedOver }: Letter) => ({
  from,
  orders: dispatch?.orders.map((order) => makeOrder(game.campaign, order)),
  faults,
  unread: passedOver.map(({ text }) => text),
});
const readFile = async (file: string | Buffer) => (await dropped([file])).map(reading);
const readBody = (body: string, from = 'red@example.org', subject = SUBJECT) => readFile(eml(from, subject, body));
const readPasted = (text: string) => valueOf(parseOrders(game.campaign, text)).map(reading);
const red = (orders: string[], unread: string[] = []) => [{ from: 'Red', orders, faults: [], unread }];
const MOVE = 'Move Foxes to Léeds';

const marked = (head: string, width: number) => (own: string, report: string) =>
  `${own}\n\n${head}\n${quote(wrap(report, width))}`;
const unmarked = (head: string) => (own: string, report: string) => `${own}\n\n${head}\n\n${report}`;
const PROGRAMS: typeof QUOTING = {
  ...QUOTING,
  'German Gmail': marked('Am Mo., 4. Jan. 2027 um 10:00 Uhr schrieb Umpire <\numpire@example.org>:\n', 74),
  'French Thunderbird': marked('Le 04/01/2027 à 10:00, Umpire a écrit :', 70),
  'Spanish iPhone': marked('Enviado desde mi iPhone\n\n> El 4 ene 2027, a las 10:00, U <u@example.org> escribió:', 400),
  'Russian Gmail': marked('пн, 4 янв. 2027 г. в 10:00, Umpire <umpire@example.org>:\n', 74),
  'a narrow mailer': marked('On 2027-01-04, Umpire wrote:', 62),
  'German Outlook': unmarked(
    `Von: Umpire <umpire@example.org>\nGesendet: Montag, 4. Januar 2027 10:00\nAn: Al\nBetreff: ${SUBJECT}`,
  ),
  'French Outlook': unmarked(
    `-----Message d'origine-----\nDe : Umpire\nEnvoyé : lundi 4 janvier 2027 10:00\nÀ : Al\nObjet : ${SUBJECT}`,
  ),
  'double-spaced Outlook': (own, report) => QUOTING.Outlook!(own, report).replaceAll('\n', '\n\n'),
  Yahoo: unmarked(
    'Sent from Yahoo Mail for iPhone\n\n    On Monday, 4 January 2027 at 10:00:00 GMT, Umpire <u@example.org> wrote:  ',
  ),
  'a mailer that wraps what it has quoted': (own, report) =>
    `${own}\n\nOn 04/01/2027 10:00, Umpire wrote:\n${wrap(quote(report.split('\n')), 76).join('\n')}`,
};

describe.each(Object.entries(PROGRAMS))('from %s', (_program, reply) => {
  const edited = (from: string, to: string) => reply('', REPORT.replace(from, to));

  test.each([
    ['above the quote', reply('move Foxes to Leeds\nCheers, Al', REPORT), ['Cheers, Al']],
    ['below the quote', `${reply('', REPORT)}\n\nmove Foxes to Leeds`, []],
    ['over a line of the form', edited('hold Foxes', 'move Foxes to Leeds'), []],
    ['over a hint', edited('# move ARMY to PLACE', '# move Foxes to Leeds'), []],
  ])('an order %s is taken, and nothing else', async (_where, text, unread) => {
    expect(await readBody(text)).toEqual(red([MOVE], unread));
    expect(await readBody(text, 'work@example.org')).toEqual(red([MOVE], unread));
    expect(readPasted(text)).toEqual(red([MOVE], unread));
  });

  test('a “hold” with more after it is not taken for the blank form', async () => {
    const [letter] = await readBody(edited('hold Foxes', 'hold Foxes no, go to Leeds'));
    expect(letter!.faults.join()).toContain('Foxes no, go to Leeds');
  });

  test('what is written inside the report is told as unread', async () => {
    const text = reply('hold all', REPORT.replace('\n\nYOUR ARMIES', '\n\nAttack Kent\n\nYOUR ARMIES'));
    expect(await readBody(text)).toEqual(red([], ['Attack Kent']));
  });

  test('orders quoted from the player’s last mail are not given again', async () => {
    const first = reply('give 5 crowns to Blue', REPORT.replace('hold Foxes', 'move Foxes to Hull'));
    const [letter] = await readBody(reply('move Foxes to Leeds', first));
    expect(letter!.orders).toEqual([MOVE]);
    expect(letter!.unread).toEqual(expect.arrayContaining(['give 5 crowns to Blue', 'move Foxes to Hull']));
  });
});

describe('what players type', () => {
  test.each([
    'Please move Foxes to Leeds.',
    '“move Foxes to Leeds”',
    '\u200emove\u00a0Foxes to\u200b Leeds\ufffc',
    '·         *Move Foxes to Leeds*',
    'MOVE FOXES TO LEEDS',
    '________________\nmove Foxes to Leeds',
    'My orders for Red, turn 1:\n1) move Foxes to Leeds,',
  ])('%j is an order', async (text) => expect(await readBody(text)).toEqual(red([MOVE])));

  test.each([
    'On turn 3 Foxes -> Kent',
    'To: Kent',
    'From: York, with love',
    'Sent from York: 2 elements',
    'Bo wrote:',
  ])('%j is told as unread', async (line) =>
    expect(await readBody(`${line}\nmove Foxes to Leeds`)).toEqual(red([MOVE], [line])),
  );

  test('a misspelt march is refused, and not taken for talk', async () =>
    expect((await readBody('move to Leds', 'blue@example.org', 'Hi'))[0]!.faults).toEqual([
      '“move to Leds”: there is no place called “Leds”',
    ]));

  test('an order behind a “#” is told, and not obeyed', async () =>
    expect(await readBody('hold all\n# give 5 to Blue')).toEqual(red([], ['give 5 to Blue'])));

  test('a rule of “#” hides nothing under it', async () => expect(await readBody('###\nhold')).toEqual(red([])));

  test('a form that is copied whole has no unread lines', async () => {
    const form = REPORT.slice(REPORT.indexOf('Orders from')).replace('hold Foxes', 'move Foxes to Leeds');
    expect(await readBody(wrap(form, 72).join('\n'))).toEqual(red([MOVE]));
  });

  test('an order that the mail program wrapped keeps its end', async () =>
    expect(await readBody(`move ${LONG} to St Annes\nvia Hull`)).toEqual(red([`Move ${LONG} to St Anne’s via Hull`])));

  test('a signature refuses nothing', async () =>
    expect(await readBody('move Foxes to Leeds\n-- \nMarch Hares of York')).toEqual(
      red([MOVE], ['March Hares of York']),
    ));

  test('an order in the subject is told as unread', async () =>
    expect(await readBody('move Foxes to Leeds', 'red@example.org', 'give 5 to Blue')).toEqual(
      red([MOVE], ['give 5 to Blue']),
    ));

  test('a heading may be wrapped', () => {
    const realm = 'The Most Serene Republic of the Upper and Lower Marshes';
    const letters = parseOrders(new Game().realm(realm).campaign, `Orders from ${realm},\nturn 1\nhold all`);
    expect(letters).toMatchObject({ value: [{ from: realm, faults: [] }] });
  });
});

const mail = (headers: string[], body: string) =>
  ['From: Al <red@example.org>', `Subject: ${SUBJECT}`, ...headers, '', body].join('\r\n');
const parts = (kind: string, ...all: [headers: string, body: string][]) =>
  mail(
    [`Content-Type: multipart/${kind}; boundary=b`],
    `${all.map(([headers, body]) => `--b\r\n${headers}\r\n\r\n${body}\r\n`).join('')}--b--`,
  );
const [PLAIN, HTML] = ['Content-Type: text/plain; charset=utf-8', 'Content-Type: text/html; charset=utf-8'];

describe('a mail’s encoding', () => {
  // Node 20 decodes the curly quotes of Windows-1252 wrongly. Mails are only ever read in the browser.
  const text = QUOTING.Outlook!('move Foxes to St Annes via Léeds', REPORT);
  const far = red(['Move Foxes to St Anne’s via Léeds']);
  const bytes = Buffer.from(iconv.encode(text, 'windows-1252'));
  const printable = bytes
    .toString('latin1')
    .replace(/[^\n -<>-~]/g, (sign) => `=${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/[^=\n]{60}(?=.)/g, '$&=\n');

  test.each([
    ['quoted-printable', 'windows-1252', printable],
    ['quoted-printable', 'iso-8859-1', printable],
    ['base64', 'windows-1252', bytes.toString('base64')],
    ['8bit', 'windows-1252', bytes.toString('latin1')],
    ['base64', 'utf-16le', Buffer.from(text, 'utf16le').toString('base64')],
  ])('may be %s in %s', async (encoding, charset, body) => {
    const file = mail([`Content-Type: text/plain; charset=${charset}`, `Content-Transfer-Encoding: ${encoding}`], body);
    expect(await readFile(Buffer.from(file, 'latin1'))).toEqual(far);
  });

  test('may be flowed', async () => {
    const flowed = REPORT.split('\n').map((line) => wrap(line, 70).join(' \n> '));
    const body = `On 04/01/2027 10:00, Umpire wrote:\n${quote(flowed)}\nmove Foxes to St Anne’s \nvia Léeds`;
    expect(await readFile(mail([`${PLAIN}; format=flowed`], body))).toEqual(far);
  });
});

describe('an HTML mail', () => {
  const broken = REPORT.replaceAll('\n', '<br>\n');
  const head = `<b>From:</b> Umpire &lt;umpire@example.org&gt;<br><b>Sent:</b> 04 January 2027 10:00<br><b>Subject:</b> ${SUBJECT}`;
  const wrote = 'On Mon, 4 Jan 2027 at 10:00, Umpire &lt;<a href="mailto:u@example.org">u@example.org</a>&gt; wrote:';

  test.each([
    ['Gmail', `<div>move Foxes to L&eacute;eds</div><br><div>${wrote}<br></div><blockquote>${broken}</blockquote>`],
    ['Outlook on the web', `<div>move Foxes to Leeds</div><hr><div>${head}</div><div class=PlainText>${broken}</div>`],
    [
      'Outlook',
      `<head><style>p{}</style></head><p>move Foxes\nto Leeds<o:p></o:p></p><p>&nbsp;</p><p>${head}</p><p>${broken}</p>`,
    ],
    ['Apple Mail', `move Foxes to Leeds<br><blockquote type=cite>${wrote}<br><br>${broken}</blockquote>`],
    ['Thunderbird', `<div>${wrote}</div><blockquote type=cite><pre>${REPORT}</pre></blockquote><p>move Foxes to Leeds`],
    ['Yahoo', `<div>move Foxes to Leeds</div><div>${wrote}</div><div style="white-space:pre-wrap">${REPORT}</div>`],
    ['a table', '<table><tr><td>move</td><td>Foxes</td><td>to Leeds</td></tr></table>'],
    ['an indent', '<blockquote style="margin:0 0 0 40px;border:none">move Foxes to Leeds</blockquote>'],
  ])('from %s gives its order', async (_program, html) =>
    expect(await readFile(mail([HTML], html))).toEqual(red([MOVE])),
  );

  test.each([
    [
      'runs its lines together',
      'move Foxes to LeedsSent from my Galaxy',
      'move Foxes to Leeds<div>Sent from my Galaxy',
    ],
    [
      'cannot show what was struck out',
      'give 5 to Blue\nmove Foxes to Leeds',
      '<s>give 5 to Blue</s><br>move Foxes to Leeds',
    ],
    ['is empty', '', 'move Foxes to Leeds'],
  ])('is read where the plain part %s', async (_fault, plain, html) =>
    expect(await readFile(parts('alternative', [PLAIN, plain], [HTML, html]))).toEqual(red([MOVE])),
  );
});

describe('who a mail is from', () => {
  test.each(['RED@Example.org', 'red+dba@example.org'])('%s is Red', async (address) =>
    expect(await readBody('move Foxes to Leeds', address, 'Orders')).toEqual(red([MOVE])),
  );

  test('a stranger’s is known by its subject, and the umpire is warned', async () => {
    const [letter] = await dropped([eml('work@example.org', `AW: ${SUBJECT}`, 'move Foxes to Leeds')]);
    expect(letter).toMatchObject({
      faults: [],
      caution: 'It is from work@example.org, which is not the address of Red.',
    });
  });

  test.each([
    '---------- Forwarded message ---------\nFrom: Al <red@example.org>\nDate: Mon, 4 Jan 2027\nSubject: Hi\n\nmove Foxes to Leeds',
    'Begin forwarded message:\n\n> From: Al <red@example.org>\n> Subject: Hi\n> \n> move Foxes to Leeds',
  ])('a forwarded one is its writer’s: %#', async (forwarded) => {
    for (const address of ['umpire@example.org', 'blue@example.org'])
      expect(await readBody(`See below\n\n${forwarded}`, address, 'Fwd: Hi')).toEqual(red([MOVE]));
  });

  test('one forwarded as an attachment is read too', async () => {
    const inner = eml('blue@example.org', 'Hi', 'hold all');
    const file = parts('mixed', [PLAIN, 'move Foxes to Leeds'], ['Content-Type: message/rfc822', inner]);
    expect((await readFile(file)).map(({ from }) => from)).toEqual(['Red', 'Blue']);
  });

  test('its attachment is told as unread', async () => {
    const attached = `${PLAIN}\r\nContent-Disposition: attachment; filename=more.txt`;
    const file = parts('mixed', [PLAIN, 'move Foxes to Leeds'], [attached, 'give 5 to Blue']);
    expect(await readFile(file)).toEqual(red([MOVE], ['more.txt']));
  });

  test.each(['Auto-Submitted: auto-replied', 'X-Autoreply: yes', 'Precedence: auto_reply'])(
    'one with “%s” is no answer, and its player is not troubled with it',
    async (header) => {
      const letters = await dropped([mail([header], 'Hold all\nmail until Monday')]);
      expect(letters[0]!.faults.join()).toContain('automatic reply');
      expect(lettersEvent(letters)).toEqual({ type: 'giveOrders', dispatches: [] });
    },
  );
});

describe('several mails from one player', () => {
  const from = (body: string) => eml('red@example.org', SUBJECT, body);

  test('the latest is taken, and the player is told of the other', async () => {
    const event = lettersEvent(await dropped([from('move Foxes to Leeds'), from('move Foxes to Hull')]));
    expect(event.dispatches).toMatchObject([{ orders: [{ way: [game.id('Léeds')] }] }]);
    expect(event.refused).toEqual([{ player: game.id('Red'), reason: `${SUPERSEDED}.` }]);
  });

  test('later chat leaves the orders standing', async () =>
    expect((await dropped([from('See you'), from('move Foxes to Leeds')])).map(({ faults }) => faults)).toEqual([
      [NO_ORDERS],
      [],
    ]));

  test('one that was taken already is not told as refused', async () => {
    const taken = world().orders('Red', 'move Foxes to Leeds');
    expect(lettersEvent(await dropped([from('move Foxes to Leeds')], taken)).refused).toBeUndefined();
  });

  test.each(Object.entries(PROGRAMS))('an answer to last turn’s report needs its own heading: %s', async (_, reply) => {
    const later = world();
    later.endTurn();
    const faultsOf = async (own: string) => (await dropped([from(reply(own, REPORT))], later))[0]!.faults.join();
    expect(await faultsOf('move Foxes to Leeds')).toContain('they are for turn 1');
    expect(await faultsOf('Orders from Red, turn 2\nmove Foxes to Leeds')).toBe('');
  });
});
