// A small theatre that holds the base rules' constants, and ways to build ships in it. Its figures never change with tuning.
import { createState, tickGame, updateFixes } from './engine.js';
import { contact, load, ship, start } from './scene.js';

const RULES = {
  probableFrom: 40,
  confirmedFrom: 75,
  seenThroughAuthority: 5,
  alertNm: 1,
  munitionMemorySeconds: 6,
  contactWaypointNm: 0.5,
  helmWaypointNm: 0.5,
  stationNm: 5,

  ramRunSeconds: 20,

  repairPerSecond: 1,
  crippledBelow: 0.4,
  whenPainted: { hostileChance: 0, neutralChance: 0, turnInFactor: 1, turnInTopKt: 0 },
  stepSeconds: 0.1,
  heat: {
    restK: 280,
    ambientK: 0,
    radiation: 1e-8,
    conductance: 1,
    warnsBelow: 0.6,
    stopsBelow: 0.1,
    restartsAbove: 0.3,
    ratedMarginK: 10,
  },
  light: { decayPerS: 0.5, floor: 0.1 },
  sensing: {
    settlePerS: 0.5,
    trackedAbove: 0.1,
    identifiedFrom: 0.8,
    bearingMemorySeconds: 6,
    keepsLostTracks: false,
    typicalSensitivity: 1,
  },
  fire: {
    unaided: { accuracy: 0.05, resolution: 1, precision: 0.3, trackingNm: 10 },
    arcDeg: 120,
    cellNm: 2,
    commitSeconds: 0.5,
    abortSeconds: 20,
    pointDefenceMissNm: 0.5,
  },
  dialogue: {
    lineSeconds: 0.1,
    wordSeconds: 0,
    dropBelowPriority: 0,
    dropWhenWaiting: 99,
    selectionBoost: 0,
  },
};

/** Rules under which heat stays in the cell that it was put in, and hulls are dark. */
export const INSULATED = { heat: { radiation: 0, conductance: 0 } };

/** Sunlight of 1 all around the origin, so that a ship's reflection is her cross-section. */
export const DAYLIGHT = [{ pos: { x: 0, y: 0 }, nm: 1e6 }];

/** The one-cell tool's temperatures. */
export const TOOL_LIMITS = { minK: 200, optimumK: 276.5, maxK: 500, plateauK: 36 };

const FIGURES = {
  thruster: { thrust: 15_000, plume: 100, topSpeedKt: 1000 },
  reactor: { output: 100, efficiency: 1e6, overloadEfficiency: 1e6 },
  capacitor: { capacity: 100 },
  radiator: { pump: 2, waste: 1, floorK: 280, finMass: 20, emissivity: 5 },
  vent: { carries: 1000, radiusNm: 10, opacity: 0.8, lifetimeSeconds: 40 },
  imager: { sensitivity: 1 },
  pinger: { findsNm: 200, reachNm: 300, sweepSeconds: 2, cooldownSeconds: 4 },
  listener: { hearing: 3 },
  director: { reachNm: 1000, lockSpeed: 0.5, decayPerS: 0.1 },
  weapon: { killChance: { ship: 0 }, reachNm: 5000, damage: 1 },
  targeting: { accuracy: 0.6, resolution: 2, precision: 0.5, trackingNm: 10 },
  shield: { capacity: 100, energyUsage: 2, efficiency: 4, refillSeconds: 10, restoreSeconds: 20 },
  suppressor: { channels: ['flash'], factor: 0.1, heatPerUnit: 1, ratedK: 320 },
  transponder: { mode: 'mil' },
  disguise: { arcDeg: 360 },
};

/** A one-cell tool that has no mass, draws no power and makes no heat, unless it is told to. */
export const gear = (kind, fields = {}) => ({
  kind,
  name: kind,
  shape: ['#'],
  durability: 50,
  ...FIGURES[kind],
  ...fields,
});

/** Does nothing but draw power and make heat. */
export const appliance = (fields) => gear('emitter', fields);

/** A figure that is in proportion to one thing: `answering('power', 10)`. */
export const answering = (what, best) => ({ worst: 0, best, [what]: 1 });

export const solid = (columns, rows) => Array(rows).fill('#'.repeat(columns));

/** Each cell has a thermal mass of 100. */
export const hull = (grid, fields = {}) => ({
  name: 'Hull',
  grid,
  mass: 100 * grid.join('').replaceAll('.', '').length,
  ...fields,
});

/**
 * A design, from its items by id. Each may say its `quality`, `rotation` and `at`. By default they lie
 * in a line down the middle of a hull three cells wide.
 */
export const vessel = (items = {}, { grid = solid(3, Object.keys(items).length + 2), ...fields } = {}) => ({
  items,
  hull: hull(grid, fields),
});

