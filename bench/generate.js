// Times the generator, and plays what it writes with every automatic player. Run it with: npm run bench:generate -- [SEEDS] [THEATRE] [alone]
// With "alone", no players follow the proof, which suits a run of many seeds.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

// The players are not in the library, so the trials are bundled with the source.
const outDir = mkdtempSync(join(tmpdir(), 'horizon-bench-'));
await build({
  configFile: 'vite.node.config.ts',
  logLevel: 'warn',
  build: {
    outDir,
    rolldownOptions: {
      input: { trials: 'bench/generate-trials.js' },
      output: { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' },
    },
  },
});
const { PLAYERS, trial } = await import(pathToFileURL(join(outDir, 'trials.mjs')).href);
rmSync(outDir, { recursive: true });

const [seeds = 40, only, alone] = process.argv.slice(2);
const players = alone ? [] : Object.keys(PLAYERS);
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const sorted = (trials, key) => trials.map((each) => each[key]).sort((a, b) => a - b);
const middle = (figures) => figures[figures.length >> 1];

for (const theatre of only ? [only] : ['ocean', 'space']) {
  console.log(`\n${theatre}, ${seeds} seeds at each difficulty\n`);
  const heads = ['Difficulty', ...players, 'Minutes', 'Most draws', 'Eased', 'Median s', 'Worst s'];
  row(...heads);
  row(...heads.map(() => '---'));
  for (let difficulty = 1; difficulty <= 5; difficulty++) {
    const trials = [];
    for (let seed = 1; seed <= seeds; seed++)
      trials.push(await trial({ theatre, difficulty, seed: `bench${difficulty}-${seed}` }, players));
    const [cpuS, minutes] = [sorted(trials, 'cpuS'), sorted(trials, 'minutes')];
    row(
      difficulty,
      ...players.map(
        (name) => `${Math.round((100 * trials.filter(({ wins }) => wins[name]).length) / seeds)}%`,
      ),
      `${Math.round(minutes[0])} to ${Math.round(minutes.at(-1))}`,
      sorted(trials, 'draws').at(-1),
      trials.filter(({ isEased }) => isEased).length,
      middle(cpuS).toFixed(1),
      cpuS.at(-1).toFixed(1),
    );
  }
}
