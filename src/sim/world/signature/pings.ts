/** Starts pings, and counts their power and emissions. `sensing/detect/pings.ts` finds the echoes. */
import type { Point } from '../../../math/geometry.js';
import { secondsToTicks } from '../../../math/units.js';
import type { Entity } from '../entity.js';
import { isWorking, itemsOf } from '../items.js';
import { record, type World } from '../world.js';
import { emit } from './emissions.js';

/** A pinger sends out a front. Without one that is working and ready, this does nothing. */
export function startPing(world: World, ship: Entity, toward: Point): void {
  const item = itemsOf(ship, 'pinger').find(
    (other) => isWorking(ship, other) && other.readyTick <= world.tick,
  );
  if (!item) return;
  const { sweepSeconds, cooldownSeconds } = item.fitting.gear;
  const endTick = world.tick + Math.max(1, secondsToTicks(sweepSeconds));
  item.readyTick = endTick + secondsToTicks(cooldownSeconds);
  world.pings.push({ ship, item, startTick: world.tick, endTick, toward });
  record(world, { type: 'pinged', entity: ship });
}

/** A search sensor that can ping into that domain reaches farther for a while, and is heard for as long. */
export function startSearchPing(world: World, ship: Entity, domain: string): void {
  for (const item of itemsOf(ship, 'sensor')) {
    const { ping, domains } = item.fitting.gear;
    if (!ping || !domains.includes(domain) || !isWorking(ship, item)) continue;
    item.readyTick = world.tick + secondsToTicks(ping.seconds);
    record(world, { type: 'pinged', entity: ship });
  }
}

/** One tick of each front that is still going out. */
export function runPings(world: World): void {
  world.pings = world.pings.filter(
    ({ ship, item, endTick }) => world.tick <= endTick && ship.status === 'present' && isWorking(ship, item),
  );
  for (const { ship, item, startTick } of world.pings) {
    emit(ship, item);
    // Counted by the tick, so that a sweep between two steps is paid for too.
    for (const pinger of ship.plant?.pingers ?? [])
      if (pinger.item === item && world.tick > startTick) pinger.sweptTicks++;
  }
}
