import { describe, expect, test } from 'vitest';
import { evaluate } from '../../support/engine.js';
import {
  answering,
  appliance,
  craft,
  gear,
  gearOf,
  INSULATED,
  launch,
  openUp,
  plantOf,
  TOOL_LIMITS,
  vessel,
} from '../../support/lab.js';
import { at, give, north, ofType, run, ship, timesOf } from '../../support/scene.js';

/** Every cell has a thermal mass of 100, and keeps what it is given. */
const fitted = (items, fields) => launch({ own: vessel(items), rules: INSULATED, ...fields });

function after(seconds, items, fields) {
  const game = fitted(items, fields);
  run(game, seconds);
  return game;
}

const cellK = (game, id) => plantOf(game).cellsK[game.chart().hull.findIndex(({ zone }) => zone === id)];
const heatIn = (game, id) => (cellK(game, id) - 280) * 100;
const hpOf = (game, id) => ship(game).zones.find((zone) => zone.id === id).hp;
const restingAt = (restK, heat) => ({ rules: { heat: { ...INSULATED.heat, restK, ...heat } } });

describe('a stat', () => {
  const stat = { worst: 10, best: 20, quality: 0, heat: 0, durability: 0, power: 0 };
  const poor = { quality: 0, performance: 0.5, health: 0.5, supply: 0.25 };

  test.each([
    ['with no terms is at its best', {}, poor, 20],
    ['may be better when lower', { worst: 20, best: 10, quality: 2 }, { ...poor, quality: 0.5 }, 17.5],
    ['of poor gear falls steeply with damage', { durability: 1 }, poor, 12.5],
    ['of fine gear falls gently', { durability: 4 }, { ...poor, quality: 1 }, 15],
    ['falls below its worst when starved', { power: 1 }, poor, 5],
  ])('%s', (_, terms, condition, value) => {
    expect(evaluate({ ...stat, ...terms }, condition)).toBeCloseTo(value, 9);
  });
});

describe('power', () => {
  test.each([
    [45, [1, 1, 1, 1]],
    [35, [1, 1, 1, 0.5]],
    [25, [1, 1, 0.5, 0]],
    [15, [1, 0.5, 0, 0]],
    [5, [0.5, 0, 0, 0]],
  ])('of %i goes to radiators, thrusters, weapons and the rest, in that order', (output, supplies) => {
    const game = fitted({
      eye: gear('imager', { power: 10 }),
      gun: gear('weapon', { power: 10 }),
      engine: gear('thruster', { power: 10 }),
      fin: gear('radiator', { power: 10, floorK: 200 }),
      pile: gear('reactor', { output }),
    });
    give(game, 'setSpeed', { speed: 500 });
    game.step();
    expect(['fin', 'engine', 'gun', 'eye'].map((id) => gearOf(game, id).supply)).toEqual(supplies);
  });

  test('a short tier shares one fraction, works on, and recovers when the load is shed', () => {
    const game = after(1, {
      pile: gear('reactor'),
      small: appliance({ power: 50 }),
      large: appliance({ power: 150 }),
    });
    for (const id of ['small', 'large'])
      expect(gearOf(game, id)).toMatchObject({ supply: 0.5, working: true });
    give(game, 'switch', { item: 'large', on: false });
    game.step();
    expect(gearOf(game, 'small').supply).toBe(1);
    expect(plantOf(game)).toMatchObject({ output: 100, demand: 50 });
  });

  test('a starved thruster pushes less', () => {
    const engine = gear('thruster', { power: 200, thrust: answering('power', 12_000) });
    const game = fitted({ pile: gear('reactor'), engine });
    give(game, 'setSpeed', { speed: 500 });
    run(game, 1);
    const before = ship(game).speed;
    run(game, 10);
    expect(ship(game).speed - before).toBeCloseTo(50, 6);
  });

  test('capacitors fill the gap until they are empty, and surplus charges them again', () => {
    const banks = { one: gear('capacitor'), other: gear('capacitor') };
    const game = after(5, { pile: gear('reactor'), load: appliance({ power: 120 }), ...banks });
    expect(plantOf(game)).toMatchObject({ stored: expect.closeTo(100), capacity: 200 });
    expect(gearOf(game, 'load').supply).toBe(1);
    run(game, 6);
    expect(gearOf(game, 'load').supply).toBeCloseTo(100 / 120);
    give(game, 'switch', { item: 'load', on: false });
    run(game, 1);
    expect(plantOf(game).stored).toBeCloseTo(100);
    run(game, 5);
    expect(plantOf(game).stored).toBeCloseTo(200);
  });

  test('a capacitor that rounding has left a hair over full takes no more', () => {
    const { ship, run } = openUp({ own: vessel({ pile: gear('reactor'), bank: gear('capacitor') }) });
    ship.plant.capacitors[0].energy *= 1 + Number.EPSILON;
    run(1);
    expect(ship.plant.capacitors[0].energy).toBeCloseTo(100);
  });

  test.each([
    ['its output over its efficiency', 100, 50],
    ['less for what nobody wants', 60, 50 - (40 / 2) * (1 - 1 / 4)],
    ['more for what it cannot meet', 130, 50 + 30 / 0.5],
  ])('a reactor’s heat is %s', (_, power, heatPerS) => {
    const pile = gear('reactor', { efficiency: 2, overloadEfficiency: 0.5, throttling: 4 });
    expect(heatIn(after(10, { pile, load: appliance({ power }) }), 'pile')).toBeCloseTo(10 * heatPerS, 6);
  });

  test.each([0.1, 1, 5])('a ping costs the heat of its sweep, in steps of %d s', (stepSeconds) => {
    const game = after(
      0.3,
      { radar: gear('pinger', { heat: 100, sweepSeconds: 1.5 }) },
      { rules: { ...INSULATED, stepSeconds } },
    );
    give(game, 'ping');
    run(game, 10);
    expect(heatIn(game, 'radar')).toBeCloseTo(150, 6);
  });
});

