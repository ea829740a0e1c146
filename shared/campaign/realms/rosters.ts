import { commandName, MAX_COMMANDS, MAX_COUNT, type DbmArmy } from '../../army/army';
import { addTo, countsOf, rowFor, type RowSource } from '../../army/edit';
import type { Finding } from '../../army/finding';
import { reviewArmy } from '../../army/review';
import { countIn, kindOf, type RosterRow } from '../../army/roster';
import { sum } from '../../base/arrays';
import { fail, ok, type Result, type Failure } from '../../base/result';
import { makeKind } from '../../troops/element';
import { makeTroop, ROLE_NAMES, type Role } from '../../troops/troop';
import { byId } from '../campaign';
import type { Detachment, FieldArmy } from '../campaign-schema';
import type { Troops } from '../orders/order-schema';

export const COMMANDS = [0, 1, 2, 3];

export const apOf = (roster: DbmArmy): number => reviewArmy(roster).totals.ap;

/** A row as its list has it, and not as the edition counts it. */
export const sourceOf = (row: RowSource & Partial<Pick<RosterRow, 'offer'>>): RowSource =>
  row.offer ? rowFor(row.offer) : { ...kindOf(row), id: row.id, name: row.name, line: row.line };

/** A campaign's army grows with its treasury, so only its list limits it. Condensed counts sit in the first command. */
export function settled(roster: DbmArmy): DbmArmy {
  const rows =
    roster.scale === 'condensed'
      ? roster.rows.map((row) => ({ ...row, counts: [sum(row.counts, (count) => count), 0, 0, 0] }))
      : roster.rows;
  const kept = { ...roster, rows };
  const ap = Math.ceil(apOf(kept) / 2);
  return ap > kept.apLimit ? { ...kept, apLimit: ap } : kept;
}

/** What an army may buy: all that its list offers, and for a freehand army the troops that it has had. */
export function offeredTo({ roster, fallen }: FieldArmy): RowSource[] {
  if (!roster) return [];
  const offers = [...(reviewArmy(roster).resolved?.offers.values() ?? [])].filter(({ option }) => !option.supersededBy);
  const sources = [...offers.map(rowFor), ...roster.rows.map(sourceOf), ...fallen.map(({ row }) => row)];
  return sources.filter(({ id }, index) => sources.findIndex((other) => other.id === id) === index);
}

export const makeRow = (row: RowSource): string => `${row.name} ${makeKind(row)}`;

export function makeDetachment(roster: DbmArmy, { row, command, count }: Detachment): string {
  return `${count} ${makeRow(row)}${roster.scale === 'condensed' ? '' : ` in ${commandName(roster, command)}`}`;
}

export function detachmentsOf(army: FieldArmy, troops: readonly Troops[]): Result<Detachment[]> {
  const offered = offeredTo(army);
  const commands = army.roster?.scale === 'condensed' ? 1 : MAX_COMMANDS;
  const detachments: Detachment[] = [];
  for (const { row: id, command, count } of troops) {
    const row = byId(offered, id);
    if (!row) return fail(`the list of ${army.name} does not offer those troops`);
    if (command < 0 || command >= commands) return fail(`there is no command ${command + 1} in ${army.name}`);
    if (count !== 0) detachments.push({ row, command, count });
  }
  return detachments.length > 0 ? ok(detachments) : fail('no troops are named');
}

/** Adds troops, and takes away those with a negative count. */
export function withDetachments(roster: DbmArmy, detachments: readonly Detachment[]): Result<DbmArmy> {
  let result = roster;
  for (const { row, command, count } of detachments) {
    const held = countIn({ counts: countsOf(result, row.id) }, command);
    if (held + count < 0) return fail(`there are only ${makeDetachment(roster, { row, command, count: held })}`);
    if (held + count > MAX_COUNT) return fail(`a command holds at most ${MAX_COUNT} of a kind`);
    result = addTo(result, row, command, count);
  }
  return ok(result);
}

const excessOf = ({ severity, actual, allowed }: Finding): number =>
  severity !== 'error' ? 0 : actual === undefined || allowed === undefined ? 1 : Math.max(0, actual - allowed);

/** A limit that buying has broken. An army that has taken losses is often short of its minima, and that is no bar. */
export function brokenLimit(before: DbmArmy, after: DbmArmy): Finding | undefined {
  const known = reviewArmy(settled(before)).findings;
  return reviewArmy(settled(after)).findings.find((finding) => {
    const { rule, place, command } = finding;
    const same = known.filter((other) => other.rule === rule && other.place === place && other.command === command);
    return excessOf(finding) > Math.max(0, ...same.map(excessOf));
  });
}

