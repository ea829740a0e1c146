import { type Command, Option } from 'commander';
import { AIM_IDS } from '@shared/solver/aims';
import type { FillFlags } from '../fill-army';
import { collect, withCommonFlags } from '../flags';

export function addFillCommand(program: Command): void {
  withCommonFlags(program.command('fill'))
    .description('build a legal army from a list')
    .argument('<list>', 'the list, as a text file')
    .requiredOption('--out <file>', 'the army file to write')
    .addOption(new Option('--aim <aim>', 'what the army should be strong in').choices(AIM_IDS).default('balanced'))
    .option('--seed <text>', 'make a random army; the same seed gives the same one')
    .option(
      '--choose <name>',
      'choose a region, leader or other option that the list offers; repeat it for several',
      collect,
    )
    .option('--list <file>', 'an allied list; repeat it for several', collect)
    .action(async (file: string, flags: FillFlags) => {
      const { fillArmy } = await import('../fill-army');
      await fillArmy(file, flags);
    });
}
