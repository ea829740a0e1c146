import { sum } from '../base/arrays';
import { listWords, sameName } from '../base/words';
import { makeYear, type Year } from '../base/year';
import { makeDbaElement, slotsOf, type DbaList, type DbaOption, type ListSlot } from '../lists/model/dba-list';
import { whyClosed } from '../lists/model/dba-picks';
import { coversYear } from '../lists/model/list';
import type { CarriedList, DbaArmy } from './army';
import { toCheck } from './check-list';
import { dbaListOf, fault, type DbaReview, type DbaSlot } from './dba-twelve';
import type { Finding } from './finding';

export const MOST_ALLIES = 2;

/** What each of an ally's elements must be, in order. Two allies each send only the first two. */
export const ALLY_PLACES = ['Ally’s general', 'Commonest type', 'Free choice'] as const;

/** How many elements each of so many allies sends. */
export const sentByEach = (allies: number): number => (allies > 1 ? 2 : 3);

export interface AllyElement {
  options: DbaOption[];
  element: DbaOption;
  /** The army's own slot whose place it takes. */
  replaces: number;
}

export interface Ally {
  list: DbaList;
  elements: AllyElement[];
}

/** What a list may send for one of `ALLY_PLACES`. */
export function allyOptions(list: DbaList, year: Year | null, place: number): DbaOption[] {
  const all = slotsOf(list);
  const general = all.find((slot) => slot.general);
  const troops = all.filter((slot) => slot !== general);
  const size = ({ group }: ListSlot): number => sum(troops, (other) => Number(other.group === group));
  const most = Math.max(...troops.map(size));
  const slots = [general ? [general] : all, troops.filter((slot) => size(slot) === most), troops][place] ?? [];
  const open = slots.flatMap(({ options }) => options).filter((option) => !whyClosed(option, list, year));
  return open.filter(
    (option, at) => open.findIndex((other) => makeDbaElement(other) === makeDbaElement(option)) === at,
  );
}

/** A choice that no longer holds, as after a change of year or of general, gives way to the first that does. */
export function alliesIn({ army, slots }: DbaReview): Ally[] {
  const stored = army.allies ?? [];
  const free = new Set([...slots.keys()].filter((slot) => !slots[slot]?.general));
  return stored.map((ally) => {
    const list = dbaListOf(ally.list);
    const elements: AllyElement[] = [];
    for (const place of ALLY_PLACES.slice(0, sentByEach(stored.length)).keys()) {
      const { code, replaces: wanted = -1 } = ally.elements[place] ?? {};
      const options = allyOptions(list, army.year, place);
      const element = options.find((option) => makeDbaElement(option) === code) ?? options[0];
      const replaces = free.has(wanted) ? wanted : [...free].at(-1);
      if (!element || replaces === undefined) break;
      free.delete(replaces);
      elements.push({ options, element, replaces });
    }
    return { list, elements };
  });
}

export const withAlliesIn = (slots: DbaSlot[], allies: Ally[]): DbaSlot[] =>
  slots.map((slot, index) => {
    const [taken] = allies.flatMap(({ list, elements }) =>
      elements.filter(({ replaces }) => replaces === index).map(({ element }) => ({ element, ally: list.name })),
    );
    return { ...slot, ...taken };
  });

const BOOKS = ['', 'I', 'II', 'III', 'IV'];

/** Whether a list names another among its allies, by its title or its number. */
export function namesAlly(
  { allies = '' }: DbaList,
  { name, book, number }: Pick<DbaList, 'name' | 'book' | 'number'>,
): boolean {
  const references = allies.toUpperCase().split(/[^\w/]+/);
  const numbered = [book, BOOKS[Number(book)]].some((written) =>
    references.includes(`${written}/${number}`.toUpperCase()),
  );
  return numbered || allies.split(/[,;()]|\b(?:or|and)\b/).some((written) => sameName(written, name));
}

/** Whether this army may call on that list at all. */
export function checkAlly(own: DbaList, ally: DbaList, year: Year | null): Finding[] {
  const { period } = own;
  const apart = period && ally.period && (ally.period.to < period.from || period.to < ally.period.from);
  return [
    year !== null &&
      !coversYear(ally, year) &&
      fault(`The allied list, ${ally.name}, does not cover ${makeYear(year)}`),
    year === null && apart && fault(`The allied list, ${ally.name}, has no dates in common with the army’s own list`),
    !namesAlly(own, ally) &&
      toCheck(`The army’s list does not name ${ally.name} as an ally. It names ${own.allies ?? 'none'}`),
  ].filter((finding): finding is Finding => Boolean(finding));
}

export function checkAllies({ army, list }: DbaReview, allies: Ally[]): Finding[] {
  const short = allies.filter(({ elements }) => elements.length < sentByEach(allies.length));
  return [
    ...allies.flatMap((ally) => checkAlly(list, ally.list, army.year)),
    ...(short.length > 0
      ? [fault(`${listWords(short.map((ally) => ally.list.name))} cannot send enough elements`)]
      : []),
  ];
}

export const addAlly = (army: DbaArmy, { id, text }: CarriedList): DbaArmy => ({
  ...army,
  allies: [...(army.allies ?? []), { list: { id, text }, elements: [] }].slice(0, MOST_ALLIES),
});

export const removeAlly = (army: DbaArmy, ally: number): DbaArmy => ({
  ...army,
  allies: army.allies?.toSpliced(ally, 1),
});

/** `allies` is how the army's allies stand now, so that changing one element moves no other. */
export const changeAllyElement = (
  army: DbaArmy,
  allies: Ally[],
  [ally, place]: [ally: number, place: number],
  changes: { code?: string; replaces?: number },
): DbaArmy => ({
  ...army,
  allies: army.allies?.map(({ list }, index) => ({
    list,
    elements: (allies[index]?.elements ?? []).map(({ element, replaces }, at) => ({
      code: makeDbaElement(element),
      replaces,
      ...(index === ally && at === place && changes),
    })),
  })),
});
