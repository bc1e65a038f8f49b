/** Flat geometry in nm: +x is east, +y is north, and angles run clockwise from north. */
import { hoursToSeconds, knotsToNmPerTick } from './units.js';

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

/** It is frozen because a game's state may hold it, and a fork must share it to have the same hash. */
export const ORIGIN: Point = Object.freeze({ x: 0, y: 0 });

export function motionAt({ x, y }: Point, heading: Point, speedKt: number): Motion {
  return { x, y, headingX: heading.x, headingY: heading.y, speedKt };
}

export const stillAt = (point: Point): Motion => motionAt(point, { x: 0, y: 1 }, 0);

/** The point that lies that far along a unit heading. */
export const pointAlong = (from: Point, heading: Point, nm: number): Point => ({
  x: from.x + heading.x * nm,
  y: from.y + heading.y * nm,
});

export function distanceSquared(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return dx * dx + dy * dy;
}

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distanceNm = (from: Point, to: Point): number => lengthOf(to.x - from.x, to.y - from.y);

export const wrapDegrees = (degrees: number): number => ((degrees % 360) + 360) % 360;

export const velocityKt = (body: Motion): Point => ({
  x: body.headingX * body.speedKt,
  y: body.headingY * body.speedKt,
});

/** Dividing by a speed that is all but nothing gives a time so far off that places at that time overflow. */
const NEVER_HOURS = 1e30;

/** The time to a meeting, or 0 if it is past or never comes. */
export const hoursIfEver = (hours: number): number => (hours > 0 && hours < NEVER_HOURS ? hours : 0);

export interface Approach {
  /** Positive while the range is falling. */
  readonly closureKt: number;
  readonly closestNm: number;
  /** 0 when the two are already as near as they will get. */
  readonly closestInS: number;
}

export function closestApproach(own: Motion, other: Motion): Approach {
  const dx = other.x - own.x;
  const dy = other.y - own.y;
  const vx = other.headingX * other.speedKt - own.headingX * own.speedKt;
  const vy = other.headingY * other.speedKt - own.headingY * own.speedKt;
  const rangeNm = lengthOf(dx, dy);
  const closing = 0 - (dx * vx + dy * vy);
  const hours = hoursIfEver(closing / (vx * vx + vy * vy));
  return {
    closureKt: rangeNm > 0 ? closing / rangeNm : 0,
    closestNm: lengthOf(dx + vx * hours, dy + vy * hours),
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
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const lengthNm = lengthOf(dx, dy);
  return lengthNm > 0 ? { x: dx / lengthNm, y: dy / lengthNm } : { x: 0, y: 1 };
}

/** Where it will be on that tick, if it holds its course and speed. */
export function coasted({ x, y, headingX, headingY, speedKt, tick: fixTick }: Fix, tick: number): Motion {
  const runNm = knotsToNmPerTick(speedKt) * (tick - fixTick);
  return { x: x + headingX * runNm, y: y + headingY * runNm, headingX, headingY, speedKt };
}
