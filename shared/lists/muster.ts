import type { Scale } from '../troops/element';
import { holds, type Circumstances } from './condition';
import type { Constraint } from './constraint';
import { findAlliedList, musterContingent, type Contingent } from './contingent';
import type { Body } from './line-constraints';
import type { AllyLine, DbmList, Note } from './list';
import { musterLine, ruleConstraints, starredOptions } from './muster-body';
import { exactly, isGeneralLine, recastGenerals, type MusterLine } from './muster-line';
import { Options, type TroopOption } from './options';
import { splitNames } from './parse-ally';
import type { Reference } from './reference';

export interface Setting extends Circumstances {
  scale: Scale;
}

/** An option in its place. */
export interface Offer {
  option: TroopOption;
  line: MusterLine;
  contingent?: Contingent;
}

/** A list as it applies to one army: what may be taken, and the constraints on it. */
export interface Muster {
  list: DbmList;
  /** The main army's lines in the list's order, closed ones included. */
  lines: MusterLine[];
  contingents: Contingent[];
  offers: ReadonlyMap<string, Offer>;
  constraints: Constraint[];
  /** The notes in force that the app cannot check. */
  notes: Note[];
  /** The ids of the options that a reference names, in the main army or in a contingent's own list. */
  named(reference: Reference, contingent?: Contingent): string[];
}

function contingentsOf(list: DbmList, allies: readonly DbmList[], setting: Setting): Contingent[] {
  const bringsOf = (line: AllyLine): string[] => [
    ...line.brings,
    ...list.notes.flatMap(({ rule, condition }) =>
      rule?.kind === 'brings' && holds(condition, setting) && rule.allies.picks.some((pick) => pick.line === line.id)
        ? splitNames(rule.troops)
        : [],
    ),
  ];
  return list.lines.flatMap((line) =>
    line.kind === 'ally'
      ? Array.from({ length: line.contingents }, (_, number) =>
          musterContingent(line, number, findAlliedList(line.listName, allies), bringsOf(line), setting),
        )
      : [],
  );
}

/** C3: the first C-in-C line offers every general's type, and the other generals' lines lapse. */
function withOneGeneral(lines: MusterLine[], options: Options): MusterLine[] {
  const first = lines.find(({ source }) => isGeneralLine(source) && options.offeredBy(source).length > 0);
  const generals = recastGenerals(options.all, 'cinc', 'C-in-C');
  const counted = new Map(generals.map(({ id }) => [id, 1]));
  return lines.map((line) => {
    if (line === first)
      return { ...line, name: 'C-in-C', limit: exactly(1), counted, options: generals, closed: undefined };
    return isGeneralLine(line.source) ? { ...line, limit: exactly(0) } : line;
  });
}

export function muster(list: DbmList, allies: readonly DbmList[], setting: Setting): Muster {
  const { scale } = setting;
  const open = list.lines.filter(({ condition }) => holds(condition, setting));
  const options = new Options(open);
  const contingents = contingentsOf(list, allies, setting);
  const alliesWhere = (test: (line: AllyLine) => boolean): TroopOption[] =>
    contingents.filter(({ source }) => test(source)).flatMap((contingent) => contingent.options);
  const body: Body = {
    options,
    scale,
    find: (reference) => [
      ...options.find(reference),
      ...alliesWhere(({ id }) => reference.picks.some(({ line }) => line === id)),
    ],
    starred: (stars) => [...starredOptions(options, open, stars), ...alliesWhere(({ limit }) => limit.stars === stars)],
  };
  const own = list.lines.flatMap((line) =>
    line.kind === 'ally' ? [] : [musterLine(line, body, setting, scale === 'condensed')],
  );
  const ownLines = own.map(({ line }) => line);
  const lines = scale === 'condensed' ? withOneGeneral(ownLines, options) : ownLines;

  const offersOf = (from: MusterLine[], contingent?: Contingent): [string, Offer][] =>
    from.flatMap((line) => line.options.map((option): [string, Offer] => [option.id, { option, line, contingent }]));
  return {
    list,
    lines,
    contingents,
    offers: new Map([
      ...offersOf(lines),
      ...contingents.flatMap((contingent) => offersOf(contingent.lines, contingent)),
    ]),
    constraints: [
      ...own.flatMap(({ constraints }) => constraints),
      ...contingents.flatMap(({ constraints }) => constraints),
      ...ruleConstraints(list, body, setting),
    ],
    notes: list.notes.filter(({ rule, condition }) => !rule && holds(condition, setting)),
    named: (reference, contingent) => (contingent?.find(reference) ?? body.find(reference)).map(({ id }) => id),
  };
}
