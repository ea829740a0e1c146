import { groupBy } from '../../base/arrays';

/** Where a count stands: at the start, between name and class, or as the first or second figure after the class. */
export type Order = 'leading' | 'named' | 'first' | 'second';

/** What one row shows of the way that its roster is written. */
export interface Signs {
  order?: Order;
  count?: number;
  /** For a row with one bare figure: the price that goes into it exactly, or 0 if it cannot be the row's AP. */
  divisor?: number;
  priced?: boolean;
  capitalised?: boolean;
}

/** How a roster's clear rows are written, by which the others are read. */
export interface Habits {
  /** Where most put their counts, if they agree. */
  order?: Order;
  /** A row's only figure may well be its AP. */
  loneTotals: boolean;
  /** Some row has a count where the doubtful figures stand, straight after its class. */
  countsLast: boolean;
  /** Several rows give prices, or there are no others to tell. */
  priced: boolean;
  /** Most names begin with a capital. */
  capitalised: boolean;
}

/** Counts are all multiples of their prices by chance less often than once in so many rosters. */
const TOO_NEAT = 1000;

export function habitsOf(rows: readonly Signs[]): Habits {
  const count = (test: (row: Signs) => unknown): number => rows.filter(test).length;
  const orders = rows.flatMap(({ order }) => order ?? []);
  const [usual = []] = [...groupBy(orders, (each) => each).values()].sort((a, b) => b.length - a.length);
  const agree = usual.length > orders.length / 2 || (usual.length === orders.length / 2 && orders.includes('named'));
  const [totals, counts] = [count(({ divisor = 0 }) => divisor > 1), count(({ divisor }) => divisor === 0)];
  // Where no row gives a price, a figure that is no greater than the other counts is one of them.
  const greatest = Math.max(...rows.map(({ divisor, count = 0 }) => (divisor === undefined ? count : 0)));
  const outsize = rows.some(({ divisor = 0, count = Infinity }) => divisor > 1 && count > greatest);
  const otherwise = count(
    ({ divisor, order, priced }) => divisor === undefined && (priced || (outsize && order && order !== 'first')),
  );
  // If no row has a figure that can only be a count, nothing says that the roster gives counts at all.
  const uncounted = counts === 0 && !rows.some(({ divisor, order }) => divisor === undefined && order);
  const odds = rows.reduce((product, { divisor = 1 }) => product * divisor, 1);
  return {
    order: agree ? usual[0] : undefined,
    loneTotals: totals > counts && (uncounted || otherwise > counts || odds >= TOO_NEAT),
    countsLast: counts > 0,
    priced: rows.length < 2 || count(({ priced }) => priced) > 1,
    capitalised: count(({ capitalised }) => capitalised) > count(({ capitalised }) => capitalised === false),
  };
}
