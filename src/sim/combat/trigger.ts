/** Fires salvos. Every shot of every gun, beam and launcher starts here, whoever ordered it. */
import { centreOfCells } from '../../content/model/hull.js';
import { evaluate } from '../../content/model/stat.js';
import type { Weapon } from '../../content/schema/gear.js';
import { diceFor } from '../../math/dice.js';
import { coasted, distanceNm, ORIGIN, type Point } from '../../math/geometry.js';
import { secondsToTicks } from '../../math/units.js';
import { infoOn } from '../sensing/detect/hold.js';
import { holdsLock } from '../sensing/detect/locks.js';
import type { Senses } from '../sensing/senses.js';
import { latestFix } from '../sensing/tracks/fixes.js';
import { fixOf, rangeBetweenNm, type Entity } from '../world/entity.js';
import { isWorking, reload, type Item } from '../world/items.js';
import { wear } from '../world/plant/gear-condition.js';
import { addHeat } from '../world/plant/heat.js';
import { drawEnergy } from '../world/plant/power.js';
import { shine } from '../world/signature/light.js';
import { targetingOf } from '../world/targeting.js';
import { record, type Happening, type World } from '../world/world.js';
import type { Battle, Salvo, Shot } from './battle.js';
import { middleOfShip } from './damage.js';
import { launch } from './missiles.js';
import { recordSalvo } from './resolve.js';
import { fireRound } from './rounds.js';
import { bears } from './solution/arc.js';
import { burstOf } from './solution/endurance.js';
import { factorsOf, UNAIMED } from './solution/odds.js';

export interface Arena {
  readonly world: World;
  readonly senses: Senses;
  readonly battle: Battle;
}

export type SalvoRequest = Pick<Salvo, 'shooter' | 'item' | 'target' | 'fix'> &
  Partial<Pick<Salvo, 'serial' | 'aimed' | 'isDirected' | 'isRam'>> &
  Partial<Pick<Extract<Happening, { type: 'fired' }>, 'estimate'>> & {
    /** Overrides the weapon's own reload time. */
    readonly reloadS?: number | undefined;
  };

/** A weapon that is short of power cannot fire. */
export const canFire = (shooter: Entity, item: Item<Weapon>, at: Point): boolean =>
  shooter.status === 'present' &&
  isWorking(shooter, item) &&
  item.supply === 1 &&
  bears(shooter, item.fitting, at);

/** Rechecks range and lock before each shot. Scripted behaviour is exempt. */
function hasSolution({ senses }: Arena, { shooter, item, target, isDirected }: Salvo, at: Point): boolean {
  const observer = senses.byShip.get(shooter);
  if (!observer || !target || isDirected) return true;
  const { minRangeNm, reachNm, needsLock } = item.fitting.gear;
  const rangeNm = distanceNm(shooter, at);
  return rangeNm >= minRangeNm && rangeNm <= reachNm && (!needsLock || holdsLock(observer, target));
}

/** If a disguise hides the true hull, aim at an item is silently ignored: a refusal would expose it. */
function aimPoint(
  { world, senses }: Arena,
  { shooter, item, aimed }: Salvo,
  target: Entity,
  key: string,
): Point {
  const { hull } = target.design;
  const isFooled =
    (target.claim?.design?.hull ?? hull) !== hull &&
    !senses.byShip.get(shooter)?.bySubject.get(target)?.track.seenThrough;
  if (aimed && aimed.hp !== 0 && aimed.fitting.cells.length > 0 && !isFooled)
    return centreOfCells(hull, aimed.fitting.cells);
  if (item.fitting.gear.aim === 'centre') return middleOfShip(target);
  return hull.interior[Math.floor(diceFor(world.seed, 'aim', key)() * hull.interior.length)] ?? hull.centre;
}

