/** Shares out power by tier. An item that is short keeps running, with a `supply` below 1. */
import { evaluate } from '../../../content/model/stat.js';
import { saturate } from '../../../math/scalar.js';
import type { Entity } from '../entity.js';
import { isWorking } from '../items.js';
import { addHeat } from './heat.js';
import type { Plant } from './plant.js';

/** A shortfall this small is binary rounding. */
const ROUNDING = 1e-9;

function supplyTo(demands: Float64Array, tier: number, granted: number): number {
  const left = demands.subarray(0, tier).reduce((rest, demand) => rest - demand, granted);
  return left < ROUNDING ? 0 : Math.min(1, left / (demands[tier] ?? 0));
}

/** Tops up (or, if negative, drains) the capacitors evenly. Returns how much of that they could take. */
function charge(entity: Entity, { capacitors }: Plant, energy: number): number {
  const roomIn = (bank: Plant['capacitors'][number]): number =>
    isWorking(entity, bank.item) ? (energy < 0 ? 0 : bank.item.fitting.gear.capacity) - bank.energy : 0;
  const room = capacitors.reduce((total, bank) => total + roomIn(bank), 0);
  if (room === 0) return 0;
  // Rounding can leave a bank a hair over full, and then the room has the wrong sign.
  const share = saturate(energy / room);
  for (const bank of capacitors) bank.energy += share * roomIn(bank);
  return share * room;
}

function heatReactors(entity: Entity, plant: Plant, spare: number, seconds: number): void {
  for (const item of plant.reactors) {
    if (!isWorking(entity, item)) continue;
    const { output, efficiency, overloadEfficiency, throttling } = item.fitting.gear;
    const own = evaluate(output, item);
    const ownSpare = own > 0 ? (spare * own) / plant.output : 0;
    const change =
      ownSpare < 0 ? -ownSpare / overloadEfficiency : -(ownSpare / efficiency) * (1 - 1 / throttling);
    addHeat(plant, item, (own / efficiency + change) * seconds);
  }
}

export function grantPower(entity: Entity, plant: Plant, seconds: number): void {
  const { demands } = plant;
  let demand = 0;
  demands.fill(0);
  for (const item of entity.items) {
    const { power, powerTier } = item.fitting;
    if (power === 0 || !isWorking(entity, item)) continue;
    demands[powerTier] = (demands[powerTier] ?? 0) + power * item.duty;
    demand += power * item.duty;
  }
  plant.output = 0;
  for (const item of plant.reactors)
    if (isWorking(entity, item)) plant.output += evaluate(item.fitting.gear.output, item);

  // Power left after charging or draining the capacitors. Negative if demand goes unmet.
  const spare = plant.output - demand - charge(entity, plant, (plant.output - demand) * seconds) / seconds;
  const granted = demand + Math.min(0, spare);
  for (const item of entity.items) {
    const { power, powerTier } = item.fitting;
    item.supply = power === 0 || spare > -ROUNDING ? 1 : supplyTo(demands, powerTier, granted);
  }
  heatReactors(entity, plant, spare, seconds);
}

/** Takes it from the capacitors, all or nothing. A ship without a plant has no need of any. */
export function drawEnergy(entity: Entity, energy: number): boolean {
  const { plant } = entity;
  if (!plant || energy === 0) return true;
  if (storedEnergy(entity, plant) < energy - ROUNDING) return false;
  charge(entity, plant, -energy);
  return true;
}

export const storedEnergy = (entity: Entity, { capacitors }: Plant): number =>
  capacitors.reduce((total, { item, energy }) => total + (isWorking(entity, item) ? energy : 0), 0);
