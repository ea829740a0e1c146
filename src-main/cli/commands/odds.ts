import { Option, type Command } from 'commander';
import type { OddsFlags } from '../show-odds';

export function addOddsCommand(program: Command): void {
  program
    .command('odds')
    .description('show the odds of one close combat in good going')
    .argument('<first>', 'the troops whose bound it is, such as 4Bd, or for DBM "Bd(O)"')
    .argument('<second>', 'their enemy, such as 3Kn')
    .addOption(
      new Option('--rules <rules>', 'the rules to use').choices(['2.2', '3.0', 'dbm', 'condensed']).default('3.0'),
    )
    .option('--rule-book <file>', 'figures saved from “Check against my book”')
    .option('--json', 'print JSON')
    .action(async (first: string, second: string, flags: OddsFlags) => {
      const { showOdds } = await import('../show-odds');
      await showOdds([first, second], flags);
    });
}
