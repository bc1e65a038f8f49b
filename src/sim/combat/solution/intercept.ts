import { hoursIfEver, type Motion, type Point } from '../../../math/geometry.js';

/**
 * Where something that leaves `from` at `speedKt` meets the target, if the target holds its course.
 * When it can never catch up, that is the target's present position.
 */
export function predictIntercept(from: Point, speedKt: number, target: Motion): Point {
  const dx = target.x - from.x;
  const dy = target.y - from.y;
  const vx = target.headingX * target.speedKt;
  const vy = target.headingY * target.speedKt;
  const a = target.speedKt * target.speedKt - speedKt * speedKt;
  const halfB = dx * vx + dy * vy;
  const c = dx * dx + dy * dy;
  // This form of the least positive root still holds when the two speeds are equal and `a` is 0.
  const divisor = Math.sqrt(halfB * halfB - a * c) - halfB;
  const hours = speedKt > 0 ? hoursIfEver(c / divisor) : 0;
  return { x: target.x + vx * hours, y: target.y + vy * hours };
}
