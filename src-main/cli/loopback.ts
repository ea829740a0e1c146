import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Handler } from '../host/host';

const LOOPBACK = '127.0.0.1';

export const loopbackAddress = (port: number): string => `http://${LOOPBACK}:${port}/`;

/**
 * Any web page can aim requests at loopback, or point its own name there, so both Host and Origin must be ours.
 * Even `localhost` is refused: it is another origin, where the player's armies would seem to have vanished.
 */
export function guardLoopback(handler: Handler, port: number): Handler {
  const own = new URL(loopbackAddress(port));
  return (request) => {
    const origin = request.headers.get('Origin') ?? own.origin;
    if (request.headers.get('Host') === own.host && origin === own.origin) return handler(request);
    return new Response(`Strategikon answers only at ${own.href}\n`, { status: 403 });
  };
}

export async function listenOnLoopback(handler: Handler, port: number): Promise<Server> {
  const listener = getRequestListener(guardLoopback(handler, port));
  const server = createServer((request, response) => void listener(request, response));
  await once(server.listen(port, LOOPBACK), 'listening');
  return server;
}
