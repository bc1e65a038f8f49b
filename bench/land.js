// Times the land's queries and routes on real coasts: `node bench/land.js`, or `node bench/land.js LAT,LON ...`.
// The package does not export them, so they are bundled from the source.
import { importInternals } from './internals.js';

const PLACES = {
  Aegean: [37.5, 25],
  Hormuz: [26.5, 56.5],
  Norway: [62, 5],
  Visayas: [11, 123.5],
  Denmark: [56, 11],
};
const CLEARANCE_NM = 0.25;
const PAIRS = 2000;
const ROUTES = 200;
const SIGHT_NM = 30;

const sources = [
  'cli/coast',
  'math/plain-data',
  ...['land', 'legs', 'route', 'shore', 'sight', 'water'].map((name) => `math/land/${name}`),
];
const geometry = await importInternals('land', sources);
const {
  buildLand,
  coastAround,
  deepFreeze,
  isAshore,
  isHidden,
  nearestWater,
  planRoute,
  runToShoreNm,
  shoreDistanceNm,
  sightMarginNm,
} = geometry;

let seed = 1;
const roll = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** The best of three, since the machine may be busy. */
function timeMs(act) {
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    act();
    return performance.now() - start;
  });
  return Math.min(...times);
}

function measure([lat, lon]) {
  const rings = coastAround({ lat, lon });
  const shapes = rings.map((points) => ({ points, closed: true, marginNm: 0 }));
  const points = rings.flat();
  const land = deepFreeze(buildLand(shapes, CLEARANCE_NM));
  const near = ({ x, y }, nm) => ({ x: x + (2 * roll() - 1) * nm, y: y + (2 * roll() - 1) * nm });
  const inshore = () => near(points[Math.floor(roll() * points.length)], 5);
  const pairs = Array.from({ length: PAIRS }, () => {
    const ground = inshore();
    const a = nearestWater(land, ground);
    return { ground, a, b: nearestWater(land, near(a, SIGHT_NM)), far: nearestWater(land, inshore()) };
  });
  const eachUs = (ask) => Number(((timeMs(() => pairs.forEach(ask)) * 1000) / PAIRS).toFixed(2));
  const routesMs = pairs
    .slice(0, ROUTES)
    .map(({ a, far }) => timeMs(() => planRoute(land, a, far)))
    .sort((a, b) => a - b);
  const routeMs = (share) => Number(routesMs[Math.floor(share * (ROUTES - 1))].toFixed(2));

  // A pond, which no route can reach.
  const bank = {
    points: [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
      [-1, -1],
    ].map(([x, y]) => ({ x: x + 300, y })),
    closed: false,
    marginNm: 0.1,
  };
  const withPond = buildLand([...shapes, bank], CLEARANCE_NM);
  const noWayMs = pairs.slice(0, 10).map(({ a }) => timeMs(() => planRoute(withPond, a, { x: 300, y: 0 })));
  const heading = { x: 0.6, y: 0.8 };
  return {
    points: points.length,
    'build, ms': Number(timeMs(() => buildLand(shapes, CLEARANCE_NM)).toFixed(2)),
    'isAshore, µs': eachUs(({ ground }) => isAshore(land, ground)),
    'shoreDistanceNm, µs': eachUs(({ a }) => shoreDistanceNm(land, a)),
    'runToShoreNm, µs': eachUs(({ a }) => runToShoreNm(land, a, heading, SIGHT_NM)),
    'isHidden, µs': eachUs(({ a, b }) => isHidden(land, a, b, false, false)),
    'sightMarginNm, µs': eachUs(({ a, b }) => sightMarginNm(land, a, b, false, false)),
    'the same, standing, µs': eachUs(({ ground, b }) => sightMarginNm(land, ground, b, true, false)),
    'nearestWater, µs': eachUs(({ ground }) => nearestWater(land, ground)),
    'route, median, ms': routeMs(0.5),
    'route, 95%, ms': routeMs(0.95),
    'route, worst, ms': routeMs(1),
    'no way, worst, ms': Number(Math.max(...noWayMs).toFixed(2)),
  };
}

const asked = process.argv.slice(2).map((text) => [text, text.split(',').map(Number)]);
const places = asked.length > 0 ? asked : Object.entries(PLACES);
// Once unmeasured, so that the first coast is not timed while the code is still being compiled.
measure(places[0][1]);
const table = {};
for (const [name, place] of places) {
  for (const [row, value] of Object.entries(measure(place))) (table[row] ??= {})[name] = value;
}
console.table(table);
