import { commandName } from '../army/army';
import { reviewArmy } from '../army/review';
import { countIn } from '../army/roster';
import { dbaBase } from '../drawing/array';
import { baseCode, type Base } from '../drawing/base';
import { fieldedSlots, makeDbaElement, slotsOf, type DbaElement, type DbaGroup } from '../lists/dba-list';
import { parseList } from '../lists/parse-list';
import { fail, ok, type Result } from '../result';
import { countsAsElement } from '../troops/troop';
import {
  byId,
  sideArmies,
  SIDES,
  type Campaign,
  type Draught,
  type FieldArmy,
  type PendingBattle,
  type Side,
} from './campaign';
import { missing, type Draft } from './draft';
import { pointsOf } from './ledger';
import { makeRow, sourceOf } from './rosters';

export interface FieldedSlot {
  /** Counted from 0, as are the passes along the list. */
  slot: number;
  pass: number;
  group: DbaGroup;
  pick: number;
  element: DbaElement;
  general: boolean;
  /** The element whose choice this one must follow: itself, where it is free to choose. */
  follows: number;
}

/** K1 and K2, with the choices that the army last made. */
export function fieldPoints(listText: string, points: number, picks: readonly number[] = [], sameChoices = false): FieldedSlot[] {
  const list = parseList(listText);
  const groups = list.game === 'DBA' ? slotsOf(list) : [];
  const slots = fieldedSlots(groups.length, points);
  const passOf = (index: number): number => Math.floor(index / groups.length);
  // An army too small to reach the general's slot is led from its first element.
  const general = Math.max(0, slots.findIndex((slot) => groups[slot]?.general));
  return slots.map((slot, index) => {
    const group = groups[slot] as DbaGroup;
    const pass = sameChoices ? 0 : passOf(index);
    const follows = slots.findIndex((other, at) => passOf(at) === pass && (group.uniform ? groups[other] === group : other === slot));
    const wanted = picks[follows] ?? 0;
    const pick = group.options[wanted] ? wanted : 0;
    return { slot, pass: passOf(index), group, pick, element: group.options[pick] as DbaElement, general: index === general, follows };
  });
}

export function fieldedSlotsOf(campaign: Campaign, { id, owner, picks }: FieldArmy): FieldedSlot[] {
  const player = byId(campaign.players, owner);
  return fieldPoints(player?.list?.text ?? '', pointsOf(campaign, id), picks, player?.sameChoices);
}

export function chooseElements(draft: Draft, { army: id, picks }: { army: string; picks: number[] }): Result<string> {
  const army = byId(draft.campaign.armies, id);
  if (!army) return missing('army');
  if (army.roster) return fail('a DBM army is fielded as its roster stands');
  draft.changeArmy(id, { picks });
  return ok(`Choice of elements for ${army.name}`);
}

/** One base on the table. */
export interface Fielded {
  id: string;
  army: FieldArmy;
  side: Side;
  /** Its place in its army, from 1, by which the aftermath form knows it. */
  number: number;
  name: string;
  base: Base;
  /** DBM: where it stands in the roster. */
  draught?: Draught;
  /** DBM at normal scale. */
  command?: string;
}

function basesOf(campaign: Campaign, army: FieldArmy): Omit<Fielded, 'id' | 'army' | 'side' | 'number'>[] {
  const { roster } = army;
  if (!roster)
    return fieldedSlotsOf(campaign, army).map(({ element, general }) => ({
      name: makeDbaElement(element),
      base: dbaBase(element, general),
    }));
  return reviewArmy(roster).commands.flatMap(({ index, rows }) =>
    rows
      .filter(({ troop }) => countsAsElement(troop.type))
      .flatMap((row) =>
        Array.from({ length: countIn(row, index) }, () => ({
          name: makeRow(row),
          base: { troop: row.troop, code: baseCode(row.troop), general: row.role !== undefined },
          draught: { row: sourceOf(row), command: index, count: 1 },
          command: roster.scale === 'normal' ? commandName(roster, index) : undefined,
        })),
      ),
  );
}

export const fieldArmy = (campaign: Campaign, army: FieldArmy, side: Side = 0): Fielded[] =>
  basesOf(campaign, army).map((base, index) => ({ ...base, army, side, id: `${army.id}.${index + 1}`, number: index + 1 }));

export const fieldBattle = (campaign: Campaign, battle: PendingBattle): Fielded[] =>
  SIDES.flatMap((side) => sideArmies(campaign, battle, side).flatMap((army) => fieldArmy(campaign, army, side)));
