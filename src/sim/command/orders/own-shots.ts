import { distanceNm, type Point } from '../../../math/geometry.js';
import { lerp } from '../../../math/scalar.js';
import { hoursToSeconds, knotsToNmPerTick, ticksToSeconds } from '../../../math/units.js';
import { believedMotion, type Plotted } from '../../belief/track.js';
import { predictIntercept } from '../../combat/solution/intercept.js';
import type { OwnShot } from './command.js';

/** Where a shot should be by now, from belief alone. Against a steady target that is where it is. */
export function reckon(shot: OwnShot, track: Plotted, tick: number): Point & { readonly arrivesInS: number } {
  const now = believedMotion(track, tick);
  if (shot.speedKt === null) return { x: now.x, y: now.y, arrivesInS: 0 };
  // A mine waits where it was laid.
  if (shot.speedKt === 0) return { ...shot.from, arrivesInS: ticksToSeconds(shot.overdueTick - tick) };

  const flightTicks = tick - shot.firedTick;
  const runNm = knotsToNmPerTick(now.speedKt) * flightTicks;
  const atLaunch = { ...now, x: now.x - now.headingX * runNm, y: now.y - now.headingY * runNm };
  const meeting = predictIntercept(shot.from, shot.speedKt, atLaunch);
  const wholeNm = distanceNm(shot.from, meeting);
  const flownNm = Math.min(wholeNm, knotsToNmPerTick(shot.speedKt) * flightTicks);
  const share = wholeNm > 0 ? flownNm / wholeNm : 1;
  return {
    x: lerp(shot.from.x, meeting.x, share),
    y: lerp(shot.from.y, meeting.y, share),
    arrivesInS: hoursToSeconds((wholeNm - flownNm) / shot.speedKt),
  };
}
