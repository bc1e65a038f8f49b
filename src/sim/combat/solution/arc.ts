import type { Fitting } from '../../../content/model/design.js';
import { isInArc } from '../../../math/angles.js';
import { distanceSquared, type Motion, type Point } from '../../../math/geometry.js';

/** Nearer than this there is no bearing to speak of. */
const POINT_BLANK_SQUARED = 1e-6;

type Mounting = Pick<Fitting, 'rotationDeg' | 'arcDeg'>;

/** Whether a mount can point at the target. Every shot of every weapon must pass this test. */
export const bears = (ship: Motion, { rotationDeg, arcDeg }: Mounting, target: Point): boolean =>
  distanceSquared(ship, target) < POINT_BLANK_SQUARED || isInArc(ship, target, rotationDeg, arcDeg);
