/** Steering by the picture. An order is given only when it would change something, so that scripts stay short and ships dark. */
import { bearingDeg, courseOf, headingOf } from '../../math/angles.js';
import { closestApproach, distanceNm, wrapDegrees, type Motion, type Point } from '../../math/geometry.js';
import type { ObjectiveView, Picture } from '../../picture/types.js';
import { stationOffset, velocityFor } from '../../sim/command/tactics/station.js';
import { isLive, order, type Seat } from './seat.js';
const [SLACK_DEG, SLACK_SPEED] = [12, 0.08];
/** How far inside a circle it aims to stay. */
const INSIDE = 0.6;
const ORIGIN = { x: 0, y: 0 };
const ESCORT_NM = 2;

export function motionOf({ x, y, course, speed }: Point & { course: number; speed: number }): Motion {
  const { x: headingX, y: headingY } = headingOf(course);
  return { x, y, headingX, headingY, speedKt: speed };
}

export function setHelm(
  seat: Pick<Seat, 'give'>,
  { ownship }: Picture,
  course: number,
  wantedKt: number,
): void {
  const speed = Math.round(Math.min(wantedKt, ownship.topSpeed));
  const offDeg = Math.abs(wrapDegrees(course - ownship.orderedCourse + 180) - 180);
  if (speed > 0 && offDeg > SLACK_DEG) order(seat, 'setCourse', { course: Math.round(course) % 360 });
  if (
    Math.abs(speed - ownship.orderedSpeed) > SLACK_SPEED * ownship.topSpeed ||
    (speed === 0 && ownship.orderedSpeed > 0)
  )
    order(seat, 'setSpeed', { speed });
}

export function stayNear(seat: Pick<Seat, 'give'>, picture: Picture, target: Motion, nm: number): void {
  const { ownship } = picture;
  const offset = stationOffset(ownship, target, Math.min(distanceNm(ownship, target), INSIDE * nm));
  const wanted = velocityFor(ownship, target, offset);
  setHelm(seat, picture, courseOf(wanted.x, wanted.y), distanceNm(ORIGIN, wanted));
}

export const stillAt = ({ x, y }: Point): Motion => ({ x, y, headingX: 0, headingY: 1, speedKt: 0 });

function goTo(seat: Seat, picture: Picture, pos: Point, nm: number): void {
  const { ownship, time } = picture;
  const { closestNm, closestInS } = closestApproach(
    motionOf({ ...ownship, course: ownship.orderedCourse, speed: ownship.orderedSpeed }),
    stillAt(pos),
  );
  const entersInS = closestInS * (1 - (INSIDE * nm) / distanceNm(ownship, pos));
  if (closestNm < nm && closestInS > 0 && time + entersInS < (seat.chart.durationLimit ?? Infinity)) return;
  order(seat, 'setCourse', { course: Math.round(bearingDeg(ownship, pos)) % 360 });
  if (ownship.orderedSpeed < ownship.topSpeed) order(seat, 'setSpeed', { speed: ownship.topSpeed });
}

/** A station is kept before a place is made for, since arriving may end the mission. Returns whether it has the helm. */
export function pursueObjectives(seat: Seat, picture: Picture): boolean {
  const active = picture.objectives.filter(({ status }) => status === 'active');
  const rank = ({ type, optional }: ObjectiveView): number => 2 * Number(optional) + Number(type === 'reach');
  for (const { type, place } of active.toSorted((a, b) => rank(a) - rank(b))) {
    const track =
      place && 'track' in place ? picture.tracks.find(({ number }) => number === place.track) : undefined;
    if (place && track && track.range !== null) stayNear(seat, picture, motionOf(track), place.nm);
    else if (!place || !('pos' in place)) continue;
    else if (type === 'reach') goTo(seat, picture, place.pos, place.nm);
    else stayNear(seat, picture, stillAt(place.pos), place.nm);
    return true;
  }
  return false;
}

export function escort(seat: Seat, picture: Picture): void {
  const { objectives, tracks, ownship } = picture;
  const [ward] = tracks
    .filter(isLive)
    .filter(
      ({ allegiance, symbol, speed, consort }) =>
        allegiance === 'friendly' && symbol === 'surface' && speed < ownship.topSpeed && !consort,
    );
  if (
    ward &&
    ward.range > ESCORT_NM &&
    objectives.some(({ type, status }) => type === 'protect' && status === 'active')
  )
    stayNear(seat, picture, motionOf(ward), ESCORT_NM);
}
