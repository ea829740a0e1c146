import { describe, expect, test } from 'vitest';
import { musterOf } from '@shared/army/army-muster';
import { addContingent } from '@shared/army/compulsory';
import { rescale } from '@shared/army/rescale';
import { reviewArmy } from '@shared/army/review';
import { choicesOf } from '@shared/lists/choices';
import { parseDbmList } from '@shared/lists/parse-dbm-list';
import { STARTER_LISTS } from '@shared/lists/starter-lists';
import { EDITIONS } from '@shared/troops/published-prices';
import { apOf, faultsOf, fill, start } from '../../support/armies';

test('their ids, which armies store, stay as they are', () => {
  const stems = ['armenian', 'early-byzantine', 'granadine', 'hunnic', 'marian-roman', 'marinid'];
  expect(STARTER_LISTS.map(({ id }) => id)).toEqual(expect.arrayContaining(stems.map((stem) => `starter-${stem}`)));
});

describe.each(STARTER_LISTS.filter(({ game }) => game === 'DBM'))('$name', ({ text }) => {
  const list = parseDbmList(text);
  const dates = list.lines.flatMap(({ condition }) => condition?.periods ?? []).flatMap(({ from, to }) => from ?? to!);
  const years = [list.period!.from, list.period!.to, ...dates];
  const { region, leader } = choicesOf(list);

  test('is read whole, prints no prices, and says that it is unofficial', () => {
    expect([...list.unread, ...list.notes.filter(({ rule }) => !rule)]).toEqual([]);
    expect(text).not.toContain('@');
    expect(list.about[0]).toMatch(/unofficial, model-written/);
  });

  test.each(['normal', 'condensed'] as const)(
    'starts without a finding at %s scale, whenever and wherever',
    (scale) => {
      for (const year of years) {
        for (const choices of [[], ...[...region, ...leader].map((choice) => [choice])]) {
          const army = start(text, { scale, year, choices });
          const { findings, muster, priceOf } = reviewArmy(army);
          expect(findings).toEqual([]);
          expect([...muster!.offers.values()].flatMap(({ option }) => priceOf(option).missing)).toEqual([]);
        }
      }
    },
  );

  test('has its allies among the starters', () => {
    const armies = years.map((year) => start(text, { year }));
    const allied = armies.flatMap((army) => musterOf(army)!.contingents.map(({ id }) => addContingent(army, id)));
    expect(armies.flatMap((army) => musterOf(army)!.contingents.filter((contingent) => !contingent.list))).toEqual([]);
    expect(allied.flatMap(faultsOf)).toEqual([]);
  });

  test.each([100, 300, 400, 500])('makes a legal army of %i AP in every edition', (apLimit) => {
    for (const edition of EDITIONS) {
      const army = fill(start(text, { apLimit, edition, scale: apLimit === 100 ? 'condensed' : 'normal' }));
      expect(faultsOf(army)).toEqual([]);
      expect(apOf(army)).toBeGreaterThan(apLimit - 3);
      expect(faultsOf(rescale(army, apLimit === 100 ? 'normal' : 'condensed'))).toEqual([]);
    }
  });
});
