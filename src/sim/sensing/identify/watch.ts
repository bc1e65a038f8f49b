/** Checks held tracks for confidence that builds with time, the rungs that come with nearness, and the proximity alert. */
import { landMarginNm } from '../../../content/model/terrain.js';
import { NEVER_TICK } from '../../../math/units.js';
import { evidenceFrom } from '../../belief/track.js';
import { rangeBetweenNm, type Entity } from '../../world/entity.js';
import { earliestCrossingTick, speedBoundKt } from '../../world/motion.js';
import { isBroadcasting } from '../../world/signature/emissions.js';
import type { World } from '../../world/world.js';
import { covers, searchGain } from '../detect/search.js';
import { daylightOf, lightsNmOf, limitNmOf, visibilityNmOf } from '../detect/signal.js';
import { notice, type Association, type Observer } from '../observer.js';
import { takeRung } from '../tracks/lifecycle.js';
import { dwell } from './evidence.js';

const NEAR_PROBES = ['broadcast', 'lights', 'sound', 'look'] as const;

/** How near a subject must be for each. At 0 it never will be, until something changes. */
const REACHES: Record<
  (typeof NEAR_PROBES)[number],
  (observer: Observer, subject: Entity, world: World) => number
> = {
  broadcast({ sensors, ship }, subject, world) {
    const receiver = sensors.atOnce.find(
      (sensor) => sensor.channel === 'beacon' && sensor.platform === ship && covers(sensor, subject),
    );
    return receiver && isBroadcasting(subject)
      ? Math.min(receiver.reachNm, limitNmOf(receiver, subject, world))
      : 0;
  },
  lights: ({ ship }, subject, world) =>
    ship.altitudeFt < 0 ? 0 : Math.min(lightsNmOf(subject, world), visibilityNmOf(world)),
  sound(observer, subject, world) {
    const sonars = observer.sensors.atOnce.filter(({ channel }) => channel === 'sound');
    return searchGain(observer, sonars, subject, world) >= 1 ? Infinity : 0;
  },
  look: ({ sensors }, _, world) => Math.min(sensors.lookNm * daylightOf(world), visibilityNmOf(world)),
};

/** Nearness matters only for the rungs that come with it, and for an alert that somebody will read. */
export const hasRangeToWatch = ({ log }: Observer, { theatre: { automatic } }: World): boolean =>
  log !== null || NEAR_PROBES.some((probe) => automatic[probe]);

/** Takes the rungs that nearness allows, and returns the tick on which the track must next be checked for that. */
function checkRange(observer: Observer, association: Association, world: World): number {
  const { ship } = observer;
  const { subject, track } = association;
  const { automatic, rules } = world.theatre;
  const rangeNm = rangeBetweenNm(ship, subject);
  let gapNm = Math.abs(rangeNm - rules.alertNm);
  for (const probe of NEAR_PROBES) {
    const rung = automatic[probe];
    if (
      !rung ||
      track.munition ||
      rung.blindTo.includes(track.domain.id) ||
      evidenceFrom(track, rung.id)?.answered
    )
      continue;
    const reachNm = REACHES[probe](observer, subject, world);
    if (reachNm === 0) continue;
    const outsideNm = rangeNm > reachNm ? rangeNm - reachNm : -landMarginNm(world.land, rules, ship, subject);
    if (outsideNm > 0) gapNm = Math.min(gapNm, outsideNm);
    else takeRung(observer, association, world, rung);
  }
  if (rangeNm <= rules.alertNm !== association.near) {
    association.near = !association.near;
    if (association.near) notice(observer, { type: 'track-near', track: track.number });
  }
  return earliestCrossingTick(world.tick, gapNm, speedBoundKt(ship) + speedBoundKt(subject));
}

/** Returns the tick on which the track must next be checked. */
function check(observer: Observer, association: Association, world: World): number {
  if (association.track.status !== 'held' || association.subject.status !== 'present') return NEVER_TICK;
  const { presence } = world.theatre.automatic;
  const dwellTicks = presence ? dwell(observer, association, world, presence) : NEVER_TICK;
  // A `checkTick` of 0 means that something other than steady motion has happened.
  if (association.checkTick === 0 || world.tick >= association.rangeTick)
    association.rangeTick = hasRangeToWatch(observer, world)
      ? checkRange(observer, association, world)
      : NEVER_TICK;
  return Math.min(world.tick + dwellTicks, association.rangeTick);
}

export function watchTracks(observer: Observer, world: World): void {
  let soonest = NEVER_TICK;
  for (const association of observer.associations) {
    if (world.tick >= association.checkTick) association.checkTick = check(observer, association, world);
    if (association.checkTick < soonest) soonest = association.checkTick;
  }
  observer.checkTick = soonest;
}
