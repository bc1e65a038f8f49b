// Prints the table of docs/campaigns.md. `npm run bench:campaign -- RUNS WORD` plays another number of runs, of fewer missions.
import { readdirSync, readFileSync } from 'node:fs';
import { loadMission } from '../dist/index.js';
import { playOnThreads, PLAYERS } from './threads.js';

const [runs = '50', word = ''] = process.argv.slice(2);
const WINS = ['S', 'A', 'B'];

console.log(`| Mission | Deals | Outcomes | ${PLAYERS.join(' | ')} |\n|${'---|'.repeat(3 + PLAYERS.length)}`);
for (const name of readdirSync('missions').filter((each) => each.endsWith('.json') && each.includes(word))) {
  const { mission } = loadMission(readFileSync(`missions/${name}`, 'utf8'));
  const wins = new Map();
  await playOnThreads(mission, PLAYERS, Number(runs), ({ counts }) => {
    for (const [key, count] of Object.entries(counts)) {
      const [kind, player, , outcome] = JSON.parse(key);
      if (kind === 'runs' && WINS.includes(mission.outcomes.find(({ id }) => id === outcome)?.rating))
        wins.set(player, (wins.get(player) ?? 0) + count);
    }
  });
  const shares = PLAYERS.map((player) => `${Math.round((100 * (wins.get(player) ?? 0)) / runs)}%`);
  console.log(
    `| ${mission.meta.title} | ${Math.max(1, mission.deals.length)} | ${mission.outcomes.length} | ${shares.join(' | ')} |`,
  );
}
