/** Hands what has happened to every observer that may perceive it, and adds it to the simulation's `news`. */
import { reactToPaint } from './command/scripted/behaviours.js';
import { seatOf } from './seats.js';
import { audienceOf, perceive } from './sensing/perceive.js';
import { catchUp } from './sensing/sense.js';
import { heedingObservers, removeEntity } from './sensing/senses.js';
import type { Sim } from './state.js';
import type { Entity } from './world/entity.js';
import { depart, freeSlot } from './world/world.js';

/** A ship that is gone has no seat, and her aircraft go elsewhere. */
function vacate(sim: Sim, ship: Entity): void {
  for (const { aircraft } of seatOf(sim, ship)?.flights ?? []) depart(sim.world, aircraft);
  sim.seats = sim.seats.filter((seat) => seat.ship !== ship);
}

export function deliverNews(sim: Sim): void {
  const { world, senses } = sim;
  // Loop, since a happening can cause another: a painted ship may fire on this same tick.
  do {
    for (const observer of heedingObservers(senses, world)) catchUp(observer, world);
    const happenings = world.happenings.splice(0);
    for (const happening of happenings) {
      sim.news.push(happening);
      for (const observer of audienceOf(happening, senses)) perceive(observer, world, happening);
      if (happening.type === 'destroyed' && !happening.entity.launchedBy) vacate(sim, happening.entity);
      if (happening.type === 'painted') reactToPaint(sim, happening.target, happening.by);
    }
    for (const happening of happenings)
      if (happening.type === 'destroyed') {
        removeEntity(senses, happening.entity);
        freeSlot(world, happening.entity);
      }
  } while (world.happenings.length > 0);
}
