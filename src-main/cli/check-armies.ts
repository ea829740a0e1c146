import { entryReport, type ArmyJson } from './army-report';
import { EXIT, UsageError } from './exit';
import type { ArmyFlags } from './flags';
import { printJson, printLines, type Report } from './output';
import { readEntries, readListFlags } from './read-army';

/** One bad file among forty must not hide the rest: they are reported, and then the bad ones are named. */
export async function checkArmies(files: readonly string[], flags: ArmyFlags): Promise<void> {
  const lists = await readListFlags(flags);
  const reports: Report<ArmyJson>[] = [];
  const refusals: string[] = [];
  for (const file of files) {
    try {
      for (const entry of await readEntries(file, flags, lists)) reports.push(entryReport(file, entry));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      refusals.push(error.message);
    }
  }
  if (!flags.json) printLines(reports.flatMap(({ lines }, index) => (index > 0 ? ['', ...lines] : lines)));
  else if (reports.length > 0) printJson(reports.map(({ json }) => json));
  if (refusals.length > 0) throw new UsageError(refusals.join('; '));
  process.exitCode = reports.every(({ sound }) => sound) ? EXIT.ok : EXIT.findings;
}
