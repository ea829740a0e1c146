import { only } from '../base/arrays';
import { holds } from '../lists/model/condition';
import { isOfContingent, type Contingent } from '../lists/resolve/contingent';
import { isCompulsory } from '../lists/model/limit';
import { hasDatedOptions } from '../lists/model/choices';
import { coversYear, periodsOf, type ListTitle, type UnreadLine } from '../lists/model/list';
import type { ResolvedList } from '../lists/resolve/resolve-list';
import { makePeriod, makeYear, type Year } from '../base/year';
import { isBaggage, makeKind } from '../troops/element';
import { capitalise, listWords, plural } from '../base/words';
import { convert, removeRow, rowFor } from './edit';
import type { Finding, Fix } from './finding';
import type { Roster, RosterRow } from './roster';
import { checkUncounted } from './uncounted';

export const toCheck = (message: string, place?: string): Finding => ({
  severity: 'note',
  rule: 'list',
  message,
  toCheck: true,
  place,
});

/** `ally` is the contingent whose own list has the line. */
export const unreadFinding = ({ line, text, reason }: UnreadLine, ally?: Contingent): Finding => ({
  ...toCheck(
    `Line ${line} of ${ally?.list?.name ?? 'the list'} was not understood: “${text}”. ${capitalise(reason)}`,
    ally?.id,
  ),
  inDoubt: { source: ally ? 'allies' : 'list', text },
});

const NO_LIST: Finding = {
  severity: 'note',
  rule: 'list',
  message: 'The army has no list, so only its prices, generals and commands were checked',
  noList: true,
};

/** For either game's list. */
export const checkDates = (list: ListTitle, year: Year | null): Finding[] =>
  year === null || coversYear(list, year)
    ? []
    : [
        {
          severity: 'error',
          rule: 'list',
          message: `${makeYear(year)} is outside the list’s dates, ${listWords(periodsOf(list).map(makePeriod))}`,
        },
      ];

const checkYear = ({ army: { year } }: Roster, { list }: ResolvedList): Finding[] =>
  year === null && hasDatedOptions(list)
    ? [{ severity: 'error', rule: 'list', message: 'The list has dated options, so the army needs a year' }]
    : checkDates(list, year);

/** Why the list does not offer a row that the army has. */
export function whyNotOffered(row: Pick<RosterRow, 'id' | 'line' | 'role'>, resolved: ResolvedList): string {
  if (row.line === undefined) return 'not in the list';
  const contingent = resolved.contingents.find(({ id }) => isOfContingent(row, id));
  return (contingent ?? resolved.lines.find(({ id }) => id === row.line))?.closed ?? 'no longer offered by the list';
}

/** A row has most likely become the one class now offered by its line, or by an open line of the same name. */
function mend(row: RosterRow, { lines, contingents, offers }: ResolvedList): Fix {
  const body = contingents.find(({ id }) => isOfContingent(row, id))?.lines ?? lines;
  const name = body.find(({ id }) => id === row.line)?.name;
  const options = body
    .flatMap((line) => (line.name === name ? line.options : []))
    .filter(({ guise }) => guise !== 'fastBows');
  const same = options.filter((option) => makeKind(option) === makeKind(row));
  const offer = offers.get((only(same) ?? only(options))?.id ?? '');
  if (offer)
    return { label: `Change to ${makeKind(offer.option)}`, apply: (army) => convert(army, row.id, rowFor(offer)) };
  return { label: 'Remove', apply: (army) => removeRow(army, row.id) };
}

const checkOffered = ({ rows }: Roster, resolved: ResolvedList): Finding[] =>
  rows
    // Every army has baggage, whether or not its list says so.
    .filter((row) => !row.offer && !isBaggage(row))
    .map((row) => ({
      severity: 'error',
      rule: 'list',
      message: `${row.name}: ${row.taken} ${makeKind(row)} taken, but ${whyNotOffered(row, resolved)}`,
      place: row.id,
      actual: row.taken,
      allowed: 0,
      fix: mend(row, resolved),
    }));

export const isOutOfDate = ({ list }: Pick<Contingent, 'list'>, year: Year | null): boolean =>
  year !== null && list !== undefined && !coversYear(list, year);

function checkContingent(
  { id, name, source, list, options, unknown, closed }: Contingent,
  { counts, army }: Roster,
): Finding[] {
  if (!list && isCompulsory(source.limit) && id === source.id && holds(source.condition, army)) {
    return [{ severity: 'error', rule: 'B4', message: `${name} are compulsory, but ${closed}`, place: id }];
  }
  if (!list || !options.some((option) => counts.has(option.id))) return [];
  const unchecked = list.notes.filter(({ rule }) => !rule).length;
  return [
    ...unknown.map((troops) => `${name} may bring “${troops}”, but ${list.name} has no such line`),
    ...(isOutOfDate({ list }, army.year) ? [`${name}: the army’s year is outside the dates of ${list.name}`] : []),
    ...(unchecked > 0 ? [`${name}: ${list.name} has ${plural(unchecked, 'note')} of its own for you to check`] : []),
  ].map((message) => toCheck(message, id));
}

/** Two contingents may come from one list, whose lines are then in doubt only once. */
function checkAlliedLists({ rows }: Roster): Finding[] {
  const used = new Map(
    rows.flatMap(({ offer }) => (offer?.contingent ? [[offer.contingent.list, offer.contingent]] : [])),
  );
  return [...used].flatMap(([list, ally]) => list?.unread.map((line) => unreadFinding(line, ally)) ?? []);
}

/** Whether the army's date and rows are the list's at all, and what the list leaves to the player. */
export function checkAgainstList(roster: Roster): Finding[] {
  const { resolved } = roster;
  const uncounted = checkUncounted(roster.army.notes);
  if (!resolved) return [...uncounted, NO_LIST];
  return [
    ...checkYear(roster, resolved),
    ...checkOffered(roster, resolved),
    ...resolved.contingents.flatMap((contingent) => checkContingent(contingent, roster)),
    ...resolved.notes.map(({ text }) => toCheck(text)),
    ...resolved.list.unread.map((line) => unreadFinding(line)),
    ...checkAlliedLists(roster),
    ...uncounted,
  ];
}
