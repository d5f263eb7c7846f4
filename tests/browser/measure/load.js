// Measures the server under many players: node measure/load.js [RUNS] [PAUSE_MS]
//
// Each run, spread over all games, sends a random legal command, pauses as a quick player would, and goes on.
// One more player asks for the arena's forecast without any pause. The saves are under TMPDIR: put that on the
// disk that is to be measured.

import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from '../harness/server.js';

const SECONDS = 20;
const [runs = 200, pauseMs = 500] = process.argv.slice(2).map(Number);
const server = await new Server([], tmpdir()).start();
const times = { commands: [], forecasts: [] };

async function timed(kind, request) {
  const start = performance.now();
  const answer = await request();
  times[kind].push(performance.now() - start);
  return answer;
}

async function play(started, end) {
  let [{ run }, reply] = [started, started];
  await sleep(Math.random() * pauseMs);
  while (performance.now() < end) {
    if (reply.legal.length === 0) ({ run } = reply = await server.ask('runs', { game: run.game }));
    const command = reply.legal[Math.floor(Math.random() * reply.legal.length)];
    reply = await timed('commands', () => server.send(run.name, command));
    await sleep(pauseMs * (0.5 + Math.random()));
  }
}

try {
  const games = await server.ask('games');
  const started = [];
  for (let run = 0; run < runs; run += 1) started.push(await server.ask('runs', { game: games[run % games.length].id, seed: `${run}` }));
  await server.ask('runs', { game: 'arena', seed: '1', name: 'forecast' });
  await server.playUntil('forecast', ({ view }) => view.round === 12);
  const { scene } = await server.ask('runs/forecast/screen');
  const { page } = scene.right.flatMap(({ children }) => children ?? []).find(({ kind }) => kind.type === 'later').kind;

  const end = performance.now() + SECONDS * 1000;
  const forecast = async () => {
    while (performance.now() < end) await timed('forecasts', () => server.ask('runs/forecast/page', page));
  };
  await Promise.all([forecast(), ...started.map((run) => play(run, end))]);
  for (const [kind, all] of Object.entries(times)) {
    all.sort((left, right) => left - right);
    const at = (share) => all[Math.floor((all.length - 1) * share)].toFixed(1);
    console.log(`${all.length} ${kind} without an error: median ${at(0.5)} ms, p99 ${at(0.99)} ms, longest ${at(1)} ms`);
  }
} finally {
  await server.remove();
}
