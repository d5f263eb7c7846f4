// The server as a process, on loopback.

import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from './harness/index.js';

/** `fetch` would not let these headers be set. */
async function statusWith(server, headers) {
  const [response] = await once(request(`${server.url}api/games`, { headers }).end(), 'response');
  return response.resume().statusCode;
}

test('it listens on loopback, and refuses a foreign Host or Origin', async ({ server }) => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await statusWith(server, { origin: new URL(server.url).origin })).toBe(200);
  expect(await statusWith(server, { host: 'other.example' })).toBe(403);
  expect(await statusWith(server, { origin: 'http://other.example' })).toBe(403);
});

test('its pages carry a strict content security policy', async ({ server }) => {
  const policy = (await fetch(server.url)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'; script-src 'self';");
  expect(policy).not.toContain('unsafe');
});

test('a request over the size limit is refused, and the next is answered', async ({ server }) => {
  await expect(server.ask('runs', { game: 'x'.repeat(70_000) })).rejects.toThrow('413 This request is larger than the limit of 64 KiB.');
  expect(await server.ask('runs')).toEqual([]);
});

test('stopping it saves the last moment of real-time play', async ({ server }) => {
  await server.ask('runs', { game: 'siege', seed: '1', name: 'run' });
  await server.playUntil('run', ({ pace }) => pace === 'running');
  const { hash } = await server.send('run', { do: 'advance', ticks: 1 }, { do: 'advance', ticks: 1 });
  await server.restart();
  expect((await server.ask('runs/run')).hash).toBe(hash);
});
