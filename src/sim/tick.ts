/** One tenth of a second of the simulation, always in this order. */
import { flyMissiles } from './combat/missiles.js';
import { flyRounds } from './combat/rounds.js';
import { continueSalvos } from './combat/trigger.js';
import { runCrew } from './command/execute/crew.js';
import { runDirectors, sendPaints } from './command/execute/sensors.js';
import { reviewShots } from './command/execute/shoot.js';
import { moveShips } from './command/scripted/behaviours.js';
import { deliverNews } from './news.js';
import { isLooking } from './sensing/detect/attention.js';
import { sense } from './sensing/sense.js';
import { heedingObservers } from './sensing/senses.js';
import type { Sim } from './state.js';
import { climb } from './world/altitude.js';
import { driftBodies } from './world/bodies.js';
import { advance } from './world/motion.js';
import { endStep, stepEngineering } from './world/plant/step-all.js';
import { runPings } from './world/signature/pings.js';
import { driftClouds } from './world/vapour.js';
import { isStepTick } from './world/world.js';
import { repair } from './world/zones.js';

/** Crews act, the clock moves on, and everything moves, heats and shines. */
export function runShips(sim: Sim): void {
  const { world } = sim;
  for (const seat of sim.seats) if (seat.ship.status === 'present') runCrew(sim, seat);
  world.tick++;
  if (world.clouds.length > 0) driftClouds(world);
  moveShips(sim);
  if (world.climbing.size > 0) climb(world);
  for (const chunk of world.chunks) advance(chunk);
  if (world.bodies.length > 0) driftBodies(world);
  if (!isStepTick(world)) return;
  for (const seat of sim.seats) runDirectors(seat);
  const waiting = sim.senses.observers.filter((observer) => !isLooking(observer, world));
  stepEngineering(world, new Set(waiting.map(({ ship }) => ship)));
}

/** Active sensors go out, every observer senses, and each is told what it could perceive of what happened. */
export function runSensing(sim: Sim): void {
  const { world } = sim;
  if (world.pings.length > 0) runPings(world);
  for (const observer of heedingObservers(sim.senses, world))
    if (observer.book.underway.length > 0 && observer.ship.status !== 'gone') sendPaints(world, observer);
  sense(sim.senses, world);
  if (isStepTick(world)) endStep(world);
  if (world.happenings.length > 0) deliverNews(sim);
}

export function tick(sim: Sim): void {
  const { world, battle } = sim;
  runShips(sim);
  if (battle.missiles.length > 0) flyMissiles(world, battle);
  if (battle.salvos.length > 0) continueSalvos(sim);
  if (battle.rounds.length > 0) flyRounds(world, battle);
  for (const [ship, zone] of world.repairing) repair(world, ship, zone);
  runSensing(sim);
  for (const seat of sim.seats) if (seat.log && seat.command.shots.length > 0) reviewShots(sim, seat);
}
