import { groupBy, oncePer, unique } from '../base/arrays';
import { listWords } from '../base/words';
import {
  isWhole,
  makeDbaElement,
  slotsOf,
  type DbaList,
  type DbaOption,
  type ListSlot,
  type SlotOption,
} from '../lists/model/dba-list';
import { isDated, isForPlayerToCheck, settlePick, whyClosed } from '../lists/model/dba-picks';
import { parseDbaList } from '../lists/read/parse-dba-list';
import { parseList } from '../lists/read/parse-list';
import type { CarriedList, DbaArmy } from './army';
import { checkDates, toCheck, unreadFinding } from './check-list';
import { verdictOf, type Finding, type Verdict } from './finding';

export interface DbaSlot extends ListSlot {
  pick: number;
  element: DbaOption;
  /** The block that its group has taken, if it has any. */
  block?: number;
  /** The name of the allied list that its element comes from. */
  ally?: string;
  /** In Big Battle. */
  command?: number;
}

export interface DbaReview {
  army: DbaArmy;
  list: DbaList;
  slots: DbaSlot[];
  /** False where the list leaves the choice of the general's element to the player. */
  generalIsFixed: boolean;
  findings: Finding[];
  verdict: Verdict;
}

/** "3Kn (Gen)". */
export const makeDbaSlot = ({ element, general }: DbaSlot): string =>
  `${makeDbaElement(element)}${general ? ' (Gen)' : ''}`;

export function dbaListOf({ text }: CarriedList): DbaList {
  const list = parseList(text);
  return list.game === 'DBA' ? list : parseDbaList(text);
}

export const fault = (message: string): Finding => ({ severity: 'error', rule: 'list', message });

/** One finding for all the elements that break, or rest on, the same proviso. */
function checkProvisos({ year }: DbaArmy, list: DbaList, slots: readonly DbaSlot[]): Finding[] {
  const provisos = slots.flatMap(({ element }) => (element.condition ? element : []));
  return [...groupBy(provisos, ({ condition }) => condition?.text)].flatMap(([text, elements]) => {
    const [element] = elements as [DbaOption];
    const taken = `The list allows ${listWords(unique(elements.map(makeDbaElement)))}`;
    const closed = whyClosed(element, list, year);
    if (closed) return fault(`${taken} ${closed}`);
    if (year === null && isDated(element)) return fault(`${taken} only ${text}, so the army needs a year`);
    return isForPlayerToCheck(element, list) ? toCheck(`${taken} only ${text}`) : [];
  });
}

/** A question that leaves the army its 12 elements is no fault of the army's. */
function checkReading(list: DbaList): Finding[] {
  const short = !isWhole(list) && ({ severity: 'error', rule: 'A1', toCheck: false } as const);
  return [
    ...(list.groups.length === 0 ? [{ ...fault('The list has no elements'), rule: 'A1' }] : []),
    ...list.unread.map((unread) => ({ ...unreadFinding(unread), ...short })),
    ...list.notes.map(({ text }) => toCheck(text)),
  ];
}

/** The army's own choices from its list, before allies and Big Battle's other commands. */
export const reviewTwelve = oncePer((army: DbaArmy): DbaReview => {
  const list = dbaListOf(army.list);
  const places = slotsOf(list);
  const marked = places.findIndex(({ general }) => general);
  const general = marked >= 0 ? marked : army.general < places.length ? army.general : 0;
  const slots: DbaSlot[] = [];
  for (const [index, place] of places.entries()) {
    // A group's first element decides its block, so blocks cannot be mixed.
    const before = slots.at(-1);
    const block = before?.group === place.group ? before.block : undefined;
    const pick = settlePick(place, army.picks[index], block, (option) => !whyClosed(option, list, army.year));
    const { block: own, ...element } = place.options[pick] as SlotOption;
    slots.push({ ...place, pick, element, block: own, general: index === general });
  }
  const findings = [...checkDates(list, army.year), ...checkProvisos(army, list, slots), ...checkReading(list)];
  return { army, list, slots, generalIsFixed: marked >= 0, findings, verdict: verdictOf(findings) };
});

/** Picking an option of another block takes the rest of the group with it. */
export function pickOption(army: DbaArmy, slot: number, pick: number): DbaArmy {
  const { slots, list } = reviewTwelve(army);
  const { group, options } = slots[slot] ?? {};
  const picks = slots.map((other, index) => {
    if (other.group !== group) return other.pick;
    const wanted = index === slot ? pick : other.pick;
    return settlePick(other, wanted, options?.[pick]?.block, (option) => !whyClosed(option, list, army.year));
  });
  return { ...army, picks };
}
