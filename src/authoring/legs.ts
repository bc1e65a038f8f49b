/** A route's legs are looked up by their ends, so that one which has just been dragged is drawn straight until it is planned. */
import type { Point } from '../math/geometry.js';

/** For each leg, the points that follow its start. */
export type Detours = ReadonlyMap<string, readonly Point[]>;

export const legKey = (from: Point, to: Point): string => [from.x, from.y, to.x, to.y].join();

export const withDetours = (stops: readonly Point[], detours: Detours | undefined): Point[] =>
  stops.flatMap((stop, index) => detours?.get(legKey(stops[index - 1] ?? stop, stop)) ?? stop);
