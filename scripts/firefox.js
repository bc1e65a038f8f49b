// `npm run check:firefox`: plays recordings again in Firefox, and compares the hashes with Node's. It needs `firefox-esr`,
// or the program that FIREFOX names.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { build } from 'vite';
import { battle } from '../bench/scenes.js';
import { loadMission, loadScript, packRecording, recordGame } from '../dist/index.js';

const WAIT_MS = 120_000;
const GAMES = [
  [
    readFileSync('missions/01-strait-transit.json', 'utf8'),
    readFileSync('missions/playthroughs/01-strait-transit/shoot-the-tanker.script.json', 'utf8'),
  ],
  [
    readFileSync('examples/running-hot.json', 'utf8'),
    '[{ "intent": "order:blend", "payload": { "background": "rock" } }]',
  ],
  [JSON.stringify(battle(10)), '[]'],
].map(([text, orders]) => {
  const { mission } = loadMission(text);
  const game = recordGame(mission, { script: loadScript(orders, mission).script });
  game.step(12_000);
  return game;
});

const PAGE = `<script type="module">
  const hashes = [];
  try {
    const { replay, unpackRecording } = await import('/library.js');
    for (let index = 0; index < ${GAMES.length}; index++) {
      const bytes = new Uint8Array(await (await fetch('/' + index)).arrayBuffer());
      hashes.push(replay(await unpackRecording(bytes)).game.hash());
    }
  } catch (thrown) {
    hashes.push(String(thrown));
  }
  fetch('/', { method: 'POST', body: JSON.stringify({ hashes, agent: navigator.userAgent }) });
</script>`;

const [{ output }] = await build({
  configFile: false,
  logLevel: 'warn',
  build: { write: false, lib: { entry: 'src/index.ts', formats: ['es'] } },
});
const server = createServer(async (request, response) => {
  const game = GAMES[request.url.slice(1)];
  if (request.method === 'POST') server.emit('answer', await json(request));
  if (game) return response.end(await packRecording(game.recording()));
  const isLibrary = request.url === '/library.js';
  response
    .setHeader('Content-Type', `text/${isLibrary ? 'javascript' : 'html'}; charset=utf-8`)
    .end(isLibrary ? output[0].code : PAGE);
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const profile = mkdtempSync(join(tmpdir(), 'horizon-firefox-'));
const firefox = spawn(
  process.env.FIREFOX ?? 'firefox-esr',
  ['--headless', '--profile', profile, `http://127.0.0.1:${server.address().port}/`],
  { stdio: 'ignore' },
);
try {
  const [{ hashes, agent }] = await once(server, 'answer', { signal: AbortSignal.timeout(WAIT_MS) });
  console.log(agent);
  console.table(
    GAMES.map((game, index) => ({
      mission: game.result().mission,
      Node: game.hash(),
      Firefox: hashes[index],
    })),
  );
  process.exitCode = Number(GAMES.some((game, index) => game.hash() !== hashes[index]));
} finally {
  firefox.kill();
  await once(firefox, 'exit');
  server.close().closeAllConnections();
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
}
