import { describe, expect, test, vi } from 'vitest';
import type { DbmArmy } from '@shared/army/army';
import { addContingent } from '@shared/army/compulsory';
import { countsOf, setCounts } from '@shared/army/edit';
import { newDbmArmy } from '@shared/army/new-army';
import { reviewArmy } from '@shared/army/review';
import { stockOf } from '@shared/collection/collection';
import { needsOf } from '@shared/collection/needs';
import { shortfallOf } from '@shared/collection/shortfall';
import { complete, quickOpponent } from '@shared/solver/complete';
import type { Solve } from '@shared/solver/program';
import type { Progress } from '@shared/solver/proposal';
import { apOf, faultsOf, listWith, offerOf, shelved, start, take, takenOf, VELDRA } from '../../support/armies';
import { holding } from '../../support/collection';
import { completed, completion, first, lock, solver } from '../../support/solver';

vi.setConfig({ testTimeout: 30_000 });

const veldra = start(VELDRA, { year: 1260, choices: ['lowlands'] });
const placed = (army: DbmArmy, name: string) => countsOf(army, offerOf(army, name).option.id);
const hasAllies = (army: DbmArmy) => reviewArmy(army).rows.some(({ offer }) => offer?.contingent);

describe('complete', () => {
  test('offers a different full army for each aim, each the best at its own', () => {
    const { proposals } = completion(veldra, { aims: ['balanced', 'ee', 'mounted', 'shooting'] });
    expect(proposals.map(({ title, army, best }) => [title, apOf(army), faultsOf(army), best])).toEqual(
      ['Balanced', 'Most EE', 'Most mounted', 'Most shooting'].map((title) => [title, 400, [], true]),
    );
    const strengths = proposals.map(({ army }) => reviewArmy(army).totals.equivalents);
    expect(proposals[1]!.merit).toBe(`${Math.max(...strengths) / 2} EE`);
    expect(new Set(proposals.map(({ army }) => JSON.stringify([...reviewArmy(army).counts]))).size).toBe(4);
  });

  test('makes three commands of like strength, with no boats, ditches or unasked allies', () => {
    const army = completed(veldra);
    const strengths = reviewArmy(army).commands.map(({ equivalents }) => equivalents);
    expect([strengths.length, takenOf(army, 'Cogs'), takenOf(army, 'Camp ditch'), hasAllies(army)]).toEqual([
      3,
      0,
      0,
      false,
    ]);
    expect(Math.max(...strengths) / Math.min(...strengths)).toBeLessThan(1.4);
  });

  test('leaves locked rows in their commands, and an empty one empty', () => {
    const begun = take(veldra, { Nobles: [0, 0, 0, 2], 'Knights Irr Kn(O)': [5, 1] });
    const army = completed(lock(begun, 'Nobles', 'Knights Irr Kn(O)', 'Knights Reg Kn(S)'), { aims: ['best'] });
    expect([placed(army, 'Nobles'), placed(army, 'Knights Irr Kn(O)')]).toEqual([
      [0, 0, 0, 2],
      [5, 1, 0, 0],
    ]);
    expect([takenOf(army, 'Knights Reg Kn(S)'), apOf(army), faultsOf(army)]).toEqual([0, 400, []]);
  });

  test('keeps unlocked troops where they are only when asked to', () => {
    const begun = take(addContingent(veldra, 'dune-ally'), { 'Knights Reg Kn(S)': [0, 3], 'Camp ditch': 4 });
    const army = completed(begun, { aims: ['ee'], keep: true });
    for (const { id, counts } of begun.rows)
      counts.forEach((count, command) => expect(countsOf(army, id)[command]).toBeGreaterThanOrEqual(count));
    expect(takenOf(completed(begun, { aims: ['ee'] }), 'Knights Reg Kn(S)')).toBe(0);
  });

  test('takes fortifications only for the AP that troops cannot use', () => {
    const army = completed(start(listWith('Knights - Irr Kn(O) 0-40', 'Ditch - TF 0-20'), { apLimit: 200 }));
    expect([apOf(army), takenOf(army, 'Ditch')]).toEqual([200, 1]);
  });

  test('pays for standards, and offers fast bows only with their house rule', () => {
    const list = listWith('Bowmen - Irr Bw(I) 0-60', 'Slingers - Irr Ps(O) 0-20');
    const standard = { id: 's', kind: 'army', name: '', row: 'gone', command: 3, faith: '' } as const;
    const begun = {
      ...start(list, { apLimit: 200, houseRules: { on: ['standards', 'bows'] } }),
      standards: [standard],
    };
    const fast = lock(take(begun, { 'Bowmen Irr Bw(F)': 4 }), 'Bowmen Irr Bw(F)');
    const army = completed(fast);
    expect([apOf(army), faultsOf(army), army.standards[0]!.row]).toEqual([200, [], offerOf(army, 'C-in-C').option.id]);
    expect(completion({ ...fast, houseRules: { on: [] } }).explanation?.details).toEqual([
      'Bowmen, Irr Bw(F): locked at 4',
      'Bowmen, Irr Bw(F): needs the house rule “Fast bows”',
    ]);
  });

  test('takes nothing that has no price', () => {
    const list = listWith('Guns - Irr Art(O) 0-9', 'Knights - Irr Kn(O) 0-40');
    expect(takenOf(completed(start(list), { aims: ['shooting'] }), 'Guns')).toBe(0);
  });

  test('fills a freehand army from its own rows', () => {
    const troop = { drill: 'Irr', type: 'LH', grade: 'O' } as const;
    const army = (
      [
        ['cinc', [1]],
        ['sub', [0, 1]],
        [undefined, [1]],
      ] as const
    ).reduce(
      (current, [role, counts]) => setCounts(current, { id: `${role}`, name: 'Riders', troop, role }, counts),
      newDbmArmy('a', null, []),
    );
    expect([apOf(completed(army)), faultsOf(completed(army))]).toEqual([400, []]);
  });

  test('keeps to the figures owned, counting a stand-in only once', () => {
    const collection = { holdings: [holding('Kn, Cv', 12, 6), holding('Sp, Pk, Ax', 20), holding('Ps', 6, 4)] };
    const [owned, painted] = [false, true].map((only) => completed(veldra, { stock: stockOf(collection, only) }));
    expect(shortfallOf(collection, needsOf(owned!)).toBuy).toEqual([]);
    expect(shortfallOf(collection, needsOf(painted!))).toEqual({ toBuy: [], toPaint: [] });
    expect([owned, painted].map((army) => reviewArmy(army!).totals.elements)).toEqual([48, 38]);
  });

  test('reports legal armies as it goes, and calls none of those the best', () => {
    const reports: Progress[] = [];
    complete({ ...solver, onProgress: (progress) => reports.push(progress) }, veldra, { aims: ['ee', 'mounted'] });
    const drafts = reports.flatMap(({ latest }) => latest ?? []);
    expect(drafts.length).toBeGreaterThan(0);
    expect(drafts.filter(({ army, best }) => best || faultsOf(army).length > 0)).toEqual([]);
    expect(reports.at(-1)!.proposals).toHaveLength(2);
  });

  test('claims nothing that the solver did not prove', () => {
    const hurried: Solve = (...args) => ({ ...solver.solve(...args), proved: false });
    expect(first(complete({ solve: hurried }, veldra, { aims: ['ee'] }))).toMatchObject({ best: false });
    const { explanation } = complete({ solve: () => ({ proved: false }) }, veldra, { aims: ['ee'] });
    expect(explanation?.summary).toMatch(/may still be possible/);
  });
});

