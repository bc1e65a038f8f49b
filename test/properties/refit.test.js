// Whatever a player does on the hull grid leaves a ship that the engine accepts, and makes no money.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../../src/index.js';
import {
  carryOfPlan,
  costOf,
  fitGear,
  layOut,
  moveTool,
  openYard,
  remove,
  turnTool,
  unchanged,
} from '../support/engine.js';
import { load } from '../support/scene.js';

const oneOf = (list, index) => list[index % list.length];
const toolsOf = ({ items }) => items.filter(({ at }) => at);

const EDITS = {
  buy: (yard, plan, one) => fitGear(yard, plan, oneOf(yard.catalog, one).id),
  takeBack: (yard, plan, one) => fitGear(yard, plan, oneOf(yard.fit, one).gear),
  sell: (yard, plan, one) => remove(yard, plan, oneOf(plan.items, one)),
  turn: (yard, plan, one) => toolsOf(plan).length > 0 && turnTool(yard, plan, oneOf(toolsOf(plan), one)),
  move: (yard, plan, one, other) =>
    toolsOf(plan).length > 0 &&
    moveTool(
      yard,
      plan,
      oneOf(toolsOf(plan), one),
      oneOf(yard.mission.ownDesign.hull.cells, other),
      90 * (other % 4),
    ),
};

const edits = fc.array(fc.tuple(fc.constantFrom(...Object.values(EDITS)), fc.nat(999), fc.nat(999)), {
  minLength: 8,
  maxLength: 12,
});

test.each(['scout', 'infiltrator', 'cruiser'])('any edits to a %s', (design) => {
  const mission = load({ meta: { theatre: 'space' }, ownship: { design } });
  const yard = openYard(mission, { budget: 0 });
  const worthOf = ({ items }) =>
    items.reduce(
      (total, { gear }) =>
        total + (mission.theatre.yard.gear.get(gear)?.price ?? mission.theatre.gear.get(gear).price),
      0,
    );
  let made = 0;
  fc.assert(
    fc.property(edits, (steps) => {
      let plan = unchanged(yard);
      for (const [edit, one, other] of steps) {
        const next = edit(yard, plan, one, other).plan;
        [plan, made] = [next ?? plan, made + Number(!!next)];
      }
      expect(layOut(yard, plan).faults).toEqual([]);
      expect(costOf(yard, plan)).toBeGreaterThanOrEqual(worthOf(plan) - worthOf(unchanged(yard)));
      const game = createGame(mission, { carry: carryOfPlan(yard, plan) });
      game.step(20);
      expect(game.picture().ownship.zones).toHaveLength(plan.items.length + 1);
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(made).toBeGreaterThan(100);
});
