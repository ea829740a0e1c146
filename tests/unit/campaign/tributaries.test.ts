import { describe, expect, test } from 'vitest';
import { battleSetup } from '@shared/campaign/battles/hand-over';
import { areFriends } from '@shared/campaign/campaign';
import { troopsOf } from '@shared/campaign/realms/losses';
import { briefingReport } from '@shared/campaign/reports/briefing';
import { gazette } from '@shared/campaign/reports/gazette';
import { privateReport } from '@shared/campaign/reports/private-report';
import { reportText } from '@shared/campaign/reports/reports';
import { aftermathForm } from '@shared/print/aftermath-form';
import { reportSheets } from '@shared/print/campaign-report';
import { fated, veldra } from '../../support/campaigns';
import { italy, type ClubGame } from '../../support/club-campaign';

const friends = (game: ClubGame, one: string, other: string) => areFriends(game.campaign, game.id(one), game.id(other));
function submit(game: ClubGame, realm: string, overlord: string) {
  game.orders(realm, `submit to ${overlord}`).orders(overlord, `accept ${realm}`).endTurn();
  return game;
}
function allied(game = italy()) {
  game.orders('Samnites', 'ally with Greeks').orders('Greeks', 'ally with Samnites').endTurn();
  return game;
}

describe('K13: tributaries', () => {
  test('a submission must be accepted in the same turn', () => {
    const game = italy().orders('Samnites', 'submit to Romans');
    expect(game.siege().join()).toContain('Samnites offered to submit to Romans, and nothing came of it');
    game.orders('Romans', 'accept Samnites').endTurn();
    expect(game.player('Samnites').overlord).toBeUndefined();
    expect(submit(game, 'Samnites', 'Romans').player('Samnites').overlord).toBe(game.id('Romans'));
  });

  test('a submission calls off the battle between the two', () => {
    const game = italy().put('Legions', 'Bovianum');
    game.endTurn();
    expect(submit(game, 'Samnites', 'Romans').campaign.battles).toEqual([]);
  });

  test('a realm that loses its capital gets it back as a tributary, and its own tributaries are freed', () => {
    const game = submit(italy(), 'Greeks', 'Samnites').put('Linen Legion', 'Luceria').put('Legions', 'Bovianum');
    game.siege({ Bovianum: 6 });
    expect(game.owner('Bovianum')).toBe('Samnites');
    expect(game.player('Samnites').overlord).toBe(game.id('Romans'));
    expect(game.player('Greeks').overlord).toBeUndefined();
  });

  test('a tributary is its overlord’s ally until it rebels, and may attack in that turn', () => {
    const game = submit(italy(), 'Samnites', 'Romans');
    expect(friends(game, 'Samnites', 'Romans')).toBe(true);
    expect(game.read('Samnites', 'ally with Greeks')).toContain('must rebel first');
    game.orders('Samnites', 'rebel', 'besiege Capua').siege({ Capua: 5 });
    expect(game.owner('Capua')).toBe('Samnites');
  });

  test('switching the rule off frees them', () => {
    const game = submit(italy(), 'Samnites', 'Romans');
    const { news } = game.play({
      type: 'decree',
      author: 'umpire',
      settings: { ...game.campaign.settings, rules: { on: ['elements'] } },
    });
    expect(news).toContainEqual({
      text: 'The umpire decrees that the rule “Tributaries and contingents” no longer applies.',
      kind: 'plain',
    });
    expect(friends(game, 'Samnites', 'Romans')).toBe(false);
  });
});

