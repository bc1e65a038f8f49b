/** The line that is stretched over the scope for the ruler, a course or a consort's station, and what it measures. */
import { bearingDeg } from '../../../math/angles.js';
import { formatBearing, formatClock, formatNm, formatTrackNumber } from '../../../math/format.js';
import { distanceNm, type Point } from '../../../math/geometry.js';
import { hoursToSeconds } from '../../../math/units.js';
import type { Picture } from '../../../picture/types.js';
import { directedAircraft } from '../ship/flight.js';
import { rangedTrackIn } from '../../scope/find-track.js';

/** A longer travel time is not shown. */
const LONGEST_RUN_HOURS = 10;

/** A place on the chart. One that `follows` the ship or a track moves with it. */
export interface Mark extends Point {
  readonly follows?: number | 'ship';
}

export interface Marking {
  /** A number is the track of a consort, to be stationed at the mark. */
  readonly purpose: 'course' | 'leg' | 'ruler' | 'aircraft' | 'bearing' | number;
  readonly mark: Mark | null;
  /** Where the ruler starts, if the player has moved that end. */
  readonly from?: Mark;
}

export const markOn = ({ x, y }: Point, follows: number | 'ship'): Mark => ({ x, y, follows });

/** Where it is now. If its track has been dropped, that is where the mark was put. */
export const positionOf = (mark: Mark, picture: Picture): Point =>
  mark.follows === 'ship' ? picture.ownship : (mark.follows && rangedTrackIn(picture, mark.follows)) || mark;

export function startOf({ purpose, from }: Marking, picture: Picture): Mark {
  const { ownship } = picture;
  const consort = typeof purpose === 'number' ? rangedTrackIn(picture, purpose) : undefined;
  const lastWaypoint = purpose === 'leg' ? ownship.waypoints.at(-1) : undefined;
  const flight = purpose === 'aircraft' ? directedAircraft(picture)?.flight : undefined;
  return (
    from ?? lastWaypoint ?? flight ?? (consort ? markOn(consort, consort.number) : markOn(ownship, 'ship'))
  );
}

export const describeSpan = (from: Point, to: Point): string =>
  `${formatBearing(bearingDeg(from, to))}° ${formatNm(distanceNm(from, to))}`;

const nameOf = ({ follows }: Mark, picture: Picture): string | undefined =>
  follows === 'ship'
    ? 'us'
    : follows && rangedTrackIn(picture, follows)
      ? formatTrackNumber(follows)
      : undefined;

/** The span, and how long it would take whatever is at its start to run that far. */
export function describeMeasure(from: Mark, to: Mark, picture: Picture): string {
  const [start, end] = [positionOf(from, picture), positionOf(to, picture)];
  const speedKt =
    (typeof from.follows === 'number' ? rangedTrackIn(picture, from.follows) : picture.ownship)?.speed ?? 0;
  const hours = distanceNm(start, end) / speedKt;
  const run =
    hours < LONGEST_RUN_HOURS ? `, ${formatClock(hoursToSeconds(hours))} at ${Math.round(speedKt)} kt` : '';
  const [first, last] = [nameOf(from, picture), nameOf(to, picture)];
  const ends =
    first && last ? `From ${first} to ${last}: ` : first ? `From ${first}: ` : last ? `To ${last}: ` : '';
  return ends + describeSpan(start, end) + run;
}
