// The base rules' own figures, on a theatre that holds their constants.
import { expect, test } from 'vitest';
import {
  addHeat,
  coolFins,
  dutyOfRadiator,
  evaluate,
  performanceAt,
  pump,
  shine,
  temperatureOf,
  vent,
  visibilityOf,
} from '../../support/engine.js';
import {
  appliance,
  craft,
  DAYLIGHT,
  gear,
  gearOf,
  INSULATED,
  launch,
  openUp,
  plantOf,
  solid,
  TOOL_LIMITS,
  vessel,
} from '../../support/lab.js';
import { give, north, run, timesOf, track } from '../../support/scene.js';

const watcher = vessel({ eye: gear('imager') });

test('worked example 1: a tool at 400 K performs at 0.48662, and shuts down at 479.45 K', () => {
  const toolAt = (restK) => {
    const own = vessel({ tool: appliance({ temperatures: TOOL_LIMITS }) });
    const game = launch({ own, rules: { heat: { restK, radiation: 0 } } });
    game.step();
    return gearOf(game, 'tool');
  };
  expect(toolAt(400).performance).toBeCloseTo(0.48662, 5);
  expect(toolAt(400).limitK).toBeCloseTo(479.45, 5);
  expect(toolAt(479.44).working).toBe(true);
  expect(toolAt(479.46)).toMatchObject({ working: false, halt: 'hot' });
});

test('worked example 2: a stat of 10 to 20, at half quality and that heat, is 11.6226', () => {
  const stat = { worst: 10, best: 20, quality: 1, heat: 1, durability: 0, power: 0 };
  const condition = { quality: 0.5, performance: performanceAt(TOOL_LIMITS, 400), health: 1, supply: 1 };
  expect(evaluate(stat, condition)).toBeCloseTo(11.6226, 4);
});

test('worked example 3: masses of 100 at 400 K and 300 at 300 K settle at 325 K', () => {
  const hardpoints = [{ id: 'sink', type: 'bay', at: { column: 1, row: 0 } }];
  const own = vessel(
    { sink: gear('heatSink', { hardpoint: 'bay', mass: 200 }) },
    { grid: ['##'], hardpoints },
  );
  const { ship, run } = openUp({ own, rules: { heat: { radiation: 0, conductance: 50 } } });
  ship.plant.cellsK.set([400, 300]);
  run(30);
  for (const cellK of ship.plant.cellsK) expect(cellK).toBeCloseTo(325, 5);
});

test('worked example 4: a solid 5×5 at 280 K glows 3.51232, and its border cools 0.21952 K/s', () => {
  const game = launch({ own: vessel({}, { grid: solid(5, 5) }) });
  game.step();
  const { signature, cellsK } = plantOf(game);
  expect(signature.thermal).toBeCloseTo(3.51232, 5);
  expect((280 - cellsK[0]) / 0.1).toBeCloseTo(0.21952, 5);
  expect(cellsK[12]).toBe(280);
});

test('worked example 5: a radiator at 300 K with fins at 350 K', () => {
  const { ship, world, item } = openUp({
    own: vessel({ fin: gear('radiator') }),
    rules: { heat: { restK: 300 } },
  });
  const fin = { item: item('fin'), finK: 350 };
  expect(coolFins(ship.plant, { ...fin }, 1, world.theatre.rules.heat)).toBeCloseTo(2.14375, 5);
  fin.item.duty = dutyOfRadiator(fin);
  pump(ship.plant, fin, 1);
  expect((temperatureOf(ship.plant, fin.item) - 300) * 100).toBeCloseTo(-38.833, 3);
  expect(fin.finK).toBeCloseTo(352, 5);
});

// The light ship's cell is 2,500 / 66, and the tool adds 60.
const withLightCell = (tool) => vessel({ tool: { ...tool, mass: 60 } }, { mass: 37.9 * 9 });

test('worked example 6: 224 heat raises a cell of 97.9 by 2.29 K', () => {
  const { ship, item } = openUp({ own: withLightCell(appliance()) });
  addHeat(ship.plant, item('tool'), 224);
  expect(temperatureOf(ship.plant, item('tool')) - 280).toBeCloseTo(2.29, 2);
});

test('worked example 7: a strong suppressor lets out 55 of 1,000 for 10.6 K, and fails at the fifth flash', () => {
  const ranged = (worst, best) => ({ worst, best, quality: 1 });
  const strong = { factor: ranged(0.08, 0.03), heatPerUnit: ranged(1.4, 0.8), ratedK: ranged(310, 330) };
  const { world, ship, item } = openUp({
    own: withLightCell(gear('suppressor', { ...strong, quality: 0.5 })),
  });
  const flashes = [1, 2, 3, 4, 5].map(() => {
    const beforeK = temperatureOf(ship.plant, item('tool'));
    shine(world, ship, 'flash', null, 1000);
    return [visibilityOf(ship), temperatureOf(ship.plant, item('tool')) - beforeK];
  });
  expect(flashes).toEqual([...Array(4).fill([expect.closeTo(55), expect.closeTo(10.6, 1)]), [1000, 0]]);
});

