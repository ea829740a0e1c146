import { entryReport, type ArmyJson } from './army-report';
import { EXIT, UsageError } from './exit';
import type { ArmyFlags } from './flags';
import { printJson, printLines, type Report } from './output';
import { readEntries, readListFlags } from './read-army';

/** Files are read a few at a time, so that the disk is waited for while others are checked. */
const AT_ONCE = 16;

/** One bad file among forty must not hide the rest: they are reported, and then the bad ones are named. */
export async function checkArmies(files: readonly string[], flags: ArmyFlags): Promise<void> {
  const lists = await readListFlags(flags);
  const reports: Report<ArmyJson>[] = [];
  const refusals: string[] = [];
  const check = async (file: string): Promise<Report<ArmyJson>[]> =>
    (await readEntries(file, flags, lists)).map((entry) => entryReport(file, entry));
  for (let at = 0; at < files.length; at += AT_ONCE) {
    for (const outcome of await Promise.allSettled(files.slice(at, at + AT_ONCE).map(check))) {
      if (outcome.status === 'fulfilled') reports.push(...outcome.value);
      else if (outcome.reason instanceof UsageError) refusals.push(outcome.reason.message);
      else throw outcome.reason;
    }
  }
  if (!flags.json) printLines(reports.flatMap(({ lines }, index) => (index > 0 ? ['', ...lines] : lines)));
  else if (reports.length > 0) printJson(reports.map(({ json }) => json));
  if (refusals.length > 0) throw new UsageError(refusals.join('; '));
  process.exitCode = reports.every(({ sound }) => sound) ? EXIT.ok : EXIT.findings;
}
