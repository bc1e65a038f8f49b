import type { Point } from '../../math/geometry.js';
import { secondsToHours } from '../../math/units.js';
import { along, type Pen } from './pen.js';

const [LEADER_S, DRIFT_S] = [300, 60];
const [SHORTEST_LEADER_PX, LONGEST_LEADER_PX] = [9, 80];
const SYMBOL_PX = 10;

/** The two ends of the speed leader. Clutter has no minimum length, so that a rock that is faster than the rest stands out. */
export function leaderOf(
  { view, scale }: Pen,
  at: Point,
  { course, speed }: { course: number; speed: number },
  isDrift = false,
): [Point, Point] {
  const runPx = Math.min(
    LONGEST_LEADER_PX,
    speed * secondsToHours(isDrift ? DRIFT_S : LEADER_S) * view.pxPerNm,
  );
  const fromPx = isDrift ? 0 : SYMBOL_PX * scale;
  const lengthPx = isDrift || speed === 0 ? runPx : Math.max(SHORTEST_LEADER_PX, runPx);
  return [along(at, course, fromPx), along(at, course, fromPx + lengthPx)];
}
