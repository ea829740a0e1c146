import { sum, unique } from '../base/arrays';
import {
  dbaType,
  makeDbaElement,
  slotsOf,
  type DbaElement,
  type DbaGroup,
  type ListSlot,
} from '../lists/model/dba-list';
import { hasDatedElements, settlePick, whyClosed } from '../lists/model/dba-picks';
import { coversYear } from '../lists/model/list';
import type { CarriedList, DbaArmy } from './army';
import { dbaListOf, reviewTwelve, type DbaSlot } from './dba-twelve';
import { changeTwelve, isAlliedTwelve, twelvesOf } from './big-battle';

/** Far more ways of choosing blocks than 12 elements allow in any real list. */
const MOST_WAYS = 1000;

const agree = <T>(a: T | undefined, b: T | undefined): boolean => a === undefined || b === undefined || a === b;

/** From the closest likeness to the loosest. */
const LIKENESSES: ((held: DbaElement, offered: DbaElement) => boolean)[] = [
  (a, b) => a.name === b.name && makeDbaElement(a) === makeDbaElement(b),
  (a, b) => makeDbaElement(a) === makeDbaElement(b),
  // The same element, written less fully: "Sp" for "4Sp".
  (a, b) =>
    a.code === b.code &&
    a.mounted === b.mounted &&
    agree(a.figures, b.figures) &&
    agree(a.pace, b.pace) &&
    (!a.dismountsAs || a.dismountsAs.code === b.dismountsAs?.code),
  (a, b) => a.code === b.code,
  (a, b) => dbaType(a) === dbaType(b),
];
const SAME_ELEMENT = 2;

export const isSameElement = (held: DbaElement, offered: DbaElement): boolean =>
  LIKENESSES.slice(0, SAME_ELEMENT + 1).some((isLike) => isLike(held, offered));

/** Every way of choosing a block for each group that has several. */
function waysOf(places: readonly ListSlot[]): Map<DbaGroup, number>[] {
  let ways = [new Map<DbaGroup, number>()];
  for (const { group, options } of places) {
    const blocks = ways[0]?.has(group) ? [] : unique(options.flatMap(({ block }) => block ?? []));
    if (blocks.length > 0)
      ways = ways.flatMap((way) => blocks.map((block) => new Map(way).set(group, block))).slice(0, MOST_WAYS);
  }
  return ways;
}

interface Seat {
  held: DbaSlot;
  pick: number;
  likeness: number;
}

/** Seats as many of an army's elements as can be, moving one aside where that makes room for another. */
function seat(
  held: readonly DbaSlot[],
  places: readonly ListSlot[],
  offered: readonly number[][],
  ledAlike: boolean,
): (Seat | undefined)[] {
  const seats = places.map((): Seat | undefined => undefined);
  const offer = (slot: DbaSlot, at: number, loosest: number): Seat | undefined => {
    const { general, options } = places[at] as ListSlot;
    if (ledAlike && general !== slot.general) return undefined;
    for (const [likeness, isLike] of LIKENESSES.slice(0, loosest + 1).entries()) {
      const pick = offered[at]?.find((index) => isLike(slot.element, options[index] as DbaElement));
      if (pick !== undefined) return { held: slot, pick, likeness };
    }
    return undefined;
  };
  const place = (slot: DbaSlot, loosest: number, tried: Set<number>): boolean => {
    const own = held.indexOf(slot);
    const order = [...places.keys()].sort(
      (a, b) => Number(!!seats[a]) - Number(!!seats[b]) || Math.abs(a - own) - Math.abs(b - own),
    );
    return order.some((at) => {
      const taken = tried.has(at) ? undefined : offer(slot, at, loosest);
      if (!taken) return false;
      tried.add(at);
      const sitting = seats[at];
      // One that is moved aside stays the element that it was.
      if (sitting && !place(sitting.held, Math.max(sitting.likeness, Math.min(loosest, SAME_ELEMENT)), tried))
        return false;
      seats[at] = taken;
      return true;
    });
  };
  for (const loosest of LIKENESSES.keys())
    for (const slot of held) if (!seats.some((taken) => taken?.held === slot)) place(slot, loosest, new Set());
  return seats;
}

interface Fit extends Pick<DbaArmy, 'picks' | 'general'> {
  kept: number;
  /** For each of the army's old elements, its new slot. */
  moves: number[];
  /** The first figure that differs decides between two fits, and more is better. */
  rank: number[];
}