describe('K13: allies and contingents', () => {
  test('allies are made by both, and parted by either', () => {
    const game = italy().orders('Samnites', 'ally with Greeks');
    game.endTurn();
    expect(friends(game, 'Samnites', 'Greeks')).toBe(false);
    expect(friends(allied(game), 'Samnites', 'Greeks')).toBe(true);
    game.orders('Greeks', 'break with Samnites').endTurn();
    expect(game.campaign.alliances).toEqual([]);
  });

  test('a third realm joins only if every member orders it', () => {
    const game = allied().orders('Punics', 'ally with Greeks').orders('Greeks', 'ally with Punics');
    game.endTurn();
    expect(friends(game, 'Punics', 'Greeks')).toBe(false);
    game.orders('Punics', 'ally with Greeks', 'ally with Samnites').orders('Greeks', 'ally with Punics');
    game.orders('Samnites', 'ally with Punics').endTurn();
    expect(friends(game, 'Punics', 'Samnites')).toBe(true);
  });

  const helped = (from: string) => {
    const game = allied().put('Phalanx', from).put('Legions', 'Capua').orders('Romans', 'move to Bovianum');
    game.orders('Greeks', 'send 3 elements to Samnites').endTurn();
    return game;
  };

  test('a contingent fights with its own die, and its losses are its owner’s', () => {
    const game = helped('Luceria');
    const { sides, remarks, field } = battleSetup(game.campaign, game.pending);
    expect(sides[1].forces[1]!.commands[0]!.elements.map(({ code }) => code)).toEqual(['3Cv', '4Bd', '4Bd']);
    expect(remarks!.join()).toContain('it arrives on a 6');
    expect(sides[1].forces[1]!.arrivesOn).toBe(6);
    expect(field?.pipDice).toBe('army');
    game.settle({ winner: 0, fates: fated('destroyed', game.elements('Phalanx').slice(0, 2)) });
    expect(game.reserve('Phalanx')).toEqual(['3Cv', '4Bd']);
    expect(game.where('Phalanx')).toBe('Luceria');
    expect(game.size('Linen Legion')).toBe(12);
  });

  test('its elements may be named', () => {
    const game = allied().put('Phalanx', 'Luceria').put('Legions', 'Bovianum');
    expect(game.read('Greeks', 'send 2 3Cv to Samnites')).toContain('cannot spare so many 3Cv');
    expect(game.read('Greeks', 'send 2 Sp and a 2Ps from Phalanx to Samnites')).toBe(
      'Send 2 × 4Sp and 1 × 2Ps to Samnites from Phalanx',
    );
    game.orders('Greeks', 'Send 2 × 4Sp and 1 × 2Ps to Samnites from Phalanx').endTurn();
    game.settle({ winner: 1, fates: fated('destroyed', game.elements('Phalanx')) });
    expect(game.reserve('Phalanx')).toEqual(['4Sp', '4Sp', '2Ps']);
  });

  test('in DBM it is so many twelfths of the roster, with no general', () => {
    const game = allied(italy({}, { game: 'DBM' })).raise('Greeks', 'Phalanx', veldra('Host'), 'Luceria');
    game
      .raise('Samnites', 'Linen Legion', veldra('Host'), 'Bovianum')
      .raise('Romans', 'Legions', veldra('Host'), 'Bovianum');
    const full = troopsOf(game.army('Phalanx')).length;
    game.orders('Greeks', 'send 2 elements to Samnites').endTurn();
    game.settle({ winner: 1, fates: fated('destroyed', game.elements('Phalanx')) });
    expect(troopsOf(game.army('Phalanx'))).toHaveLength(full - 2 * Math.ceil(full / 12));
    expect(game.army('Phalanx').fallen.some(({ row }) => row.role)).toBe(false);
  });

  test('it goes only within one move', () => expect(helped('Tarentum').pending.contingents).toBeUndefined());

  test('it is at most 3 elements, from an army that does not march', () => {
    expect(allied().read('Greeks', 'send 4 elements to Samnites')).toContain('from 1 to 3 elements');
    expect(allied().read('Greeks', 'send two elements to help Samnites', 'move to Luceria')).toContain(
      'cannot both march and send',
    );
  });
});

describe('reports', () => {
  test('a campaign with no crowns, offices or charisma never speaks of them', () => {
    const game = italy().put('Legions', 'Bovianum');
    game.endTurn();
    const form = aftermathForm(game.campaign, game.pending, 'A4');
    game.settle({ winner: 0, fates: fated('destroyed', game.elements('Linen Legion', 3)) });
    const { campaign, logs } = game;
    const reports = [
      gazette(campaign, logs),
      privateReport(campaign, logs, game.player('Samnites')),
      briefingReport(campaign, game.player('Romans')),
    ];
    expect(JSON.stringify([reports, reportSheets(reports, 'A4'), form])).not.toMatch(
      /crown|pope|emperor|charisma|plunder|treasury|recruit|pursuit|\bpoints\b/i,
    );
  });

  test('a briefing has the background, the goal, the rules’ own figures and only its reader’s secrets', () => {
    const game = italy(
      { goal: 'Rule Italy.', rules: { on: ['walls'], figures: { 'walls.town': 4 } } },
      { background: 'Pyrrhus has landed.' },
    );
    game.play({
      type: 'editPlayer',
      id: game.id('Romans'),
      details: { ...game.player('Romans'), briefing: 'Trust nobody.\nMove to Capua soon.' },
    });
    const text = (realm: string) => reportText(briefingReport(game.campaign, game.player(realm)));
    for (const words of [
      'Pyrrhus has landed.',
      'Rule Italy.',
      'it needs 4 to take a town',
      'Trust nobody.',
      'Rome (capital) | 6 | Veii, Capua',
    ])
      expect(text('Romans')).toContain(words);
    expect(text('Greeks')).not.toContain('Trust nobody');
    expect(text('Romans')).toContain('| Move to Capua soon.');
  });
});
