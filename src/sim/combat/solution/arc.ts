import { isInArc } from '../../../math/angles.js';
import { distanceSquared, type Motion, type Point } from '../../../math/geometry.js';

/** Nearer than this there is no bearing to speak of. */
const POINT_BLANK_SQUARED = 1e-6;

export interface Mounting {
  /** Degrees clockwise from the bow. */
  readonly rotationDeg: number;
  readonly arcDeg: number;
}

/** Whether a mount can point at the target. Every shot of every weapon must pass this test. */
export const bears = (ship: Motion, { rotationDeg, arcDeg }: Mounting, target: Point): boolean =>
  distanceSquared(ship, target) < POINT_BLANK_SQUARED || isInArc(ship, target, rotationDeg, arcDeg);
