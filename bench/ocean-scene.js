// Twenty minutes in the Strait of Hormuz, with 40 contacts on the ocean theatre. Six have captains, and they fight.
import { readFileSync } from 'node:fs';
import { missionOf, times } from './scenes.js';

const { areas } = JSON.parse(
  readFileSync(new URL('../missions/01-strait-transit.json', import.meta.url), 'utf8'),
);

const corridor = (id, widthNm, ...points) => ({
  id,
  kind: id,
  widthNm,
  points: points.map(([x, y]) => ({ x, y })),
});
const chart = [
  ...areas.filter(({ kind }) => kind === 'coast'),
  corridor('lane', 4, [-70, -22], [-24, -4], [-10, 0], [16, 0], [26, -12], [36, -70]),
  corridor('airway', 5, [9, 29], [-19.4, -150]),
];

const ship = (id, design, allegiance, x, y, speed, fields) => ({
  id,
  name: id.toUpperCase(),
  design,
  domain: 'surface',
  truth: { allegiance, type: design },
  pos: { x, y },
  course: 90,
  speed,
  ...fields,
});

const merchants = times(16, (index) =>
  ship(`tanker${index}`, 'tanker', 'neutral', -10 + 1.6 * index, index % 2 ? 0.9 : -0.9, 11 + (index % 5), {
    course: index % 2 ? 270 : 90,
    behavior: { kind: 'lane', area: 'lane', reverse: index % 2 === 1 },
  }),
);

const fishermen = times(12, (index) => {
  const [x, y] = [7 + (index >> 1), index % 2 ? 6 : -6];
  const waypoints = [
    { x, y: y + 1 },
    { x: x + 1, y: y - 1 },
  ];
  return ship(`fisher${index}`, 'fishingBoat', 'neutral', x, y, 7, {
    behavior: { kind: 'patrol', waypoints, loop: true },
  });
});

const airliners = times(6, (index) =>
  ship(`airliner${index}`, 'airliner', 'neutral', 9, 29, 420, {
    domain: 'air',
    alt: 24_000 + 1000 * index,
    course: 190,
    spawnAt: 150 * index,
    behavior: { kind: 'lane', area: 'airway' },
  }),
);

const captain = (task, fields) => ({ doctrine: { temperament: 'wary', roe: 'free', task, ...fields } });
const enemy = { faction: 'red' };
const warships = [
  ship('escort', 'frigate', 'friendly', -2, -2, 14, {
    faction: 'blue',
    ...captain('escort', { escorts: 'ownship' }),
  }),
  ship('boat1', 'missileBoat', 'hostile', 22, 6, 20, { ...enemy, ...captain('hunt') }),
  ship('boat2', 'missileBoat', 'hostile', 24, 2, 0, { ...enemy, off: ['radar'], ...captain('ambush') }),
  ship('skiff', 'skiff', 'hostile', 12, 5, 8, { ...enemy, ...captain('patrol') }),
  ship('sub', 'dieselSubmarine', 'hostile', 14, -2, 3, {
    ...enemy,
    domain: 'subsurface',
    alt: -250,
    ...captain('ambush'),
  }),
  ship('drone', 'drone', 'hostile', -20, 10, 90, {
    ...enemy,
    domain: 'air',
    alt: 4000,
    ...captain('patrol'),
  }),
];

export const strait = () =>
  missionOf({
    meta: { theatre: 'ocean', durationLimit: 1200 },
    ownship: { course: 90, speed: 14, faction: 'blue' },
    areas: chart,
    contacts: [...merchants, ...fishermen, ...airliners, ...warships],
  });
