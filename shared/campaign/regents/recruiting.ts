import { POINTS_PER_ELEMENT } from '../../lists/model/dba-list';
import { FULL_STRENGTH } from '../battles/fielding';
import { armiesOf, battleOf, placesOf } from '../campaign';
import { enemiesAt, strengthOf } from '../map/hosts';
import type { RealmView } from '../map/realm-view';
import type { Order } from '../orders/order-schema';
import { forecast, type Forecast } from '../orders/orders';
import { oneByOne } from '../realms/losses';
import { inForce, uses } from '../rules/switches';
import { crownsOf, netOf, pointsOf, priceOf, upkeepOf } from '../treasury/ledger';

/** The rest of its income is kept against the loss of a place. */
const SHARE_FOR_UPKEEP = 0.75;
const MOST_ARMIES = 3;
const SMALLEST_ARMY = FULL_STRENGTH / 2;
const LARGEST_ARMY = 2 * FULL_STRENGTH;
/** DBM replacements are ordered an element at a time, so that those that can be paid for stand. */
const MOST_REPLACEMENTS = 20;

/** Whether the realm's income would keep up so many more points. */
function canKeep(view: RealmView, { entries }: Forecast, more: number): boolean {
  const kept = strengthOf(view, armiesOf(view, view.viewer));
  return upkeepOf(view, kept + more) <= netOf(entries, view.viewer, ['income']) * SHARE_FOR_UPKEEP;
}

/** Two armies take places twice as fast as one of twice the size. */
function wantsAnotherArmy(view: RealmView): boolean {
  const armies = armiesOf(view, view.viewer);
  return (
    !inForce(view, 'elements') &&
    placesOf(view, view.viewer).length > 0 &&
    armies.length < MOST_ARMIES &&
    armies.every(({ id }) => pointsOf(view, id) >= FULL_STRENGTH) &&
    canKeep(view, forecast(view, view.viewer), SMALLEST_ARMY)
  );
}

/** Spends what the turn will leave: on a DBM army's losses, or on whole elements for the weakest DBA army. */
export function recruiting(view: RealmView, bold: boolean): Order[] {
  const { viewer } = view;
  if (!uses(view, 'crowns')) return [];
  const free = armiesOf(view, viewer).filter(({ id }) => !battleOf(view, id));
  if (view.game === 'DBM')
    return free
      .flatMap(({ id, fallen }) =>
        oneByOne(fallen).map(({ row, command }): Order => ({
          kind: 'recruit',
          army: id,
          troops: [{ row: row.id, command, count: 1 }],
        })),
      )
      .slice(0, MOST_REPLACEMENTS);

  // It saves for a new army, and spends nothing else on the turn when it raises one.
  if (bold && wantsAnotherArmy(view)) return [];
  const outcome = forecast(view, viewer);
  const musters = free.map(({ id }) => ({ army: id, held: pointsOf(view, id), points: 0 }));
  const largest =
    inForce(view, 'elements') || (bold && musters.some(({ held }) => held < FULL_STRENGTH))
      ? FULL_STRENGTH
      : LARGEST_ARMY;
  for (let bought = POINTS_PER_ELEMENT; ; bought += POINTS_PER_ELEMENT) {
    const [weakest] = musters.sort((a, b) => a.held + a.points - b.held - b.points);
    const affordable = priceOf(view, bought) <= crownsOf(outcome.after, viewer) && canKeep(view, outcome, bought);
    if (!weakest || !affordable || weakest.held + weakest.points + POINTS_PER_ELEMENT > largest) break;
    weakest.points += POINTS_PER_ELEMENT;
  }
  return musters.flatMap(({ army, points }): Order[] => (points > 0 ? [{ kind: 'recruit', army, points }] : []));
}

/** A new army is not an order. For a DBA realm that wants one and can pay: where it raises it, and with how many points. */
export function levyOf(view: RealmView, bold: boolean): { place: string; points: number } | undefined {
  const { viewer, game, places } = view;
  if (game !== 'DBA' || !uses(view, 'crowns')) return undefined;
  if (armiesOf(view, viewer).length > 0 && !(bold && wantsAnotherArmy(view))) return undefined;
  const safe = places.filter(({ id, owner }) => owner === viewer && enemiesAt(view, id, viewer).length === 0);
  const home = safe.find(({ capitalOf }) => capitalOf === viewer) ?? safe[0];
  const sizes = armiesOf(view, viewer).length > 0 ? [SMALLEST_ARMY] : [FULL_STRENGTH, SMALLEST_ARMY];
  const points = sizes.find((size) => priceOf(view, size) <= crownsOf(view, viewer));
  return home && points ? { place: home.id, points } : undefined;
}
