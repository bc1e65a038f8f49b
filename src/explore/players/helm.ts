/** Where the automatic players take the ship. The captains' tactics work out the course and speed. */
import { angleBetweenDeg, bearingDeg, courseOf, headingOf } from '../../math/angles.js';
import {
  closestApproach,
  directionTo,
  distanceNm,
  pointAlong,
  stillAt,
  type Motion,
  type Point,
} from '../../math/geometry.js';
import type { ObjectiveView } from '../../picture/types.js';
import type { Glance } from '../../picture/glance.js';
import type { Order } from '../../sim/command/orders/order.js';
import { goRound, stationOffset, steerFor } from '../../sim/command/tactics/station.js';
import { isLive, isTasked, order, type Controls } from './controls.js';

/** Smaller changes (degrees, share of top speed) are not ordered, to keep scripts short and plumes rare. */
const [SLACK_DEG, SLACK_SPEED] = [12, 0.08];
/** The ship aims for this share of a circle's radius, so as to stay well inside the circle. */
const INSIDE = 0.6;

export function motionOf({ x, y, course, speed }: Point & { course: number; speed: number }): Motion {
  const { x: headingX, y: headingY } = headingOf(course);
  return { x, y, headingX, headingY, speedKt: speed };
}

export function stayNear(controls: Controls, target: Motion, nm: number): void {
  const situation = controls.situation();
  const { ship } = situation;
  const offset = stationOffset(ship, target, Math.min(distanceNm(ship, target), INSIDE * nm));
  steer(controls, steerFor(situation, target, offset));
}

/** Gives those of a tactic's helm orders that change enough to be worth giving. */
export function steer(controls: Controls, orders: readonly Order[]): void {
  const { ship } = controls.situation();
  for (const wanted of orders)
    if (wanted.kind === 'speed') setSpeed(controls, Math.round(wanted.speedKt));
    else if (wanted.kind === 'route') order(controls, 'setCourse', { waypoints: [...wanted.waypoints] });
    else if (wanted.kind === 'course' && angleBetweenDeg(wanted.heading, ship.orderedHeading) > SLACK_DEG)
      order(controls, 'setCourse', {
        course: Math.round(courseOf(wanted.heading.x, wanted.heading.y)) % 360,
      });
}

export function setSpeed(controls: Controls, speed: number): void {
  const { orderedSpeedKt, topSpeedKt } = controls.situation().ship;
  const slackKt = speed === 0 ? 0 : SLACK_SPEED * topSpeedKt;
  if (Math.abs(speed - orderedSpeedKt) > slackKt) order(controls, 'setSpeed', { speed });
}

/** Makes for the circle at top speed, unless present orders will reach it before time runs out. */
function goTo(controls: Controls, glance: Glance, pos: Point, nm: number): void {
  const { ownship, time } = glance;
  const situation = controls.situation();
  const edge = pointAlong(pos, directionTo(pos, ownship), Math.min(nm, distanceNm(ownship, pos)));
  // The middle of the circle may be ashore, so it is the way to its edge that must be open.
  const detour = goRound(edge, ownship.topSpeed, situation) && goRound(pos, ownship.topSpeed, situation);
  if (detour) return steer(controls, detour);
  const { closestNm, closestInS } = closestApproach(
    motionOf({ ...ownship, course: ownship.orderedCourse, speed: ownship.orderedSpeed }),
    stillAt(pos),
  );
  const entersInS = closestInS * (1 - (INSIDE * nm) / distanceNm(ownship, pos));
  const isOnTime = time + entersInS < (controls.chart.durationLimit ?? Infinity);
  if (closestNm < nm && closestInS > 0 && isOnTime && !situation.ship.isShoaling) return;
  order(controls, 'setCourse', { course: Math.round(bearingDeg(ownship, pos)) % 360 });
  if (ownship.orderedSpeed < ownship.topSpeed) order(controls, 'setSpeed', { speed: ownship.topSpeed });
}

/** Steers for an objective, and returns whether it did. `reach` comes last, as it may end the mission. */
export function pursueObjectives(controls: Controls, glance: Glance): boolean {
  const active = glance.objectives.filter(({ status }) => status === 'active');
  const rank = ({ type, optional }: ObjectiveView): number => 2 * Number(optional) + Number(type === 'reach');
  for (const { type, place } of active.toSorted((a, b) => rank(a) - rank(b))) {
    const track =
      place && 'track' in place ? glance.tracks.find(({ number }) => number === place.track) : undefined;
    if (place && track && track.range !== null) stayNear(controls, motionOf(track), place.nm);
    else if (!place || !('pos' in place)) continue;
    else if (type === 'reach') goTo(controls, glance, place.pos, place.nm);
    else stayNear(controls, stillAt(place.pos), place.nm);
    return true;
  }
  return false;
}

export function escort(controls: Controls, glance: Glance): void {
  const { tracks, ownship } = glance;
  const { escortNm } = controls.situation().theatre.rules.tactics.players;
  const escorted = tracks
    .filter(isLive)
    .find(
      ({ allegiance, symbol, speed, consort }) =>
        allegiance === 'friendly' && symbol === 'surface' && speed < ownship.topSpeed && !consort,
    );
  if (escorted && escorted.range > escortNm && isTasked(glance, 'protect'))
    stayNear(controls, motionOf(escorted), escortNm);
}
