import { noCounts, type ArmyRow, type DbmArmy } from '../army/army';
import { countsOf, setCounts } from '../army/edit';
import { commandRules } from '../army/placing';
import { countIn, kindOf, type Roster } from '../army/roster';
import { sum } from '../base/arrays';
import { BAGGAGE_PER_COMMAND } from '../lists/resolve/scale-limit';
import { isBaggage } from '../troops/element';
import { countsAsElement, isLight, isMounted } from '../troops/troop';
import type { Candidate, Selection } from './candidates';
import { isLocked } from './locks';
import { seatGenerals, type Seating } from './seating';
import { mayLead } from '../army/ties';

/** A row's elements, command by command. */
export interface Placing {
  row: Candidate;
  total: number;
  /** The commands whose generals may lead it. */
  open: number[];
  counts: number[];
  /** Those of `counts` that were in the command already, or that take the place of their like. */
  settled: number[];
}

/** Like troops fight together, so they join a command this many at a time. */
const GROUP = 4;
/** In half EE: how much stronger a command may be and still get more of a row that it has. */
const SAME_ROW = 5;
/** In half EE: how far past its share of the battle troops a command may go to keep an arm together. */
const SHARE_SLACK = 3;

const add = (counts: number[], command: number, more: number): void =>
  void (counts[command] = countIn({ counts }, command) + more);
const totalOf = (counts: readonly number[]): number => sum(counts, (count) => count);

function keepPresent(roster: Roster, row: Candidate, total: number, seating: Seating, afresh: boolean): Placing {
  const rules = commandRules(roster);
  const led = seating.flatMap((general, command) => (general ? [command] : []));
  const allowed = led.filter((command) => seating[command] && mayLead(rules, seating[command], row));
  const open = allowed.length > 0 ? allowed : led;
  const locked = isLocked(roster.army, row.id);
  const present = { counts: countsOf(roster.army, row.id) };
  if (row.role && !(locked && totalOf(present.counts) === total)) {
    const counts = seating.map((general) => Number(general?.id === row.id));
    return { row, total, open, counts, settled: counts };
  }
  const most = isBaggage(row) && !locked ? BAGGAGE_PER_COMMAND : Infinity;
  const counts = noCounts().map((_, command) =>
    locked || (!afresh && open.includes(command)) ? Math.min(most, countIn(present, command)) : 0,
  );
  while (totalOf(counts) > total) add(counts, counts.lastIndexOf(Math.max(...counts)), -1);
  return { row, total, open, counts, settled: [...counts] };
}

const countOver = (placings: readonly Placing[], command: number, amount: (row: Candidate) => number): number =>
  sum(placings, (placing) => countIn(placing, command) * amount(placing.row));

/** A regraded element stays in the command that it was in. */
function fillVacancies({ army }: Roster, placing: Placing, placings: readonly Placing[]): void {
  const family = placings.filter(({ row }) => row.family === placing.row.family && !row.role);
  for (const command of placing.open) {
    const vacant = sum(
      family,
      (kin) => countIn({ counts: countsOf(army, kin.row.id) }, command) - countIn(kin, command),
    );
    const more = Math.max(0, Math.min(vacant, placing.total - totalOf(placing.counts)));
    for (const counts of [placing.counts, placing.settled]) add(counts, command, more);
  }
}

const inBattleLine = ({ troop, role }: Candidate): boolean =>
  !role && countsAsElement(troop.type) && !isLight(troop.type);

