/** An author's directions for a contact's gear: its switches, its pings and its lock. */
import type { EffectArgs } from '../../../content/schema/effect.js';
import { secondsToTicks } from '../../../math/units.js';
import { setLock } from '../../sensing/detect/locks.js';
import { trackOf } from '../../sensing/observer.js';
import type { Scripted, Sim } from '../../state.js';
import { deploy } from '../../world/bodies.js';
import { setThrottle } from '../../world/helm.js';
import { startPing } from '../../world/signature/pings.js';
import { switchGear } from '../../world/switches.js';
import { vent } from '../../world/vapour.js';
import { targetFor } from './targets.js';

type Directions = Pick<
  EffectArgs['orderContact'],
  'on' | 'off' | 'pingSeconds' | 'lock' | 'vent' | 'deploy' | 'throttle'
>;

export function directGear({ world }: Sim, contact: Scripted, directions: Directions): void {
  const { entity } = contact;
  const { on = [], off = [], pingSeconds, lock } = directions;
  for (const name of off) switchGear(world, entity, name, false);
  for (const name of on) switchGear(world, entity, name, true);
  if (directions.vent && entity.status === 'present') vent(world, entity);
  if (directions.deploy) deploy(world, entity, null);
  if (entity.helm && directions.throttle !== undefined) setThrottle(entity.helm, directions.throttle);
  if (pingSeconds === undefined && lock === undefined) return;
  const habits = (contact.habits ??= { pingTicks: null, pingTick: 0, lock: undefined });
  if (pingSeconds !== undefined) habits.pingTicks = pingSeconds && secondsToTicks(pingSeconds);
  if (lock !== undefined) habits.lock = lock;
}

/** Pings ahead on schedule, and locks the named contact while the ship's own sensors hold it. */
export function pingAndLock(
  sim: Sim,
  entity: Scripted['entity'],
  habits: NonNullable<Scripted['habits']>,
): void {
  const { world, senses } = sim;
  const observer = senses.byShip.get(entity);
  if (!observer) return;
  if (habits.pingTicks !== null && world.tick >= habits.pingTick) {
    habits.pingTick = world.tick + habits.pingTicks;
    startPing(world, entity, { x: entity.headingX, y: entity.headingY });
  }
  if (habits.lock === undefined) return;
  const track = habits.lock === null ? undefined : trackOf(observer, targetFor(sim, entity, habits.lock));
  setLock(observer, track?.status === 'held' ? track.number : null);
}