describe('temperature', () => {
  const stove = (fields) => appliance({ heat: 1000, temperatures: TOOL_LIMITS, ...fields });

  test('gear that overheats is called hot, then stops, and so makes no more heat', () => {
    const game = fitted({ stove: stove() });
    // At 10 K a second, performance is 0.6 at 376.7 K and 0.1 at 479.45 K.
    expect(ofType(run(game, 30), 'item-hot', 'item-stopped')).toMatchObject([
      { type: 'item-hot', item: 'stove', time: 9.8 },
      { type: 'item-stopped', item: 'stove', time: 20.1 },
    ]);
    expect(gearOf(game, 'stove')).toMatchObject({
      on: true,
      working: false,
      temperatureK: expect.closeTo(480),
    });
  });

  test('it restarts only once it has cooled by the margin', () => {
    const vent = gear('vent', { carries: 3000, charges: 2 });
    const game = after(30, { stove: stove(), vent });
    const cool = () => (give(game, 'vent'), timesOf(run(game, 1), 'item-restarted'));
    // Performance is 0.3 at 438.35 K.
    expect(cool()).toEqual([]);
    expect(cellK(game, 'stove')).toBeCloseTo(450);
    expect(cool()).toEqual([31.1]);
  });

  test('gear can be too cold, and the gate says so', () => {
    const game = after(1, { radar: gear('pinger', { temperatures: TOOL_LIMITS }) }, restingAt(205));
    expect(give(game, 'ping')).toMatchObject({ ok: false, reason: expect.stringContaining('too cold') });
  });

  test('a thermotoggle holds its gear at the target', () => {
    const game = after(10, { stove: stove({ thermotoggle: { targetK: 299.5 } }) });
    expect(gearOf(game, 'stove')).toMatchObject({ halt: 'thermotoggle', temperatureK: expect.closeTo(300) });
  });

  test.each([
    [299, false],
    [300, true],
  ])('at %i K, a high-pass thermotoggle set to 300 passes: %s', (restK, working) => {
    const load = appliance({ thermotoggle: { targetK: 300, highPass: true } });
    expect(gearOf(after(1, { load }, restingAt(restK)), 'load').working).toBe(working);
  });

  test('a heat sink slows the warming of a ship by its thermal mass', () => {
    const riseK = (sink) =>
      cellK(
        after(
          10,
          { load: appliance({ heat: 120 }), sink },
          { rules: { heat: { radiation: 0, conductance: 600 } } },
        ),
        'sink',
      ) - 280;
    expect(riseK(gear('heatSink'))).toBeCloseTo(1, 1);
    expect(riseK(gear('heatSink', { mass: 300, specificHeat: 4 }))).toBeCloseTo(0.5, 1);
  });

  test.each([250, 350])('a hull at %i K comes to the ambient temperature, and is dark there', (restK) => {
    const game = after(60, {}, restingAt(restK, { ambientK: 300, radiation: 1e-6 }));
    expect(plantOf(game).cellsK[0]).toBeCloseTo(300, 3);
    expect(plantOf(game).signature.thermal).toBe(0);
  });

  test('a shot heats its weapon and makes a flash', () => {
    const { entity, item, run } = openUp({
      rules: INSULATED,
      contacts: [
        craft('gunner', vessel({ gun: gear('weapon', { shotHeat: 500, flash: 300 }) }), north(10), {
          course: 180,
          behavior: { kind: 'attack', targetId: 'ownship', firesAt: 20 },
        }),
      ],
    });
    run(0.1);
    expect(item('gun', 'gunner').temperatureK).toBeCloseTo(285);
    expect(entity('gunner').signature.lights).toMatchObject([{ channel: 'flash', strength: 300 }]);
  });
});

