/** One tenth of a second of the simulation, always in this order. */
import { flyMissiles } from './combat/missiles.js';
import { flyRounds } from './combat/rounds.js';
import { continueSalvos } from './combat/trigger.js';
import { runCrew } from './command/execute/crew.js';
import { reviewShots } from './command/execute/shoot.js';
import { moveShips } from './command/scripted/behaviours.js';
import { deliverNews } from './news.js';
import { sense } from './sensing/sense.js';
import type { Sim } from './state.js';
import { driftBodies } from './world/bodies.js';
import { stepEngineering } from './world/plant/step-all.js';
import { driftClouds } from './world/vapour.js';
import { isStepTick } from './world/world.js';
import { repair } from './world/zones.js';

export function tick(sim: Sim): void {
  const { world, battle } = sim;
  for (const seat of sim.seats) if (seat.ship.status === 'present') runCrew(sim, seat);
  world.tick++;
  if (world.clouds.length > 0) driftClouds(world);

  moveShips(sim);
  if (world.bodies.length > 0) driftBodies(world);
  if (isStepTick(world)) stepEngineering(world);
  if (battle.missiles.length > 0) flyMissiles(world, battle);
  if (battle.salvos.length > 0) continueSalvos(sim);
  if (battle.rounds.length > 0) flyRounds(world, battle);

  sense(sim.senses, world);
  for (const { ship } of sim.seats) if (ship.repairing !== null) repair(world, ship, ship.repairing);
  if (world.happenings.length > 0) deliverNews(sim);
  for (const seat of sim.seats) if (seat.log && seat.command.shots.length > 0) reviewShots(sim, seat);
}