/** The army under another list, with its options and its general kept by what they are. `whole` says that all of them were. */
export function fitDbaList(
  army: DbaArmy,
  { id, text }: CarriedList,
): { army: DbaArmy; whole: boolean; kept: number; moves: number[] } {
  const { slots: held, generalIsFixed } = reviewTwelve(army);
  const list = dbaListOf({ id, text });
  const places = slotsOf(list);
  const isOpen = (option: DbaElement): boolean => !whyClosed(option, list, army.year);
  const marksGeneral = places.some(({ general }) => general);
  const fit = (way: Map<DbaGroup, number>, ledAlike: boolean): Fit => {
    const offered = places.map(({ group, options }) => {
      const picks = [...options.keys()].filter((pick) => options[pick]?.block === way.get(group));
      return picks.sort((a, b) => Number(isOpen(options[b] as DbaElement)) - Number(isOpen(options[a] as DbaElement)));
    });
    const seats = seat(held, places, offered, ledAlike);
    const picks = places.map((place, at) => settlePick(place, seats[at]?.pick, way.get(place.group), isOpen));
    const closed = sum(places.entries(), ([at, { options }]) => Number(!isOpen(options[picks[at] ?? 0] as DbaElement)));
    const kept = sum(seats, (taken) => Number(!!taken && taken.likeness <= SAME_ELEMENT));
    const near = sum(seats, (taken) => (taken ? 2 * LIKENESSES.length - taken.likeness : 0));
    const general = Math.max(
      0,
      seats.findIndex((taken) => taken?.held.general),
    );
    const moves = held.map((slot) => seats.findIndex((taken) => taken?.held === slot));
    return { picks, general, kept, moves, rank: [kept, -closed, Number(ledAlike), near] };
  };
  // A general that the old list did not mark gives way to the new list's, rather than cost the army an element.
  const fits = waysOf(places).flatMap((way) => [
    fit(way, marksGeneral),
    ...(marksGeneral && !generalIsFixed ? [fit(way, false)] : []),
  ]);
  const [{ picks, general, kept, moves }] = fits.sort(
    (a, b) => b.rank.map((figure, at) => figure - (a.rank[at] ?? 0)).find(Boolean) ?? 0,
  ) as [Fit];
  return {
    army: { ...army, list: { id, text }, picks, general },
    whole: kept === held.length && kept === places.length,
    kept,
    moves,
  };
}

/** An element that an ally replaces, or that serves in another command, stays so wherever the new list puts it. */
function followTwelve(army: DbaArmy, at: number, before: DbaArmy, list: CarriedList): DbaArmy {
  const { army: fitted, moves } = fitDbaList(before, list);
  const moved = (slot: number): number => ((moves[slot] ?? -1) < 0 ? slot : (moves[slot] as number));
  const followed = changeTwelve(army, at, () => fitted);
  const { allies, big } = followed;
  const commands = Object.entries(big?.commands ?? {}).map(([key, command]) =>
    key.startsWith(`${at}/`) ? ([`${at}/${moved(Number(key.slice(2)))}`, command] as const) : ([key, command] as const),
  );
  return {
    ...followed,
    ...(big && { big: { ...big, commands: Object.fromEntries(commands) } }),
    ...(allies &&
      at === 0 && {
        allies: allies.map((ally) => ({
          ...ally,
          elements: ally.elements.map((each) => ({ ...each, replaces: moved(each.replaces) })),
        })),
      }),
  };
}

/** In Big Battle, every twelve that is not an ally's follows. */
export const followDbaList = (army: DbaArmy, { id, text }: CarriedList): DbaArmy =>
  twelvesOf(army).reduce(
    (followed, twelve, at) => (isAlliedTwelve(army, at) ? followed : followTwelve(followed, at, twelve, { id, text })),
    { ...army, list: { id, text } } as DbaArmy,
  );

/** The army with the lists that `updated` carries, its allies' included, and with its elements kept by what they are. */
export function followDbaLists(army: DbaArmy, updated: DbaArmy): DbaArmy {
  const before = twelvesOf(army);
  return twelvesOf(updated).reduce(
    (followed, { list }, at) => followTwelve(followed, at, before[at] ?? updated, list),
    updated,
  );
}

/** As `followDbaList`, with a year that the new list covers. */
export function changeDbaList(army: DbaArmy, carried: CarriedList): DbaArmy {
  const list = dbaListOf(carried);
  const redate = army.year === null ? hasDatedElements(list) : !coversYear(list, army.year);
  return followDbaList({ ...army, year: redate ? (list.period?.from ?? null) : army.year }, carried);
}
