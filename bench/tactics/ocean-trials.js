// The choices that the ocean offers. Each seed draws one situation, and both ways of meeting it are played on that.
import { createHash } from 'node:crypto';
import { times } from '../scenes.js';
import { duel, enemy } from './duel.js';

/** The seed's own stream of figures, so that a situation can draw as many as it needs. */
function drawsFor(seed) {
  let drawn = 0;
  const share = () => createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least, most) => least + (most - least) * share();
  return { between, oneOf: (...choices) => choices[Math.floor(between(0, choices.length))] };
}

const at = (deg, nm, from = { x: 0, y: 0 }) => ({
  x: from.x + nm * Math.sin((deg * Math.PI) / 180),
  y: from.y + nm * Math.cos((deg * Math.PI) / 180),
});

const captained = (design, domain, temperament, task, pos, fields) =>
  enemy(design, { temperament, task, roe: 'free' }, pos, { domain, ...fields });

const weatherOf = ({ between, oneOf }) => ({
  light: oneOf('day', 'day', 'dusk', 'night'),
  visibilityNm: between(4, 20),
  seaState: Math.round(between(1, 5)),
  layerFt: oneOf(0, 150, 250),
});

const fishermen = ({ between }, count, from) =>
  times(count, (index) => ({
    ...enemy('fishingBoat', undefined, at(between(0, 360), between(1, 10), from), { domain: 'surface' }),
    id: `fisher${index}`,
    truth: { allegiance: 'neutral', type: 'trawler' },
  }));

/** She answers a weapon with her radars, even if she was silent, and then with a missile and a decoy. */
function defend({ number: track, domain, closestIn }, isFree, decoyed, give) {
  give('switch', { item: 'radar', on: true });
  if (isFree && domain === 'missile') give('engage', { track });
  const item = domain === 'missile' ? 'chaff' : 'noisemaker';
  if (closestIn < 40 && !decoyed.has(track) && give('deploy', { item })) decoyed.add(track);
}

/** Fights the ship in the same way whichever choice is on trial: one missile at a time at whatever she holds that is no civilian. */
function fighter() {
  const decoyed = new Set();
  return ({ tracks, shots }, give) => {
    for (const each of tracks.filter(
      ({ status, allegiance }) => status === 'held' && allegiance !== 'neutral',
    )) {
      const { number: track, munition, confidence, domain } = each;
      const isFree = !shots.some((shot) => shot.track === track);
      if (munition) defend(each, isFree, decoyed, give);
      // A battery is on the chart from the start, and is out of her reach.
      else if (domain === 'land') continue;
      else if (confidence < 40) give('illuminate', { track });
      else if (isFree && !give('engage', { track })) give('declare', { track });
    }
  };
}

/** She wins by lasting, or by reaching `goal` if there is one, without being hit. */
function play(seed, { goal, ...scene }, choose = () => {}) {
  const fight = fighter();
  const endings = {
    hit: { integrityBelow: 1 },
    ...(goal && { there: { ownshipWithin: { pos: goal, nm: 1 } } }),
    ...scene.endings,
  };
  const { outcome } = duel(seed, { theatre: 'ocean', ...scene, endings }, (picture, give) => {
    choose(picture, give);
    fight(picture, give);
  });
  return outcome;
}

/** Two of a kind, three miles apart. */
const pairOf = (first) => [
  { ...first, faction: 'red' },
  { ...first, faction: 'red', id: 'second', pos: { x: first.pos.x, y: first.pos.y + 3 } },
];

/** Half an hour at 18 kt, past a pair of enemies of one of five sorts. */
function transit(seed, { isSilent }) {
  const draws = drawsFor(seed);
  const { between, oneOf } = draws;
  const deg = between(-70, 70);
  const toward = { course: (deg + 180 + between(-20, 20) + 360) % 360 };
  const threat = oneOf(
    () =>
      captained('missileBoat', 'surface', 'rash', 'patrol', at(deg, between(20, 34)), {
        ...toward,
        speed: 15,
      }),
    () => captained('shoreBattery', 'land', 'patient', 'ambush', at(deg, between(20, 40))),
    () =>
      captained('missileBoat', 'surface', 'dashing', 'strike', at(deg, between(22, 34)), {
        ...toward,
        speed: 25,
      }),
    () =>
      captained('strikeAircraft', 'air', 'dashing', 'strike', at(deg, between(70, 110)), {
        ...toward,
        speed: 450,
        alt: 100,
      }),
    () =>
      captained('frigate', 'surface', 'wary', 'patrol', at(deg, between(24, 36)), { ...toward, speed: 18 }),
  )();
  const ownship = { speed: 18, off: isSilent ? ['radar'] : [] };
  return (
    play(seed, { seconds: 1800, environment: weatherOf(draws), ownship, contacts: pairOf(threat) }) !== 'hit'
  );
}