describe('wear', () => {
  const frail = (fields) => appliance({ temperatures: TOOL_LIMITS, resilience: 2, quality: 0.5, ...fields });

  test('costs nothing on the plateau, or to gear that is off', () => {
    expect(hpOf(after(10, { tool: frail() }), 'tool')).toBe(50);
    expect(
      hpOf(after(10, { tool: frail() }, { ...restingAt(400), ownship: { off: ['tool'] } }), 'tool'),
    ).toBe(50);
  });

  test.each([0.1, 2])('follows lost performance, in steps of %d s', (stepSeconds) => {
    const game = after(10, { tool: frail() }, { rules: { ...restingAt(400).rules, stepSeconds } });
    expect(50 - hpOf(game, 'tool')).toBeCloseTo((10 * (1 - 0.48662 ** (0.01 * 0.75)) * 50) / 2, 4);
  });

  test('follows how fast the temperature changes', () => {
    const game = after(1, { tool: frail({ heat: 100 }) });
    const before = hpOf(game, 'tool');
    run(game, 4);
    expect(before - hpOf(game, 'tool')).toBeCloseTo((4 * 0.01 * 50) / 2, 6);
  });

  test('wrecks gear in the end, and the ship with it if it is vital', () => {
    const worn = (vital) => after(10, { tool: frail({ resilience: 0.01, vital }) }, restingAt(400));
    expect(gearOf(worn(false), 'tool')).toMatchObject({ wrecked: true, working: false });
    expect(give(worn(false), 'switch', { item: 'tool', on: false }).why).toBe('destroyed');
    expect(worn(true).result().outcome).toBe('lost');
  });
});

describe('radiators', () => {
  function running(off) {
    const fin = gear('radiator', { pump: 20, emissivity: 20, shutGlow: 0 });
    const game = launch({
      own: vessel({ load: appliance({ heat: 200 }), fin }),
      ownship: { off },
      rules: { stepSeconds: 1, heat: { ambientK: 280, conductance: 100 } },
    });
    run(game, 200);
    return game;
  }

  test('shut, they keep the ship darker and hotter', () => {
    const [open, shut] = [running([]), running(['radiator'])];
    expect(cellK(shut, 'load')).toBeGreaterThan(cellK(open, 'load') + 5);
    expect(plantOf(shut).signature.thermal).toBeLessThan(plantOf(open).signature.thermal / 2);
  });

  test('shut, their fins glow on by their share', () => {
    const glowOf = (off) =>
      plantOf(after(0.1, { fin: gear('radiator', { shutGlow: 0.25 }) }, { ownship: { off }, rules: {} }))
        .signature.thermal;
    expect(glowOf([]) - glowOf(['fin'])).toBeCloseTo(0.75 * 5 * 0.21952, 5);
  });

  test.each([
    ['below its floor', { floorK: 300 }],
    ['when it would make more heat than it moves', { floorK: 0, waste: 3 }],
  ])('one idles %s', (_, fields) => {
    const game = after(1, { fin: gear('radiator', { power: 10, ...fields }) });
    expect([plantOf(game).demand, heatIn(game, 'fin')]).toEqual([0, 0]);
  });

  test('one order shuts them all, shows at once, and cannot be given twice', () => {
    const game = fitted({ port: gear('radiator'), starboard: gear('radiator') });
    expect(give(game, 'radiators', { open: false }).ok).toBe(true);
    expect(plantOf(game).radiators.open).toBe(false);
    expect(give(game, 'radiators', { open: false }).why).toBe('done');
    game.step();
    expect(plantOf(game).gear.map(({ working }) => working)).toEqual([false, false]);
  });
});

