import { armySheet } from '@shared/print/army-sheet';
import { entryReport } from './army-report';
import { EXIT } from './exit';
import { refuseOverwriting, writeBytes } from './files';
import { PAPER_FLAGS, type PrintFlags } from './flags';
import { printJson, printLines } from './output';
import { readEntry, readListFlags } from './read-army';
import { renderPdf } from './render-pdf';

/** An army with faults is printed all the same, as in the app. The status tells of them. */
export async function printArmy(file: string, flags: PrintFlags): Promise<void> {
  const { out, paper, list = [] } = flags;
  refuseOverwriting(out, [file, ...list]);
  const entry = await readEntry(file, flags, await readListFlags(flags));
  await writeBytes(out, await renderPdf(armySheet(entry.army, PAPER_FLAGS[paper])));
  const report = entryReport(file, entry);
  if (flags.json) printJson({ ...report.json, out });
  else printLines([...report.lines, `Wrote ${out}`]);
  process.exitCode = report.sound ? EXIT.ok : EXIT.findings;
}
