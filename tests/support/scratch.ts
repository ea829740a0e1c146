import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts for one test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'strategikon-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A loopback server that lasts for one test. Returns its port. */
export async function scratchServer(listener: RequestListener): Promise<number> {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}
