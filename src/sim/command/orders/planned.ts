/** The ship as she will be once her pending orders are carried out. The gate and the panels both read this. */
import type { Point } from '../../../math/geometry.js';
import { clamp } from '../../../math/scalar.js';
import { secondsToTicks } from '../../../math/units.js';
import type { Mount, OwnDisguise, OwnGear } from '../../belief/own-ship.js';
import type { Station } from './command.js';
import type { Order } from './order.js';
import { pendingOf, type Situation } from './situation.js';

/** Applies a helm order to the real helm, or to a plan of it. */
export function setHelm(
  helm: { heading: Point; speedKt: number; waypoints: readonly Point[]; readonly ratedSpeedKt: number },
  order: Order<'route' | 'course' | 'speed'>,
): void {
  if (order.kind === 'speed') helm.speedKt = clamp(order.speedKt, 0, helm.ratedSpeedKt);
  else if (order.kind === 'route')
    helm.waypoints = [...(order.append ? helm.waypoints : []), ...order.waypoints];
  else [helm.heading, helm.waypoints] = [order.heading, []];
}

export function plannedHelm(situation: Situation): Parameters<typeof setHelm>[0] {
  const { orderedHeading, orderedSpeedKt, waypoints, ratedSpeedKt } = situation.ship;
  const helm = { heading: orderedHeading, speedKt: orderedSpeedKt, waypoints, ratedSpeedKt };
  for (const order of pendingOf(situation, 'route', 'course', 'speed')) setHelm(helm, order);
  return helm;
}

export function plannedMount(mount: Mount, situation: Situation): Mount {
  if (situation.pending.length === 0) return mount;
  const { magazine, cooldownSeconds } = mount.weapon;
  const firing = pendingOf(situation, 'engage', 'fireOnBearing').flatMap((order) =>
    situation.ship.mounts.filter(
      ({ id }) => id === order.weapon && !(order.kind === 'engage' && order.untilDestroyed),
    ),
  );
  const spent = firing.reduce(
    (total, { weapon }) => total + (weapon.magazine === magazine ? weapon.rounds : 0),
    0,
  );
  return {
    ...mount,
    stock: mount.stock === null ? null : mount.stock - spent,
    readyTick: firing.includes(mount) ? situation.tick + secondsToTicks(cooldownSeconds) : mount.readyTick,
  };
}

/** The tracks that will be under a standing engagement. */
export const plannedEngagements = ({ command, pending }: Situation): number[] =>
  pending.reduce(
    (engaged, order) => {
      const except = (track: number | null | undefined): number[] =>
        engaged.filter((other) => other !== track);
      if (order.kind === 'engage') return order.untilDestroyed ? [...engaged, order.track] : engaged;
      if (order.kind === 'ceaseFire') return order.track === null ? [] : except(order.track);
      if (order.kind === 'abort') return except(command.shots.find(({ id }) => id === order.shot)?.track);
      return order.kind === 'shadow' || order.kind === 'ignore' ? except(order.track) : engaged;
    },
    command.engagements.map(({ track }) => track),
  );

/** A later declare, shadow or engage order on the track cancels an ignore. */
export function willBeIgnored(track: number, situation: Situation): boolean {
  const commits = pendingOf(situation, 'ignore', 'declare', 'shadow', 'engage');
  const last = commits.findLast((order) => order.track === track);
  return last ? last.kind === 'ignore' : situation.command.ignored.has(track);
}

export function plannedStation({ command, pending }: Situation): Pick<Station, 'kind' | 'track'> | null {
  let station = command.station && { kind: command.station.kind, track: command.station.track };
  for (const order of pending) {
    if (order.kind === 'shadow' || order.kind === 'close') station = { kind: order.kind, track: order.track };
    else if (order.kind === 'keepInArc') station = { kind: 'arc', track: order.track };
    else if (order.kind === 'route' || order.kind === 'course' || order.kind === 'speed') station = null;
    else if (order.kind === 'ignore' && order.track === station?.track) station = null;
  }
  return station;
}

export function plannedDisguise(situation: Situation): OwnDisguise | null {
  const order = pendingOf(situation, 'claim').at(-1);
  return order ? order.disguise && situation.ship.disguiseFrom(order.disguise) : situation.ship.disguise;
}

/** A new disguise caps the throttle at its `mostThrottle`. A later throttle order lifts the cap. */
export function plannedThrottle(situation: Situation): number {
  const last = pendingOf(situation, 'throttle', 'claim').at(-1);
  if (!last) return situation.ship.throttle;
  const ordered = pendingOf(situation, 'throttle').at(-1)?.share ?? situation.ship.orderedThrottle;
  return last.kind === 'claim' ? Math.min(ordered, plannedDisguise(situation)?.mostThrottle ?? 1) : ordered;
}

export const plannedJamming = (situation: Situation): Point | null =>
  pendingOf(situation, 'jam').at(-1)?.toward ?? situation.ship.jamToward;

export const plannedLaunches = ({ id }: OwnGear, situation: Situation): number =>
  pendingOf(situation, 'deploy').filter(({ item }) => (item ?? id) === id).length;
