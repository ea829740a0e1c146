import { armyName, type Army, type DbaArmy, type DbmArmy } from '../army/army';
import { editionOf, reviewDbaArmy } from '../army/dba-army';
import { detailsOf } from '../army/details';
import { countIn, rosterOf, type Roster, type RosterRow } from '../army/roster';
import type { ArmySummary } from '../army/summary';
import { unique } from '../base/arrays';
import { baseOf, CAMP } from '../troops/bases';
import { dbaBase, makeDbaElement, type DbaElement } from '../lists/model/dba-list';
import { BAGGAGE_PER_COMMAND } from '../lists/resolve/scale-limit';
import { isBaggage, rearAt } from '../troops/element';
import type { Halves } from '../troops/halves';
import { isWorks } from '../troops/troop';
import { isOn, NO_HOUSE_RULES } from '../army/house-rules';
import { commandOf, inspires, standardName, standardsForSale } from '../army/standards';
import { listWords } from '../base/words';
import {
  bySide,
  commandNumber,
  type BattleGame,
  type BattleStandard,
  type Command,
  type Element,
  type Force,
  type General,
  type Pair,
  type Side,
  type SideId,
} from './battle';
import { BIG_COMMANDS, bigCommandName, isAlliedTwelve } from '../army/big-battle';
import { withDbaGame } from './dba-rules';
import type { RulesInPlay } from './variants/variant';

const ONE_EE: Halves = 2;

export const gameOf = (army: Army): BattleGame =>
  army.game === 'DBA' ? 'DBA' : army.scale === 'condensed' ? 'condensed' : 'DBM';

/** The game that an army was built for, with the house rules that it carries. */
export const playOfArmy = (army: Army): RulesInPlay => ({
  game: gameOf(army),
  rules: army.game === 'DBM' ? army.houseRules : withDbaGame(NO_HOUSE_RULES, editionOf(army), army.big !== undefined),
});

export const gameOfSummary = ({ points }: ArmySummary): BattleGame =>
  !points ? 'DBA' : points.scale === 'condensed' ? 'condensed' : 'DBM';

const baggage = (command: string, count: number): Element[] =>
  Array.from({ length: Math.max(0, count) }, (_, index) => ({
    id: `${command}/baggage/${index}`,
    name: 'Baggage',
    ...baseOf({ type: 'Bge' }),
    equivalents: 0,
  }));

const camp = (command: string): Element => ({
  id: `${command}/camp`,
  name: 'Camp',
  ...CAMP,
  equivalents: 0,
});

function rowElements({ army, priceOf }: Roster, row: RosterRow, command: number, prefix: string): Element[] {
  const rear = rearAt(row, army.scale);
  const front = rear ? priceOf({ troop: row.troop, role: row.role }).equivalents : row.price.equivalents;
  const double = (rank: 'front' | 'rear'): Element['double'] => rear && { rank, compulsory: !rear.optional };
  const common = { name: row.name, row: row.id, command, contingent: row.offer?.contingent?.name };
  return Array.from({ length: countIn(row, command) }, (_, index): Element[] => {
    const id = `${prefix}/${row.id}/${index}`;
    const { troop } = row;
    const general = row.role !== undefined;
    const first = { ...common, id, ...baseOf(troop), general, equivalents: front, double: double('front') };
    if (!rear) return [first];
    const equivalents = row.price.equivalents - front;
    return [
      first,
      {
        ...common,
        id: `${id}/rear`,
        ...baseOf(rear.troop),
        equivalents,
        double: double('rear'),
      },
    ];
  }).flat();
}

function standardsOf({ army, rows }: Roster, elements: Element[], force: string): BattleStandard[] {
  const borne: BattleStandard[] = [];
  for (const standard of isOn(army.houseRules, standardsForSale.id) ? army.standards : []) {
    const able = elements.filter(({ row, command }) => row === standard.row && command === commandOf(army, standard));
    const bearer = able.find(({ id }) => !borne.some((other) => other.bearer === id)) ?? able[0];
    const unmoved = rows.filter((row) => !inspires(army, standard, row)).map(({ id }) => id);
    if (!bearer) continue;
    borne.push({
      id: `${force}/${standard.id}`,
      name: standardName(standard),
      kind: standard.kind,
      bearer: bearer.id,
      unmoved: elements.filter(({ row = '' }) => unmoved.includes(row)).map(({ id }) => id),
    });
  }
  return borne;
}

export interface ForceOptions {
  /** The army's own id unless given. The two sides must differ. */
  id?: string;
  /** By the army's own command number. A DBA or condensed army has only 0. */
  generals?: Record<number, General | undefined>;
}

function dbmForce(army: DbmArmy, { id = army.id, generals = {} }: ForceOptions): Force {
  const roster = rosterOf(army);
  const commands = roster.commands.map(({ index, name, rows, generals: [leader] }): Command => {
    const prefix = `${id}/${index}`;
    const listed = rows
      .filter(({ troop }) => !isWorks(troop.type))
      .toSorted((a, b) => Number(!a.role) - Number(!b.role))
      .flatMap((row) => rowElements(roster, row, index, prefix));
    // A command has its own baggage and no more, wherever the army lists it.
    const surplus = listed.filter(isBaggage).slice(BAGGAGE_PER_COMMAND);
    const elements = listed.filter((element) => !surplus.includes(element));
    return {
      id: prefix,
      name: army.scale === 'condensed' ? armyName(army) : name,
      role: leader?.role ?? 'sub',
      regular: leader?.troop.drill === 'Reg',
      general: generals[index] ?? {},
      elements: [...elements, ...baggage(prefix, BAGGAGE_PER_COMMAND - elements.filter(isBaggage).length)],
      unlisted: 0,
    };
  });
  const borne = standardsOf(
    roster,
    commands.flatMap(({ elements }) => elements),
    id,
  );
  const flagged = (element: Element): Element =>
    borne.some(({ bearer }) => bearer === element.id) ? { ...element, standard: true } : element;
  return {
    id,
    army: army.id,
    name: armyName(army),
    player: army.player,
    aggression: detailsOf(army).aggression,
    ap: roster.totals.ap,
    commands: commands.map((command) => ({ ...command, elements: command.elements.map(flagged) })),
    standards: borne,
  };
}

