/** A radiator pumps heat from its cells into fins of its own, which glow whether or not it is open. */
import type { Rules } from '../../../content/schema/rules.js';
import { evaluate } from '../../../content/model/stat.js';
import { addHeat, drawHeat, radiatedK } from './heat.js';
import type { Plant, Radiator } from './plant.js';

/** Less heat than this a second is not worth pumping. */
const LEAST_HEAT = 0.01;

const pumpedPerS = ({ item }: Radiator): number =>
  evaluate(item.fitting.gear.pump, item) * Math.max(0, item.temperatureK - item.fitting.gear.floorK);

/** How hard it must work: the hotter its fins are than its cells, the harder. It idles when that gains nothing. */
export function dutyOfRadiator({ item, finK }: Radiator): number {
  const { pump, waste, floorK } = item.fitting.gear;
  const { quality, performance, health } = item;
  const uphill = Math.max(1, finK / item.temperatureK);
  // Assume full supply. Otherwise a starved pump would ask for no power, and then count as supplied.
  const strength = evaluate(pump, item.supply === 1 ? item : { quality, performance, health, supply: 1 });
  return uphill * waste > strength || strength * (item.temperatureK - floorK) < LEAST_HEAT ? 0 : uphill;
}

export function pump(plant: Plant, radiator: Radiator, seconds: number): void {
  const { item } = radiator;
  const { waste, floorK, finMass } = item.fitting.gear;
  radiator.finK += drawHeat(plant, item.fitting.cells, pumpedPerS(radiator) * seconds, floorK) / finMass;
  addHeat(plant, item, waste * item.duty * seconds);
}

/** Returns the fins' glow. */
export function coolFins(plant: Plant, radiator: Radiator, seconds: number, rules: Rules['heat']): number {
  const { item } = radiator;
  const { emissivity, shutGlow, finMass } = item.fitting.gear;
  const isShut = !item.on || item.halt === 'thermotoggle';
  const lostK = radiatedK(
    radiator.finK,
    evaluate(emissivity, item) * (isShut ? shutGlow : 1),
    seconds,
    rules,
  );
  radiator.finK -= lostK;
  plant.radiated += lostK * finMass;
  return Math.max(0, lostK) / seconds;
}
