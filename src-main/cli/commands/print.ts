import { type Command, Option } from 'commander';
import { withArmyFlags } from '../flags';
import type { PrintFlags } from '../print-army';

export function addPrintCommand(program: Command): void {
  withArmyFlags(program.command('print'))
    .description('write the PDF that the app would')
    .argument('<file>', 'an army file saved by the app')
    .requiredOption('--out <file>', 'the PDF to write')
    .addOption(new Option('--paper <size>', 'the paper').choices(['a4', 'letter']).default('a4'))
    .addOption(new Option('--sheet <kind>', 'what to print').choices(['army']).default('army'))
    .action(async (file: string, flags: PrintFlags) => {
      const { printArmy } = await import('../print-army');
      await printArmy(file, flags);
    });
}