function newShot(arena: Arena, salvo: Salvo, share: number): Shot {
  const { world, senses } = arena;
  const { shooter, item, target, fix } = salvo;
  const { rules } = world.theatre;
  const key = salvo.fired === 0 ? salvo.key : `${salvo.key}${salvo.fired}`;
  const observer = senses.byShip.get(shooter);
  const targeting = targetingOf(shooter, rules.fire.unaided);
  const aim = target ? aimPoint(arena, salvo, target, key) : ORIGIN;
  const mark = target && {
    domain: target.design.domain.id,
    hull: target.design.hull,
    aim,
    rangeNm: rangeBetweenNm(shooter, target),
    info: observer && !salvo.isDirected ? infoOn(observer, target, world) : 1,
  };
  return {
    salvo,
    key,
    share,
    targeting,
    factors: mark ? factorsOf(item.fitting.gear, targeting, mark, rules) : UNAIMED,
    aim,
    from: { x: shooter.x, y: shooter.y },
    expected: fixOf(coasted(fix, world.tick), world.tick),
    result: null,
  };
}

/** Returns false if the mount cannot fire, which ends the salvo. */
function fireShot(arena: Arena, salvo: Salvo, rolls: number): boolean {
  const { world, battle } = arena;
  const { shooter, item, target } = salvo;
  const { gear } = item.fitting;
  // Once the track is lost, the rest of a burst goes where the target was last thought to be heading.
  const observer = arena.senses.byShip.get(shooter);
  if (target && salvo.isDirected) salvo.fix = fixOf(target, world.tick);
  else if (target && observer) salvo.fix = latestFix(observer, target, world) ?? salvo.fix;
  const at = coasted(salvo.fix, world.tick);
  if (
    !canFire(shooter, item, at) ||
    !hasSolution(arena, salvo, at) ||
    !drawEnergy(shooter, gear.shotEnergy / rolls)
  )
    return false;
  const shot = newShot(arena, salvo, gear.beamSeconds === undefined ? 1 / rolls : gear.beamSeconds / rolls);
  salvo.fired++;
  salvo.toFire--;
  salvo.inFlight++;
  addHeat(shooter.plant, item, gear.shotHeat / rolls);
  if (gear.flash) shine(world, shooter, 'flash', item, evaluate(gear.flash, item));
  if (gear.projectile) battle.missiles.push(launch(world, shot, gear.projectile));
  else battle.rounds.push(fireRound(world, shot));
  wear(world, shooter, item, gear.rounds / rolls);
  return true;
}

/** Fires the shots that are due. Returns whether any are left. */
function continueSalvo(arena: Arena, salvo: Salvo): boolean {
  const { world } = arena;
  const { rolls, intervalS } = burstOf(salvo.item.fitting.gear, world.theatre.rules.fire.beamIntervalSeconds);
  while (salvo.toFire > 0 && world.tick >= salvo.startTick + secondsToTicks(salvo.fired * intervalS)) {
    if (fireShot(arena, salvo, rolls)) continue;
    salvo.toFire = 0;
    if (salvo.target) recordSalvo(world, salvo, salvo.target);
  }
  return salvo.toFire > 0;
}

export function continueSalvos(arena: Arena): void {
  arena.battle.salvos = arena.battle.salvos.filter((salvo) => continueSalvo(arena, salvo));
}

/** The caller must already have checked the rules of engagement and the magazine. */
export function fireSalvo(arena: Arena, request: SalvoRequest): void {
  const { world, battle } = arena;
  const {
    shooter,
    item,
    target,
    fix,
    serial = 0,
    aimed = null,
    isDirected = false,
    isRam = false,
    estimate = null,
  } = request;
  const { id: mount, gear } = item.fitting;
  const { rolls, intervalS } = burstOf(gear, world.theatre.rules.fire.beamIntervalSeconds);
  const key = JSON.stringify([shooter.key, mount, ++item.uses]);
  reload(item, world.tick, request.reloadS ?? (rolls - 1) * intervalS + gear.cooldownSeconds);
  const stock = gear.magazine === undefined ? undefined : shooter.stock.get(gear.magazine);
  if (gear.magazine !== undefined && stock !== undefined)
    shooter.stock.set(gear.magazine, stock - gear.rounds);

  const counts = { fired: 0, toFire: rolls, inFlight: 0, hits: 0, chances: [] };
  const salvo = {
    key,
    serial,
    shooter,
    item,
    target,
    fix,
    aimed,
    isDirected,
    isRam,
    startTick: world.tick,
    ...counts,
  };
  if (continueSalvo(arena, salvo)) battle.salvos.push(salvo);
  if (salvo.fired > 0)
    record(world, {
      type: 'fired',
      shooter,
      item,
      isDefensive: gear.pointDefence,
      key,
      serial,
      target,
      estimate,
    });
}