test('worked example 8: a flash of 1,000 is 367.879 at 2 s, and is dropped at 18.42 s', () => {
  const { world, ship, run } = openUp({ rules: INSULATED });
  shine(world, ship, 'flash', null, 1000);
  run(2);
  expect(visibilityOf(ship)).toBeCloseTo(367.879, 3);
  run(16.4);
  expect(ship.signature.lights).toHaveLength(1);
  run(0.1);
  expect(ship.signature.lights).toEqual([]);
});

const lit = (built) => ({
  own: watcher,
  rules: INSULATED,
  suns: DAYLIGHT,
  contacts: [craft('lamp', vessel(built, { crossSection: 100 }), north(400))],
});

test('worked example 9: light of 100 at 400 is tracked at 0.4463 s, is 0.31606 at 2 s, and settles at 0.5', () => {
  expect(timesOf(run(launch(lit()), 1), 'track-new')).toEqual([0.5]);
  const scene = openUp(lit());
  scene.run(2);
  expect(scene.info('lamp')).toBeCloseTo(0.31606, 5);
  scene.run(30);
  expect(scene.info('lamp')).toBeCloseTo(0.5, 4);
});

test('worked example 10: through a cloud of 0.8 at a quarter of its life, it settles at 0.2', () => {
  const { world, entity, info, run } = openUp(lit({ vent: gear('vent', { lifetimeSeconds: 4000 }) }));
  vent(world, entity('lamp'));
  run(1000);
  expect(info('lamp')).toBeCloseTo(0.2, 3);
});

test.each([
  [1500, [{ kind: 'weapon', channel: 'flash' }]],
  [3000, undefined],
])('worked example 11: a flash of 300 at %i, to a sensor that settles at 0.95·V/d', (nm, reveals) => {
  const behavior = { kind: 'attack', targetId: 'ownship', firesAt: 5000 };
  const game = launch({
    own: vessel({ eye: gear('imager', { sensitivity: 0.475 }) }),
    rules: INSULATED,
    contacts: [
      craft('gunner', vessel({ gun: gear('weapon', { flash: 300 }) }), north(nm), { course: 180, behavior }),
    ],
  });
  run(game, 1);
  expect(track(game)?.reveals.map(({ kind, channel }) => ({ kind, channel }))).toEqual(reveals);
});

test('worked example 12: a ping of 300 that lights a subject at 100 returns to an ally at 800, but not at 1,000', () => {
  const ally = (id, nm, fields) =>
    craft(id, vessel({ radar: gear('pinger', { findsNm: 500 }) }), north(nm), { faction: 'blue', ...fields });
  const { info, run } = openUp({
    ownship: { pos: north(-5000) },
    rules: INSULATED,
    contacts: [
      ally('pinger', -100, { pingSeconds: 60 }),
      craft('subject', vessel(), north(0)),
      ally('near', 800),
      ally('far', 1000),
    ],
  });
  run(1);
  expect(info('subject', 'near')).toBeGreaterThan(0.1);
  expect(info('subject', 'far')).toBe(0);
});

test('worked example 13: a chunk of cross-section 5 and radius 10, at a tenth of a sun’s radius, shines 283.289', () => {
  const { world } = openUp({
    suns: [{ pos: north(0), nm: 1000 }],
    areas: [{ id: 'belt', kind: 'belt', pos: north(100), nm: 1e-5, chunks: { of: 'rock', count: 1 } }],
  });
  expect(world.chunks[0].signature.lights[0].strength).toBeCloseTo(283.289, 3);
});

test('worked example 14: a lock 30° off its axis, on info of 0.64, grows 0.26667 a second and holds at 3.7125 s', () => {
  const director = gear('director', { angleDeg: 45, directionImpact: 1, sensorImpact: 0.5 });
  const game = launch({
    own: vessel({ eye: gear('imager'), director }),
    ownship: { course: 30 },
    rules: INSULATED,
    suns: DAYLIGHT,
    contacts: [craft('lamp', vessel({}, { crossSection: 128 }), north(400))],
  });
  run(game, 40);
  give(game, 'lock', { track: 1 });
  run(game, 1);
  expect(track(game).lock).toBeCloseTo(0.26667, 4);
  expect(timesOf(run(game, 5), 'locked')).toEqual([43.8]);
});