function catalogueOf(vessels) {
  const hulls = {};
  const designs = {};
  const stock = {
    gun: gear('weapon'),
    disguise: gear('disguise', { shape: undefined, durability: undefined }),
  };
  for (const [design, { items, hull }] of Object.entries(vessels)) {
    const fit = Object.entries(items).map(([id, { quality, rotation, at, ...item }], index) => {
      stock[`${design}.${id}`] = item;
      const isTool = item.shape && !item.hardpoint;
      const place = at ?? (isTool ? { column: 1, row: index + 1 } : undefined);
      return { id, gear: `${design}.${id}`, quality, rotation, at: place };
    });
    hulls[design] = hull;
    designs[design] = { hull: design, domain: 'ship', fit };
  }
  return { hulls, gear: stock, designs };
}

const rung = (probe) => ({
  id: probe,
  name: probe,
  probe,
  automatic: true,
  seconds: 0,
  authority: 1,
  confidence: 10,
  does: 'It helps.',
});

/** A theatre file with those vessels as its designs. `own` is the player's. Each group of `rules` merges. */
export const lab = (vessels = {}, { heat, light, sensing, fire, ...rules } = {}) => ({
  schemaVersion: 1,
  id: 'lab',
  name: 'Lab',
  rules: {
    ...RULES,
    ...rules,
    heat: { ...RULES.heat, ...heat },
    light: { ...RULES.light, ...light },
    fire: { ...RULES.fire, ...fire },
    sensing: { ...RULES.sensing, ...sensing },
  },
  domains: {
    ship: { symbol: 'surface', turnDegPerS: 10, durability: 100, weapon: 'gun' },
    missile: { symbol: 'missile', turnDegPerS: 20, durability: 1, weapon: 'gun', isWeapon: true },
  },
  roe: {
    tight: { name: 'TIGHT', clears: ['aggressor', 'released'], summary: 'Wait to be told.' },
    free: { name: 'FREE', clears: ['aggressor', 'declared'], summary: 'Say so first.' },
  },
  ladder: ['presence', 'transponder', 'reveal', 'profile'].map(rung),
  civilianTypes: [],
  coverWords: [],
  magazines: { shells: { name: 'Shells', stock: 10 } },
  temperaments: {
    steady: { character: 'Plain.', leastOdds: 0.2, standOff: 0.6, aimsAt: ['weapon'], pingSeconds: 30 },
  },
  backgrounds: { rock: { name: 'Rock', crossSection: 5, radius: { min: 10, max: 10 } } },
  ...catalogueOf({ own: vessel(), ...vessels }),
  ownship: { design: 'own', name: 'LAB', speedKt: 0 },
  contacts: { hulls: { small: 'own', medium: 'own', large: 'own' }, disguise: 'disguise' },
  crew: { speakers: {}, calls: {} },
  shipLost: { id: 'lost', rating: 'F', title: 'Lost', debrief: 'She is gone.' },
});

/** A silent, stopped contact, built as that vessel. */
export const craft = (id, built, pos, fields = {}) =>
  contact(id, { domain: 'ship', sensor: {}, built, pos, ...fields });

/**
 * The fields of a scene in the lab. `own` is the player's vessel, and `contacts` come from `craft`. The theatre also
 * gets `designs` that nobody sails, and any more `rungs` and `temperaments`.
 */
export function inLab({
  own = vessel(),
  rules,
  contacts = [],
  meta,
  designs,
  rungs = [],
  temperaments,
  ...fields
} = {}) {
  const vessels = Object.fromEntries(contacts.map(({ id, built }) => [id, built]));
  const theatre = lab({ ...designs, ...vessels, own }, rules);
  theatre.ladder.push(...rungs);
  Object.assign(theatre.temperaments, temperaments);
  return {
    ...fields,
    meta: { ...meta, theatre },
    contacts: contacts.map((other) => ({ ...other, built: undefined, design: other.id })),
  };
}

export const launch = (fields, options) => start(inLab(fields), options);

export const plantOf = (game) => ship(game).plant;

export const gearOf = (game, id) => plantOf(game).gear.find((item) => item.id === id);

/** A scene with the truth laid open, for figures that no picture shows. The ids are those of the mission. */
export function openUp(fields, seed = '1') {
  const state = createState(load(inLab(fields)), seed, undefined);
  const entity = (id = 'ownship') => state.cast.get(id);
  const observer = (id) => state.senses.byShip.get(entity(id));
  return {
    state,
    world: state.world,
    ship: state.player.ship,
    entity,
    observer,
    item: (id, of) => entity(of).items.find(({ fitting }) => fitting.id === id),
    info: (on, of) => observer(of).pairs.info[entity(on).slot] ?? 0,
    tracks(of) {
      updateFixes(observer(of), state.world);
      return [...observer(of).book.tracks.values()];
    },
    run(seconds) {
      for (let left = Math.round(seconds * 10); left > 0 && !state.narrative.end; left--) tickGame(state);
    },
  };
}
