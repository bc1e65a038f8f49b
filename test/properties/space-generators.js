// Random ships in the lab, and random captains for them.
import fc from 'fast-check';
import { answering, appliance, craft, gear, solid, TOOL_LIMITS, vessel } from '../support/lab.js';
import { between, oneOf, position } from './generators.js';

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const maybe = (value) => fc.oneof(fc.constant(undefined), value);

/** The least and the most that a theatre may say, and some plain figures between. */
const LEAST = 1e-6;
const MOST = 1e6;
const positive = oneOf(LEAST, 0.01, 1, 3, 40, 100.1, 300, 5000, MOST);
const amount = fc.oneof({ weight: 1, arbitrary: fc.constant(0) }, { weight: 6, arbitrary: positive });
const share = oneOf(0, 0.1, 0.5, 1);
const exponent = oneOf(0, 0, 0.5, 1, 10);
const stat = fc.oneof(
  amount,
  record({
    worst: amount,
    best: amount,
    quality: exponent,
    heat: exponent,
    durability: exponent,
    power: exponent,
  }),
);

const KINDS = {
  reactor: {
    output: stat,
    efficiency: positive,
    overloadEfficiency: positive,
    throttling: oneOf(1, 4, MOST),
  },
  capacitor: { capacity: amount },
  radiator: {
    pump: stat,
    waste: amount,
    floorK: amount,
    finMass: positive,
    emissivity: stat,
    shutGlow: share,
  },
  thruster: { thrust: stat, plume: stat, topSpeedKt: amount },
  vent: {
    carries: stat,
    radiusNm: positive,
    opacity: share,
    lifetimeSeconds: positive,
    charges: fc.constant(9),
  },
  imager: { sensitivity: stat, astern: share },
  pinger: {
    findsNm: stat,
    reachNm: positive,
    sweepSeconds: positive,
    cooldownSeconds: amount,
    interceptFactor: positive,
  },
  director: {
    reachNm: positive,
    lockSpeed: stat,
    decayPerS: amount,
    directionImpact: amount,
    sensorImpact: amount,
  },
  suppressor: {
    channels: fc.subarray(['thermal', 'reflection', 'plume', 'flash'], { minLength: 1 }),
    factor: stat,
    heatPerUnit: stat,
    ratedK: stat,
  },
};

const COMMON = {
  quality: share,
  mass: amount,
  power: amount,
  heat: amount,
  specificHeat: positive,
  conductivity: positive,
  temperatures: maybe(oneOf(TOOL_LIMITS, { minK: 0, optimumK: 1, maxK: MOST, plateauK: 0 })),
  resilience: maybe(positive),
  thermotoggle: maybe(maybe(record({ targetK: amount, highPass: fc.boolean() }))),
};

/** A spine with room for one item of each kind, and a ragged side that may have holes and islands. */
const grid = fc
  .array(oneOf('..', '#.', '.#', '##'), { minLength: 11, maxLength: 11 })
  .map((sides) => solid(3, 11).map((spine, row) => spine + sides[row]));

const wildHull = record({
  grid,
  mass: positive,
  specificHeat: positive,
  conductivity: positive,
  crossSection: amount,
});

export const wildVessel = fc
  .tuple(
    record(
      Object.fromEntries(
        Object.entries(KINDS).map(([kind, fields]) => [
          kind,
          record({ ...COMMON, ...fields }).map((figures) => gear(kind, figures)),
        ]),
      ),
    ),
    wildHull,
  )
  .map(([items, hull]) => vessel(items, hull));

export const stepSeconds = oneOf(0.1, 0.3, 1, 5);

export const wildRules = record({
  stepSeconds,
  heat: record({
    restK: oneOf(LEAST, 280, 280, 280, MOST),
    ambientK: amount,
    radiation: oneOf(0, 1e-8, 1e-4),
    conductance: amount,
  }),
  light: record({ decayPerS: amount, floor: positive }),
  sensing: record({ settlePerS: positive, trackedAbove: oneOf(LEAST, 0.1, 0.79) }),
});

export const wildSuns = fc.array(record({ pos: position(0, 1), nm: positive }), { maxLength: 2 });

/** A ship that works, runs hot within a minute or two, and is tracked from some tens of miles. */
export const warship = (figures = {}) =>
  vessel({
    reactor: gear('reactor', { efficiency: 0.3, temperatures: TOOL_LIMITS }),
    capacitor: gear('capacitor'),
    radiator: gear('radiator', { pump: 20, power: 10, emissivity: 20, shutGlow: 0.1 }),
    thruster: gear('thruster', {
      plume: 20,
      power: 60,
      heat: 300,
      resilience: 50,
      temperatures: TOOL_LIMITS,
    }),
    vent: gear('vent', { charges: 3, radiusNm: 2 }),
    imager: gear('imager', {
      power: 20,
      sensitivity: answering('power', 0.2),
      astern: 0.5,
      ...figures.imager,
    }),
    pinger: gear('pinger', { findsNm: 60, reachNm: 80, power: 50, ...figures.pinger }),
    director: gear('director', { reachNm: 80, ...figures.director }),
    load: appliance({ power: 30 }),
  });

const order = (name, payload = {}) =>
  record(payload).map((picked) => ({ intent: `order:${name}`, payload: picked }));
const track = between(1, 3);

const spaceOrder = fc.oneof(
  order('setSpeed', { speed: oneOf(0, 50, 900, MOST) }),
  order('setCourse', { course: oneOf(0, 1, 90, 180, 233) }),
  order('setCourse', { waypoint: position(0, 5) }),
  order('radiators', { open: fc.boolean() }),
  order('switch', { item: oneOf('reactor', 'capacitor', 'thruster', 'imager', 'pinger'), on: fc.boolean() }),
  order('ping'),
  order('ping', { track }),
  order('vent'),
  order('lock', { track }),
  order('select', { track }),
  order('shadow', { track }),
);

export const planOf = (length) =>
  fc.array(record({ ticks: between(1, 60), order: spaceOrder }), { minLength: length, maxLength: length });

/** A contact that senses, and may ping and burn. */
export const rover = (id, built, pos) =>
  record({
    built,
    pos,
    course: between(0, 359),
    speed: oneOf(0, 300, 900),
    faction: maybe(oneOf('blue', 'red')),
    pingSeconds: oneOf(null, 7, 20),
    off: oneOf([], ['radiator']),
    behavior: oneOf({ kind: 'cruise' }, { kind: 'static' }, { kind: 'intercept', targetId: 'ownship' }),
  }).map(({ built, pos, ...fields }) => craft(id, built, pos, fields));

/** Two warships at about the range at which tracks come and go. */
export const skirmish = record({
  own: fc.constant(warship()),
  ownship: record({ course: between(0, 359), speed: oneOf(0, 300), faction: fc.constant('blue') }),
  rules: record({ stepSeconds: oneOf(0.3, 1), heat: fc.constant({ conductance: 5 }) }),
  contacts: fc.tuple(...['alpha', 'bravo'].map((id) => rover(id, fc.constant(warship()), position(10, 70)))),
});