export interface DbaForceSource extends Pick<Force, 'id' | 'name' | 'player' | 'aggression' | 'terrain'> {
  /** Any number. An element's place here is its `slot` in the outcome. */
  elements: readonly { element: DbaElement; general: boolean; ally?: string }[];
  general?: General;
  /** True unless given. */
  camp?: boolean;
}

export function dbaForce({ elements, general = {}, camp: hasCamp = true, ...force }: DbaForceSource): Force {
  const id = `${force.id}/0`;
  const fielded = elements.map(({ element, general: leads, ally }, slot): Element => ({
    ...dbaBase(element, leads),
    id: `${id}/${slot}`,
    name: element.name ?? makeDbaElement(element),
    slot,
    contingent: ally,
    dismountsAs: element.dismountsAs && dbaBase(element.dismountsAs, false).troop,
    dismountedCode: element.dismountsAs && dbaBase(element.dismountsAs, false).code,
    equivalents: ONE_EE,
  }));
  const all = hasCamp ? [...fielded, camp(id)] : fielded;
  return {
    ...force,
    army: force.id,
    commands: [{ id, name: force.name, role: 'cinc', regular: false, general, elements: all, unlisted: 0 }],
    standards: [],
  };
}

function savedDbaForce(army: DbaArmy, { id = army.id, generals }: ForceOptions): Force {
  const { aggression, home: terrain } = detailsOf(army);
  const { slots, twelves } = reviewDbaArmy(army);
  const source = { id, name: armyName(army), player: army.player, aggression, terrain, elements: slots };
  const force = { ...dbaForce({ ...source, general: generals?.[0], camp: !army.big }), army: army.id };
  if (!army.big) return force;
  const fielded = force.commands.flatMap(({ elements }) => elements);
  const commands = BIG_COMMANDS.map((command): Command => {
    const allied = isAlliedTwelve(army, command);
    const own = fielded
      .filter(({ slot = 0 }) => slots[slot]?.command === command)
      .map((element) => ({ ...element, command }));
    return {
      id: `${id}/${command}`,
      name: allied ? `${twelves[command]?.list.name} allies` : bigCommandName(command),
      role: command === 0 ? 'cinc' : allied ? 'ally' : 'sub',
      regular: false,
      general: generals?.[command] ?? {},
      elements: command === 0 || allied ? [...own, camp(`${id}/${command}`)] : own,
      unlisted: 0,
    };
  });
  return { ...force, commands };
}

/** A snapshot of a saved army. */
export const forceOf = (army: Army, options: ForceOptions = {}): Force =>
  army.game === 'DBM' ? dbmForce(army, options) : savedDbaForce(army, options);

/** V5: another army in a force's place, under the same generals. */
export const forceInPlaceOf = ({ id, commands }: Force, army: Army): Force =>
  forceOf(army, {
    id,
    generals: Object.fromEntries(commands.map((command) => [commandNumber(command), command.general])),
  });

export interface StandIn {
  name: string;
  regular: boolean;
  /** The first is the C-in-C's. In DBA an element is 1 EE. */
  commands: { equivalents: Halves; ally: boolean }[];
}

/** An opponent known only by the strength of each command. Its generals are taken to be 1 EE each. */
export function standInForce(id: string, game: BattleGame, { name, regular, commands }: StandIn): Force {
  const made = commands.map(({ equivalents, ally }, index): Command => {
    const prefix = `${id}/${index}`;
    const general: Element = {
      id: `${prefix}/general`,
      name: 'General',
      troop: { type: 'Cv' },
      code: 'Gen',
      general: true,
      equivalents: ONE_EE,
    };
    return {
      id: prefix,
      name: commands.length > 1 ? `Command ${index + 1}` : name,
      role: index === 0 ? 'cinc' : ally ? 'ally' : 'sub',
      regular: regular && game !== 'DBA',
      general: {},
      elements: [
        general,
        ...(game !== 'DBA' ? baggage(prefix, BAGGAGE_PER_COMMAND) : index === 0 || ally ? [camp(prefix)] : []),
      ],
      unlisted: equivalents - ONE_EE,
    };
  });
  return { id, name, player: '', commands: made, standards: [] };
}

/** Names each side for its armies, and tells the two apart if those are the same. */
export function sidesOf(forces: Pair<Force[]>): Pair<Side> {
  const names = bySide((side) => listWords(unique(forces[side].map(({ name }) => name))));
  const players = bySide((side) => forces[side][0]?.player);
  const mark = (side: SideId): string =>
    players[0] && players[1] && players[0] !== players[1] ? `${players[side]}` : `${side + 1}`;
  return bySide((side) => ({
    name: names[0] === names[1] ? `${names[side]} (${mark(side)})` : names[side],
    forces: forces[side],
  }));
}
