import { type Command, Option } from 'commander';
import { UNITS } from '@shared/battle/field';
import { PAPER_FLAGS, withArmyFlags } from '../flags';
import type { BattlePrintFlags } from '../print-battle';

export function addPrintCommand(program: Command): void {
  withArmyFlags(program.command('print'))
    .description('write the PDF that the app would')
    .argument('<file>', 'an army in any format that check reads, or a battle or house-rule set saved by the app')
    .requiredOption('--out <file>', 'the PDF to write')
    .addOption(new Option('--paper <size>', 'the paper').choices(Object.keys(PAPER_FLAGS)).default('a4'))
    .addOption(
      new Option('--sheet <kind>', 'what to print')
        .choices(['army', 'battle', 'cards', 'commands', 'ruler'])
        .default('army'),
    )
    .addOption(
      new Option('--side <N>', 'a battle sheet for this side alone, with its secret orders').choices(['1', '2']),
    )
    .option('--one-sheet', 'cards all on one sheet, rather than to cut')
    .addOption(new Option('--units <units>', 'the distances on cards').choices(UNITS))
    .option('--rule-book <file>', '“From my rule book” tables saved by the app, for the cards')
    .action(async (file: string, flags: BattlePrintFlags) => {
      if (flags.sheet === 'army') await (await import('../print-army')).printArmy(file, flags);
      else await (await import('../print-battle')).printBattle(file, flags);
    });
}
