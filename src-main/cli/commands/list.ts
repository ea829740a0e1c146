import type { Command } from 'commander';
import { wholeNumber, withCommonFlags } from '../flags';
import type { ListFlags } from '../show-list';

const MAX_POINTS = 1_000_000;

export function addListCommand(program: Command): void {
  withCommonFlags(program.command('list'))
    .description('read a DBM or DBA list and show its limits')
    .argument('<file>', 'the list, as a text file')
    .option('--as-ally', 'show the limits for an allied contingent (DBM)')
    .option('--points <N>', 'show which elements an army of N campaign points has (DBA)', wholeNumber(0, MAX_POINTS))
    .action(async (file: string, flags: ListFlags) => {
      const { showList } = await import('../show-list');
      await showList(file, flags);
    });
}
