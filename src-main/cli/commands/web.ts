import type { Command } from 'commander';
import { wholeNumber } from '../flags';

/** Never change this: a browser keeps the player's armies under the address, port included. */
const DEFAULT_PORT = 24600;

export function addWebCommand(program: Command): void {
  program
    .command('web')
    .description('serve the app on this computer and print the address to open')
    .option(
      '--port <N>',
      'the port to use; the browser keeps a separate library for each port',
      wholeNumber(1, 65535),
      DEFAULT_PORT,
    )
    .option('--no-open', 'do not open a browser')
    .addHelpText('after', "\nBackups go to the user's data folder, or to the one that STRATEGIKON_DATA names.")
    .action(async (options: { port: number; open: boolean }) => {
      const { serveApp } = await import('../serve-app');
      const address = await serveApp(options.port);
      if (options.open) {
        const { default: open } = await import('open');
        const opener = await open(address);
        opener.on('error', (error) => console.error(`Could not open a browser (${error.message}). Open ${address}`));
      }
    });
}
