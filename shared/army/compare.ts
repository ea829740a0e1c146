import { unique } from '../base/arrays';
import { makeLimit } from '../lists/model/limit';
import type { ResolvedLine } from '../lists/resolve/resolved-line';
import { makeKind } from '../troops/element';
import { makeHalves } from '../troops/halves';
import { faultsIn, makeVerdict, type Finding } from './finding';
import type { Review } from './review';
import type { Command, Extra, RosterRow } from './roster';

export interface Difference {
  subject: string;
  before: string;
  after: string;
  /** For troops: how many are in each command, where that changes. */
  where?: { before: string; after: string };
}

/** Why the verdict is what it is after a change. */
export interface VerdictChange {
  /** The faults that the change brings or leaves. */
  faults: string[];
  /** Those that it puts right, where it leaves none. */
  mended: string[];
  /** What it newly leaves to the player. */
  toCheck: string[];
}

export interface Comparison extends VerdictChange {
  totals: Difference[];
  troops: Difference[];
  limits: Difference[];
}

export function verdictChange(before: readonly Finding[], after: readonly Finding[]): VerdictChange {
  const messages = (findings: readonly Finding[]): string[] => findings.map(({ message }) => message);
  const faults = messages(faultsIn(after));
  const known = new Set(messages(before));
  return {
    faults,
    mended: faults.length > 0 ? [] : messages(faultsIn(before)),
    toCheck: messages(after.filter(({ toCheck, message }) => toCheck && !known.has(message))),
  };
}

const differs = ({ before, after, where }: Difference): boolean => before !== after || where !== undefined;

function pairs<T>(
  before: Map<string, T>,
  after: Map<string, T>,
  subject: (item: T) => string,
  show: (item?: T) => string,
  where?: (item?: T) => string,
): Difference[] {
  return unique([...before.keys(), ...after.keys()])
    .map((id) => ({
      subject: subject((after.get(id) ?? before.get(id)) as T),
      before: show(before.get(id)),
      after: show(after.get(id)),
      ...(where &&
        where(before.get(id)) !== where(after.get(id)) && {
          where: { before: where(before.get(id)), after: where(after.get(id)) },
        }),
    }))
    .filter(differs);
}

const commandsOf = ({ army, commands }: Review): Map<string, Command> =>
  new Map(army.scale === 'normal' ? commands.map((command) => [String(command.index), command]) : []);

const rowsOf = ({ rows }: Review): Map<string, RosterRow> => new Map(rows.map((row) => [row.id, row]));

const extrasOf = ({ extras }: Review): Map<string, Extra> => new Map(extras.map((extra) => [extra.id, extra]));

function linesOf({ resolved, rows }: Review): Map<string, ResolvedLine> {
  const allied = (resolved?.contingents ?? [])
    .filter((contingent) => rows.some(({ offer }) => offer?.contingent === contingent))
    .flatMap(({ name, lines }) => lines.map((line) => ({ ...line, name: `${name}, ${line.name}` })));
  return new Map(
    [...(resolved?.lines ?? []), ...allied].filter(({ closed }) => !closed).map((line) => [line.id, line]),
  );
}

/** What a proposal, or a switch of edition, list or prices, would change, for the player to see first. */
export function compareArmies(before: Review, after: Review): Comparison {
  const total = (subject: string, show: (review: Review) => string): Difference => ({
    subject,
    before: show(before),
    after: show(after),
  });
  const columns = Math.max(...[before, after].map(({ commands }) => (commands.at(-1)?.index ?? 0) + 1));
  return {
    totals: [
      total('AP', ({ totals, army }) => `${makeHalves(totals.ap)} of ${army.apLimit}`),
      total('Elements', ({ totals }) => String(totals.elements)),
      total('EE', ({ totals }) => makeHalves(totals.equivalents)),
      ...pairs(
        commandsOf(before),
        commandsOf(after),
        ({ name }) => name,
        (command) =>
          command ? `${makeHalves(command.equivalents)} EE, breaks at ${makeHalves(command.breakPoint)}` : 'none',
      ),
      total('Verdict', ({ verdict }) => makeVerdict(verdict)),
    ],
    troops: pairs(
      rowsOf(before),
      rowsOf(after),
      (row) => `${row.offer?.contingent ? `${row.offer.contingent.name}, ` : ''}${row.name}, ${makeKind(row)}`,
      (row) => (row ? `${row.taken} at ${makeHalves(row.price.ap)} AP` : 'none'),
      (row) => (row && row.counts.length > 1 ? row.counts.slice(0, columns).join(' · ') : ''),
    ).concat(
      pairs(
        extrasOf(before),
        extrasOf(after),
        ({ name }) => name,
        (extra) => (extra ? `${makeHalves(extra.ap)} AP` : 'none'),
      ),
    ),
    limits: pairs(
      linesOf(before),
      linesOf(after),
      ({ name }) => name,
      (line) => (line ? makeLimit(line.limit) : 'none'),
    ),
    ...verdictChange(before.findings, after.findings),
  };
}
