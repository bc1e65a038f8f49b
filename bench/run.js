// Times the built library and command. `npm run bench -- WORD` runs only the cases with that word in their name.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { Bench } from 'tinybench';
import {
  createGame,
  loadMission,
  loadScript,
  momentOf,
  packRecording,
  recordGame,
  replay,
  unpackRecording,
} from '../dist/index.js';
import { strait } from './ocean-scene.js';
import { fleet, patrols, raid, waitingEvents, waitingNodes } from './scenes.js';

const bench = new Bench({ time: 500, iterations: 3, warmupTime: 200, warmupIterations: 1, throws: true });
const ticksOf = new Map();
const isWanted = (name) => name.includes(process.argv[2] ?? '');
const add = (name, ...task) => isWanted(name) && bench.add(name, ...task);

function load(text) {
  const { mission, diagnostics } = loadMission(text);
  if (!mission) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return mission;
}

function addGame(name, mission, ticks, options) {
  let game;
  add(name, () => game.step(ticks), {
    beforeEach: () => (game = createGame(mission, options)),
    afterEach: () => ticksOf.set(name, game.time() * 10),
  });
}

for (const stem of readdirSync('missions')
  .filter((name) => name.endsWith('.json'))
  .map((name) => basename(name, '.json'))) {
  const text = readFileSync(`missions/${stem}.json`, 'utf8');
  const mission = load(text);
  const folder = `missions/playthroughs/${stem}`;
  const {
    script: name,
    seed,
    deal,
  } = JSON.parse(readFileSync(`${folder}/pins.json`, 'utf8')).find((pin) => pin.script.startsWith('careful'));
  const { script } = loadScript(readFileSync(`${folder}/${name}`, 'utf8'), mission);
  const flags = ['--script', `${folder}/${name}`, '--seed', seed, ...(deal ? ['--deal', deal] : [])];
  add(`${stem}: load`, () => load(text));
  addGame(`${stem}: played`, mission, Infinity, { script, seed, deal: deal ?? undefined });
  add(`${stem}: horizon run`, () => execFileSync(process.execPath, ['dist/cli.js', 'run', stem, ...flags]));
}

const addScene = (name, scene, ticks) => addGame(name, load(JSON.stringify(scene)), ticks);
addScene('10 patrolling contacts', patrols(10), 36_000);
addScene('1,000 patrolling contacts', patrols(1000), 3000);
addScene('20 raiders firing', raid(20), 12_000);
addScene('20 minutes on the ocean, with 40 contacts', strait(), 12_000);
addScene('1,000 waiting nodes', waitingNodes(1000), 36_000);
// What the events cost is the difference within each pair.
for (const theatre of ['sea', 'space'])
  for (const count of [0, 1000])
    addScene(
      `${count.toLocaleString('en')} waiting events, ${theatre}`,
      waitingEvents(count, theatre),
      36_000,
    );

addScene('100 ships sensing and heating', fleet(100, 300), 3000);
addScene('1,000 ships sensing and heating', fleet(1000, 1000), 600);
addScene('1,000 ships, few in sight of each other', fleet(1000, 5000), 600);
addScene('1,000 ships, all in sight of each other', fleet(1000, 100), 300);

const longStory = JSON.stringify(waitingNodes(10_000), null, 2);
add('10,000 nodes: load and lint', () => load(longStory));

async function addHour(name, scene) {
  const [seeking, resuming, saving] = ['seek', 'resume', 'save'].map((act) => `an hour ${name}: ${act}`);
  if (![seeking, resuming, saving].some(isWanted)) return;
  const game = recordGame(load(JSON.stringify(scene)));
  for (let leg = 0; leg < 360; leg++) {
    game.order({ intent: 'order:setCourse', payload: { course: (leg * 7) % 360 } });
    game.step(100);
  }
  const bytes = await packRecording(game.recording());
  const { log } = await unpackRecording(bytes);
  let time = 0;
  add(seeking, () => momentOf(log, (time = (time + 1237) % 3600)));
  add(resuming, async () => replay(await unpackRecording(bytes)));
  add(saving, () => packRecording(game.recording()));
}

await addHour('at sea, 30 contacts', patrols(30));
await addHour('in space, 6 ships', fleet(5, 100));

await bench.run();
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}. Medians.`);
console.table(
  Object.fromEntries(
    bench.tasks.map(({ name, result: { latency } }) => {
      const ticks = ticksOf.get(name);
      const round = (value) => Number(value.toPrecision(3));
      return [
        name,
        { ms: round(latency.p50), ...(ticks && { ticks, 'µs a tick': round((1000 * latency.p50) / ticks) }) },
      ];
    }),
  ),
);

for (const [count, seconds] of [
  [100, 300],
  [1000, 120],
])
  if (isWanted(`${count.toLocaleString('en')} ships fighting`))
    console.log(String(execFileSync(process.execPath, ['bench/battle.js', count, seconds])).trim());
