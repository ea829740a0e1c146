import { capitalise, plural } from '../base/words';
import type { DbmArmy } from './army';

export interface Fix {
  label: string;
  apply: (army: DbmArmy) => DbmArmy;
}

const DOUBT_SOURCES = ['list', 'allies', 'roster'] as const;
export type DoubtSource = (typeof DOUBT_SOURCES)[number];

export interface Finding {
  severity: 'error' | 'note';
  /** The rule's id in the manual, such as `B3`, or `list` for a list's own limit. */
  rule: string;
  message: string;
  /** The id of the line or row that it is about. */
  place?: string;
  command?: number;
  actual?: number;
  allowed?: number;
  /** Something that the app cannot check, and the player must. */
  toCheck?: boolean;
  /** A line that was not understood, or that raises a question. The message is then the reader's. */
  inDoubt?: { source: DoubtSource; text: string };
  /** That the army has no list to be held to. */
  noList?: boolean;
  /** For the player, and not for an organiser's sheet. */
  unprinted?: boolean;
  /** A figure that the player is asked for. */
  asksFor?: string;
  /** Offered only where one remedy makes sense. */
  fix?: Fix;
}

export const faultsIn = (findings: readonly Finding[]): Finding[] =>
  findings.filter(({ severity }) => severity === 'error');

export interface Verdict {
  /** No fault was found, which is less than a pass: show `standingOf` and `makeVerdict`. */
  legal: boolean;
  faults: number;
  /** Notes that the player must check. */
  toCheck: number;
  noList?: boolean;
  /** The source of each line that was not understood, or that raises a question. */
  inDoubt?: DoubtSource[];
  /** An entry was held to its sender's own copy of its list, or of an ally's. */
  carried?: 'list' | 'allies';
}

/** Only `legal` is a clean pass. */
export type Standing = 'legal' | 'notesToCheck' | 'notFullyChecked' | 'notLegal';

export function verdictOf(findings: readonly Finding[]): Verdict {
  const faults = faultsIn(findings).length;
  const inDoubt = findings.flatMap((finding) => finding.inDoubt?.source ?? []);
  return {
    legal: faults === 0,
    faults,
    toCheck: findings.filter((finding) => finding.toCheck && !finding.inDoubt).length,
    ...(findings.some(({ noList }) => noList) && { noList: true }),
    ...(inDoubt.length > 0 && { inDoubt }),
  };
}

export function standingOf({ legal, toCheck, noList, inDoubt, carried }: Verdict): Standing {
  if (!legal) return 'notLegal';
  if (noList || inDoubt || carried) return 'notFullyChecked';
  return toCheck > 0 ? 'notesToCheck' : 'legal';
}

const SOURCE_NAMES: Record<DoubtSource, string> = {
  list: 'the list',
  allies: 'an allied list',
  roster: 'the roster',
};

/** Why the app could not read a line is no concern of an organiser's; what the line says is. */
export const forOrganiser = ({ severity, message, inDoubt }: Finding): string => {
  if (!inDoubt) return message;
  const source = SOURCE_NAMES[inDoubt.source];
  return severity === 'error'
    ? `A line of ${source} could not be counted: “${inDoubt.text}”`
    : `${capitalise(source)} also says: “${inDoubt.text}”`;
};

const CARRIED = {
  list: 'legal by the player’s own copy of the list',
  allies: 'legal by the player’s own copies of the allied lists',
};

function headline({ legal, faults, noList, inDoubt, carried }: Verdict): string {
  if (!legal) return `not legal: ${plural(faults, 'fault')}`;
  if (noList) return 'not checked against a list';
  if (inDoubt) return 'not fully checked';
  return carried ? CARRIED[carried] : 'legal';
}

/** "legal, 2 notes to check yourself", "not fully checked, 1 line of the list in doubt". */
export function makeVerdict(verdict: Verdict): string {
  const { toCheck, inDoubt = [] } = verdict;
  const doubts = DOUBT_SOURCES.flatMap((source) => {
    const lines = inDoubt.filter((other) => other === source).length;
    return lines > 0 ? `${plural(lines, 'line')} of ${SOURCE_NAMES[source]} in doubt` : [];
  });
  const notes = toCheck > 0 ? [`${plural(toCheck, 'note')} to check yourself`] : [];
  return [headline(verdict), ...doubts, ...notes].join(', ');
}
