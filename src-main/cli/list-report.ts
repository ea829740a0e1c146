import { unique } from '@shared/base/arrays';
import { fieldedSlots, makeDbaGroup, slotsOf, type DbaList } from '@shared/lists/model/dba-list';
import { holdsInYear } from '@shared/lists/model/condition';
import { makeLimit } from '@shared/lists/model/limit';
import { limitsAtScale, type LineLimit, type LimitOptions } from '@shared/lists/resolve/limits-at-scale';
import type { DbmList, ListLine, ListTitle } from '@shared/lists/model/list';
import { makePeriod, makeYear } from '@shared/base/year';
import { makeKind } from '@shared/troops/element';
import { plural } from '@shared/base/words';
import { columns, section, unreadLines, type Report } from './output';

const titleOf = ({ name, period }: ListTitle): string => (period ? `${name}, ${makePeriod(period)}` : name);

function classesOf(line: ListLine): string[] {
  if (line.kind === 'ally') return [`List: ${line.listName}`];
  return line.kind === 'mount' ? [] : line.choices.map(makeKind);
}

interface LineJson {
  name: string;
  min: number | null;
  max: number | null;
  limit: string;
  classes: string[];
  condition?: string;
  stars?: number;
  orNone?: boolean;
  byPermission?: boolean;
}

const lineJson = ({ name, sources, limit, byPermission }: LineLimit): LineJson => ({
  name,
  min: limit.kind === 'count' ? limit.min : null,
  max: limit.kind === 'count' ? limit.max : null,
  limit: makeLimit(limit),
  classes: unique(sources.flatMap(classesOf)),
  condition: sources[0]?.condition?.text,
  stars: limit.stars,
  orNone: limit.orNone,
  byPermission: byPermission || undefined,
});

export function dbmListReport(list: DbmList, reading: LimitOptions): Report<object> {
  const { name, game, about, unread } = list;
  const { scale, asAlly, year } = reading;
  const lines = limitsAtScale(list, reading).map(lineJson);
  const notes = list.notes.filter(({ condition }) => holdsInYear(condition, year));
  const textsOf = (checked: boolean): string[] =>
    notes.filter(({ rule }) => (rule !== undefined) === checked).map(({ text }) => text);
  const setting = [game, `${scale} scale`, asAlly && 'as allies', year !== null && `in ${makeYear(year)}`];
  const rows = lines.map((line) => [
    line.name,
    line.classes.join(' or '),
    line.limit,
    [line.condition && `only ${line.condition}`, line.byPermission && 'by permission only'].filter(Boolean).join('; '),
  ]);
  return {
    json: { name, game, about, lines, rules: textsOf(true), notes: textsOf(false), unread },
    lines: [
      `${titleOf(list)} (${setting.filter(Boolean).join(', ')})`,
      ...about,
      '',
      ...columns(rows),
      ...section('Rules that are checked', textsOf(true)),
      ...section('Notes to check yourself', textsOf(false)),
      ...unreadLines(unread),
    ],
    sound: unread.length === 0,
  };
}

export function dbaListReport(list: DbaList, points: number | undefined): Report<object> {
  const { name, game, about, groups, unread } = list;
  const slots = slotsOf(list);
  const lines = groups.map((group) => ({ name: makeDbaGroup(group), min: group.count, max: group.count }));
  const notes = list.notes.map(({ text }) => text);
  const fielded =
    points === undefined ? undefined : fieldedSlots(slots.length, points).map((slot) => slots[slot]?.options[0]?.code);
  return {
    json: { name, game, about, lines, elements: slots.length, fielded, notes, unread },
    lines: [
      `${titleOf(list)} (${game}, ${plural(slots.length, 'element')})`,
      ...about,
      '',
      ...lines.map((line) => `  ${line.name}`),
      ...section(
        `With ${points} points, the army has ${plural(fielded?.length ?? 0, 'element')}`,
        fielded ? [fielded.join(' ')] : [],
      ),
      ...section('Notes to check yourself', notes),
      ...unreadLines(unread),
    ],
    sound: unread.length === 0,
  };
}
