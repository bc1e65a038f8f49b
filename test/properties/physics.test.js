// What must hold of heat, light and info for any ship that a theatre may describe.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conduct, submit, sum } from '../support/engine.js';
import { craft, DAYLIGHT, gear, INSULATED, launch, openUp, solid, vessel } from '../support/lab.js';
import * as any from './generators.js';
import * as space from './space-generators.js';
import { Tally } from './tally.js';

const WILD = {
  own: space.wildVessel,
  rules: space.wildRules,
  suns: space.wildSuns,
  contacts: fc.tuple(
    space.rover('alpha', space.wildVessel, fc.oneof(any.position(0, 0), any.position(0, 50))),
  ),
};

const storedIn = ({ cellsK, layout, radiators }) =>
  sum(Array.from(cellsK, (cellK, cell) => cellK * layout.masses[cell])) +
  sum(radiators.map(({ finK, item }) => finK * item.fitting.gear.finMass));

/** Gives each order in turn, and calls `look` before it. */
function follow({ state, run }, plan, look) {
  for (const { ticks, order } of plan) {
    run(ticks / 10);
    look();
    submit(state, state.player, order, false);
  }
}

test('heat that was added is stored, radiated or carried off', () => {
  const tally = new Tally();
  any.check(
    36,
    { fields: fc.oneof(fc.record(WILD), space.skirmish), plan: space.planOf(12) },
    ({ fields, plan }) => {
      const scene = openUp(fields);
      const plants = scene.world.entities.map(({ plant }) => ({ plant, atStart: storedIn(plant) }));
      follow(scene, plan, () => {
        for (const { plant, atStart } of plants) {
          const { added, radiated, carriedOff } = plant;
          const stored = storedIn(plant);
          const scale = atStart + stored + added + Math.abs(radiated);
          expect(Math.abs(stored - atStart + radiated + carriedOff - added)).toBeLessThanOrEqual(
            scale * 1e-10,
          );
          for (const [what, heat] of Object.entries({ added, radiated, carriedOff }))
            if (heat > scale * 1e-4) tally.add(what);
        }
      });
    },
  );
  tally.expectOften(['added', 'radiated', 'carriedOff']);
});

test('no temperature, position, light, charge or info leaves its bounds', () => {
  const tally = new Tally();
  const isAmount = (value) => value >= 0 && value < Infinity;
  any.check(70, { ...WILD, plan: space.planOf(12) }, ({ plan, ...fields }) => {
    const scene = openUp(fields);
    follow(scene, plan, () => {
      for (const { x, y, speedKt, headingX, headingY, plant, signature, items } of scene.world.entities) {
        const figures = [
          Math.abs(x),
          Math.abs(y),
          speedKt,
          ...plant.cellsK,
          ...signature.lights.map(({ strength }) => strength),
        ];
        for (const { duty, supply, performance, health } of items)
          figures.push(duty, supply, performance, health);
        for (const { energy, item } of plant.capacitors)
          figures.push(energy, item.fitting.gear.capacity * (1 + 1e-9) - energy);
        for (const { finK } of plant.radiators) figures.push(finK);
        expect(figures.filter((value) => !isAmount(value))).toEqual([]);
        expect(Math.hypot(headingX, headingY)).toBeCloseTo(1, 6);
      }
      for (const {
        pairs: { info },
        book,
      } of scene.state.senses.observers) {
        expect([...info, book.lock?.strength ?? 0].filter((value) => !(value >= 0 && value <= 1))).toEqual(
          [],
        );
        if (book.tracks.size > 0) tally.add('a contact');
      }
    });
  });
  tally.expectOften(['a contact']);
});

test('every figure in the picture is finite', () => {
  any.check(20, { ...WILD, plan: space.planOf(8) }, ({ plan, ...fields }) => {
    const game = launch(fields);
    const faults = [];
    const note = (key, value) => (
      typeof value === 'number' && !Number.isFinite(value) && faults.push(key),
      value
    );
    for (const { ticks, order } of plan)
      JSON.stringify([game.step(ticks), game.order(order), game.picture()], note);
    expect(faults).toEqual([]);
  });
});

test('conduction never takes a cell outside the temperatures that there were', () => {
  const cellsK = fc.array(any.between(0, 1000), { minLength: 55, maxLength: 55 });
  any.check(30, { own: space.wildVessel, rules: space.wildRules, cellsK }, ({ own, rules, cellsK }) => {
    const { plant } = openUp({ own, rules }).ship;
    plant.cellsK.set(cellsK.slice(0, plant.cellsK.length));
    const [leastK, mostK] = [Math.min(...plant.cellsK), Math.max(...plant.cellsK)];
    conduct(plant, rules.stepSeconds);
    expect(plant.cellsK.every((cellK) => cellK >= leastK - 1e-9 && cellK <= mostK + 1e-9)).toBe(true);
  });
});

test('conduction never leaves a hot spot colder than the cells that it has warmed', () => {
  any.check(
    40,
    { conductance: any.between(1, 300), seconds: space.stepSeconds },
    ({ conductance, seconds }) => {
      const { plant } = openUp({
        own: vessel({}, { grid: solid(7, 7) }),
        rules: { heat: { conductance } },
      }).ship;
      plant.cellsK[24] = 1000;
      conduct(plant, seconds);
      expect(Math.max(...plant.cellsK) - plant.cellsK[24]).toBeLessThan(1e-9);
    },
  );
});

test('info settles, and gets there, the same at any step', () => {
  const cases = {
    crossSection: any.between(1, 200),
    pos: any.position(100, 900),
    sensitivity: any.oneOf(0.25, 1, 2),
    stepSeconds: any.oneOf(0.1, 0.2, 0.5, 1, 2.5, 5),
  };
  any.check(30, cases, ({ crossSection, pos, sensitivity, stepSeconds }) => {
    const { info, run } = openUp({
      own: vessel({ eye: gear('imager', { sensitivity }) }),
      rules: { ...INSULATED, stepSeconds },
      suns: DAYLIGHT,
      contacts: [craft('lamp', vessel({}, { crossSection }), pos)],
    });
    const settled = (crossSection * sensitivity) / (0.5 * Math.hypot(pos.x, pos.y));
    run(5);
    expect(info('lamp')).toBeCloseTo(Math.min(1, settled * (1 - Math.exp(-2.5))), 4);
    run(35);
    expect(info('lamp')).toBeCloseTo(Math.min(1, settled), 4);
  });
});
