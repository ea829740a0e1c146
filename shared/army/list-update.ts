import { only } from '../collections';
import type { Offer } from '../lists/muster';
import { parseList } from '../lists/parse-list';
import { makeKind } from '../troops/element';
import { fold } from '../words';
import type { Army, ArmyRow, CarriedList, DbmArmy } from './army';
import { dbmListOf, musterOf } from './army-muster';
import { convert, rowFor } from './edit';
import { alliedLists, type NamedList } from './new-army';

const texts = (army: Army): string =>
  JSON.stringify([army.list, ...(army.game === 'DBM' ? army.allies : [])].map((list) => list?.text));

/** The army with the shelf's present lists in place of its copies, or undefined if they are the same. */
export function withCurrentLists<T extends Army>(army: T, shelf: readonly NamedList[]): T | undefined {
  const current = (carried: CarriedList): CarriedList | undefined =>
    shelf.find(({ id, text }) => id !== null && id === carried.id && parseList(text).game === army.game);
  const source = army.list && (current(army.list) ?? army.list);
  const list = source && { id: source.id, text: source.text };
  let updated: T = { ...army, list };
  if (army.game === 'DBM') {
    // An ally that the army carries is never swapped for another list of the same name, nor lost with a deleted one.
    const carried = army.allies
      .map((ally) => current(ally) ?? ally)
      .map((ally) => ({ ...ally, name: dbmListOf(ally)?.name ?? '' }));
    const names = new Set(carried.map(({ name }) => fold(name)));
    const others = shelf.filter(({ name }) => !names.has(fold(name)));
    updated = { ...updated, allies: alliedLists(list, [...carried, ...others]) };
  }
  return texts(updated) === texts(army) ? undefined : updated;
}

/** What a row with no line in the list stands for: the one offer of its class and role, by name if there are several. */
function offerFor(row: ArmyRow, offers: readonly Offer[]): Offer | undefined {
  const alike = offers.filter(({ option }) => option.role === row.role && makeKind(option) === makeKind(row));
  return only(alike.filter(({ option }) => fold(option.name) === fold(row.name))) ?? only(alike);
}

/** The army under other lists, such as an organiser's. Allied lists that are not replaced stay as they were. */
export function withLists(army: Army, text: string, allyTexts: readonly string[]): Army {
  const list = { id: null, text };
  if (army.game === 'DBA') return { ...army, list };
  const named = (carried: CarriedList): NamedList => ({ ...carried, name: dbmListOf(carried)?.name ?? '' });
  const given = allyTexts.map((ally) => named({ id: null, text: ally }));
  const shelf = [...given, ...army.allies.map(named)];
  const listed: DbmArmy = { ...army, list, allies: alliedLists(list, shelf) };
  const { offers = new Map<string, Offer>(), lines = [], contingents = [] } = musterOf(listed) ?? {};
  return listed.rows.reduce((current, row) => {
    // Troops of a line that is closed in this year must not pass for another line's.
    if (offers.has(row.id) || lines.some(({ id }) => id === row.line)) return current;
    const own = contingents.find(({ id }) => row.id.startsWith(`${id}:`));
    if (!own && row.line?.includes(':')) return current;
    const offer = offerFor(
      row,
      [...offers.values()].filter(({ contingent }) => contingent === own),
    );
    return offer ? convert(current, row.id, rowFor(offer)) : current;
  }, listed);
}
