/** The worker's entry. The game lives here, where nothing on the page can reach it. */
import { loadMission } from '../../content/shipped.js';
import { createGame, type Game } from '../../game/game.js';
import type { FromWorker, Setup, ToWorker } from '../protocol.js';
import { fetchPack } from '../site.js';
import { createHost, type Host } from './host.js';

const BEAT_MS = 40;
const SEED_RANGE = 1e6;

const post = (message: FromWorker): void => postMessage(message);

async function openGame({ folder, mission: name, seed, deal, isFirstGame }: Setup): Promise<Game> {
  const { text, theatreText = '' } = await fetchPack(folder, name);
  const { mission, diagnostics } = loadMission(text, { readBeside: () => theatreText });
  if (!mission) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return createGame(mission, {
    seed: seed ?? Math.floor(Math.random() * SEED_RANGE),
    deal: deal ?? (isFirstGame && seed === null ? mission.deals[0]?.id : undefined),
  });
}

let host: Host | undefined;

async function load(setup: Setup): Promise<void> {
  const game = await openGame(setup);
  host = createHost(game, post);
  post({ type: 'loaded', chart: game.chart(), frame: host.frame() });
  let lastMs = performance.now();
  setInterval(() => {
    const nowMs = performance.now();
    host?.advance(nowMs - lastMs);
    lastMs = nowMs;
  }, BEAT_MS);
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === 'order') host?.order(data.order, data.isConfirmed);
  else if (data.type === 'pace') host?.setPace(data.pace);
  else
    load(data.setup).catch((thrown: unknown) => post({ type: 'failed', message: (thrown as Error).message }));
});