/** Twelve miles through water in which a submarine lies, or is closing. */
function crossSubmarine(seed, { speed }) {
  const draws = drawsFor(seed);
  const { between, oneOf } = draws;
  const pos = { x: between(-7, 7), y: between(5, 13) };
  const boat = captained(
    oneOf('dieselSubmarine', 'nuclearSubmarine'),
    'subsurface',
    'stealthy',
    oneOf('ambush', 'patrol'),
    pos,
    {
      alt: -300,
      course: between(90, 270),
      speed: between(2, 5),
    },
  );
  const scene = {
    seconds: 5400,
    goal: { x: 0, y: 13 },
    environment: weatherOf(draws),
    ownship: { speed },
    contacts: [boat],
  };
  return play(seed, scene) === 'there';
}

/** Half an hour to find and sink an enemy who is somewhere ahead, among fishermen. */
function search(seed, { flies }) {
  const draws = drawsFor(seed);
  const { between, oneOf } = draws;
  const pos = at(between(-40, 40), between(18, 44));
  const quarry = oneOf(
    () =>
      captained('missileBoat', 'surface', 'patient', 'patrol', pos, { course: between(0, 360), speed: 12 }),
    () =>
      captained('missileBoat', 'surface', 'dashing', 'strike', pos, { course: between(120, 240), speed: 20 }),
    () =>
      captained('frigate', 'surface', oneOf('steady', 'patient'), 'patrol', pos, {
        course: between(0, 360),
        speed: 12,
      }),
  )();
  const scene = {
    seconds: 1800,
    environment: weatherOf(draws),
    ownship: { speed: 25 },
    contacts: [quarry, ...fishermen(draws, 3, pos)],
    endings: { sunk: { contactDestroyed: 'enemy' }, lost: { flag: 'sys.neutralKilled', is: true } },
  };
  const launch = ({ time }, give) => flies && time === 0 && give('fly', { pos: { x: 0, y: 12 } });
  return play(seed, scene, launch) === 'sunk';
}

/** A coast that runs north, with headlands, and a chain of islands three miles off it. */
function coastOf({ between }) {
  const shore = times(9, (index) => ({ x: -between(0, 1) - (index % 2) * 2, y: index * 4 - 8 }));
  const island = (index) => {
    const [x, y, length] = [between(2.5, 3.5), index * 6 - 4, between(3.5, 5)];
    const points = [
      [x, y],
      [x + 1.2, y],
      [x + 1.2, y + length],
      [x, y + length],
    ];
    return {
      id: `isle${index}`,
      kind: 'coast',
      points: points.map(([east, north]) => ({ x: east, y: north })),
    };
  };
  return [
    { id: 'main', kind: 'coast', points: [...shore, { x: -20, y: 24 }, { x: -20, y: -8 }] },
    ...times(4, island),
  ];
}

/** Fifteen miles up a coast, inside the islands or nine miles out, with a pair of enemies inshore or to seaward. */
function followCoast(seed, { offNm }) {
  const draws = drawsFor(seed);
  const { between, oneOf } = draws;
  const areas = coastOf(draws);
  const inshore = { x: between(0.5, 2), y: between(8, 17) };
  const offshore = at(between(50, 130), between(26, 34), { x: 5, y: 8 });
  const threat = oneOf(
    () =>
      captained('missileBoat', 'surface', 'dashing', 'hide', inshore, {
        doctrine: { temperament: 'dashing', task: 'hide', roe: 'free', springsNm: between(4, 12) },
      }),
    () =>
      captained('skiff', 'surface', 'wary', 'ambush', inshore, {
        doctrine: { temperament: 'wary', task: 'ambush', roe: 'free', springsNm: 3 },
      }),
    () => captained('frigate', 'surface', 'wary', 'patrol', offshore, { speed: 15 }),
    () =>
      captained(
        'strikeAircraft',
        'air',
        'dashing',
        'strike',
        { ...offshore, x: offshore.x + 50 },
        { speed: 450, alt: 100 },
      ),
  )();
  const goal = { x: offNm, y: 16 };
  const scene = {
    seconds: 3000,
    goal,
    areas,
    environment: weatherOf(draws),
    ownship: { pos: { x: offNm, y: 0 }, speed: 25 },
    contacts: pairOf(threat),
  };
  return (
    play(seed, scene, ({ time }, give) => time === 0 && give('setCourse', { waypoint: goal })) === 'there'
  );
}

export const OCEAN_TRIALS = [
  { name: 'Pass an enemy', play: transit, variants: { Silent: { isSilent: true }, Radiating: {} } },
  {
    name: 'Cross a submarine’s water',
    play: crossSubmarine,
    variants: { 'At 10 kt': { speed: 10 }, 'At 28 kt': { speed: 28 } },
  },
  {
    name: 'Find and sink a warship',
    play: search,
    variants: { 'Helicopter up': { flies: true }, 'Helicopter down': {} },
  },
  {
    name: 'Follow a coast',
    play: followCoast,
    variants: { 'Inside the islands': { offNm: 1.3 }, 'Nine miles out': { offNm: 9 } },
  },
];