describe('a vent', () => {
  test('takes heat overboard, but none from a ship at her resting temperature', () => {
    const game = after(15, { load: appliance({ heat: 100 }), vent: gear('vent', { charges: 2 }) });
    give(game, 'switch', { item: 'load', on: false });
    const left = [1, 2].map(() => (give(game, 'vent'), game.step(), heatIn(game, 'load')));
    expect(left).toEqual([expect.closeTo(500), expect.closeTo(0)]);
    expect(give(game, 'vent').why).toBe('none-left');
  });

  test('leaves a cloud that keeps the ship’s old velocity and thins to nothing', () => {
    const game = fitted({ vent: gear('vent'), engine: gear('thruster') }, { ownship: { speed: 360 } });
    give(game, 'vent');
    give(game, 'setSpeed', { speed: 0 });
    expect(timesOf(run(game, 10), 'vented')).toHaveLength(1);
    expect(game.picture().clouds).toEqual([
      { x: 0, y: expect.closeTo(1), radiusNm: 10, opacity: expect.closeTo(0.6) },
    ]);
    run(game, 30);
    expect(game.picture().clouds).toEqual([]);
  });
});

describe('orders', () => {
  test.each([
    ['radiators', { open: false }, 'out-of-action'],
    ['ping', {}, 'out-of-action'],
    ['vent', {}, 'out-of-action'],
    ['unlock', {}, 'nothing-to-do'],
    ['switch', { item: 'kettle', on: false }, 'malformed'],
    ['switch', { item: 'load', on: true }, 'done'],
  ])('%s %j is refused on a bare ship', (name, payload, why) => {
    expect(give(fitted({ load: appliance() }), name, payload)).toMatchObject({ ok: false, why });
  });

  test('gear can be switched on and used in one breath', () => {
    const game = fitted({ radar: gear('pinger') }, { ownship: { off: ['radar'] } });
    expect(give(game, 'ping').reason).toContain('switched off');
    give(game, 'switch', { item: 'PINGER', on: true });
    expect(give(game, 'ping').ok).toBe(true);
    expect(timesOf(run(game, 1), 'ping')).toHaveLength(1);
  });

  test('a mission gives them through the same gate', () => {
    const nodes = [at(1, { order: { intent: 'order:switch', payload: { item: 'load', on: false } } })];
    expect(gearOf(after(3, { load: appliance() }, { nodes }), 'load').on).toBe(false);
  });
});

describe('the forecast', () => {
  const items = {
    pile: gear('reactor', { efficiency: 0.2, temperatures: TOOL_LIMITS }),
    engine: gear('thruster', { thrust: 3000, heat: 6000, temperatures: TOOL_LIMITS }),
    fin: gear('radiator', { pump: 15, emissivity: 100, finMass: 200 }),
    radar: gear('pinger', { heat: 5000, temperatures: TOOL_LIMITS }),
  };
  const underWay = () =>
    fitted(items, { rules: { stepSeconds: 1, heat: { radiation: 1e-9, conductance: 30 } } });

  test.each([
    ['running cold', 'radiators', { open: false }],
    ['on a long burn', 'setSpeed', { speed: 1000 }],
  ])('names what then really stops, and when, %s', (_, name, payload) => {
    const game = underWay();
    give(game, name, payload);
    run(game, 5);
    const hash = game.hash();
    const forecast = game.forecast();
    expect(game.hash()).toBe(hash);
    const [stopped] = ofType(run(game, 2 * forecast.time), 'item-stopped');
    expect(gearOf(game, stopped.item).name).toBe(forecast.item);
    expect(stopped.time).toBeCloseTo(forecast.time);
  });

  test.each([
    ['idles', 'deselect', {}],
    ['makes a short burn', 'setSpeed', { speed: 10 }],
    ['is in the middle of one ping', 'ping', {}],
  ])('is empty for a ship that %s, and nothing does stop', (_, name, payload) => {
    const game = underWay();
    give(game, name, payload);
    run(game, 1.5);
    expect(game.forecast()).toBeNull();
    expect(ofType(run(game, 1200), 'item-stopped')).toEqual([]);
  });
});
