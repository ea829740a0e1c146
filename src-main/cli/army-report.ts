import { armyName, type Army, type DbaArmy, type DbmArmy } from '@shared/army/army';
import { gameNameOf, makeDbaSlot, reviewDbaArmy } from '@shared/army/dba-army';
import { makeVerdict, standingOf, type Finding, type Standing } from '@shared/army/finding';
import { reviewArmy } from '@shared/army/review';
import type { Totals } from '@shared/army/roster';
import { checkArmy, type CheckedArmy } from '@shared/import/checked-army';
import type { UnreadLine } from '@shared/lists/model/list';
import { fromHalves } from '@shared/troops/halves';
import { columns, type Report } from './output';

interface Sums {
  /** Null for DBA, which has no points. */
  ap: number | null;
  elements: number;
  equivalents: number;
  breakPoint: number;
}

export interface ArmyJson extends Sums {
  file: string;
  name: string;
  game: Army['game'];
  /** No error was found, which `verdict` may qualify. */
  legal: boolean;
  verdict: string;
  standing: Standing;
  commands: (Sums & { name: string })[];
  findings: Pick<Finding, 'severity' | 'rule' | 'message' | 'toCheck'>[];
  unread: UnreadLine[];
}

const sumsOf = ({ ap, elements, equivalents, breakPoint }: Totals): Sums => ({
  ap: fromHalves(ap),
  elements,
  equivalents: fromHalves(equivalents),
  breakPoint: fromHalves(breakPoint),
});

const figures = ({ ap, elements, equivalents, breakPoint }: Sums): string[] =>
  [ap, elements, equivalents, breakPoint].map(String);

/** What the two games' reports differ in. */
interface Facts {
  sums: Sums;
  commands: ArmyJson['commands'];
  body: string[];
}

function dbmFacts(army: DbmArmy): Facts {
  const review = reviewArmy(army);
  const sums = sumsOf(review.totals);
  const commands = review.commands.map((command) => ({ name: command.name, ...sumsOf(command) }));
  const rows = (army.scale === 'condensed' ? [] : commands).map((command) => [command.name, ...figures(command)]);
  const body = [
    `  DBM, ${army.apLimit} AP, ${army.scale} scale, ${army.edition} prices`,
    ...columns([['', 'AP', 'Elements', 'EE', 'Breaks at'], ...rows, ['Army', ...figures(sums)]]),
  ];
  return { sums, commands, body };
}

function dbaFacts(army: DbaArmy): Facts {
  const { slots, breakPoint } = reviewDbaArmy(army);
  const sums = { ap: null, elements: slots.length, equivalents: slots.length, breakPoint };

  return { sums, commands: [], body: [`  ${gameNameOf(army)}: ${slots.map(makeDbaSlot).join(', ')}`] };
}

export function entryReport(file: string, { army, findings, verdict, unread }: CheckedArmy): Report<ArmyJson> {
  const { sums, commands, body } = army.game === 'DBM' ? dbmFacts(army) : dbaFacts(army);
  const name = armyName(army);
  return {
    json: {
      file,
      name,
      game: army.game,
      legal: verdict.legal,
      verdict: makeVerdict(verdict),
      standing: standingOf(verdict),
      ...sums,
      commands,
      findings: findings.map(({ severity, rule, message, toCheck }) => ({ severity, rule, message, toCheck })),
      unread,
    },
    lines: [
      `${file}: ${name}${army.player && ` (${army.player})`}: ${makeVerdict(verdict)}`,
      ...body,
      ...findings.map(({ severity, toCheck, message }) => `  ${toCheck ? 'check' : severity}: ${message}`),
    ],
    sound: verdict.legal && unread.length === 0,
  };
}

/** For an army just made from the user's own lists: a script gets what `check` gives, and a person needs no caveat. */
export function armyReport(file: string, army: Army): Report<ArmyJson> {
  const entry = checkArmy(army);
  const { lines } = entryReport(file, { ...entry, verdict: { ...entry.verdict, carried: undefined } });
  return { ...entryReport(file, entry), lines };
}
