/** A design's heat model: a thermal mass for each cell, and a conductance for each pair of neighbours. */
import { keyOf, type Hull } from './hull.js';
import type { Gear } from '../schema/gear.js';

export interface ThermalLayout {
  /** By cell: the heat that warms it by one kelvin. */
  readonly masses: Float64Array;
  /** The four cells beside each cell. Where there are fewer, the cell itself fills the gap. */
  readonly neighbours: Uint16Array;
  /** For each of those: the kelvins that the cell gains from it each second, for each kelvin that it is warmer. */
  readonly gainsPerS: Float64Array;
  readonly border: Uint16Array;
  /** Conduction overshoots in a step longer than this. */
  readonly stableS: number;
}

/** Conductance is capped to keep steps this long stable, or one feather-light cell could stall the game. */
const SHORTEST_STEP_S = 0.02;
const SIDES = 4;

export function layOutHeat(
  hull: Hull,
  fit: readonly { gear: Gear; cells: Uint16Array }[],
  conductance: number,
): ThermalLayout | null {
  if (hull.mass === undefined) return null;
  const bareMass = (hull.mass * hull.specificHeat) / hull.cells.length;
  const cells = hull.cells.map((cell, index) => {
    const item = fit.find((fitting) => fitting.cells.includes(index));
    const mass = bareMass + (item ? (item.gear.mass * item.gear.specificHeat) / item.cells.length : 0);
    return {
      ...cell,
      index,
      mass,
      conductivity: hull.conductivity * (item?.gear.conductivity ?? 1),
      drain: 0,
      sides: [] as { index: number; gainPerS: number }[],
    };
  });
  const byKey = new Map(cells.map((cell) => [keyOf(cell), cell]));
  const pairs = cells.flatMap((one) =>
    [
      { x: one.x + 1, y: one.y },
      { x: one.x, y: one.y + 1 },
    ].flatMap((point) => {
      const other = byKey.get(keyOf(point));
      if (!other) return [];
      // Two half cells in series.
      const inSeries = (2 * one.conductivity * other.conductivity) / (one.conductivity + other.conductivity);
      const flow = Math.min(
        conductance * inSeries,
        Math.min(one.mass, other.mass) / (2 * SIDES * SHORTEST_STEP_S),
      );
      for (const cell of [one, other]) {
        cell.drain += flow / cell.mass;
        cell.sides.push({ index: (cell === one ? other : one).index, gainPerS: flow / cell.mass });
      }
      return { one, other };
    }),
  );
  // One cell cools as its neighbour warms, so the sum of their rates limits the step, or their temperatures would cross.
  const rates = pairs.map(({ one, other }) => one.drain + other.drain);
  const sides = cells.flatMap((cell) =>
    Array.from({ length: SIDES }, (_, side) => cell.sides[side] ?? { index: cell.index, gainPerS: 0 }),
  );
  const interior = new Set(hull.interior.map(keyOf));
  return {
    masses: Float64Array.from(cells, ({ mass }) => mass),
    neighbours: new Uint16Array(sides.map(({ index }) => index)),
    gainsPerS: new Float64Array(sides.map(({ gainPerS }) => gainPerS)),
    border: Uint16Array.from(
      cells.filter((cell) => !interior.has(keyOf(cell))),
      ({ index }) => index,
    ),
    stableS: 1 / Math.max(0, ...rates),
  };
}