/** How unsuitable a command is for some more of a row. Battle troops gather by arm; light troops even things out. */
function burden({ row, counts }: Placing, more: number, command: number, placings: readonly Placing[]): number {
  const strength = (test: (other: Candidate) => boolean): number =>
    countOver(placings, command, (other) => (test(other) ? other.price.equivalents : 0));
  if (isBaggage(row)) return countOver(placings, command, (other) => Number(isBaggage(other)));
  if (!countsAsElement(row.troop.type)) return 0;
  const whole = strength(() => true) - (counts[command] ? SAME_ROW : 0);
  if (!inBattleLine(row)) return whole;

  const line = strength(inBattleLine);
  const share = sum(placings, (other) =>
    inBattleLine(other.row) && other.open.includes(command)
      ? (other.total * other.row.price.equivalents) / other.open.length
      : 0,
  );
  if (line + more * row.price.equivalents > share + SHARE_SLACK) return whole;
  const sameArm = strength((other) => inBattleLine(other) && isMounted(other.troop.type) === isMounted(row.troop.type));
  // Below any command that is full: first one of the same arm, then an empty one.
  return -SAME_ROW - 1 - (line === 0 ? 0.5 : sameArm / line) - (counts[command] ? 1 : 0);
}

function enlist(placing: Placing, placings: readonly Placing[]): void {
  const { row, open, counts, total } = placing;
  for (let left = total - totalOf(counts); left > 0; left = total - totalOf(counts)) {
    const group = isBaggage(row) ? 1 : Math.ceil(left / Math.max(1, Math.round(left / GROUP)));
    const burdens = open.map((command) => burden(placing, group, command, placings));
    add(counts, open[burdens.indexOf(Math.min(...burdens))] ?? 0, group);
  }
}

/**
 * Shares a selection among commands. Troops stay where they are if they may, unless `afresh`;
 * the rest join them in groups.
 */
export function draft(
  roster: Roster,
  candidates: readonly Candidate[],
  selection: Selection,
  afresh: boolean,
): Placing[] {
  const wanted = ({ id }: Pick<Candidate, 'id'>): number => selection.get(id) ?? 0;
  if (roster.army.scale === 'condensed')
    return candidates.map((row) => ({
      row,
      total: wanted(row),
      open: [0],
      counts: [wanted(row)],
      settled: [wanted(row)],
    }));
  const generals = candidates.flatMap((row) => (row.role ? Array<Candidate>(wanted(row)).fill(row) : []));
  const seating = seatGenerals(roster, generals, (id) => wanted({ id }) > 0);
  const placings = candidates.map((row) => keepPresent(roster, row, wanted(row), seating, afresh));
  const troops = placings
    .filter(({ row }) => !row.role && wanted(row) > 0)
    .sort(
      (a, b) =>
        a.open.length - b.open.length || Number(inBattleLine(b.row)) - Number(inBattleLine(a.row)) || b.total - a.total,
    );
  for (const placing of troops) {
    if (!afresh && placing.row.troop.type !== 'Bge') fillVacancies(roster, placing, placings);
  }
  for (const placing of troops) enlist(placing, placings);
  return placings;
}

/** A standard follows its bearers. Where they are gone, it goes to its command's general, or to the C-in-C. */
function withBearers(army: DbmArmy): DbmArmy {
  const stands = army.rows
    .toSorted((a, b) => Number(b.role === 'cinc') - Number(a.role === 'cinc'))
    .flatMap(({ id, role, counts }) =>
      counts.flatMap((count, command) => (count > 0 ? { row: id, role, command } : [])),
    );
  const standards = army.standards.map((standard) => {
    const bearers = stands.filter(({ row }) => row === standard.row);
    const choices = bearers.length > 0 ? bearers : stands.filter(({ role }) => role);
    const { row, command } = choices.find((stand) => stand.command === standard.command) ?? choices[0] ?? standard;
    return { ...standard, row, command };
  });
  return { ...army, standards };
}

export const emptyRow = (row: ArmyRow): ArmyRow => ({
  ...kindOf(row),
  id: row.id,
  name: row.name,
  line: row.line,
  counts: noCounts(),
});

/** The army with these rows and no others. */
export function withPlacings(army: DbmArmy, placings: readonly Placing[]): DbmArmy {
  const ids = new Set(placings.map(({ row }) => row.id));
  const cleared = { ...army, rows: army.rows.filter(({ id }) => ids.has(id)).map(emptyRow) };
  return withBearers(placings.reduce((current, { row, counts }) => setCounts(current, row, counts), cleared));
}
