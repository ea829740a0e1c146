import { listWords } from '../base/words';
import { makeDbaElement, slotsOf, type DbaList } from '../lists/model/dba-list';
import { parseList } from '../lists/read/parse-list';
import { findAlliedList, mayBeCited } from '../lists/resolve/allied-list';
import type { CarriedList, DbaArmy } from './army';
import { isAlliedTwelve, twelvesOf } from './big-battle';
import { allyOptions, type AllyElement } from './dba-allies';
import { reviewDbaArmy } from './dba-army';
import { dbaListOf, fault } from './dba-twelve';
import type { Finding } from './finding';
import { fitDbaList, isSameElement } from './follow-dba-list';

type Sent = NonNullable<DbaArmy['allies']>[number]['elements'];

export interface HeldAllies {
  army: DbaArmy;
  findings: Finding[];
  /** The names of the allies whose lists were not found. */
  unlisted: string[];
}

function listNamed(name: string, lists: readonly (CarriedList & { name: string })[]): CarriedList | undefined {
  const likely = lists.filter((list) => mayBeCited({ listName: name }, list) && parseList(list.text).game === 'DBA');
  const found = findAlliedList(name, likely);
  return found && { id: found.id, text: found.text };
}

/** An ally's elements in the order of its places, whatever order they were written in. */
function inPlaces(left: readonly AllyElement[], list: DbaList, army: DbaArmy, place = 0): Sent | undefined {
  if (left.length === 0) return [];
  const options = allyOptions(list, army.year, place);
  for (const [at, { element, replaces }] of left.entries()) {
    const option = options.find((offered) => isSameElement(element, offered));
    const rest = option && inPlaces(left.toSpliced(at, 1), list, army, place + 1);
    if (option && rest) return [{ code: makeDbaElement(option), replaces }, ...rest];
  }
  return undefined;
}

/**
 * Puts each ally under the list of its name. A list that does not offer the elements would put others in their place,
 * so that ally then stays as it was sent.
 */
export function holdAllies(sent: DbaArmy, lists: readonly (CarriedList & { name: string })[]): HeldAllies {
  const held: HeldAllies = { army: sent, findings: [], unlisted: [] };
  const find = ({ name }: DbaList): CarriedList | undefined => {
    const list = listNamed(name, lists);
    if (!list) held.unlisted.push(name);
    return list;
  };
  for (const [at, ally] of reviewDbaArmy(sent).allies.entries()) {
    const list = find(ally.list);
    if (!list) continue;
    const elements = inPlaces(ally.elements, dbaListOf(list), sent);
    if (elements) held.army = { ...held.army, allies: held.army.allies?.with(at, { list, elements }) };
    else {
      const codes = listWords(
        ally.elements.map(({ element }) => makeDbaElement(element)),
        'and',
      );
      const rule = 'An ally sends its general’s element and one of its commonest type, and a lone ally one more';
      held.findings.push(fault(`The allied list, ${dbaListOf(list).name}, cannot send ${codes}. ${rule}`));
    }
  }
  for (const [at, twelve] of twelvesOf(sent).entries()) {
    const { big } = held.army;
    const list = isAlliedTwelve(sent, at) && find(dbaListOf(twelve.list));
    if (!list || !big) continue;
    const { army: fitted, whole } = fitDbaList(twelve, list);
    const twelves = big.twelves.with(at - 1, { ally: list, picks: fitted.picks, general: fitted.general });
    if (whole) held.army = { ...held.army, big: { ...big, twelves } };
    else held.findings.push(fault(`The allied command is not a choice that the list ${dbaListOf(list).name} offers`));
  }
  return held;
}

/** The army under a list that offers the elements that it keeps. Its allies take the places that are left over. */
export function fitAroundAllies(army: DbaArmy, list: CarriedList): DbaArmy | undefined {
  const { slots, allies, generalIsFixed } = reviewDbaArmy(army);
  const kept = slots.filter(({ ally }) => !ally);
  const places = [...slotsOf(dbaListOf(list)).keys()];
  if (allies.length === 0 || places.length !== slots.length) return undefined;
  for (const leader of kept.filter(({ general }) => general || !generalIsFixed)) {
    const lines = kept.map((slot) => `1 x ${makeDbaElement(slot.element)}${slot === leader ? ' (Gen)' : ''}`);
    const fit = fitDbaList({ ...army, list: { id: null, text: lines.join('\n') }, picks: [] }, list);
    if (fit.kept < kept.length) continue;
    const free = places.filter((place) => !fit.moves.includes(place));
    const sent = allies.map(({ elements }, at) => ({
      list: army.allies?.[at]?.list ?? list,
      elements: elements.map(({ element }) => ({ code: makeDbaElement(element), replaces: free.shift() ?? 0 })),
    }));
    return { ...fit.army, allies: sent };
  }
  return undefined;
}
