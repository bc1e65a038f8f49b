import { describe, expect, test } from 'vitest';
import { shine, temperatureOf, visibilityOf } from '../../support/engine.js';
import { craft, DAYLIGHT, gear, INSULATED, launch, openUp, plantOf, vessel } from '../../support/lab.js';
import { give, north, run, ship } from '../../support/scene.js';

const signatureOf = (game) => plantOf(game).signature;

describe('thrust', () => {
  // 15,000 of thrust on a mass of 1,500 is 10 kt a second.
  const own = vessel({ engine: gear('thruster', { mass: 600, heat: 50 }) });
  const underWay = (speed, rules) => launch({ own, ownship: { speed }, rules: { ...INSULATED, ...rules } });

  test('coasting is dark and cold', () => {
    const game = launch({ own, ownship: { speed: 360, course: 37 }, rules: INSULATED });
    run(game, 10);
    expect(ship(game)).toMatchObject({ speed: 360, course: 37 });
    expect(plantOf(game)).toMatchObject({ trackedAtNm: 0, cellsK: Array(9).fill(280) });
  });

  test.each([0.1, 2])('a burn shines, heats and ends, in steps of %d s', (stepSeconds) => {
    const game = underWay(0, { stepSeconds });
    give(game, 'setSpeed', { speed: 95 });
    run(game, 4);
    expect([ship(game).speed, signatureOf(game).plume]).toEqual([expect.closeTo(40), 100]);
    run(game, 26);
    expect([ship(game).speed, signatureOf(game).plume]).toEqual([95, 0]);
    expect((plantOf(game).cellsK[4] - 280) * 700).toBeCloseTo(9.5 * 50);
  });

  test.each([10, 90, 135, 180, 270])(
    'a turn to %i takes the time that the change of velocity does, and ends',
    (course) => {
      const game = underWay(600);
      const burnS = (2 * 600 * Math.sin((course * Math.PI) / 360)) / 10;
      give(game, 'setCourse', { course });
      run(game, burnS * 0.95);
      expect(ship(game)).not.toMatchObject({ course, speed: 600 });
      // The bow may need 18 s to come round, and the plume 14 s to fade.
      run(game, burnS * 0.05 + 35);
      expect(ship(game)).toMatchObject({ course, speed: 600 });
      expect(signatureOf(game).plume).toBe(0);
    },
  );

  test('with her thrusters off she goes on as she was', () => {
    const game = underWay(360);
    give(game, 'switch', { item: 'thruster', on: false });
    give(game, 'setCourse', { course: 90 });
    run(game, 10);
    expect(ship(game)).toMatchObject({ x: 0, course: 0, speed: 360 });
    expect(signatureOf(game).plume).toBe(0);
  });

  test.each([
    [2, 0],
    [0, -3],
    [1, 5],
    [-10, -1],
  ])('a waypoint at %i, %i, inside her turning circle, is reached without orbiting', (x, y) => {
    const game = underWay(1000, { stepSeconds: 1 });
    give(game, 'setCourse', { waypoint: { x, y } });
    // Stopping takes 100 s and 14 nm, and coming back about as long.
    run(game, 400);
    expect(ship(game).waypoints).toEqual([]);
    run(game, 150);
    expect(signatureOf(game).plume).toBe(0);
  });

  test('a contact must burn too, and stops at the end of her patrol', () => {
    const behavior = {
      kind: 'patrol',
      waypoints: [
        { x: 0, y: 15 },
        { x: -3, y: 8 },
      ],
    };
    const { entity, run } = openUp({
      rules: INSULATED,
      contacts: [craft('picket', own, north(10), { speed: 400, behavior })],
    });
    run(5);
    expect(visibilityOf(entity('picket'))).toBe(100);
    run(400);
    expect(entity('picket')).toMatchObject({ speedKt: 0, signature: { lights: [] } });
  });
});

describe('suns', () => {
  test.each([
    [[0], 10],
    [[250], 10 * 0.75 ** 8],
    [[250, -250], 20 * 0.75 ** 8],
    [[500, 900], 0],
  ])('of radius 1,000 at %j give a cross-section of 10 a reflection of %d', (places, reflection) => {
    const suns = places.map((nm) => ({ pos: north(nm), nm: 1000 }));
    const game = launch({ own: vessel({}, { crossSection: 10 }), suns, rules: INSULATED });
    game.step();
    expect(signatureOf(game).reflection).toBeCloseTo(reflection, 9);
    expect(plantOf(game).trackedAtNm).toBeCloseTo(reflection / (0.5 * 0.1), 9);
  });
});

describe('a belt', () => {
  const belt = (nm, fields, options) =>
    launch(
      {
        own: vessel({ eye: gear('imager') }),
        suns: DAYLIGHT,
        areas: [{ id: 'belt', kind: 'belt', pos: north(nm), nm: 10, chunks: { of: 'rock', count: 20 } }],
        ...fields,
      },
      options,
    );
  const clutterOf = (game) => (game.step(300), game.picture().tracks.map(({ x, y }) => ({ x, y })));

  test('shows its chunks inside its bounds, and each of them as clutter', () => {
    const game = belt(100);
    expect(clutterOf(game).filter(({ x, y }) => Math.hypot(x, y - 100) <= 10)).toHaveLength(20);
    expect(game.picture().tracks.map(({ displayedClass }) => displayedClass)).toEqual(
      Array(20).fill('clutter'),
    );
  });

  test('is scattered by the seed', () => {
    const [one, again, other] = [1, 1, 2].map((seed) => clutterOf(belt(100, {}, { seed })));
    expect(again).toEqual(one);
    expect(other).not.toEqual(one);
  });

  test('is seen only where it is lit, near enough, and looked at', () => {
    // A chunk shines 392.7, which settles at 0.1 from 7,854 nm, less a little for the sun.
    expect(clutterOf(belt(7800))).toHaveLength(20);
    expect(clutterOf(belt(7900))).toEqual([]);
    expect(clutterOf(belt(100, { suns: [] }))).toEqual([]);
    expect(clutterOf(belt(100, { ownship: { off: ['eye'] } }))).toEqual([]);
  });
});

describe('suppressors', () => {
  const withTwo = () =>
    openUp({
      own: vessel({ one: gear('suppressor', { factor: 0.5 }), other: gear('suppressor', { factor: 0.2 }) }),
    });

  test('multiply, and share the heat of what they hold back', () => {
    const { world, ship, item } = withTwo();
    shine(world, ship, 'flash', null, 1000);
    expect(visibilityOf(ship)).toBeCloseTo(100);
    for (const id of ['one', 'other']) expect(temperatureOf(ship.plant, item(id))).toBeCloseTo(284.5);
  });

  test('leave alone the channels that they do not cover', () => {
    const { world, ship } = withTwo();
    shine(world, ship, 'plume', null, 1000);
    expect([visibilityOf(ship), ship.plant.added]).toEqual([1000, 0]);
  });

  test('work again only a margin below their rated temperature', () => {
    const { world, ship } = withTwo();
    const lightAt = (cellK) => {
      ship.plant.cellsK.fill(cellK);
      shine(world, ship, 'flash', null, 1000);
      return Math.round(visibilityOf(ship));
    };
    expect([320, 321, 315, 310].map(lightAt)).toEqual([100, 1000, 1000, 100]);
  });
});

test('a write replaces its source’s light, but a plume only if it is brighter', () => {
  const { world, ship } = openUp();
  for (const channel of ['flash', 'plume'])
    for (const strength of [100, 30]) shine(world, ship, channel, null, strength);
  expect(ship.signature.lights.map(({ strength }) => strength)).toEqual([30, 100]);
});
