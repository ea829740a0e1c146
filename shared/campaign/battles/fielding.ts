import { SIDES, type Element, type Force, type SideId } from '../../battle/battle';
import { dbaForce, forceOf } from '../../battle/forces';
import {
  DBA_ELEMENTS,
  POINTS_PER_ELEMENT,
  fieldedSlots,
  makeSlotOption,
  slotsOf,
  type DbaGroup,
  type ListSlot,
  type SlotOption,
} from '../../lists/model/dba-list';
import { settlePick, whyClosed } from '../../lists/model/dba-picks';
import { coversYear } from '../../lists/model/list';
import { parseList } from '../../lists/read/parse-list';
import { fail, ok, type Result } from '../../base/result';
import type { Year } from '../../base/year';
import { isBaggage } from '../../troops/element';
import { makeClass } from '../../troops/troop';
import { byId, nameKey, realmOf, sideArmies } from '../campaign';
import type { Campaign, Contingent, FieldArmy, PendingBattle } from '../campaign-schema';
import { missing, type CampaignDraft } from '../draft';
import { pointsOf } from '../treasury/ledger';
import type { EventOf } from '../event-schema';
import { unique } from '../../base/arrays';
import { inForce } from '../rules/switches';
import { preferring } from '../realms/preferring';
import { isFaced, type SlotOnTable } from './on-table';

export interface FieldedSlot {
  /** Its place in the army at full strength, by which its choice is remembered. */
  index: number;
  /** Counted from 0, as are the passes along the list. */
  slot: number;
  pass: number;
  group: DbaGroup;
  pick: number;
  element: SlotOption;
  general: boolean;
  /** What the player may choose for it. None where it must follow another element's choice. */
  choices: { pick: number; option: SlotOption; closed?: string }[];
}

/** K1 and K2, with the choices that the army last made. A year outside the list's dates closes none of its options. */
export function fieldPoints(
  listText: string,
  points: number,
  picks: readonly number[] = [],
  sameChoices = false,
  year: Year | null = null,
): FieldedSlot[] {
  const list = parseList(listText);
  if (list.game !== 'DBA') return [];
  const places = slotsOf(list);
  const slots = fieldedSlots(places.length, points);
  const closed = (option: SlotOption): string | undefined =>
    whyClosed(option, list, year !== null && coversYear(list, year) ? year : null);
  // An army too small to reach the general's slot is led from its first element.
  const general = Math.max(
    0,
    slots.findIndex((slot) => places[slot]?.general),
  );
  const fielded: FieldedSlot[] = [];
  for (const [index, slot] of slots.entries()) {
    const place = places[slot] as ListSlot;
    const pass = Math.floor(index / places.length);
    const own = { index, slot, pass, group: place.group, general: index === general };
    if (sameChoices && pass > 0) {
      fielded.push({ ...(fielded[slot] as FieldedSlot), ...own, choices: [] });
      continue;
    }
    // The first of a group to be fielded in a pass decides its block.
    const before = fielded.at(-1);
    const block = before?.pass === pass && before.group === place.group ? before.element.block : undefined;
    const choices = place.options.flatMap((option, pick) =>
      block === undefined || option.block === block ? { pick, option, closed: closed(option) } : [],
    );
    const wanted = choices.find((choice) => choice.pick === picks[index] && !choice.closed)?.pick;
    const pick = settlePick(place, wanted, block, (option) => !closed(option));
    fielded.push({ ...own, pick, element: place.options[pick] as SlotOption, choices });
  }
  return fielded;
}

export const FULL_STRENGTH = DBA_ELEMENTS * POINTS_PER_ELEMENT;

export interface Muster {
  /** The army at full strength. */
  all: FieldedSlot[];
  fielded: FieldedSlot[];
  reserved: FieldedSlot[];
}

/**
 * A DBA army's elements. Under K8 its points say how many are in the reserve, and `reserve` which; any that it does not
 * name are from the right of the list. So the two agree however the points were changed.
 */
export function musterOf(campaign: Campaign, { id, owner, picks, reserve = [], roster }: FieldArmy): Muster {
  const player = byId(campaign.players, owner);
  const points = pointsOf(campaign, id);
  const full = inForce(campaign, 'elements') ? Math.max(points, FULL_STRENGTH) : points;
  const all = roster
    ? []
    : fieldPoints(player?.list?.text ?? '', full, picks, player?.sameChoices, campaign.settings.year);
  const short = Math.max(0, all.length - Math.floor(points / POINTS_PER_ELEMENT));
  const away = unique([...reserve.flatMap((index) => all[index] ?? []), ...all.toReversed()]).slice(0, short);
  const present = all.filter((slot) => !away.includes(slot));
  // While the general's own element is in the reserve, the army is led from its first.
  const leader = present.find(({ general }) => general) ?? present[0];
  return {
    all,
    fielded: present.map((slot) => ({ ...slot, general: slot === leader })),
    reserved: all.filter((slot) => away.includes(slot)),
  };
}

const fieldedSlotsOf = (campaign: Campaign, army: FieldArmy): FieldedSlot[] => musterOf(campaign, army).fielded;

/** A DBA army's elements, with nothing of its reserve or of the rest of its list. */
export function slotsOnTable(campaign: Campaign, army: FieldArmy): SlotOnTable[] {
  if (isFaced(army)) return army.onTable.slots;
  return fieldedSlotsOf(campaign, army).map(({ index, pass, pick, element, general, group, choices }) => ({
    ...{ index, pass, pick, element, general },
    choices: choices.map(({ option, ...choice }) => ({ ...choice, label: makeSlotOption(option, group) })),
  }));
}

