import PostalMime from 'postal-mime';
import { describe, expect, it } from 'vitest';
import { sum } from '../../../shared/base/arrays';
import { activePlayers, armiesOf } from '../../../shared/campaign/campaign';
import type { CampaignHistory } from '../../../shared/campaign/history';
import { armyOrdersAt } from '../../../shared/campaign/orders/choices';
import { parseOrders } from '../../../shared/campaign/orders/letters';
import { packedOutlines } from '../../../shared/drawing/map/pack';
import { pageData } from '../../../shared/print/turn-page/page-data';
import { picturesForPage } from '../../../shared/print/turn-page/page-map';
import { turnPage } from '../../../shared/print/turn-page/turn-page';
import { draftMail } from '../../../src-renderer/campaigns/mail/draft-mail';
import { OrderPad } from '../../../src-renderer/turn-page/order-pad';
import { Game, SEED } from '../../support/campaigns';
import { italy } from '../../support/club-campaign';
import { randomClubCampaign } from '../campaign/random-club-campaign';

function pageOf({ campaign, logs, closed }: CampaignHistory, realm: string) {
  const sources = { campaign, logs: logs.slice(-2), past: closed.map(({ opening }) => opening), backdrop: {} };
  return turnPage(
    sources,
    campaign.players.find((one) => one.realm === realm)!,
    '',
  );
}
const padOf = ({ campaign }: CampaignHistory, player: string) =>
  new OrderPad(JSON.parse(JSON.stringify(pageData(campaign, player, []).view)), player);

describe('a turn page', () => {
  it('is the same whatever the other realms keep secret', () => {
    const secretly = (name: string, place: string, order: string, crowns: number) => {
      const game = new Game().realm('Kent').realm('Mercia', crowns);
      game.road('Dover:Kent', 'London:Mercia', 'Oxford:Mercia', 'York:Mercia').raise('Kent', 'Fyrd', 1200, 'Dover');
      const raise = [
        () => game.raise('Mercia', `${name} Guard`, 1000 + crowns, 'London'),
        () => game.raise('Mercia', name, crowns * 10, place),
      ];
      for (const army of crowns > 100 ? raise : raise.reverse()) army();
      game.play({ type: 'announce', text: name, to: [game.id('Mercia')] });
      const addresses = { [game.id('Mercia')]: `${name}@example.org` };
      game.play({ type: 'setPost', post: { replyTo: '', deadline: '' }, addresses });
      return pageOf(game.orders('Mercia', order), 'Kent').html;
    };
    const html = secretly('Wolves', 'Oxford', 'move Wolves to York', 50);
    expect(secretly('Boars', 'York', 'give 10 crowns to Kent', 150)).toBe(html);
    expect(html).not.toContain(SEED);
  });

  it('keeps players’ words as words', () => {
    const name = '</script><b>"Ours" & <!--';
    const { html } = pageOf(new Game().realm(name).road(`${name} town`).raise(name, name, 1200, `${name} town`), name);
    expect(html).not.toMatch(/<b>|<!--/);
    expect(html.match(/<\/script>/g)).toHaveLength(2);
    expect(JSON.parse(/id="data">(.*?)<\/script>/.exec(html)![1]!).view.armies[0].name).toBe(name);
  });

  it('packs a long line as steps, without drifting from it', () => {
    const points = Array.from({ length: 201 }, (_, step) => ({ x: step * 1.4, y: step % 2 ? 5.1 : 0 }));
    const steps = packedOutlines([points], 0.5)
      .slice('M0 0l'.length)
      .match(/-?[\d.]+/g)!
      .map(Number);
    expect(steps.slice(0, 4)).toEqual([1.5, 5, 1.5, -5]);
    expect(
      sum(
        steps.filter((_, at) => at % 2 === 0),
        (step) => step,
      ),
    ).toBe(280);
  });

  it('has the umpire’s announcements', () => {
    const game = italy();
    game.play({ type: 'announce', text: 'No club night next week.' });
    expect(pageOf(game, 'Romans').html).toContain('No club night next week.');
  });

  it('has the briefing on the first turn only', () => {
    const game = italy({}, { background: 'Pyrrhus has landed.' });
    expect(pageOf(game, 'Romans').html).toContain('Pyrrhus has landed.');
    game.endTurn();
    expect(pageOf(game, 'Romans').html).not.toContain('Pyrrhus has landed.');
  });

  it('shrinks a picture until it fits', () => {
    expect(picturesForPage((side) => 'x'.repeat(side * 300)).picture).toHaveLength(450 * 300);
  });
});

