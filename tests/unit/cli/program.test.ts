import { getRequestListener } from '@hono/node-server';
import open from 'open';
import { beforeEach, expect, test, vi } from 'vitest';
import { version } from '../../../package.json';
import { BackupStore } from '../../../src-main/host/backup-store';
import { createHost } from '../../../src-main/host/host';
import { strategikon } from '../../support/command';
import { scratchFolder, scratchServer } from '../../support/scratch';

vi.mock('open', () => ({ default: vi.fn(async () => ({ on: vi.fn() })) }));
beforeEach(() => void vi.mocked(open).mockClear());

test('prints its help and its version with status 0', async () => {
  expect(await strategikon('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('web') });
  expect(await strategikon('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test.each([
  [[], 'name a command'],
  [['wbe'], 'Did you mean web?'],
  [['web', '--prot', '1'], '--prot'],
  [['web', '--port'], 'argument missing'],
  [['web', '--port', 'ten'], 'from 1 to 65535'],
  [['web', '--port', '0'], 'from 1 to 65535'],
  [['web', '--port', '65536'], 'from 1 to 65535'],
  [['web', 'extra'], 'too many arguments'],
])('refuses %j with status 2 and one line', async (args, cause) => {
  const { status, stdout, stderr } = await strategikon(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^strategikon: .+\n$/);
  expect(stderr).toContain(cause);
});

test('web stops, rather than move, when another program has the port', async () => {
  const port = await scratchServer((_request, response) => response.end('something else'));
  const { status, stderr } = await strategikon('web', '--port', String(port));
  expect(status).toBe(2);
  expect(stderr).toContain(`another program is using port ${port}`);
  expect(open).not.toHaveBeenCalled();
});

test('web opens the copy that is already running, unless told not to', async () => {
  const port = await scratchServer(
    getRequestListener(createHost(scratchFolder(), new BackupStore(scratchFolder(), 'browser'))),
  );
  const address = `http://127.0.0.1:${port}/`;
  const expected = { status: 0, stdout: `Strategikon is already running at ${address}\n`, stderr: '' };
  expect(await strategikon('web', '--port', String(port), '--no-open')).toEqual(expected);
  expect(open).not.toHaveBeenCalled();
  expect(await strategikon('web', '--port', String(port))).toEqual(expected);
  expect(open).toHaveBeenCalledExactlyOnceWith(address);
});
