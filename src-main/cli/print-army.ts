import { resolve } from 'node:path';
import { armySheet } from '@shared/print/army-sheet';
import { entryReport } from './army-report';
import { EXIT } from './exit';
import { fileError, writeBytes } from './files';
import type { ArmyFlags } from './flags';
import { printJson, printLines } from './output';
import { readEntry, readListFlags } from './read-army';
import { renderPdf } from './render-pdf';

export interface PrintFlags extends ArmyFlags {
  out: string;
  paper: 'a4' | 'letter';
}

export function refuseOverwriting(out: string, inputs: readonly string[]): void {
  if (inputs.some((input) => resolve(input) === resolve(out))) {
    throw fileError(out, 'the PDF would overwrite a file that it is made from');
  }
}

/** An army with faults is printed all the same, as in the app. The status tells of them. */
export async function printArmy(file: string, flags: PrintFlags): Promise<void> {
  const { out, paper, list = [] } = flags;
  refuseOverwriting(out, [file, ...list]);
  const entry = await readEntry(file, flags, await readListFlags(flags));
  await writeBytes(out, await renderPdf(armySheet(entry.army, paper === 'a4' ? 'A4' : 'LETTER')));
  const report = entryReport(file, entry);
  if (flags.json) printJson({ ...report.json, out });
  else printLines([...report.lines, `Wrote ${out}`]);
  process.exitCode = report.sound ? EXIT.ok : EXIT.findings;
}