describe('the order pad', () => {
  it.each([1, 2, 3])('offers what the umpire’s rules offer, and writes what they read, in campaign %i', (seed) => {
    const game = randomClubCampaign(seed, 4);
    const campaign = { ...game.campaign, orders: {} };
    let sent = 0;
    for (const { id } of activePlayers(campaign))
      for (const [index, army] of armiesOf(campaign, id).entries())
        for (const place of campaign.places) {
          const pad = padOf({ campaign } as CampaignHistory, id);
          const twin = armiesOf(pad.view, id)[index]!;
          const [choices, real] = [armyOrdersAt(pad.view, twin, place.id), armyOrdersAt(campaign, army, place.id)];
          expect(JSON.stringify(choices).replaceAll(`"${twin.id}"`, `"${army.id}"`)).toBe(JSON.stringify(real));
          const last = choices.findLastIndex(({ fault }) => !fault);
          const order = real[last]?.order;
          pad.give(twin, choices[last]?.order);
          const read = parseOrders(campaign, pad.letter.join('\n'));
          expect(read).toMatchObject({ value: [{ faults: [], dispatch: { orders: order ? [order] : [] } }] });
          if (order) sent++;
        }
    expect(sent).toBeGreaterThan(0);
  });

  it('gives an order’s cost, and refuses one that cannot be paid for', () => {
    const game = new Game().realm('Kent').realm('Mercia');
    const pad = padOf(game, game.id('Kent'));
    pad.write('give 20 crowns to Mercia');
    expect(pad.written[0]?.notes).toEqual(['It costs 20 crowns.']);
    expect(pad.write('give 9000 crowns to Mercia')).toMatchObject({ reason: expect.stringContaining('debt') });
    expect(pad.letter).toEqual(['Orders from Kent, turn 1', 'give 20 crowns to Mercia']);
  });
});

describe('a draft mail', () => {
  it('is addressed, and carries the report and the page', async () => {
    const game = italy({}, { name: 'Pyrrhós' });
    const post = { replyTo: 'umpire@example.org', deadline: 'Friday' };
    game.play({ type: 'setPost', post, addresses: { [game.id('Romans')]: 'anne@example.org' } });
    const page = pageOf(game, 'Romans');
    const mail = await PostalMime.parse(draftMail(game.campaign, page));
    expect(mail.to).toMatchObject([{ address: 'anne@example.org' }]);
    expect(mail.from).toMatchObject({ address: 'umpire@example.org' });
    expect(mail.subject).toBe('Pyrrhós: Romans, turn 1 report');
    expect(mail.text).toContain('Orders are due by Friday.');
    expect(mail.attachments).toMatchObject([{ filename: 'romans-turn-1.html', mimeType: 'text/html' }]);
    expect(new TextDecoder().decode(mail.attachments[0]!.content as ArrayBuffer)).toBe(page.html);
  });

  it('has international domains as punycode, as has the page’s link', () => {
    const game = italy();
    const post = { replyTo: 'umpire@клуб.рф', deadline: '' };
    game.play({ type: 'setPost', post, addresses: { [game.id('Romans')]: 'Anne@Bücher.example' } });
    const page = pageOf(game, 'Romans');
    const raw = draftMail(game.campaign, page);
    expect(raw).toContain('To: <Anne@xn--bcher-kva.example>');
    expect(raw).toContain('From: <umpire@xn--90ard6a.xn--p1ai>');
    expect(page.html).toContain('mailto:umpire@xn--90ard6a.xn--p1ai?');
  });

  it('keeps a long name with a line break to one subject, in short lines', async () => {
    const game = italy({}, { name: `${'Война и мир '.repeat(4)}\r\nBcc: x@y.z` });
    const raw = draftMail(game.campaign, pageOf(game, 'Romans'));
    expect((await PostalMime.parse(raw)).subject).toBe(`${'Война и мир '.repeat(4)}Bcc: x@y.z: Romans, turn 1 report`);
    expect(raw.split('\r\n').filter(({ length }) => length > 78)).toEqual([]);
  });

  it('leaves out the addresses that are not known', () => {
    const game = italy();
    expect(draftMail(game.campaign, pageOf(game, 'Romans'))).not.toMatch(/^(?:From|To):/m);
  });
});
