// Open battles for `fits.js`, in which nobody lies and so the gear decides. Each is drawn afresh from its seed.
import { missionOf, times } from './scenes.js';
import { vary } from './tactics/duel.js';

const ahead = (seed, leastNm, mostNm) => {
  const [radians, nm] = [vary(seed, 0, -0.7, 0.7), vary(seed, 1, leastNm, mostNm)];
  return { x: nm * Math.sin(radians), y: nm * Math.cos(radians) };
};

/** That many of one design, abreast and heading for the ship. */
const force = (count, design, domain, [temperament, task], { x, y }, fields) =>
  times(count, (index) => ({
    id: `enemy${index}`,
    name: `ENEMY ${index}`,
    domain,
    design,
    faction: 'red',
    truth: { allegiance: 'hostile', type: design },
    doctrine: { temperament, task },
    pos: { x: x + 3 * index, y },
    course: 180,
    ...fields,
  }));

const outcome = (id, rating, condition) => ({ id, rating, condition, title: id, debrief: id });

/** A win is rated A if she is unhurt and B if not. Staying afloat without winning is a D. */
function battle(
  theatre,
  seconds,
  ownship,
  contacts,
  objective = { type: 'destroy', params: { groupId: 'enemies' } },
) {
  const isDone = { flag: 'task', is: 'complete' };
  return missionOf({
    meta: { theatre, initialRoe: 'free', durationLimit: seconds },
    ownship: { faction: 'blue', ...ownship },
    contacts,
    groups: { enemies: contacts.map(({ id }) => id) },
    objectives: [{ id: 'task', text: 'Win', ...objective }],
    outcomes: [
      outcome('lost', 'F', { flag: 'sys.ownshipLost', is: true }),
      outcome('hurt', 'B', { all: [isDone, { flag: 'sys.ownshipDamaged', is: true }] }),
      outcome('won', 'A', isDone),
      outcome('over', 'D', { always: true }),
    ],
  });
}

const survive = (seconds) => ({ type: 'survive', params: { seconds } });

export const BATTLES = {
  ocean: {
    'air raid': (seed) =>
      battle(
        'ocean',
        700,
        {},
        force(6, 'strikeAircraft', 'air', ['dashing', 'strike'], ahead(seed, 50, 70), {
          speed: 450,
          alt: 100,
        }),
        survive(690),
      ),
    submarine: (seed) =>
      battle(
        'ocean',
        1200,
        { speed: 12 },
        force(1, 'dieselSubmarine', 'subsurface', ['stealthy', 'ambush'], ahead(seed, 7, 12), {
          speed: 3,
          alt: -300,
        }),
      ),
    'distant boats': (seed) =>
      battle(
        'ocean',
        1200,
        { speed: 25 },
        force(2, 'missileBoat', 'surface', ['patient', 'patrol'], ahead(seed, 26, 38), { speed: 8 }),
      ),
    skiffs: (seed) =>
      battle(
        'ocean',
        600,
        {},
        force(5, 'skiff', 'surface', ['wary', 'hunt'], ahead(seed, 4, 6), { speed: 35 }),
      ),
  },
  space: {
    'stand-off': (seed) =>
      battle(
        'space',
        420,
        {},
        force(2, 'hound', 'ship', ['wary', 'hunt'], ahead(seed, 40, 50), { speed: 300 }),
      ),
    brawl: (seed) =>
      battle(
        'space',
        420,
        {},
        force(1, 'corvette', 'ship', ['steady', 'hunt'], ahead(seed, 12, 20), { speed: 300 }),
      ),
    'missile storm': (seed) =>
      battle(
        'space',
        300,
        {},
        force(6, 'hound', 'ship', ['steady', 'hunt'], ahead(seed, 35, 45), { speed: 300 }),
        survive(290),
      ),
  },
};
