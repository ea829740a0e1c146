import type { Command } from 'commander';

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('replay a campaign file, and check its accounts and dice')
    .argument('<campaign>', 'a campaign file saved by the app')
    .option('--json', 'print JSON')
    .action(async (file: string, flags: { json?: boolean }) => {
      const { verifyCampaign } = await import('../verify-campaign');
      await verifyCampaign(file, flags);
    });
}
