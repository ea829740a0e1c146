import type { DbaReview } from '../army/dba-army';
import { countIn, type Command, type Roster, type RosterRow } from '../army/roster';
import { groupBy } from '../base/arrays';
import { dbaBase, makeDbaElement } from '../lists/model/dba-list';
import { BAGGAGE_PER_COMMAND } from '../lists/resolve/scale-limit';
import { isBaggage, makeKind, rearAt } from '../troops/element';
import { isOn } from '../army/house-rules';
import { commandOf, standardsForSale } from '../army/standards';
import { baseOf, CAMP, type Base } from '../troops/bases';
import { bigCommandName } from '../army/big-battle';

/** Like bases that stand together. Each is one element, or a double base's front and rear. */
export interface Stand {
  /** The row's id. */
  id: string;
  title: string;
  ranks: Base[];
  count: number;
}

/** A command, or at condensed scale a contingent, which deploys as a group of its own (C7). */
export interface BattleLine {
  name: string;
  stands: Stand[];
}

function standsOf({ army }: Roster, row: RosterRow, command: number, count: number): Stand[] {
  const rear = rearAt(row, army.scale);
  const borne = isOn(army.houseRules, standardsForSale.id)
    ? army.standards.filter((standard) => standard.row === row.id && commandOf(army, standard) === command)
    : [];
  const bearers = Math.min(count, borne.length);
  const stand = (standard: boolean, many: number): Stand => ({
    id: row.id,
    title: `${row.name}, ${makeKind(row)}`,
    ranks: [{ ...baseOf(row.troop), general: row.role !== undefined, standard }, ...(rear ? [baseOf(rear.troop)] : [])],
    count: many,
  });
  return [stand(true, bearers), stand(false, count - bearers)].filter((made) => made.count > 0);
}

function linesOf(roster: Roster, { index, name, rows }: Command): BattleLine[] {
  const listed = rows
    .filter(isBaggage)
    .flatMap((row) => Array<RosterRow>(countIn(row, index)).fill(row))
    .slice(0, BAGGAGE_PER_COMMAND);
  const countOf = (row: RosterRow): number =>
    isBaggage(row) ? listed.filter((other) => other === row).length : countIn(row, index);
  const baggage: Stand = {
    id: 'baggage',
    title: 'Baggage',
    ranks: [baseOf({ type: 'Bge' })],
    count: BAGGAGE_PER_COMMAND - listed.length,
  };
  const ordered = rows.toSorted((a, b) => Number(b.role !== undefined) - Number(a.role !== undefined));
  const groups = groupBy(
    ordered,
    ({ offer }) => (roster.army.scale === 'condensed' && offer?.contingent?.name) || name,
  );
  return [...groups].map(([group, own]) => ({
    name: group,
    stands: [...own.flatMap((row) => standsOf(roster, row, index, countOf(row))), ...(group === name ? [baggage] : [])],
  }));
}

export const armyArray = (roster: Roster): BattleLine[] =>
  roster.commands.flatMap((command) => linesOf(roster, command));

export function dbaArray({ slots }: DbaReview): BattleLine[] {
  const camp = (id: string): Stand => ({
    id,
    title: 'Camp',
    ranks: [CAMP],
    count: 1,
  });
  const commands = [...groupBy(slots.entries(), ([, { command }]) => command)].sort(([a = 0], [b = 0]) => a - b);
  return commands.map(([command, own]) => ({
    name: command === undefined ? 'Army' : bigCommandName(command),
    stands: [
      ...own.map(([slot, { element, general, ally }]): Stand => ({
        id: `slot-${slot}`,
        title: `${element.name ?? makeDbaElement(element)}${ally ? ` (${ally})` : ''}`,
        ranks: [dbaBase(element, general)],
        count: 1,
      })),
      ...(!command || own.every(([, { ally }]) => ally) ? [camp(command ? `camp-${command}` : 'camp')] : []),
    ],
  }));
}
