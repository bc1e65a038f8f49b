// How often that captain wins, as the damage of her enemy's missiles is varied. `node examples/sweep.js [RUNS]`
import { loadMission, loadTheatre } from 'horizon-command';
import { readFileSync } from 'node:fs';
import { DUEL, fight } from './captain.js';

const runs = Number(process.argv[2] ?? 20);
const space = JSON.parse(
  readFileSync(new URL(import.meta.resolve('horizon-command/theatres/space.json')), 'utf8'),
);

for (const damage of [100, 300, 900]) {
  space.gear.marrowRack.damage = damage;
  // A theatre that is passed in takes the place of the shipped one with its id.
  const { mission } = loadMission(DUEL, { theatres: [loadTheatre(JSON.stringify(space)).theatre] });
  const results = Array.from({ length: runs }, (_, seed) => fight(mission, seed).result());
  const wins = results.filter(({ outcome }) => outcome === 'won').length;
  console.log(`Dart damage ${String(damage).padStart(3)}: ${Math.round((100 * wins) / runs)}% won`);
}
