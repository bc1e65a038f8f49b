/** Checks held tracks for confidence that builds with time, the rungs that come with nearness, and the proximity alert. */
import { landMarginNm } from '../../../content/model/terrain.js';
import type { Rung } from '../../../content/schema/rung.js';
import { distanceNm } from '../../../math/geometry.js';
import { evidenceFrom } from '../../belief/track.js';
import type { Entity } from '../../world/entity.js';
import { isWorking, itemsOf } from '../../world/items.js';
import { earliestCrossingTick, speedBoundKt } from '../../world/motion.js';
import { isBroadcasting } from '../../world/signature/emissions.js';
import type { World } from '../../world/world.js';
import { daylightOf, lightsNmOf, limitNmOf, visibilityNmOf } from '../detect/signal.js';
import { notice, type Association, type Observer } from '../observer.js';
import { takeRung } from '../tracks/lifecycle.js';
import { dwell } from './evidence.js';

const NEAR_PROBES = ['broadcast', 'lights', 'look'] as const;

/** How near a subject must be for each. At 0 it never will be, until something changes. */
const REACHES: Record<
  (typeof NEAR_PROBES)[number],
  (observer: Observer, subject: Entity, world: World, rung: Rung) => number
> = {
  broadcast({ sensors, ship }, subject, world) {
    const receiver = sensors.atOnce.find(
      ({ channel, platform }) => channel === 'beacon' && platform === ship,
    );
    return receiver && isBroadcasting(subject)
      ? Math.min(receiver.reachNm, limitNmOf(receiver, subject, world))
      : 0;
  },
  lights: ({ ship }, subject, world) =>
    ship.altitudeFt < 0 ? 0 : Math.min(lightsNmOf(subject, world), visibilityNmOf(world)),
  look({ ship }, _, world, { id }) {
    const lookouts = itemsOf(ship, 'instrument').find(
      (item) => item.fitting.gear.serves === id && isWorking(ship, item),
    );
    return Math.min((lookouts?.fitting.gear.reachNm ?? 0) * daylightOf(world), visibilityNmOf(world));
  },
};

/** Returns the tick on which the track must next be checked. */
function check(observer: Observer, association: Association, world: World): number {
  const { ship } = observer;
  const { subject, track } = association;
  if (track.status !== 'held' || subject.status !== 'present') return Infinity;
  const { automatic, rules } = world.theatre;
  const rangeNm = distanceNm(ship, subject);
  const dwellTicks = automatic.presence ? dwell(observer, association, world, automatic.presence) : Infinity;
  let gapNm = Math.abs(rangeNm - rules.alertNm);
  for (const probe of track.munition ? [] : NEAR_PROBES) {
    const rung = automatic[probe];
    if (!rung || evidenceFrom(track, rung.id)?.answered || rung.blindTo.includes(track.domain.id)) continue;
    const reachNm = REACHES[probe](observer, subject, world, rung);
    if (reachNm === 0) continue;
    const outsideNm = rangeNm > reachNm ? rangeNm - reachNm : -landMarginNm(world.land, rules, ship, subject);
    if (outsideNm > 0) gapNm = Math.min(gapNm, outsideNm);
    else takeRung(observer, association, world, rung);
  }
  if (rangeNm <= rules.alertNm !== association.near) {
    association.near = !association.near;
    if (association.near) notice(observer, { type: 'track-near', track: track.number });
  }
  return Math.min(
    world.tick + dwellTicks,
    earliestCrossingTick(world.tick, gapNm, speedBoundKt(ship) + speedBoundKt(subject)),
  );
}

export function watchTracks(observer: Observer, world: World): void {
  let soonest = Infinity;
  for (const association of observer.associations) {
    if (world.tick >= association.checkTick) association.checkTick = check(observer, association, world);
    if (association.checkTick < soonest) soonest = association.checkTick;
  }
  observer.checkTick = soonest;
}
