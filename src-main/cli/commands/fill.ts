import { type Command, Option } from 'commander';
import { AIM_IDS } from '@shared/solver/aims';
import type { FillFlags } from '../fill-army';
import { collect, withCommonFlags } from '../flags';

export function addFillCommand(program: Command): void {
  withCommonFlags(program.command('fill'))
    .description('complete a legal army from a list')
    .argument('<list>', 'the text of a list')
    .requiredOption('--out <file>', 'the army file to write')
    .addOption(new Option('--aim <aim>', 'what to seek the most of').choices(AIM_IDS).default('balanced'))
    .option('--seed <text>', 'make a random army; the same seed gives the same one')
    .option('--choose <name>', 'a region, leader or proviso that the list names; repeat it for several', collect)
    .option('--list <file>', 'an allied list; repeat it for several', collect)
    .action(async (file: string, flags: FillFlags) => {
      const { fillArmy } = await import('../fill-army');
      await fillArmy(file, flags);
    });
}