export function chooseElements(draft: CampaignDraft, { army: id, picks }: EventOf<'chooseElements'>): Result<string> {
  const army = byId(draft.campaign.armies, id);
  if (!army) return missing('army');
  if (army.roster) return fail('a DBM army has no choice of elements: it fields its whole roster');
  draft.changeArmy(id, { picks });
  return ok(`Choice of elements for ${army.name}`);
}

/** The army as the battle screen takes it. */
export function fieldForce(campaign: Campaign, army: FieldArmy): Force {
  if (isFaced(army)) return army.onTable.force;
  const { id, name, roster } = army;
  const player = realmOf(campaign, army.owner);
  if (!roster) {
    const list = parseList(byId(campaign.players, army.owner)?.list?.text ?? '');
    const terrain = list.game === 'DBA' ? list.terrain[0] : undefined;
    return dbaForce({ id, name, player, terrain, elements: fieldedSlotsOf(campaign, army) });
  }
  const generals = Object.fromEntries(army.generals.map((general, command) => [command, general ?? undefined]));
  return forceOf({ ...roster, id, name, player }, { generals });
}

/** How many of an army's own elements stand for “an element” in a rule: in DBM, a twelfth of them. */
export const lotOf = ({ roster }: FieldArmy, elements: number): number =>
  roster ? Math.ceil(elements / DBA_ELEMENTS) : 1;

/** K13: the elements that are named, then the army's first but its generals, as one command with no camp or baggage. */
export function contingentForce(
  campaign: Campaign,
  army: FieldArmy,
  { elements: count, troops: named = [] }: Pick<Contingent, 'elements' | 'troops'>,
): Force {
  if (isFaced(army)) return army.onTable.force;
  const force = fieldForce(campaign, army);
  const troops = force.commands.flatMap(({ elements }) => elements).filter((element) => !isBaggage(element));
  const fronts = troops.filter(({ double }) => double?.rank !== 'rear');
  const sent = preferring(
    fronts.filter(({ general }) => !general),
    named,
    ({ code }) => code,
  ).queue.slice(0, count * lotOf(army, fronts.length));
  const elements = troops.filter((element, index) =>
    sent.includes(element.double?.rank === 'rear' ? (troops[index - 1] as Element) : element),
  );
  const name = `Contingent of ${force.player}`;
  const commands = force.commands
    .slice(0, 1)
    .map((command) => ({ ...command, name, role: 'sub' as const, general: {}, elements }));
  return { ...force, name, ap: undefined, commands, standards: [] };
}

export const contingentsOf = (
  campaign: Campaign,
  { contingents = [] }: PendingBattle,
  side: SideId,
): { army: FieldArmy; force: Force }[] =>
  contingents.flatMap((sent) => {
    const army = sent.side === side && byId(campaign.armies, sent.army);
    return army ? [{ army, force: contingentForce(campaign, army, sent) }] : [];
  });

/** Every army with elements on one side of a battle. */
export const armiesEngaged = (campaign: Campaign, battle: PendingBattle, side: SideId): FieldArmy[] => [
  ...sideArmies(campaign, battle, side),
  ...contingentsOf(campaign, battle, side).map(({ army }) => army),
];

/** One element on the table, with the id that the battle screen knows it by. */
export interface FieldedElement extends Element {
  army: FieldArmy;
  /** With its realm, where another army in the battle has the same name. */
  armyName: string;
  side: SideId;
  /** From 1, as on the aftermath form. */
  number: number;
  /** "3Kn", or "Knights Irr Kn(O)". */
  title: string;
  /** The name of its command, in DBM at normal scale. */
  group: string;
}

export const makeFielded = ({ title, number, armyName }: FieldedElement): string =>
  `${title} no. ${number} of ${armyName}`;

/** A DBA camp is left out, as it is not an element. DBM baggage is in, as it can be lost. */
export const fieldArmy = (
  campaign: Campaign,
  army: FieldArmy,
  side: SideId = 0,
  force = fieldForce(campaign, army),
): FieldedElement[] =>
  force.commands
    .flatMap(({ name, elements }) =>
      elements.map((element) => ({
        ...element,
        group: campaign.game === 'DBM' && campaign.scale === 'normal' ? name : '',
      })),
    )
    .filter((element) => campaign.game === 'DBM' || !isBaggage(element))
    .map((element, index) => {
      const title =
        campaign.game === 'DBA'
          ? element.code
          : isBaggage(element)
            ? element.name
            : `${element.name} ${makeClass(element.troop)}`;
      return { ...element, army, armyName: army.name, side, title, number: index + 1 };
    });

/** An army's name, with its realm if another in the battle is called the same. */
function nameInBattle(campaign: Campaign, { sides, contingents = [] }: PendingBattle, army: FieldArmy): string {
  const others = [...sides.flat(), ...contingents.map((sent) => sent.army)].filter((id) => id !== army.id);
  const twin = others.some((id) => nameKey(byId(campaign.armies, id)?.name ?? '') === nameKey(army.name));
  return twin ? `${army.name} (${realmOf(campaign, army.owner)})` : army.name;
}

/** Numbers run on through a side's armies, so that one number names one enemy element. */
export const fieldBattle = (campaign: Campaign, battle: PendingBattle): FieldedElement[] =>
  SIDES.flatMap((side) =>
    [
      ...sideArmies(campaign, battle, side).flatMap((army) => fieldArmy(campaign, army, side)),
      ...contingentsOf(campaign, battle, side).flatMap(({ army, force }) => fieldArmy(campaign, army, side, force)),
    ].map((element, index) => ({
      ...element,
      armyName: nameInBattle(campaign, battle, element.army),
      number: index + 1,
    })),
  );
