/**
 * Missiles, torpedoes and mines are entities, which can be tracked and shot down. Each steers at what its
 * own seeker sees, and is rolled like any other shot shortly before its closest approach.
 */
import { designOfProjectile } from '../../content/model/ship-designs.js';
import { crossesLand, hasLand, isBehindLand } from '../../content/model/terrain.js';
import type { Projectile, Seeker } from '../../content/schema/gear/arms.js';
import { diceFor } from '../../math/dice.js';
import { closestApproach, coasted, distanceNm } from '../../math/geometry.js';
import { isAshore, shoreDistanceNm } from '../../math/land/shore.js';
import { readyForFractions } from '../../math/plain-data.js';
import {
  knotsToNmPerTick,
  NEVER_TICK,
  perSecondToPerTick,
  secondsToHours,
  secondsToTicks,
} from '../../math/units.js';
import {
  findDoubles,
  findSubject,
  isInCone,
  seekerGain,
  seekersViewOf,
  type SeekersView,
} from '../sensing/detect/seeker.js';
import { isOwn } from '../sensing/sides.js';
import { copyFix, createEntity, fixOf, rangeBetweenNm, type Entity } from '../world/entity.js';
import { advance, earliestCrossingTick, pointAt, steer } from '../world/motion.js';
import { addEntity, destroy, wake, type World } from '../world/world.js';
import type { Battle, Missile, Salvo, Shot } from './battle.js';
import { middleOfShip } from './damage.js';
import { burst, cancel, land, recordSalvo, rollShot } from './resolve.js';
import { enduranceTicks, flightTicks } from './solution/endurance.js';
import { predictIntercept } from './solution/intercept.js';
import { onHullShare } from './solution/kernel.js';
import { chanceOf, deviationFactor, homing } from './solution/odds.js';

/** How often a seeker reads its subject, and looks for another if it has none. */
const SCAN_TICKS = 5;

/** One that has no height of its own flies over the land if its launcher or its target is high, and otherwise low. */
function altitudeFor({ theatre, land }: World, { shooter, target }: Salvo): number {
  const { clearFt } = theatre.rules.land;
  return hasLand(land) && Math.max(shooter.altitudeFt, target?.altitudeFt ?? 0) >= clearFt ? clearFt : 0;
}

/** Whether a low missile has flown into land. The stretch that it was launched from, or over, does not count. */
function meetsShore({ land, tick, theatre: { rules } }: World, missile: Missile): boolean {
  const {
    body,
    shot: { salvo },
  } = missile;
  missile.shoreTick = NEVER_TICK;
  if (!hasLand(land) || body.altitudeFt >= rules.land.clearFt) return false;
  if (crossesLand(missile.weapon, salvo.target?.design.domain, rules)) return false;
  // A ship in port lies inside the charted coast.
  if (missile.subject && isAshore(land, missile.subject) && !isBehindLand(land, rules, body, missile.subject))
    return false;
  const isOverLand = isAshore(land, body);
  missile.isOverWater ||= !isOverLand;
  missile.shoreTick = earliestCrossingTick(tick, shoreDistanceNm(land, body), body.speedKt);
  return isOverLand && missile.isOverWater;
}

function createBody(world: World, { key, salvo }: Shot, projectile: Projectile): Entity {
  const { shooter } = salvo;
  const { type, speedKt, plume, altitudeFt = altitudeFor(world, salvo) } = projectile;
  const truth = { allegiance: shooter.truth.allegiance, type, name: type.toUpperCase() };
  const extras = { launchedBy: shooter, plume, altitudeFt, faction: shooter.faction ?? undefined };
  const design = designOfProjectile(projectile, world.theatre);
  return createEntity(world.theatre, key, design, truth, { ...fixOf(shooter, world.tick), speedKt }, extras);
}

export function launch(world: World, shot: Shot, projectile: Projectile): Missile {
  const { shooter, target, item, isRam } = shot.salvo;
  const body = isRam ? shooter : createBody(world, shot, projectile);
  body.munition = true;
  pointAt(body, predictIntercept(body, body.speedKt, shot.expected));
  if (!isRam) {
    addEntity(world, body);
    wake(world, body);
  }
  const rangeNm = distanceNm(shooter, shot.expected);
  const mostTicks = enduranceTicks(item.fitting.gear, rangeNm, body.speedKt);
  // A shot down a bearing ends with its run, and does not turn back to search.
  const lastTick =
    world.tick + (target ? mostTicks : Math.min(mostTicks, Math.ceil(flightTicks(rangeNm, body.speedKt))));
  const fuelKt = projectile.fuelKt ?? Infinity;
  const missile: Missile = {
    shot,
    weapon: item.fitting.gear,
    projectile,
    body,
    subject: target,
    fix: fixOf(shot.expected, shot.expected.tick),
    info: 0,
    scanTick: 0,
    weighed: [],
    fuelKt,
    lastTick,
    arriveTick: NEVER_TICK,
    shoreTick: 0,
    isOverWater: false,
  };
  return readyForFractions(missile, ['info', 'fuelKt']);
}

