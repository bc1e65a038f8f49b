// Prints the table of docs/space.md, from the trial that the refit screen shows: `npm run build && node bench/signatures.js`.
import { loadMission, refitShip } from '../dist/index.js';
import { missionOf } from './scenes.js';

const load = (design) =>
  loadMission(JSON.stringify(missionOf({ meta: { theatre: 'space' }, ownship: { design } }))).mission;

const nm = (range) => `${Math.round(range)} nm`;

console.log('| Design | Cold | Radiators open | Burning | Can run cold for |\n|---|---|---|---|---|');
const { vocabulary, gear } = load('corvette').theatre;
const bodies = [...gear.values()].map(({ body }) => body);
for (const design of vocabulary.design.filter((id) => !bodies.includes(id))) {
  const { plant } = refitShip(load(design), { budget: 0 }).trial();
  const cells = [
    `\`${design}\``,
    nm(plant.seenColdNm),
    nm(plant.seenIdlingNm),
    plant.accelerationKtPerS > 0 ? nm(plant.seenBurningNm) : '',
    plant.coldRun ? `${Math.round(plant.coldRun.seconds / 60)} min` : 'over 20 min',
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
