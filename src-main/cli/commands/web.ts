import { type Command, InvalidArgumentError } from 'commander';

/** Never change this: a browser keeps the player's armies under the address, port included. */
const DEFAULT_PORT = 24600;

function parsePort(text: string): number {
  const port = Number(text);
  if (!/^\d+$/.test(text) || port < 1 || port > 65535) {
    throw new InvalidArgumentError('A port is a whole number from 1 to 65535.');
  }
  return port;
}

export function addWebCommand(program: Command): void {
  program
    .command('web')
    .description('serve the app on this computer and print the address to open')
    .option('--port <N>', 'the port; each port keeps its own armies', parsePort, DEFAULT_PORT)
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
