/** A shot that the gate has admitted, and the log that its ship keeps of it. */
import type { Weapon } from '../../../content/schema/gear.js';
import { distanceNm, pointAlong, stillAt } from '../../../math/geometry.js';
import { believedMotion, isPlotted, type Plotted } from '../../belief/track.js';
import { enduranceTicks, flightTicks, shotSpeedKt } from '../../combat/solution/endurance.js';
import { fireSalvo, type SalvoRequest } from '../../combat/trigger.js';
import { isAwaited, situationOf } from '../../seats.js';
import type { Association } from '../../sensing/observer.js';
import { areAllies } from '../../sensing/sides.js';
import { updateFixOf } from '../../sensing/tracks/fixes.js';
import type { Seat, Sim } from '../../state.js';
import { fixOf } from '../../world/entity.js';
import { itemsOf, type Item } from '../../world/items.js';
import type { World } from '../../world/world.js';
import type { OwnShot } from '../orders/command.js';
import type { Order } from '../orders/order.js';
import { eventAbout, markOf, reckon } from '../orders/own-shots.js';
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

function mountCalled({ ship }: Seat, id: string | null): Item<Weapon> {
  const item = itemsOf(ship, 'weapon').find(({ fitting }) => fitting.id === id);
  if (!item) throw new RangeError('The gate admitted a shot without choosing its weapon.');
  return item;
}

/** Enters the shot that has just been fired, at something `rangeNm` off, in the ship's own log. */
function logShot(
  { tick }: World,
  seat: Seat,
  item: Item<Weapon>,
  rangeNm: number,
  mark: Pick<OwnShot, 'track' | 'runsTo'>,
): OwnShot {
  const { ship, command } = seat;
  const { id: weapon, gear } = item.fitting;
  const speedKt = shotSpeedKt(gear);
  // A burst is not over until its last roll, which leaves before the mount is ready again.
  const overdueTick = gear.projectile
    ? tick + enduranceTicks(gear, rangeNm, speedKt)
    : item.readyTick + Math.ceil(2 * flightTicks(rangeNm, speedKt)) + 1;
  const shot = {
    id: command.lastShotId,
    weapon,
    track: mark.track,
    runsTo: mark.runsTo,
    firedTick: tick,
    from: { x: ship.x, y: ship.y },
    speedKt,
    isGuided: !!gear.projectile,
    overdueTick,
  };
  command.shots.push(shot);
  seat.log?.push(eventAbout('fired', shot));
  return shot;
}

export function shoot(sim: Sim, seat: Seat, number: number, weaponId: string | null): void {
  const { ship, command } = seat;
  const { world } = sim;
  const { subject, revealed } = associationOf(seat, number);
  const track = plottedTrack(seat, number);
  const item = mountCalled(seat, weaponId);
  const request = { shooter: ship, item, target: subject, fix: { ...track.fix } };
  if (item.fitting.gear.pointDefence) return fireSalvo(sim, request);
  if (command.aim?.track !== number) command.aim = null;
  const aim = track.reveals.find(({ serial }) => serial === command.aim?.item);
  const serial = ++command.lastShotId;
  const estimate = seat.log && estimateShot(sim, seat, track, item.fitting.id);
  fireSalvo(sim, { ...request, serial, estimate, aimed: (aim && revealed[aim.serial]) ?? null });
  const rangeNm = distanceNm(ship, believedMotion(track, world.tick));
  const shot = logShot(world, seat, item, rangeNm, { track: number, runsTo: null });
  if (!shot.isGuided || !shot.speedKt) return;
  if (!sim.senses.logging.some((flagship) => areAllies(ship, flagship.ship))) return;
  sim.groupShots = [
    ...sim.groupShots.filter((each) => isAwaited(each.seat, each.shot)),
    { seat, shot, subject },
  ];
}

export function shootDownBearing(
  sim: Sim,
  seat: Seat,
  { toward, track, weapon }: Order<'fireOnBearing'>,
): void {
  const { ship, command, observer } = seat;
  const item = mountCalled(seat, weapon);
  const { reachNm } = item.fitting.gear;
  const runsTo = pointAlong(ship, toward, reachNm);
  const estimate = seat.log && {
    chance: null,
    confidence: observer.book.tracks.get(track ?? 0)?.confidence ?? 0,
  };
  const fix = fixOf(stillAt(runsTo), sim.world.tick);
  fireSalvo(sim, { shooter: ship, item, target: null, fix, serial: ++command.lastShotId, estimate });
  logShot(sim.world, seat, item, reachNm, { track: null, runsTo });
}

/** Whether a shot is still thought to be in flight. One whose end was not seen is written off when it falls due. */
function isStillOut(seat: Seat, { world }: Sim, shot: OwnShot): boolean {
  const { tick } = world;
  const { book } = seat.observer;
  const track = book.tracks.get(shot.track ?? 0);
  if (track) updateFixOf(seat.observer, track.number, world);
  const mark = markOf(shot, book, tick);
  const status = track?.status;
  if (!mark || status === 'destroyed' || book.landed.includes(shot.id)) return false;
  const isDue = status !== 'held' && reckon(shot, mark, tick).arrivesInS === 0;
  if (!isDue && tick < shot.overdueTick) return true;
  seat.log?.push(eventAbout('shot-unobserved', shot));
  return false;
}

export function reviewShots(sim: Sim, seat: Seat): void {
  seat.command.shots = seat.command.shots.filter((shot) => isStillOut(seat, sim, shot));
  // A weapon that was waiting to see its last shot land may fire again.
  if (seat.observer.book.landed.length > 0) seat.engageTick = sim.world.tick;
  seat.observer.book.landed.length = 0;
}
