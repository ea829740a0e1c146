import { describe, expect, test, vi } from 'vitest';
import type { DbmArmy } from '@shared/army/army';
import { compareArmies } from '@shared/army/compare';
import { addContingent } from '@shared/army/compulsory';
import { countsOf } from '@shared/army/edit';
import { reviewArmy } from '@shared/army/review';
import { armySchema } from '@shared/army/army-schema';
import { arrange, totalBreakPoints } from '@shared/solver/arrange';
import { repair } from '@shared/solver/repair';
import { perform } from '@shared/solver/task';
import { apOf, DUNE, faultsOf, listWith, offerOf, start, take, takenOf, VELDRA } from '../../support/armies';
import { completed, first, lock, rescaled, solver } from '../../support/solver';

vi.setConfig({ testTimeout: 30_000 });

const veldra = start(VELDRA, { year: 1260, choices: ['lowlands'] });
const full = completed(addContingent(veldra, 'dune-ally'), { keep: true, commands: 4 });
const placed = (army: DbmArmy, name: string) => countsOf(army, offerOf(army, name).option.id);

describe('repair', () => {
  test('leaves a legal army as it is', () => {
    expect(first(repair(solver, full))).toMatchObject({ army: full, merit: 'The same troops' });
  });

  test('regrades in place rather than remove', () => {
    const { army, merit } = first(
      repair(solver, take(veldra, { 'Knights Irr Kn(O)': 0, 'Knights Reg Kn(S)': [0, 4] })),
    );
    expect([merit, placed(army, 'Knights Irr Kn(O)'), placed(army, 'Knights Reg Kn(S)')]).toEqual([
      '1 element changed',
      [0, 1, 0, 0],
      [0, 3, 0, 0],
    ]);
  });

  test('does not break up a command to save a few AP', () => {
    const { army } = first(repair(solver, { ...full, apLimit: 385 }));
    expect([reviewArmy(army).commands.length, faultsOf(army)]).toEqual([4, []]);
    expect(apOf(army)).toBeGreaterThan(382);
  });

  test('moves strays, and drops what the year has closed', () => {
    const astray = take(full, { 'Dune allies, Tribal horse': [5] });
    const { army } = first(repair(solver, { ...astray, year: 1200 }));
    expect([faultsOf(army), placed(army, 'Dune allies, Tribal horse')[0]]).toEqual([[], 0]);
  });

  test('turns troops into their namesakes of a later date', () => {
    const list = listWith(
      'Only before 1200 AD:',
      'Knights - Irr Kn(F) 0-9',
      'Only after 1200 AD:',
      'Knights - Irr Kn(O) 0-9',
    );
    const { army } = first(repair(solver, { ...take(start(list), { Knights: 5 }), year: 1300 }));
    expect(takenOf(army, 'Knights Irr Kn(O)')).toBe(5);
  });

  test('offers the smallest change and the same army in proportion at another limit and edition', () => {
    const format = { apLimit: 300, edition: '3.4', scale: 'normal' } as const;
    const { proposals } = perform(solver, { kind: 'repair', army: full, format });
    expect(proposals.map(({ title, army }) => [title, army.edition, faultsOf(army)])).toEqual([
      ['Smallest change', '3.4', []],
      ['In proportion', '3.4', []],
    ]);
    const { army } = proposals[1]!;
    expect(apOf(army)).toBe(300);
    for (const { id, role, taken } of reviewArmy(full).rows)
      if (!role) expect(Math.abs((reviewArmy(army).counts.get(id) ?? 0) - taken * 0.72)).toBeLessThan(3);
  });
});

test('elements that are in no command, locked or not, are given one', () => {
  const rows = full.rows.map((row) => ({
    ...row,
    counts: [0, 0, 0, 0],
    unassigned: reviewArmy(full).counts.get(row.id),
  }));
  const heap = lock({ ...full, rows }, 'C-in-C', 'Foresters');
  for (const army of [
    first(repair(solver, heap)).army,
    first(arrange(solver, heap)).army,
    completed(heap, { keep: true }),
  ]) {
    expect([faultsOf(army), reviewArmy(army).counts]).toEqual([[], reviewArmy(full).counts]);
    expect(army.rows.filter(({ unassigned }) => unassigned)).toEqual([]);
  }
  expect(faultsOf(rescaled(heap, 'condensed'))).toEqual([]);
});

describe('a change of scale', () => {
  test('keeps the allies, there and back', () => {
    const condensed = rescaled(full, 'condensed');
    expect([apOf(condensed), takenOf(condensed, 'Dune allies, Tribal horse')]).toEqual([100, 2]);
    const back = reviewArmy(rescaled(condensed, 'normal'));
    expect([back.totals.ap / 2, back.rows.some(({ offer, role }) => role && offer?.contingent)]).toEqual([400, true]);
    expect(armySchema.parse(condensed)).toEqual(condensed);
  });

  test('does not fill an army that was only begun, and can be previewed', () => {
    const condensed = rescaled(lock(veldra, 'Foresters', 'Nobles'), 'condensed');
    expect([apOf(condensed) < 70, condensed.locked]).toEqual([true, [offerOf(veldra, 'Nobles').option.id]]);
    const { limits } = compareArmies(reviewArmy(veldra), reviewArmy(condensed));
    expect(limits).toContainEqual({ subject: 'Foresters', before: '5–20', after: '2–7' });
  });

  test('gives a proper C-in-C in place of one of a sub-general’s type', () => {
    const army = take(start(DUNE, { scale: 'condensed' }), { 'C-in-C': 0, 'C-in-C Irr LH(O)': 1 });
    expect(faultsOf(rescaled(army, 'normal'))).toEqual([]);
  });
});

describe('arrange', () => {
  const begun = take(addContingent(veldra, 'dune-ally'), {
    'Hill ally-general': [0, 0, 0, 1],
    Hillmen: [0, 0, 0, 6],
    'Hill slingers': [0, 0, 0, 2],
    Nobles: [4],
    'Knights Irr Kn(O)': [9],
  });

  test('moves no allies, locked rows or generals, and gives a tied general no strangers', () => {
    const { proposals } = arrange(solver, lock(begun, 'Knights Irr Kn(O)'));
    expect(proposals.map(({ title }) => title)).toEqual(['Fewest moves', 'Even commands']);
    for (const { army, best } of proposals) {
      expect([faultsOf(army), best, reviewArmy(army).counts]).toEqual([[], true, reviewArmy(begun).counts]);
      expect(totalBreakPoints(reviewArmy(army))).toBeGreaterThanOrEqual(totalBreakPoints(reviewArmy(begun)));
      for (const name of ['Knights Irr Kn(O)', 'Dune allies, Tribal horse', 'Sub-general'])
        expect(placed(army, name)).toEqual(placed(begun, name));
    }
  });

  test('parts two generals, and finds one for troops that have none', () => {
    const muddle = take(veldra, { 'Sub-general': [1], Nobles: [0, 0, 0, 2] });
    expect(faultsOf(first(arrange(solver, muddle)).army)).toEqual([]);
  });

  test('says why it cannot', () => {
    expect(arrange(solver, take(veldra, { 'Sub-general': 0 })).explanation?.summary).toMatch(/needs 2 to 4 generals/);
    const stuck = lock(take(veldra, { 'Sub-general': [1] }), 'C-in-C', 'Sub-general');
    expect(arrange(solver, stuck).explanation?.details).toContain(
      'There are 2 generals in Command 1, and there may be only 1',
    );
  });
});
