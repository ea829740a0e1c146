import type { Command } from 'commander';
import { LIMITS } from '@shared/campaign/constants';
import { wholeNumber } from '../flags';
import type { SimulateFlags } from '../simulate';

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('let the app play every realm of a scenario; with no scenario, list them')
    .argument('[scenario]', 'a scenario’s id, or a scenario file')
    .option('--turns <N>', 'how many turns to play', wholeNumber(1, LIMITS.turn - 1))
    .option('--seed <text>', 'the dice seed; the same seed gives the same campaign')
    .option('--out <file>', 'the campaign file to write')
    .option('--json', 'print JSON')
    .action(async (scenario: string | undefined, flags: SimulateFlags) => {
      const { listScenarios, simulate } = await import('../simulate');
      if (scenario === undefined) listScenarios(flags);
      else await simulate(scenario, flags);
    });
}