describe('explain', () => {
  const explained = (army: DbmArmy, wishes = {}) => completion(army, wishes).explanation;

  test('compulsory troops that cost too much', () => {
    expect(explained({ ...veldra, apLimit: 100 })?.summary).toBe('Compulsory troops cost 126 AP; the limit is 100.');
  });

  test('only the limits that clash', () => {
    const army = lock(take(veldra, { Guilds: 2, Foresters: 6 }), 'Guilds', 'Foresters');
    expect(explained(army)?.details).toEqual(['Guilds: at least 4, or none', 'Guilds, Reg Pk(O): locked at 2']);
  });

  test('locked troops that no general may lead together', () => {
    const army = lock(
      take(veldra, { 'Hill ally-general': [0, 0, 1], Nobles: [0, 0, 1] }),
      'Hill ally-general',
      'Nobles',
    );
    expect(explained(army)?.details).toEqual([
      'Command 3 must have one general, who may lead the locked Hill ally-general and Nobles',
    ]);
  });

  test('figures that are lacking', () => {
    const stock = stockOf({ holdings: [holding('Kn', 20), holding('Sp', 20), holding('Ps', 3)] }, false);
    expect(explained(veldra, { stock })?.details).toEqual([
      'Foresters: at least 5',
      'Your figures give at most 3 elements of Irr Ps(O)',
    ]);
  });

  test('what troops cannot mend', () => {
    expect(explained({ ...veldra, year: 900 })?.details).toEqual([expect.stringContaining('outside the list’s dates')]);
    expect(explained(take(start(listWith('Guns - Irr Art(O) 0-9')), { Guns: 1 }))?.details[0]).toMatch(/has no price/);
    expect(explained(newDbmArmy('a', null, []))?.details).toEqual(['An army has exactly one C-in-C']);
  });
});

test('an opponent is the same for one seed and varies with others, sometimes with allies', () => {
  const drawn = [...'aabcdefgh'].map((seed) => first(quickOpponent(solver, veldra, seed)).army);
  expect(drawn[1]).toEqual(drawn[0]);
  expect(new Set(drawn.map(({ rows }) => JSON.stringify(rows))).size).toBe(8);
  expect(new Set(drawn.map(hasAllies)).size).toBe(2);
  expect(drawn.flatMap(faultsOf)).toEqual([]);
});

describe('with 40 ally lines', () => {
  const titles = Array.from(
    { length: 40 },
    (_, index) => `Tribe ${'xy'[index % 2]}${String.fromCharCode(97 + (index >> 1))}n`,
  );
  const shelf = titles.map((title, index) =>
    shelved(`${title}\nC-in-C - Irr Wb (O) 1\nWarriors - Irr Wb (O) 4-${12 + 3 * index}`),
  );
  const list = listWith('Levy - Irr Hd (O) 0-60', ...titles.map((title) => `${title} allies - List: ${title}`));

  test('the largest allies are tried, and the army is not called the best', () => {
    const { army, best, caveat } = first(completion(start(list, { apLimit: 350 }, shelf)));
    expect(apOf(army)).toBe(350);
    expect(best).toBe(false);
    expect(caveat).toMatch(/only 10 of them were tried$/);
  });

  test('an army that needs none is still the best', () => {
    expect(first(completion(start(list, { apLimit: 80 }, shelf))).best).toBe(true);
  });
});
