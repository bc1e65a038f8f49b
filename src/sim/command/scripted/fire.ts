/** Fire that an author directs. It needs no track and no lock, and the rules of engagement do not bind it. */
import { createFitting } from '../../../content/model/design.js';
import { crossesLand, isBehindLand } from '../../../content/model/terrain.js';
import type { EffectArgs } from '../../../content/schema/effect.js';
import type { Weapon } from '../../../content/schema/gear.js';
import { distanceNm } from '../../../math/geometry.js';
import { canFire, fireSalvo, type SalvoRequest } from '../../combat/trigger.js';
import type { Scripted, Sim } from '../../state.js';
import { fixOf, type Entity } from '../../world/entity.js';
import { createItem, fitItem, itemsOf, type Item } from '../../world/items.js';
import type { World } from '../../world/world.js';
import { targetFor } from './targets.js';

/** The weapon of that name, which the contact is given if she lacks it. Undefined if only another design has it. */
function weaponCalled({ theatre }: World, entity: Entity, name: string): Item<Weapon> | undefined {
  const gear = theatre.gear.get(name);
  const aboard = itemsOf(entity, 'weapon').find(
    ({ fitting }) => fitting.id === name || fitting.gear === gear,
  );
  if (aboard || gear?.kind !== 'weapon') return aboard;
  const issued = createItem(Object.freeze(createFitting(name, gear))) as Item<Weapon>;
  fitItem(entity, issued);
  return issued;
}

/** A ship counts only the magazines that her design gave her. */
const isLoaded = ({ stock }: Entity, { fitting: { gear } }: Item<Weapon>): boolean =>
  (stock.get(gear.magazine ?? '') ?? Infinity) >= gear.rounds;

function canReach(world: World, shooter: Entity, item: Item<Weapon>, target: Entity): boolean {
  const { gear } = item.fitting;
  const {
    land,
    theatre: { rules },
  } = world;
  const isNear = distanceNm(shooter, target) <= gear.reachNm;
  if (isNear && !crossesLand(gear, target.design.domain, rules) && isBehindLand(land, rules, shooter, target))
    return false;
  return target.status === 'present' && isNear && isLoaded(shooter, item) && canFire(shooter, item, target);
}

/** The named weapon, or with no name all but point defence. */
const weaponsFor = (world: World, shooter: Entity, name: string | undefined): Item<Weapon>[] =>
  name === undefined
    ? itemsOf(shooter, 'weapon').filter(({ fitting }) => !fitting.gear.pointDefence)
    : [weaponCalled(world, shooter, name) ?? []].flat();

export const hasRoundsLeft = (world: World, shooter: Entity, name: string | undefined): boolean =>
  weaponsFor(world, shooter, name).some((item) => isLoaded(shooter, item));

/** The named weapon or else the first, if it can fire on the target from here. */
export function chooseWeapon(
  world: World,
  shooter: Entity,
  target: Entity,
  name?: string,
): Item<Weapon> | undefined {
  const able = weaponsFor(world, shooter, name).filter((item) => canReach(world, shooter, item, target));
  return able.find(({ fitting }) => fitting.gear.killChance.has(target.design.domain.id)) ?? able[0];
}

export function fireAt(
  sim: Sim,
  shooter: Entity,
  item: Item<Weapon>,
  target: Entity,
  manner: Pick<SalvoRequest, 'isRam' | 'reloadS'> = {},
): void {
  fireSalvo(sim, { shooter, item, target, fix: fixOf(target, sim.world.tick), isDirected: true, ...manner });
}

/** Missiles that left on one tick would fly as one track. */
const LEAST_RIPPLE_S = 1;

/** Fires the next shot of the contact's volley, which ends with its last shot or its first that cannot be fired. */
export function continueVolley(sim: Sim, contact: Scripted): void {
  const { entity, volley } = contact;
  if (!volley) return;
  const { target, weapon } = volley;
  const isAble = canReach(sim.world, entity, weapon, target);
  const { cooldownSeconds } = weapon.fitting.gear;
  if (isAble)
    fireAt(sim, entity, weapon, target, cooldownSeconds < LEAST_RIPPLE_S ? { reloadS: LEAST_RIPPLE_S } : {});
  if (!isAble || --volley.left === 0) contact.volley = null;
}

export function startVolley(
  sim: Sim,
  contact: Scripted,
  { targetId, weapon: name, count }: NonNullable<EffectArgs['orderContact']['fire']>,
): void {
  const target = targetFor(sim, contact.entity, targetId);
  const weapon = target && target !== contact.entity && chooseWeapon(sim.world, contact.entity, target, name);
  if (!weapon) return;
  contact.volley = { target, weapon, left: count };
  continueVolley(sim, contact);
}
