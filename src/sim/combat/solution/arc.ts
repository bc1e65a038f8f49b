import { isInArc } from '../../../math/angles.js';
import { distanceSquared, type Motion, type Point } from '../../../math/geometry.js';

/** Nearer than this there is no bearing to speak of. */
const POINT_BLANK_SQUARED = 1e-6;

export interface Mounting {
  /** Degrees clockwise from the bow. */
  readonly rotationDeg: number;
  readonly arcDeg: number;
}

/** The one test of whether a mount can point at something. It gates every round of every weapon. */
export const bears = (ship: Motion, { rotationDeg, arcDeg }: Mounting, target: Point): boolean =>
  distanceSquared(ship, target) < POINT_BLANK_SQUARED || isInArc(ship, target, rotationDeg, arcDeg);
