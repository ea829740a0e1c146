import { unique } from '../collections';
import { makeLimit } from '../lists/limit';
import type { MusterLine } from '../lists/muster-line';
import { makeKind } from '../troops/element';
import { makeHalves } from '../troops/halves';
import { makeVerdict } from './finding';
import type { Review } from './review';
import type { RosterRow } from './roster';

export interface Difference {
  subject: string;
  before: string;
  after: string;
}

export interface Comparison {
  totals: Difference[];
  troops: Difference[];
  limits: Difference[];
  /** The faults that the change brings or leaves. */
  faults: string[];
}

const differing = (differences: Difference[]): Difference[] =>
  differences.filter(({ before, after }) => before !== after);

function pairs<T>(
  before: Map<string, T>,
  after: Map<string, T>,
  subject: (item: T) => string,
  show: (item?: T) => string,
): Difference[] {
  return differing(
    unique([...before.keys(), ...after.keys()]).map((id) => ({
      subject: subject((after.get(id) ?? before.get(id)) as T),
      before: show(before.get(id)),
      after: show(after.get(id)),
    })),
  );
}

const rowsOf = ({ rows }: Review): Map<string, RosterRow> => new Map(rows.map((row) => [row.id, row]));

function linesOf({ muster, rows }: Review): Map<string, MusterLine> {
  const allied = (muster?.contingents ?? [])
    .filter((contingent) => rows.some(({ offer }) => offer?.contingent === contingent))
    .flatMap(({ name, lines }) => lines.map((line) => ({ ...line, name: `${name}, ${line.name}` })));
  return new Map([...(muster?.lines ?? []), ...allied].filter(({ closed }) => !closed).map((line) => [line.id, line]));
}

/** What a switch of scale, edition, list or prices would change, for the player to see first. */
export function compareArmies(before: Review, after: Review): Comparison {
  const total = (subject: string, show: (review: Review) => string): Difference => ({
    subject,
    before: show(before),
    after: show(after),
  });
  return {
    totals: [
      total('AP', ({ totals, army }) => `${makeHalves(totals.ap)} of ${army.apLimit}`),
      total('Elements', ({ totals }) => String(totals.elements)),
      total('EE', ({ totals }) => makeHalves(totals.equivalents)),
      total('Verdict', ({ verdict }) => makeVerdict(verdict)),
    ],
    troops: pairs(
      rowsOf(before),
      rowsOf(after),
      (row) => `${row.offer?.contingent ? `${row.offer.contingent.name}, ` : ''}${row.name}, ${makeKind(row)}`,
      (row) => (row ? `${row.taken} at ${makeHalves(row.price.ap)} AP` : 'none'),
    ),
    limits: pairs(
      linesOf(before),
      linesOf(after),
      ({ name }) => name,
      (line) => (line ? makeLimit(line.limit) : 'none'),
    ),
    faults: after.findings.filter(({ severity }) => severity === 'error').map(({ message }) => message),
  };
}
