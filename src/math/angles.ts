/** The geometry that needs trigonometry. */
import { directionTo, fromBow, wrapDegrees, type Motion, type Point } from './geometry.js';
import { atan2, cos, sin } from './portable.js';
import { degreesToRadians, radiansToDegrees } from './units.js';

/** Exact on the cardinal points, so that a ship steering 090 never drifts north. */
export function headingOf(courseDeg: number): Point {
  const wrapped = wrapDegrees(courseDeg);
  const quadrant = Math.floor(wrapped / 90);
  const radians = degreesToRadians(wrapped - quadrant * 90);
  let heading = { x: sin(radians), y: cos(radians) };
  for (let turns = 0; turns < quadrant; turns++) heading = { x: heading.y, y: 0 - heading.x };
  return heading;
}

/** Rounded to a millionth of a degree, so that a course of 110 reads back as 110. */
export function courseOf(x: number, y: number): number {
  const millionths = Math.round(radiansToDegrees(atan2(x, y)) * 1e6);
  return ((millionths + 360e6) % 360e6) / 1e6;
}

export const bearingDeg = (from: Point, to: Point): number => courseOf(to.x - from.x, to.y - from.y);

const AHEAD: Point = { x: 0, y: 1 };

/** Rounding must not put something that is on an arc's very edge outside it. */
const EDGE_COSINE = 1e-9;

/** Whether `to` lies within an arc of the given full width, centred `offsetDeg` from the body's bow. */
export function isInArc(body: Motion, to: Point, offsetDeg: number, widthDeg: number): boolean {
  if (widthDeg >= 360) return true;
  const toward = directionTo(body, to);
  const middle = fromBow(body, offsetDeg === 0 ? AHEAD : headingOf(offsetDeg));
  return toward.x * middle.x + toward.y * middle.y >= cos(degreesToRadians(widthDeg / 2)) - EDGE_COSINE;
}

/** From 0 to 180. */
export const angleBetweenDeg = (a: Point, b: Point): number =>
  radiansToDegrees(atan2(Math.abs(a.x * b.y - a.y * b.x), a.x * b.x + a.y * b.y));
