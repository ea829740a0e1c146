import { expect, test } from 'vitest';
import { guardLoopback } from '../../../src-main/cli/loopback';

const ask = (headers, port = 24600) =>
  guardLoopback(() => new Response('app'), port)(new Request('http://127.0.0.1/', { headers }));

test.each([
  [{ Host: '127.0.0.1:24600' }, 200],
  [{ Host: '127.0.0.1:24600', Origin: 'http://127.0.0.1:24600' }, 200],
  [{ Host: '127.0.0.1:24600', Origin: 'http://127.0.0.1:8080' }, 403],
  [{ Host: '127.0.0.1:24600', Origin: 'https://other.example' }, 403],
  [{ Host: '127.0.0.1:24600', Origin: 'null' }, 403],
  [{ Host: 'other.example:24600' }, 403],
  [{}, 403],
])('answers %j with %i', async (headers, status) => {
  expect((await ask(headers)).status).toBe(status);
});

test('tells someone at localhost where their armies are', async () => {
  expect(await (await ask({ Host: 'localhost:24600' })).text()).toContain('http://127.0.0.1:24600/');
});

test('allows for browsers leaving out port 80', async () => {
  expect((await ask({ Host: '127.0.0.1', Origin: 'http://127.0.0.1' }, 80)).status).toBe(200);
});
