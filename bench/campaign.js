// Prints the table of docs/campaigns.md. `npm run bench:campaign -- RUNS WORD` plays another number of runs, of fewer missions.
import { readdirSync, readFileSync } from 'node:fs';
import { loadMission } from '../dist/index.js';
import { playOnThreads, PLAYERS } from './threads.js';

const [runs = '200', word = ''] = process.argv.slice(2);

async function percentWon(mission, player) {
  let wins = 0;
  await playOnThreads(mission, [player], Number(runs), ({ counts }) => {
    for (const [key, count] of Object.entries(counts)) if (JSON.parse(key)[0] === 'win') wins += count;
  });
  return `${Math.round((100 * wins) / runs)}%`;
}

console.log(`| Mission | Deals | Outcomes | ${PLAYERS.join(' | ')} |\n|${'---|'.repeat(3 + PLAYERS.length)}`);
for (const name of readdirSync('missions').filter((each) => each.endsWith('.json') && each.includes(word))) {
  const { mission } = loadMission(readFileSync(`missions/${name}`, 'utf8'));
  const shares = [];
  for (const player of PLAYERS) shares.push(await percentWon(mission, player));
  console.log(
    `| ${mission.meta.title} | ${Math.max(1, mission.deals.length)} | ${mission.outcomes.length} | ${shares.join(' | ')} |`,
  );
}
