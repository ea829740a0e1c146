import { type Command, Option } from 'commander';
import { DBA_EDITIONS } from '@shared/army/dba-edition';
import { DISTANCE_UNITS, GAME_SHEETS } from '@shared/print/choices';
import { PAPER_FLAGS, withArmyFlags } from '../flags';
import type { GamePrintFlags } from '../print-subject';

export function addPrintCommand(program: Command): void {
  withArmyFlags(program.command('print'))
    .description('make a PDF of an army sheet, a play sheet, cards or a battle sheet')
    .argument('[file]', 'an army in any format that check reads, or a battle or house-rule set saved by the app')
    .requiredOption('--out <file>', 'the PDF to write')
    .addOption(new Option('--paper <size>', 'the paper size').choices(Object.keys(PAPER_FLAGS)).default('a4'))
    .addOption(new Option('--sheet <kind>', 'what to print').choices(['army', ...GAME_SHEETS]).default('army'))
    .option('--against <army>', 'the enemy army’s file; this adds the match-up to a play sheet')
    .addOption(
      new Option('--rules <game>', 'the rules to print for, if they are not the army’s own').choices([
        ...DBA_EDITIONS,
        'dbm',
      ]),
    )
    .option('--house-rules <file>', 'a house-rule set saved by the app, in place of the army’s own')
    .addOption(
      new Option('--side <N>', 'print the battle sheet for this side only, with its secret orders').choices(['1', '2']),
    )
    .option('--one-sheet', 'with --sheet cards, the same as --sheet play')
    .addOption(new Option('--units <units>', 'the units for distances on sheets and cards').choices(DISTANCE_UNITS))
    .option('--rule-book <file>', 'figures saved from “Check against my book”')
    .action(async (file: string | undefined, flags: GamePrintFlags, command: Command) => {
      const { sheet, rules, against } = flags;
      if (file === undefined && (sheet === 'army' || !rules || against))
        command.error(
          'error: name a file to print. For a sheet that covers all troops, give --sheet and --rules instead',
        );
      if (sheet !== 'army') await (await import('../print-game')).printGame(file, sheet, flags);
      else if (against) command.error('error: --against needs a sheet for two armies, such as --sheet play');
      else if (file !== undefined) await (await import('../print-army')).printArmy(file, flags);
    });
}
