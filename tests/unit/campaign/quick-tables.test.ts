import { describe, expect, test } from 'vitest';
import { EMPTY_RULE_BOOK, type RuleBook } from '@shared/battle/rule-book';
import { parseBase } from '@shared/battle/rulesets/parse-base';
import { playOf, rulesetOf } from '@shared/battle/rulesets/in-force';
import type { RulesetId } from '@shared/battle/rulesets/ruleset';
import { audit, recordOf } from '@shared/campaign/audit';
import { fightingKind } from '@shared/campaign/battles/quick-combat';
import { correctionsIn } from '@shared/campaign/battles/quick-figures';
import { pairOff } from '@shared/campaign/battles/quick-line';
import { trialsOf } from '@shared/campaign/battles/quick-result';
import { eventSchema } from '@shared/campaign/event-schema';
import { Game } from '../../support/campaigns';

const book = (figures: RuleBook['figures']): RuleBook => ({ ...EMPTY_RULE_BOOK, figures });

function battle(red: string, blue: string, edition = '3.0') {
  const list = (code: string) => `1x${code} (Gen), 11x${code}`;
  const game = new Game({ diceAfter: 1, houseRules: { on: [], settings: { 'dba.edition': edition } } });
  game.realm('Red', 100, 3, list(red)).realm('Blue', 100, 3, list(blue));
  return game.raise('Red', 'Reds', 1200).raise('Blue', 'Blues', 1200).battle(['Reds'], ['Blues']);
}
const redWins = (game: Game, ruleBook?: RuleBook) =>
  [...trialsOf(game.campaign, game.pending, ruleBook)].at(-1)!.wins[0];

/** Each line is so many of one kind. */
function drawnUp(id: RulesetId, red: [number, string], blue: [number, string], ruleBook?: RuleBook) {
  const ruleset = rulesetOf(playOf(id), ruleBook);
  const line = ([length, code]: [number, string]) => {
    const base = parseBase(ruleset, code);
    if (!base.ok) throw new Error(base.reason);
    return Array.from({ length }, () => ({ kind: fightingKind(ruleset, base.value) }));
  };
  return pairOff(ruleset, [line(red), line(blue)], 0);
}

describe('ranks in a quick result', () => {
  test.each([
    ['dba3', '4Pk', '4Bd', 6],
    ['dba3', '4Pk', '2Ps', 12],
    ['dba3', '4Sp', '4Bd', 12],
    ['dba2', '4Sp', '3Kn', 6],
    ['dbm', 'Pk(O)', 'Bd(O)', 3],
    ['dbm', 'Pk(O)', 'Kn(O)', 4],
    ['dbm', 'Pk(O)', 'Cv(O)', 12],
    ['dbm', 'Bd(O)', 'Kn(O)', 12],
    ['condensed', 'Pk(O)', 'Bd(O)', 6],
  ] as const)('in %s, twelve %s face %s in %i files', (id, own, enemy, files) => {
    expect(drawnUp(id, [12, own], [12, enemy]).clashes).toHaveLength(files);
  });

  test('a deep line is overlapped at its ends, and by any greater numbers', () => {
    expect(drawnUp('dba3', [12, '4Pk'], [12, '4Bd']).overlapping).toEqual([0, 2]);
    expect(drawnUp('dba3', [12, '4Pk'], [15, '4Bd']).overlapping).toEqual([0, 5]);
  });

  test.each([
    ['dba2', '4Wb', {}, 1],
    ['dba2', '4Pk', {}, 0],
    ['dba3', '4Wb', {}, 0],
    ['dba3', '4Wb', { 'dba3.support.fate': true }, 1],
  ] as const)('in %s, %s with the figures %o take %i rear ranks with them', (id, own, figures, lost) => {
    expect(drawnUp(id, [2, own], [1, '4Bd'], book(figures)).clashes[0]!.doomed[0]).toHaveLength(lost);
  });

  test.each([
    ['4Pk', 'dba3.support.Pk'],
    ['4Sp', 'dba3.support.beside.Sp'],
  ])('%s do far worse against blades without their support', (code, figure) => {
    const game = battle(code, '4Bd');
    expect(redWins(game) - redWins(game, book({ [figure]: 0 }))).toBeGreaterThan(0.2);
  });

  test.each(['2.2', '3.0'])('deep armies in DBA %s still win half the time against their twins', (edition) => {
    expect(Math.abs(redWins(battle('4Wb', '4Wb', edition)) - 0.5)).toBeLessThanOrEqual(0.03);
  });
});

describe('the player’s own figures', () => {
  const mighty = book({ 'dba3.factor.Ax.foot': 12 });
  const victor = (game: Game) => game.campaign.players.find(({ victories }) => victories > 0)?.realm;

  test('change the chances', () => {
    expect(redWins(battle('4Ax', '4Bd'))).toBeLessThan(0.1);
    expect(redWins(battle('4Ax', '4Bd'), mighty)).toBe(1);
  });

  test.each(['diceBattle', 'endTurn'] as const)('are kept with %s, which replays without them', (type) => {
    const game = battle('4Ax', '4Bd');
    game.endTurn();
    const event = { type, ruleBook: mighty, ...(type === 'diceBattle' && { battle: game.pending.id }) };
    game.play(eventSchema.parse(event));
    expect(victor(game)).toBe('Red');
    expect(audit(recordOf(game.charter, game.logs))).toMatchObject({ faults: [], otherRules: [] });
  });

  test('are owned up to in the gazette when a player keeps the file', () => {
    const game = battle('4Ax', '4Bd');
    game.play({ type: 'keepFile', keeper: game.id('Red') });
    const { news } = game.play({ type: 'diceBattle', battle: game.pending.id, ruleBook: mighty });
    expect(news).toContainEqual({
      text: 'The keeper diced the battle with figures from their own rule book.',
      kind: 'plain',
    });
  });

  test('are kept only where they differ from the app’s, in this game’s combat tables', () => {
    const { campaign } = battle('4Ax', '4Bd');
    const idle = { 'dba3.factor.Bd.foot': 5, 'dba2.factor.Ax.foot': 9, 'dba3.terrain.optional.most': 4 };
    expect(correctionsIn(book(idle), campaign)).toBeUndefined();
    expect(correctionsIn(book({ ...idle, ...mighty.figures }), campaign)).toEqual(mighty);
  });
});