const isLocked = ({ info }: Missile, { theatre }: World): boolean =>
  info > theatre.rules.sensing.trackedAbove;

/**
 * For each new decoy in view, the missile rolls once to switch to it, with odds by relative brightness. If
 * the missile later sees through that decoy, it returns to its original target.
 */
function weighDoubles(view: SeekersView, missile: Missile, seeker: Seeker): void {
  const { world } = view;
  const { body, shot } = missile;
  const target = shot.salvo.target ?? missile.subject;
  if (!target || !missile.subject) return;
  const isOpen = (other: Entity): boolean => other === missile.subject || !missile.weighed.includes(other);
  const doubles = findDoubles(view, body, seeker, target, isOpen);
  const sawThrough = missile.weighed.includes(missile.subject) && !doubles.includes(missile.subject);
  if (sawThrough && target.status === 'present' && seekerGain(world, body, seeker, target) > 1)
    missile.subject = target;
  for (const double of doubles.filter((other) => !missile.weighed.includes(other))) {
    missile.weighed.push(double);
    const held = missile.subject.status === 'present' ? seekerGain(world, body, seeker, missile.subject) : 0;
    const offered = seekerGain(world, body, seeker, double);
    if (diceFor(world.seed, 'double', shot.key + double.key)() * (held + offered) < offered)
      missile.subject = double;
  }
}

/** Covers the run between two scans, and the time in which a shot is rolled. */
const LOOK_AHEAD_S = 2;
const FASTEST_TARGET_KT = 3000;

/** For a projectile with no seeker: what it is about to pass within `fuseNm` of, whoever that is but its launcher. */
function findInPath(
  { entitiesNear }: SeekersView,
  body: Entity,
  fuseNm: number,
  canHit: (subject: Entity) => boolean,
): Entity | undefined {
  const nearNm = fuseNm + (body.speedKt + FASTEST_TARGET_KT) * secondsToHours(LOOK_AHEAD_S);
  return entitiesNear(body, nearNm * nearNm)
    .filter((other) => other.status === 'present' && !isOwn(body.launchedBy ?? body, other) && canHit(other))
    .map((other) => ({ other, ...closestApproach(body, other) }))
    .filter(({ closestNm, closestInS }) => closestNm <= fuseNm && closestInS <= LOOK_AHEAD_S)
    .sort((a, b) => a.closestInS - b.closestInS)[0]?.other;
}

/** Updates the seeker. Returns false if its subject was seen to die and there is no other to attack. */
function scan(view: SeekersView, missile: Missile): boolean {
  const { world } = view;
  const { body, shot, weapon, projectile } = missile;
  const { seeker } = projectile;
  const { target } = shot.salvo;
  const canHit = ({ design }: Entity): boolean => weapon.killChance.has(design.domain.id);
  missile.scanTick = world.tick + SCAN_TICKS;
  if (!seeker) {
    missile.subject = findInPath(view, body, weapon.blastNm ?? projectile.fuseNm, canHit) ?? target;
    return true;
  }
  const isGone = missile.subject?.status !== 'present';
  const sawItDie = isGone && isLocked(missile, world);
  // A mine cannot go after its subject, so it takes any enemy that comes to it.
  const isIdleMine = body.speedKt === 0 && !isLocked(missile, world);
  if (!missile.subject || isGone || isIdleMine || !isInCone(body, seeker, missile.subject)) {
    // One that was sent to look for a ship cannot know which, so it takes those that show no side.
    const other = findSubject(view, body, target ? seeker : { ...seeker, takesSilent: true }, canHit);
    if (!other && sawItDie) return false;
    missile.subject = other ?? missile.subject;
  }
  if (world.liars.size > 0) weighDoubles(view, missile, seeker);
  const { subject } = missile;
  const gain = subject?.status === 'present' ? seekerGain(world, body, seeker, subject) : 0;
  missile.info = Math.min(1, gain * world.theatre.rules.sensing.trackedAbove);
  return true;
}

