import { bearingDeg } from '../../../math/angles.js';
import { distanceNm, stillAt, type Motion, type Point } from '../../../math/geometry.js';
import { lerp } from '../../../math/scalar.js';
import { hoursToSeconds, knotsToNmPerTick, ticksToSeconds } from '../../../math/units.js';
import type { Book } from '../../belief/book.js';
import { believedMotion, isPlotted } from '../../belief/track.js';
import { predictIntercept } from '../../combat/solution/intercept.js';
import type { OwnShot, ShotEvent } from './command.js';

/** What the shot is thought to be heading for. Null once its track is gone. */
export function markOf({ track: number, runsTo }: OwnShot, book: Book, tick: number): Motion | null {
  if (runsTo) return stillAt(runsTo);
  const track = book.tracks.get(number ?? 0);
  return track && isPlotted(track) ? believedMotion(track, tick) : null;
}

export const eventAbout = (
  type: ShotEvent['type'],
  { id, weapon, track, from, runsTo }: OwnShot,
): ShotEvent =>
  track === null
    ? { type, shot: id, weapon, bearing: bearingDeg(from, runsTo ?? from) }
    : { type, shot: id, weapon, track };

/** Where a shot should be by now, from belief alone. Against a steady target that is where it is. */
export function reckon(shot: OwnShot, now: Motion, tick: number): Point & { readonly arrivesInS: number } {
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
