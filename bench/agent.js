// Steps a second through createEnvironment, on one core. A step is a mission second with its observation and mask.
// `npm run bench:agent -- PATTERN` runs only the missions whose file names match it.
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { createEnvironment, createGame, loadMission } from '../dist/index.js';

const [WARM_UP_S, TIMED_S] = [4, 3];

/** CPU time, which counts the collector's and the compiler's threads too, and not the machine's other work. */
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function anyAllowed(mask) {
  for (;;) {
    const action = Math.floor(Math.random() * mask.length);
    if (mask[action]) return action;
  }
}

/** Each plays one whole episode, its reset included, and returns how many steps it took. */
const episodeOf = (policy) => (mission, seed) => {
  const environment = createEnvironment(mission, { seed });
  let [steps, { ownship }] = [0, environment.start];
  for (; !environment.isDone(); steps++) ({ ownship } = environment.step({ ownship: policy(ownship.mask) }));
  return steps;
};

function engineAlone(mission, seed) {
  const game = createGame(mission, { seed });
  for (game.step(Infinity); !game.isOver(); game.step(Infinity)) game.order(game.legalOrders()[0]);
  return game.time();
}

const CASES = {
  waiting: episodeOf(() => 0),
  'random actions': episodeOf(anyAllowed),
  'engine alone': engineAlone,
};

function stepsPerSecond(mission, play, seconds) {
  const start = cpuSeconds();
  let steps = 0;
  for (let seed = 1; cpuSeconds() - start < seconds; seed++) steps += play(mission, seed);
  return Math.round(steps / (cpuSeconds() - start));
}

console.log(`${cpus()[0].model}, Node ${process.version}. Steps for each second of CPU time:`);
const rows = {};
for (const name of readdirSync('missions')) {
  if (!name.endsWith('.json') || !new RegExp(process.argv[2] ?? '').test(name)) continue;
  const { mission } = loadMission(readFileSync(`missions/${name}`, 'utf8'));
  rows[mission.meta.id] = {};
  for (const [title, play] of Object.entries(CASES)) {
    stepsPerSecond(mission, play, WARM_UP_S);
    rows[mission.meta.id][title] = stepsPerSecond(mission, play, TIMED_S);
  }
}
console.table(rows);