/** Turns toward the intercept as hard as fuel allows, keeping a reserve for the final correction. */
function guide(world: World, missile: Missile): void {
  const { body } = missile;
  const { lateralKtPerS, cognition } = missile.projectile;
  const aim = predictIntercept(body, body.speedKt, coasted(missile.fix, world.tick));
  const reserveKt = cognition * lateralKtPerS * world.theatre.rules.fire.commitSeconds;
  const mostKt = Math.min(perSecondToPerTick(lateralKtPerS), (missile.fuelKt - reserveKt) / (2 - cognition));
  if (mostKt <= 0) return;
  const { headingX, headingY } = body;
  const sine = Math.min(1, mostKt / body.speedKt);
  steer(body, aim.x - body.x, aim.y - body.y, { x: sine, y: Math.sqrt(1 - sine * sine) });
  missile.fuelKt -=
    Math.abs(headingX * body.headingY - headingY * body.headingX) * body.speedKt * (2 - cognition);
}

/** How far a missile with a lock could still shift its path in `seconds`. */
function toleranceNm(missile: Missile, seconds: number): number {
  const { lateralKtPerS, cognition } = missile.projectile;
  const burnS = lateralKtPerS > 0 ? Math.min(seconds, missile.fuelKt / lateralKtPerS) : 0;
  return cognition * secondsToHours(lateralKtPerS * burnS * (seconds - burnS / 2));
}

function rollIfClose(world: World, missile: Missile, subject: Entity): void {
  const { body, shot, weapon, projectile } = missile;
  const { rules } = world.theatre;
  const rollNm =
    knotsToNmPerTick(body.speedKt + subject.speedKt) * secondsToTicks(rules.fire.commitSeconds) +
    projectile.fuseNm;
  if (subject.status !== 'present' || rangeBetweenNm(body, subject) > rollNm) return;
  const { closestNm, closestInS } = closestApproach(body, subject);
  if (closestInS > rules.fire.commitSeconds) return;

  const { factors, targeting, salvo } = shot;
  const { hull, domain } = subject.design;
  const aim = subject === salvo.target ? shot.aim : middleOfShip(subject);
  const against = {
    ...factors,
    weapon: weapon.killChance.get(domain.id) ?? 0,
    onHull: onHullShare(hull, aim, targeting.precision),
  };
  const offNm = closestNm - projectile.fuseNm;
  const chance = isLocked(missile, world)
    ? chanceOf(homing(against, missile.info, rules)) *
      deviationFactor(offNm, toleranceNm(missile, closestInS))
    : chanceOf(against) * deviationFactor(offNm, 0);
  rollShot(world, shot, subject, aim, chance);
  missile.arriveTick = world.tick + Math.max(0, secondsToTicks(closestInS) - 1);
}

/** Returns whether it is still in flight. */
function fly(view: SeekersView, missile: Missile): boolean {
  const { world } = view;
  const { body, shot, projectile } = missile;
  const { blastNm } = missile.weapon;
  const isRolled = shot.result !== null;
  const isGone = missile.subject?.status !== 'present';
  const isScanning = !isRolled && (world.tick >= missile.scanTick || (isGone && isLocked(missile, world)));
  const isLost = isRolled && isGone;
  if (
    body.status === 'gone' ||
    world.tick > missile.lastTick ||
    isLost ||
    (world.tick >= missile.shoreTick && meetsShore(world, missile)) ||
    (isScanning && !scan(view, missile))
  ) {
    cancel(shot);
    if (missile.subject?.status === 'present') recordSalvo(world, shot.salvo, missile.subject);
    return false;
  }
  const { subject } = missile;
  const isSighted = isLocked(missile, world);
  if (subject && isSighted) copyFix(missile.fix, subject, world.tick);
  const isArmed = isSighted || (!projectile.seeker && !isGone);
  if (subject && blastNm && isArmed && rangeBetweenNm(body, subject) <= blastNm) {
    burst(world, shot, subject, body, { x: body.x, y: body.y }, blastNm);
    return false;
  }
  if (!isRolled && body.speedKt > 0) guide(world, missile);
  if (subject && !isRolled && !blastNm) rollIfClose(world, missile, subject);
  if (!subject || world.tick < missile.arriveTick) advance(body);
  else land(world, shot, subject, body, { x: body.headingX, y: body.headingY });
  return world.tick < missile.arriveTick;
}

export function flyMissiles(world: World, battle: Battle): void {
  const view = seekersViewOf(world);
  let kept = 0;
  for (const missile of battle.missiles) {
    if (fly(view, missile)) battle.missiles[kept++] = missile;
    else destroy(world, missile.body, null, true);
  }
  if (kept < battle.missiles.length) battle.missiles.length = kept;
}

export function abort(world: World, battle: Battle, shooter: Entity, serial: number): void {
  const isCalledOff = (salvo: Salvo): boolean => salvo.shooter === shooter && salvo.serial === serial;
  for (const salvo of battle.salvos.filter(isCalledOff)) salvo.toFire = 0;
  battle.missiles = battle.missiles.filter((missile) => {
    if (!isCalledOff(missile.shot.salvo)) return true;
    cancel(missile.shot);
    destroy(world, missile.body, null, true);
    return false;
  });
}
