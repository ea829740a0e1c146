import { armyName } from '../army/army';
import { reviewDbaArmy } from '../army/dba-army';
import { detailsOf } from '../army/details';
import { forOrganiser, makeVerdict, standingOf, type Finding, type Standing, type Verdict } from '../army/finding';
import { reviewArmy } from '../army/review';
import type { SheetRow } from '../export/entry-form';
import type { CheckedArmy } from '../import/checked-army';
import { makeYear } from '../base/year';
import { fromHalves, makeHalves } from '../troops/halves';
import { capitalise, plural } from '../base/words';
import type { Refusal, TournamentTerms } from './tournament-schema';

/** One line of the organiser's table. */
export interface TournamentRow {
  file: string;
  player: string;
  army: string;
  list: string;
  /** Null for DBA. */
  ap: number | null;
  elements: number;
  equivalents: number;
  breakPoint: number;
  /** Each command's EE and break point: "25 / 8.5". */
  commands: string[];
  verdict: Verdict;
  /** In words for the organiser, never the reader's. */
  findings: Finding[];
}

export function tournamentRow(file: string, { army, verdict, findings }: CheckedArmy): TournamentRow {
  const { listName = 'No list' } = detailsOf(army);
  const list = [
    verdict.carried === 'list' ? `Player’s own copy of ${listName}` : verdict.noList ? 'No list' : listName,
    army.year !== null && makeYear(army.year),
  ];
  const common = {
    file,
    player: army.player,
    army: armyName(army),
    list: list.filter(Boolean).join(', '),
    verdict,
    findings: findings.map((finding) => ({ ...finding, message: forOrganiser(finding) })),
  };
  if (army.game === 'DBA') {
    const {
      slots: { length: elements },
      breakPoint,
    } = reviewDbaArmy(army);
    return { ...common, ap: null, elements, equivalents: elements, breakPoint, commands: [] };
  }
  const { totals, commands } = reviewArmy(army);
  return {
    ...common,
    ap: fromHalves(totals.ap),
    elements: totals.elements,
    equivalents: fromHalves(totals.equivalents),
    breakPoint: fromHalves(totals.breakPoint),
    commands: commands.map(({ equivalents, breakPoint }) => `${makeHalves(equivalents)} / ${makeHalves(breakPoint)}`),
  };
}

export const tournamentName = ({ name }: TournamentTerms): string => name.trim() || 'Tournament entries';

export const describeTerms = ({ apLimit, edition, scale }: TournamentTerms): string =>
  `${apLimit} AP, ${edition} prices, ${scale} scale`;

/** Every file is somewhere in it, so that no entrant is overlooked. */
export interface TournamentTable {
  terms: TournamentTerms;
  rows: readonly TournamentRow[];
  /** The files that were read as lists. */
  lists: readonly { file: string; name: string }[];
  refusals: readonly Refusal[];
}

/** "12 entries, 2 with faults, 1 not fully checked". */
export function tally(rows: readonly TournamentRow[]): string {
  const count = (standing: Standing): number => rows.filter(({ verdict }) => standingOf(verdict) === standing).length;
  const unsure = count('notFullyChecked') > 0 ? `, ${count('notFullyChecked')} not fully checked` : '';
  return `${plural(rows.length, 'entry', 'entries')}, ${count('notLegal')} with faults${unsure}`;
}

/** The table for a spreadsheet. */
export function tournamentSheet({ rows, lists, refusals }: Omit<TournamentTable, 'terms'>): SheetRow[] {
  const messages = (findings: Finding[], severity: Finding['severity']): string =>
    findings.flatMap((finding) => (finding.severity === severity ? finding.message : [])).join('\n');
  return [
    {
      cells: [
        'File',
        'Player',
        'Army',
        'List',
        'AP',
        'Elements',
        'EE',
        'Break point',
        'Commands (EE / break point)',
        'Verdict',
        'Faults',
        'Notes',
      ],
    },
    ...rows.map(({ file, player, army, list, ap, elements, equivalents, breakPoint, commands, verdict, findings }) => ({
      cells: [
        file,
        player,
        army,
        list,
        ap ?? '',
        elements,
        equivalents,
        breakPoint,
        commands.map((command) => `(${command})`).join(' '),
        capitalise(makeVerdict(verdict)),
        messages(findings, 'error'),
        messages(findings, 'note'),
      ],
    })),
    ...lists.map(({ file, name }) => ({
      cells: [file, '', '', name, ...Array<string>(5).fill(''), 'Read as a list', '', ''],
    })),
    ...refusals.map(({ file, reason }) => ({
      cells: [file, ...Array<string>(8).fill(''), 'Not read', capitalise(reason), ''],
    })),
  ];
}
