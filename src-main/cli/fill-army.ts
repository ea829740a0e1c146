import { randomUUID } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import loadHighs from 'highs';
import { USUAL_AP, type Army } from '@shared/army/army';
import { makeVerdict } from '@shared/army/finding';
import { newArmy } from '@shared/army/new-army';
import { makeFile } from '@shared/stored/files/file';
import { choicesOf, isChosen } from '@shared/lists/model/choices';
import { STARTER_LISTS } from '@shared/lists/shelf/starter-lists';
import type { AimId } from '@shared/solver/aims';
import { complete, quickOpponent } from '@shared/solver/complete';
import type { Explanation } from '@shared/solver/explain';
import { solveWith } from '@shared/solver/highs';
import { randomDbaArmy } from '@shared/solver/random-dba';
import { listWords } from '@shared/base/words';
import { armyReport } from './army-report';
import { EXIT } from './exit';
import { fileError, refuseOverwriting, writeText } from './files';
import type { ArmyFlags } from './flags';
import { printJson, printLines } from './output';
import { readListFlags } from './read-army';
import { readLists, type ListFile } from './read-list';

export interface FillFlags extends ArmyFlags {
  out: string;
  aim: AimId;
  seed?: string;
  choose?: string[];
}

function choicesFor({ file, list }: ListFile, wanted: string[] = []): string[] {
  const named = list.game === 'DBM' ? Object.values(choicesOf(list)).flat() : [];
  const stranger = wanted.find((choice) => !isChosen(named, choice));
  if (stranger === undefined) return wanted;
  throw fileError(file, `it names no “${stranger}”${named.length > 0 ? `; choose ${listWords(named, 'or')}` : ''}`);
}

async function startingArmy([own, ...beside]: [ListFile, ...ListFile[]], flags: FillFlags): Promise<Army> {
  const { scale = 'normal', edition = 'classic', ap = USUAL_AP[scale], year } = flags;
  const given = [...(await readListFlags(flags)), ...beside].map(({ text, list }) => ({
    id: null,
    text,
    name: list.name,
  }));
  const setup = { scale, edition, apLimit: ap, choices: choicesFor(own, flags.choose), ...(year && { year }) };
  return newArmy(randomUUID(), { id: null, text: own.text }, [...given, ...STARTER_LISTS], setup);
}

/**
 * V8 optimises hot WebAssembly in the background, and Node waits for that before it exits: a second, for a search that
 * took a twentieth of one. With this budget only a long search sets it off.
 */
const OPTIMISE_LATE = '--wasm-tiering-budget=100000000';

async function filled(army: Army, { aim, seed }: FillFlags): Promise<{ army?: Army; explanation?: Explanation }> {
  if (army.game === 'DBA') return { army: seed === undefined ? army : randomDbaArmy(army, seed) };
  setFlagsFromString(OPTIMISE_LATE);
  const solver = { solve: solveWith(await loadHighs()) };
  const wishes = { aims: [aim] };
  const { proposals, explanation } =
    seed === undefined ? complete(solver, army, wishes) : quickOpponent(solver, army, seed, wishes);
  return { army: proposals[0]?.army, explanation };
}

/** Where no army is possible nothing is written, and the reason is given as a finding. */
export async function fillArmy(file: string, flags: FillFlags): Promise<void> {
  const { out, list = [] } = flags;
  refuseOverwriting(out, [file, ...list]);
  const start = await startingArmy(await readLists(file), flags);
  const { army, explanation: { summary = '', details = [] } = {} } = await filled(start, flags);
  const report = armyReport(out, army ?? start);
  if (army) await writeText(out, makeFile('army', army));
  const finding = { severity: 'error', rule: 'list', message: `${summary} ${details.join('; ')}`.trim() };
  const nothing = {
    legal: false,
    verdict: makeVerdict({ legal: false, faults: 1, toCheck: 0 }),
    standing: 'notLegal',
    ap: 0,
    elements: 0,
    equivalents: 0,
    breakPoint: 0,
    commands: [],
    findings: [finding],
  };

  if (flags.json) printJson(army ? report.json : { ...report.json, ...nothing });
  else if (army) printLines([...report.lines, `Wrote ${out}`]);
  else printLines([`${file}: ${summary}`, ...details.map((detail) => `  ${detail}`)]);
  process.exitCode = army && report.sound ? EXIT.ok : EXIT.findings;
}
