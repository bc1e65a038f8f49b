// Random ocean scenes: weather, a lagoon, a consort, an enemy captain, and a player who uses all that the ocean adds.
import fc from 'fast-check';
import { corners, fleet } from '../support/ocean.js';
import { between, oneOf, position } from './generators.js';

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const course = between(0, 359);
const near = (centre, nm) => position(0, nm).map(({ x, y }) => ({ x: x + centre.x, y: y + centre.y }));

/** Four overlapping strips of land, which close in the water round `LAGOON`. */
const LAGOON = { x: 0, y: -14 };
const ATOLL = [
  [-4, -11, 4, -10],
  [-4, -18, 4, -17],
  [-4, -18, -3, -10],
  [3, -18, 4, -10],
].map(([west, south, east, north], index) => ({
  id: `reef${index}`,
  kind: 'coast',
  points: corners([west, south], [east, south], [east, north], [west, north]),
}));

const doctrine = (temperaments, tasks) =>
  record({ temperament: oneOf(...temperaments), task: oneOf(...tasks), roe: oneOf('free') });

const anyDoctrine = doctrine(
  ['steady', 'wary', 'patient', 'dashing', 'rash', 'stealthy', 'discreet'],
  ['patrol', 'patrol', 'hunt', 'ambush', 'hide', 'shadow', 'strike'],
);

const ship = (id, designs, fields) =>
  record({ design: oneOf(...designs), course, speed: between(0, 25), ...fields }).map(({ design, ...rest }) =>
    fleet(id, design, rest),
  );

const anySide = record({
  allegiance: oneOf('friendly', 'neutral', 'hostile'),
  type: oneOf('tanker', 'frigate'),
});

const stranger = (designs, fields) =>
  ship('hidden', designs, { truth: anySide, doctrine: anyDoctrine, spawnAt: oneOf(0, 0, 33.3), ...fields });

const SURFACE = ['frigate', 'missileBoat', 'skiff'];
const LOUD = { on: oneOf([], ['lights', 'radar']) };

export const inLagoon = fc.oneof(
  stranger(SURFACE, { pos: near(LAGOON, 2), ...LOUD }),
  ship('hidden', ['tanker', 'fishingBoat'], { truth: anySide, pos: near(LAGOON, 2) }),
);
export const overHorizon = stranger(SURFACE, {
  pos: position(70, 80),
  ...LOUD,
  doctrine: doctrine(['steady', 'dashing'], ['patrol', 'strike']),
});
export const underLagoon = stranger(['dieselSubmarine', 'nuclearSubmarine'], {
  pos: near(LAGOON, 2),
  domain: oneOf('subsurface'),
  alt: oneOf(-100, -400),
});

export const trawler = position(7, 9).map((pos) =>
  fleet('alpha', undefined, {
    name: 'MARLIN',
    truth: { allegiance: 'neutral', type: 'trawler' },
    pos,
    speed: 6,
    behavior: { kind: 'cruise' },
    answersHail: true,
    sensor: { iffMode: 'civil', emitting: true },
  }),
);

const OFFING = { x: 0, y: 24 };
const submarine = ship('foe', ['dieselSubmarine'], {
  pos: position(3, 6),
  domain: oneOf('subsurface'),
  alt: oneOf(-100),
  doctrine: doctrine(['stealthy'], ['patrol', 'ambush']),
});
const aircraft = ship('foe', ['strikeAircraft', 'patrolAircraft'], {
  pos: near({ x: 0, y: 45 }, 10),
  domain: oneOf('air'),
  alt: oneOf(100, 5000),
  speed: oneOf(280),
  doctrine: doctrine(['dashing', 'watchful'], ['strike', 'shadow']),
});

/** A helicopter sees over land and beyond a ship's horizon, so without `hasAircraft` no ship but the player's has one. */
export const mission = (hasAircraft) => {
  const warship = hasAircraft ? 'frigate' : 'missileBoat';
  const surface = (id, pos) =>
    ship(id, [warship, 'missileBoat'], { pos, doctrine: anyDoctrine, faction: oneOf('red') });
  return record({
    meta: fc.constant({ theatre: 'ocean', initialRoe: 'free', durationLimit: 600 }),
    ownship: record({ course, speed: between(0, 30), faction: oneOf('blue'), off: oneOf([], ['radar']) }),
    environment: record({
      light: oneOf('day', 'dusk', 'night', 'night'),
      visibilityNm: oneOf(2, 15),
      seaState: between(1, 5),
    }),
    areas: fc.constant(ATOLL),
    nodes: fc.constant([]),
    contacts: fc.tuple(
      ship('plover', [warship], {
        name: oneOf('PLOVER'),
        truth: fc.constant({ allegiance: 'friendly', type: 'frigate' }),
        faction: oneOf('blue'),
        pos: position(1, 2),
        doctrine: doctrine(['steady', 'wary', 'patient'], ['patrol']),
      }),
      surface('bravo', near({ x: 0, y: 12 }, 5)),
      fc.oneof(surface('foe', near(OFFING, 4)), submarine, ...(hasAircraft ? [aircraft] : [])),
    ),
  });
};

const request = (name, payload) => record({ intent: oneOf(`order:${name}`), payload: record(payload) });
const track = between(1, 4);
/** The consort is one of the first two tracks. */
const consort = between(1, 2);

const ORDERS = [
  request('task', { track: consort, posture: oneOf('hold', 'defend', 'free', 'free') }),
  request('task', { track: consort, radiates: oneOf(true, false, null) }),
  request('task', { track: consort, attack: track }),
  request('task', { track: consort, look: track }),
  request('station', { track: consort, bearing: course, nm: between(1, 4) }),
  request('switch', { item: oneOf('radar', 'sonar', 'lights'), on: fc.boolean() }),
  ...['esm', 'esm', 'iff', 'declare', 'engage', 'fireOnBearing', 'close'].map((name) =>
    request(name, { track }),
  ),
  request('jam', { bearing: course }),
  request('deploy', { item: oneOf('chaff', 'noisemaker') }),
  request('setCourse', { course }),
  request('setSpeed', { speed: between(0, 32) }),
];
const FLIGHTS = [request('investigate', { track }), request('fly', { pos: near(OFFING, 12) })];

export const plan = (hasAircraft) =>
  fc.array(
    record({ ticks: oneOf(1, 7, 30, 90, 250), order: fc.oneof(...ORDERS, ...(hasAircraft ? FLIGHTS : [])) }),
    {
      minLength: 30,
      maxLength: 40,
      size: 'max',
    },
  );