/** The losses still to be replaced, once some more have fallen (positive) or been made good (negative). */
export function withFallen(fallen: readonly Detachment[], more: readonly Detachment[]): Detachment[] {
  const all = [...fallen, ...more];
  const alike = (one: Detachment) => (other: Detachment) =>
    one.row.id === other.row.id && one.command === other.command;
  return all
    .filter((detachment, index) => all.findIndex(alike(detachment)) === index)
    .map((detachment) => ({ ...detachment, count: sum(all.filter(alike(detachment)), ({ count }) => count) }))
    .filter(({ count }) => count > 0);
}

/** Troops that are bought make good their own command's losses first, and then those of their kind in any other. */
export function withReplacements(fallen: readonly Detachment[], bought: readonly Detachment[]): Detachment[] {
  const gaps = fallen.map((lost) => ({ ...lost }));
  const spare = bought.map((troops) => ({ ...troops }));
  for (const anywhere of [false, true]) {
    for (const troops of spare) {
      for (const gap of gaps.filter(
        ({ row, command }) => row.id === troops.row.id && (anywhere || command === troops.command),
      )) {
        const filled = Math.max(0, Math.min(gap.count, troops.count));
        gap.count -= filled;
        troops.count -= filled;
      }
    }
  }
  return gaps.filter(({ count }) => count > 0);
}

export const negated = (detachments: readonly Detachment[]): Detachment[] =>
  detachments.map((detachment) => ({ ...detachment, count: -detachment.count }));

export const generalRow = (roster: DbmArmy, command: number): RosterRow | undefined =>
  reviewArmy(roster).rows.find((row) => row.role && countIn(row, command) > 0);

/** The same element under a general of another rank: the list's own line for it, where there is one. */
function inRole(roster: DbmArmy, row: RowSource, role: Role): RowSource {
  const offer = [...(reviewArmy(roster).resolved?.offers.values() ?? [])].find(
    ({ option }) => option.role === role && !option.supersededBy && makeTroop(option.troop) === makeTroop(row.troop),
  );
  return offer ? rowFor(offer) : { ...kindOf(row), role, id: `${role}:${row.id}`, name: ROLE_NAMES[role] };
}

/** An army has one C-in-C: with none, its first sub-general steps up, and with two, the later steps down. */
export function withOneCommander(roster: DbmArmy): DbmArmy {
  const generals = reviewArmy(roster).commands.flatMap(({ index, generals: [row] }) =>
    row ? [{ index, row: sourceOf(row) }] : [],
  );
  const commanders = generals.filter(({ row }) => row.role === 'cinc');
  const changing =
    commanders.length > 0 ? commanders.slice(1) : generals.filter(({ row }) => row.role === 'sub').slice(0, 1);
  const role = commanders.length > 0 ? 'sub' : 'cinc';
  return changing.reduce(
    (current, { index, row }) => addTo(addTo(current, row, index, -1), inRole(roster, row, role), index, 1),
    roster,
  );
}

/** A change may not give an army a second C-in-C, or a command a second general. */
export function generalsFault(before: DbmArmy | undefined, after: DbmArmy): Failure | undefined {
  const held = (roster: DbmArmy | undefined, count: (row: RosterRow) => number): number =>
    roster ? sum(reviewArmy(roster).rows, (row) => (row.role ? count(row) : 0)) : 0;
  const grows = (count: (row: RosterRow) => number): boolean => held(after, count) > Math.max(1, held(before, count));
  if (grows(({ role, counts }) => (role === 'cinc' ? sum(counts, (count) => count) : 0)))
    return fail('an army has only one C-in-C');
  const crowded = COMMANDS.find((command) => grows((row) => countIn(row, command)));
  return crowded === undefined || after.scale === 'condensed'
    ? undefined
    : fail(`${commandName(after, crowded)} can have only one general`);
}

/**
 * Where each command of a second roster goes when it joins a first. One with a general keeps its number if nobody leads
 * there, as after a split, and otherwise takes a vacant one. Troops with no general go under one.
 */
export function placesForCommands(into: DbmArmy, from: DbmArmy): [from: number, to: number][] {
  const [hosts, joining] = [reviewArmy(into).commands, reviewArmy(from).commands];
  const isLed = (index: number): boolean => generalRow(into, index) !== undefined;
  const isUsed = (index: number): boolean => hosts.some((host) => host.index === index);
  const vacant = (into.scale === 'condensed' ? [] : COMMANDS)
    .filter((index) => !isLed(index) && !generalRow(from, index))
    .sort((a, b) => Number(isUsed(b)) - Number(isUsed(a)));
  const led = joining
    .filter(({ generals }) => generals.length > 0)
    .map(({ index }): [number, number] => [index, isLed(index) ? (vacant.shift() ?? index) : index]);
  const leaders = [...COMMANDS.filter(isLed), ...led.map(([, to]) => to)];
  const unled = joining
    .filter(({ generals }) => generals.length === 0)
    .map(({ index }): [number, number] => [index, leaders.includes(index) ? index : (leaders[0] ?? index)]);
  return [...led, ...unled];
}
