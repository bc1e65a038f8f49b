/** A shot that the gate has admitted, and the log that its ship keeps of it. */
import { distanceNm } from '../../../math/geometry.js';
import { believedMotion, isPlotted, type Plotted } from '../../belief/track.js';
import { enduranceTicks, flightTicks, shotSpeedKt } from '../../combat/solution/endurance.js';
import { fireSalvo, type SalvoRequest } from '../../combat/trigger.js';
import { situationOf } from '../../seats.js';
import type { Association } from '../../sensing/observer.js';
import type { Seat, Sim } from '../../state.js';
import { itemsOf } from '../../world/items.js';
import type { OwnShot } from '../orders/command.js';
import { reckon } from '../orders/own-shots.js';
import { solve } from '../orders/solution.js';

export function associationOf({ observer }: Seat, track: number): Association {
  const association = observer.byNumber.get(track);
  if (!association)
    throw new RangeError(`The gate admitted an order on track ${track}, which does not exist.`);
  return association;
}

export function plottedTrack(seat: Seat, number: number): Plotted {
  const { track } = associationOf(seat, number);
  if (!isPlotted(track))
    throw new RangeError(`The gate admitted an order that needs a range on track ${number}.`);
  return track;
}

function estimateShot(sim: Sim, seat: Seat, track: Plotted, weapon: string): SalvoRequest['estimate'] {
  const situation = situationOf(sim, seat, []);
  const mount = situation.ship.mounts.find(({ id }) => id === weapon);
  return { chance: mount ? solve(mount, track, situation).salvoChance : null, confidence: track.confidence };
}

export function shoot(sim: Sim, seat: Seat, number: number, weaponId: string | null): void {
  const { ship, command } = seat;
  const { world } = sim;
  const { subject, revealed } = associationOf(seat, number);
  const track = plottedTrack(seat, number);
  const item = itemsOf(ship, 'weapon').find(({ fitting }) => fitting.id === weaponId);
  if (!item) throw new RangeError('The gate admitted a shot without choosing its weapon.');
  const { id: weapon, gear } = item.fitting;
  const request = { shooter: ship, item, target: subject, fix: { ...track.fix } };
  if (gear.pointDefence) return fireSalvo(sim, request);

  if (command.aim?.track !== number) command.aim = null;
  const aim = track.reveals.find(({ serial }) => serial === command.aim?.item);
  const serial = ++command.lastShotId;
  const estimate = seat.log && estimateShot(sim, seat, track, weapon);
  fireSalvo(sim, { ...request, serial, estimate, aimed: (aim && revealed[aim.serial]) ?? null });

  const speedKt = shotSpeedKt(gear);
  const rangeNm = distanceNm(ship, believedMotion(track, world.tick));
  // A burst is not over until its last roll, which leaves before the mount is ready again.
  const overdueTick = gear.projectile
    ? world.tick + enduranceTicks(gear, rangeNm, speedKt)
    : item.readyTick + Math.ceil(2 * flightTicks(rangeNm, speedKt)) + 1;
  const from = { x: ship.x, y: ship.y };
  command.shots.push({
    id: serial,
    weapon,
    track: number,
    firedTick: world.tick,
    from,
    speedKt,
    isGuided: !!gear.projectile,
    overdueTick,
  });
  seat.log?.push({ type: 'fired', shot: serial, weapon, track: number });
}

/** Whether a shot is still thought to be in flight. One whose end was not seen is written off when it falls due. */
function isStillOut(seat: Seat, sim: Sim, shot: OwnShot): boolean {
  const { tracks, landed } = seat.observer.book;
  const { tick } = sim.world;
  const track = tracks.get(shot.track);
  if (!track || !isPlotted(track) || track.status === 'destroyed' || landed.includes(shot.id)) return false;
  const isDue = track.status === 'stale' && reckon(shot, track, tick).arrivesInS === 0;
  if (!isDue && tick < shot.overdueTick) return true;
  seat.log?.push({ type: 'shot-unobserved', shot: shot.id, weapon: shot.weapon, track: shot.track });
  return false;
}

export function reviewShots(sim: Sim, seat: Seat): void {
  seat.command.shots = seat.command.shots.filter((shot) => isStillOut(seat, sim, shot));
  // A weapon that was waiting to see its last shot land may fire again.
  if (seat.observer.book.landed.length > 0) seat.engageTick = sim.world.tick;
  seat.observer.book.landed.length = 0;
}
