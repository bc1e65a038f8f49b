/** Shots that cannot steer. Each is rolled once, shortly before it arrives, against how far its target has strayed. */
import { coasted, directionTo, distanceNm } from '../../math/geometry.js';
import { secondsToTicks } from '../../math/units.js';
import type { World } from '../world/world.js';
import type { Battle, Round, Shot } from './battle.js';
import { burst, cancel, land, recordSalvo, rollShot } from './resolve.js';
import { flightTicks, shotSpeedKt } from './solution/endurance.js';
import { predictIntercept } from './solution/intercept.js';
import { chanceOf, deviationFactor } from './solution/odds.js';

export function fireRound({ tick, theatre }: World, shot: Shot): Round {
  const { gear } = shot.salvo.item.fitting;
  const speedKt = shotSpeedKt(gear);
  const intercept = predictIntercept(shot.from, speedKt ?? 0, shot.expected);
  // An airburst must meet its target to the tick. Anything else is timed by the range at which it was fired.
  const arriveTick =
    tick + Math.round(flightTicks(distanceNm(shot.from, gear.blastNm ? intercept : shot.expected), speedKt));
  const rollTick = arriveTick - secondsToTicks(theatre.rules.fire.commitSeconds);
  return { shot, rollTick, arriveTick, burstAt: gear.blastNm ? intercept : null };
}

/** Returns whether it is still in flight. */
function fly(world: World, round: Round): boolean {
  if (world.tick < round.rollTick) return true;
  const { shot, burstAt } = round;
  const { salvo } = shot;
  const { shooter, target, item } = salvo;
  if (!target) throw new RangeError('Only a projectile can be fired down a bearing.');
  // An airburst is sent to a place, so it needs no target there.
  if (shooter.status !== 'present' || (!burstAt && target.status !== 'present')) {
    cancel(shot);
    recordSalvo(world, salvo, target);
    return false;
  }
  if (burstAt) {
    if (world.tick >= round.arriveTick)
      burst(world, shot, target, null, burstAt, item.fitting.gear.blastNm ?? 0);
    return world.tick < round.arriveTick;
  }
  if (shot.result === null) {
    const offNm = distanceNm(target, coasted(shot.expected, world.tick));
    rollShot(
      world,
      shot,
      target,
      shot.aim,
      chanceOf(shot.factors) * deviationFactor(offNm, shot.targeting.trackingNm),
    );
  }
  if (world.tick >= round.arriveTick) land(world, shot, target, null, directionTo(shooter, target));
  return world.tick < round.arriveTick;
}

export function flyRounds(world: World, battle: Battle): void {
  battle.rounds = battle.rounds.filter((round) => fly(world, round));
}
