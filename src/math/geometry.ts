/** Flat geometry in nm: +x is east, +y is north, and angles run clockwise from north. */
import { atan2, cos, sin } from './portable.js';
import { degreesToRadians, hoursToSeconds, knotsToNmPerTick, radiansToDegrees } from './units.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Headings are unit vectors, so that steering needs no trigonometry. */
export interface Motion extends Point {
  readonly headingX: number;
  readonly headingY: number;
  readonly speedKt: number;
}

/** Where something was, and how it was moving, on one tick. */
export interface Fix extends Motion {
  readonly tick: number;
}

/** The tick of a fix that keeps itself up to date. */
export const LIVE = -1;

export function distanceSquared(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return dx * dx + dy * dy;
}

export const distanceNm = (from: Point, to: Point): number => Math.sqrt(distanceSquared(from, to));

export const wrapDegrees = (degrees: number): number => ((degrees % 360) + 360) % 360;

/** Exact on the cardinal points, so that a ship steering 090 never drifts north. */
export function headingOf(courseDeg: number): Point {
  const wrapped = wrapDegrees(courseDeg);
  const quadrant = Math.floor(wrapped / 90);
  const radians = degreesToRadians(wrapped - quadrant * 90);
  let [x, y] = [sin(radians), cos(radians)];
  for (let turns = 0; turns < quadrant; turns++) [x, y] = [y, 0 - x];
  return { x, y };
}

/** Rounded to a millionth of a degree, so that a course of 110 reads back as 110. */
export function courseOf(x: number, y: number): number {
  const millionths = Math.round(radiansToDegrees(atan2(x, y)) * 1e6);
  return ((millionths + 360e6) % 360e6) / 1e6;
}

export const bearingDeg = (from: Point, to: Point): number => courseOf(to.x - from.x, to.y - from.y);

export const velocityKt = (body: Motion): Point => ({
  x: body.headingX * body.speedKt,
  y: body.headingY * body.speedKt,
});

/** Whether `to` lies within an arc of the given full width, centred `offsetDeg` from the body's bow. */
export function isInArc(body: Motion, to: Point, offsetDeg: number, widthDeg: number): boolean {
  if (widthDeg >= 360) return true;
  const offBowDeg = bearingDeg(body, to) - courseOf(body.headingX, body.headingY);
  return Math.abs(wrapDegrees(offBowDeg - offsetDeg + 180) - 180) <= widthDeg / 2;
}

export interface Approach {
  /** Positive while the range is falling. */
  readonly closureKt: number;
  readonly closestNm: number;
  /** 0 when the two are already as near as they will get. */
  readonly closestInS: number;
}

export function closestApproach(own: Motion, other: Motion): Approach {
  const [dx, dy] = [other.x - own.x, other.y - own.y];
  const vx = other.headingX * other.speedKt - own.headingX * own.speedKt;
  const vy = other.headingY * other.speedKt - own.headingY * own.speedKt;
  const rangeNm = distanceNm(own, other);
  const closing = 0 - (dx * vx + dy * vy);
  const hours = closing > 0 ? closing / (vx * vx + vy * vy) : 0;
  return {
    closureKt: rangeNm > 0 ? closing / rangeNm : 0,
    closestNm: distanceNm({ x: 0, y: 0 }, { x: dx + vx * hours, y: dy + vy * hours }),
    closestInS: hoursToSeconds(hours),
  };
}

/** A direction given for a ship that points north, as it lies on this one. */
export const fromBow = ({ headingX, headingY }: Motion, { x, y }: Point): Point => ({
  x: x * headingY + y * headingX,
  y: y * headingY - x * headingX,
});

/** A unit vector. Where the two points are one, it is north. */
export function directionTo(from: Point, to: Point): Point {
  const lengthNm = distanceNm(from, to);
  return lengthNm > 0 ? { x: (to.x - from.x) / lengthNm, y: (to.y - from.y) / lengthNm } : { x: 0, y: 1 };
}

/** From 0 to 180. */
export const angleBetweenDeg = (a: Point, b: Point): number =>
  radiansToDegrees(atan2(Math.abs(a.x * b.y - a.y * b.x), a.x * b.x + a.y * b.y));

/** Where it will be on that tick, if it holds its course and speed. */
export function coasted({ x, y, headingX, headingY, speedKt, tick: fixTick }: Fix, tick: number): Motion {
  const runNm = fixTick === LIVE ? 0 : knotsToNmPerTick(speedKt) * (tick - fixTick);
  return { x: x + headingX * runNm, y: y + headingY * runNm, headingX, headingY, speedKt };
}
