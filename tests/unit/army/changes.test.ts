import { describe, expect, test } from 'vitest';
import { addCompulsory } from '@shared/army/compulsory';
import { detailsOf } from '@shared/army/details';
import { countOf, handOver, setCounts } from '@shared/army/edit';
import { withCurrentLists } from '@shared/army/list-update';
import { reviewArmy } from '@shared/army/review';
import { DUNE, faultsOf, listWith, SHELF, shelved, start, take, takenOf, VELDRA } from '../../support/armies';

const rowsOf = (army) => reviewArmy(army).rows.map(({ name, counts }) => `${name} ${counts.join('')}`);

test('elements are handed from one command to another, but no more than there are', () => {
  const army = start(VELDRA);
  const knights = army.rows.find(({ name }) => name === 'Knights')!;
  expect(rowsOf(handOver(army, knights, 0, 2, 1))).toContain('Knights 1210');
  expect(rowsOf(handOver(army, knights, 0, 1, 5))).toContain('Knights 0400');
  expect(handOver(army, knights, 3, 0, 1)).toBe(army);
});

test('at condensed scale a cell counts the elements that are in no command too', () => {
  const army = start(VELDRA);
  const knights = army.rows.find(({ name }) => name === 'Knights')!;
  const loose = setCounts(army, knights, [2, 1], 3);
  expect([countOf(loose, knights.id, 0), countOf({ ...loose, scale: 'condensed' }, knights.id, 0)]).toEqual([2, 6]);
});

describe('compulsory troops', () => {
  test('are shared evenly, and only once', () => {
    const army = start(VELDRA);
    expect(rowsOf(army)).toEqual([
      'C-in-C 1000',
      'Sub-general 0100',
      'Knights 2200',
      'Spearmen 6600',
      'Foresters 3200',
    ]);
    expect(addCompulsory(army)).toEqual(army);
  });

  test('follow the choices already made', () => {
    const army = addCompulsory(take(start(VELDRA), { Spearmen: 0, 'Spearmen Irr Sp(O)': 1, Hillmen: 1 }));
    expect([faultsOf(army), takenOf(army, 'Spearmen Irr Sp(O)'), takenOf(army, 'Hill slingers')]).toEqual([[], 12, 2]);
  });

  test('include a second general, and compulsory changes and ratios', () => {
    const lines = [
      'Ally-general - as above 0-3',
      'Foot - Irr Sp (I) 6',
      'Regrade foot as Irr Pk (I) 1/2-all',
      'Bows - Irr Ps (O) 1 per 3 foot',
    ];
    expect(faultsOf(start(['T', 'C-in-C - Irr Cv (O) 1', ...lines].join('\n')))).toEqual([]);
  });

  test('stop where minima feed one another', () => {
    expect(
      faultsOf(
        start(listWith('Men - Irr Hd (I) 1', 'Cats - Irr Hd (I) 2 per men and dogs', 'Dogs - Irr Hd (I) 2 per cats')),
      ),
    ).not.toEqual([]);
  });
});

describe('withCurrentLists', () => {
  const army = start(VELDRA);

  test('offers nothing while the shelf is the same, or has lost the lists', () => {
    expect([withCurrentLists(army, SHELF), withCurrentLists(army, [])]).toEqual([undefined, undefined]);
  });

  test('keeps the rows of an amended list', () => {
    const amended = VELDRA.replace('Knights -', 'Squires - Irr Cv (O) 0-2\nKnights -').replace('4-14', '5-14');
    expect(faultsOf(withCurrentLists(army, [shelved(amended)])!)).toEqual(['Knights: 4 taken, at least 5 needed']);
  });

  test('brings an amended or newly shelved ally, but not a namesake', () => {
    const amended = DUNE.replace('19-40', '20-40');
    expect(withCurrentLists(army, [shelved(amended)])!.allies).toMatchObject([{ text: amended }]);
    expect(withCurrentLists(start(VELDRA, {}, []), SHELF)!.allies).toMatchObject([{ text: DUNE }]);
    expect(withCurrentLists(army, [shelved(amended, 'other')])).toBeUndefined();
  });
});

test('details come from the list unless the player enters them', () => {
  const army = { ...start(VELDRA, { choices: ['lowlands'] }), details: { aggression: 0 } };
  expect(detailsOf(army)).toMatchObject({ book: 'List 91', region: 'the lowlands', climate: 'Cold', aggression: 0 });
});
