// Prints the table of docs/space.md: `npm run build && node bench/signatures.js`.
import { createGame, loadMission } from '../dist/index.js';
import { missionOf } from './scenes.js';

const load = (design) =>
  loadMission(JSON.stringify(missionOf({ meta: { theatre: 'space' }, ownship: { design, speed: 0 } })))
    .mission;

function after(game, order, seconds) {
  const copy = game.fork();
  copy.order(order);
  copy.step(10 * seconds);
  return copy;
}

const seenAt = (game) => `${Math.round(game.picture().ownship.plant.trackedAtNm)} nm`;

console.log('| Design | Cold | Radiators open | Burning | Can run cold for |\n|---|---|---|---|---|');
const { vocabulary, gear } = load('corvette').theatre;
const bodies = [...gear.values()].map(({ body }) => body);
for (const design of vocabulary.design.filter((id) => !bodies.includes(id))) {
  const idle = createGame(load(design));
  idle.step(6000);
  const cold = after(idle, { intent: 'order:radiators', payload: { open: false } }, 10);
  const burning = after(idle, { intent: 'order:setSpeed', payload: { speed: 600 } }, 10);
  const minutes = Math.round((cold.forecast().time - idle.time()) / 60);
  const cells = [
    `\`${design}\``,
    seenAt(cold),
    seenAt(idle),
    burning.picture().ownship.speed ? seenAt(burning) : '',
    `${minutes} min`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
