import { expect, test } from 'vitest';
import { fieldBattle, musterOf, slotsOnTable } from '@shared/campaign/battles/fielding';
import { battleSetup } from '@shared/campaign/battles/hand-over';
import { battleView } from '@shared/campaign/keeper/battle-view';
import { campaignView } from '@shared/campaign/keeper/keeper-view';
import { eventFor } from '@shared/campaign/keeper/requests';
import { pointsOf } from '@shared/campaign/treasury/ledger';
import { aftermathForm } from '@shared/print/aftermath-form';
import { Game, veldra } from '../../support/campaigns';
import { ClubGame, italy } from '../../support/club-campaign';

const viewOf = (game: Game, realm: string) => battleView(game.campaign, game.id(realm), game.pending.id)!.campaign;

/** The Romans attack Bovianum, and the Greeks send three elements of the Phalanx from beyond the pass. */
function helped(game: 'DBA' | 'DBM') {
  const played = italy({}, { game });
  if (game === 'DBM')
    for (const [realm, army] of [
      ['Romans', 'Legions'],
      ['Samnites', 'Linen Legion'],
      ['Greeks', 'Phalanx'],
    ] as const)
      played.raise(realm, army, { ...veldra(army), notes: `Plan of ${realm}` }, 'Bovianum');
  played.put('Legions', 'Aufidena').put('Phalanx', 'Luceria');
  played.orders('Samnites', 'ally with Greeks');
  played.orders('Greeks', 'ally with Samnites', 'send 3 elements to Samnites');
  played.orders('Romans', 'move to Bovianum').endTurn();
  return played;
}

test('a battle’s view has none of the enemy’s list that is not fielded', () => {
  const game = new Game().realm('Red').realm('Blue', 0, 3, '1x3Kn (Gen), 5x4Sp, 6xSCh');
  game.raise('Red', 'Foxes', 1200).raise('Blue', 'Herons', 670).battle(['Herons'], ['Foxes']);
  const view = JSON.stringify(viewOf(game, 'Red'));
  expect(view).toContain('Herons');
  expect(view).not.toContain('SCh');
});

test('it has no more of a contingent’s army than the elements sent', () => {
  const game = helped('DBA');
  const [view, phalanx] = [viewOf(game, 'Romans'), game.id('Phalanx')];
  const held = JSON.stringify([view.armies.find(({ id }) => id === phalanx), view.players[2]]);
  expect(held.match(/(?<="code":")\w+/g)).toEqual(['3Cv', '4Bd', '4Bd']);
  expect(held).not.toMatch(/Sp|Ps/);
  expect(pointsOf(view, phalanx)).toBe(pointsOf(campaignView(game.campaign, game.id('Romans')), phalanx));
});

test('it has no roster, list or notes of another realm’s DBM army', () => {
  const view = viewOf(helped('DBM'), 'Romans');
  expect(JSON.stringify(view).match(/Plan of \w+/g)).toEqual(['Plan of Romans']);
  expect(view.armies.flatMap(({ name, roster }) => (roster ? name : []))).toEqual(['Legions']);
});

test.each(['DBA', 'DBM'] as const)('in %s each player’s view gives the umpire’s battle and form', (rules) => {
  const game = helped(rules);
  const { campaign, pending } = game;
  expect(pending.contingents).toHaveLength(1);
  for (const realm of ['Romans', 'Samnites', 'Greeks']) {
    const view = viewOf(game, realm);
    expect(battleSetup(view, pending).sides).toEqual(battleSetup(campaign, pending).sides);
    expect(aftermathForm(view, pending, 'A4').content).toEqual(aftermathForm(campaign, pending, 'A4').content);
  }
});

test('a keeper makes the enemy’s choice of an element, and leaves those of its reserve alone', () => {
  const game = new ClubGame().realm('Red').realm('Blue', 0, 3, '1x3Kn (Gen), 1x4Sp or 4Bd, 9x2Ps, 1x3Cv or El');
  game.raise('Red', 'Foxes', 1200).raise('Blue', 'Herons', 1100);
  const army = game.id('Herons');
  game.play({ type: 'chooseElements', army, picks: [...Array<number>(11).fill(0), 1] });
  game.battle(['Herons'], ['Foxes']);
  const view = viewOf(game, 'Red');
  const faced = view.armies.find(({ id }) => id === army)!;
  expect(slotsOnTable(view, faced)[1]!.choices.map(({ label }) => label)).toEqual(['4Sp', '4Bd']);
  expect(JSON.stringify(view)).not.toMatch(/\bEl\b/);

  const event = eventFor(game.campaign, { type: 'chooseElement', army, index: 1, pick: 1 });
  if (event.ok) game.play(event.value);
  expect(fieldBattle(viewOf(game, 'Red'), game.pending)[1]!.code).toBe('4Bd');
  expect(musterOf(game.campaign, game.army('Herons')).reserved[0]!.pick).toBe(1);
});
