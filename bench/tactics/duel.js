// One seeded duel, played through the public library by a pilot who sees only the picture.
import { createGame, loadMission } from '../../dist/index.js';
import { missionOf } from '../scenes.js';

/** Run `seed`'s figure between two bounds. Each `nth` figure of a run varies apart from the others. */
export const vary = (seed, nth, least, most) =>
  least + (most - least) * ((seed * Math.sqrt([2, 3, 5][nth])) % 1);

export const enemy = (design, doctrine, pos, fields) => ({
  id: 'enemy',
  name: 'ENEMY',
  domain: 'ship',
  truth: { allegiance: 'hostile', type: design },
  design,
  doctrine,
  pos,
  course: 270,
  speed: 0,
  ...fields,
});

/** Ends the duel when the condition holds, with `id` as its outcome. */
const ending = ([id, trigger]) => ({
  id,
  speaker: 'xo',
  text: 'Aye.',
  trigger,
  effects: [{ endMission: id }],
});

/** `pilot(picture, give, events)` is called every three seconds. `endings` are conditions, by the outcome that they give. */
export function duel(seed, { seconds, theatre = 'space', endings = {}, ...parts }, pilot = () => {}) {
  const outcomes = [...Object.keys(endings), 'over'].map((id) => ({
    id,
    rating: 'C',
    title: id,
    debrief: id,
    condition: { always: id === 'over' },
  }));
  const scene = missionOf({
    meta: { theatre, initialRoe: 'free', durationLimit: seconds },
    nodes: Object.entries(endings).map(ending),
    outcomes,
    ...parts,
  });
  const { mission, diagnostics } = loadMission(JSON.stringify(scene));
  if (!mission) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  const game = createGame(mission, { seed });
  const give = (name, payload) => game.order({ intent: `order:${name}`, payload }).ok;
  let events = [];
  let picture = game.picture();
  for (; picture.status !== 'ended'; picture = game.picture()) {
    pilot(picture, give, events);
    events = game.step(30);
  }
  return { outcome: game.debrief().title, picture };
}
