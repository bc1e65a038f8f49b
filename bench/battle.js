// One fleet action, in a process of its own so that its memory can be read: `node bench/battle.js SHIPS SECONDS`.
import { createGame, loadMission, recordGame } from '../dist/index.js';
import { battle } from './scenes.js';

const [count, seconds] = process.argv.slice(2).map(Number);
const { mission } = loadMission(JSON.stringify(battle(count)));
const game = createGame(mission);
const startMs = performance.now();
game.step(10 * seconds);
const perSecondMs = (performance.now() - startMs) / game.time();
const megabytes = process.resourceUsage().maxRSS / 1024;

// The same game again, recorded, to count what happened without adding to the time.
const again = recordGame(mission);
again.step(10 * seconds);
const { shots, bodies } = again.recording().log;
const lost = bodies.filter(({ role, end }) => role === 'contact' && end?.isDestroyed).length;
console.log(
  `${count} ships fighting for ${seconds} s: ${perSecondMs.toFixed(1)} ms a second, ${Math.round(megabytes)} MB, ${shots.length} shots fired, ${lost} ships lost`,
);
