/**
 * The only writer of cell temperatures. Heat enters a ship through `addHeat` alone, and over any run
 * what was added equals what is stored, radiated and carried off.
 */
import type { ThermalLayout } from '../../../content/model/thermal-layout.js';
import type { Rules } from '../../../content/schema/rules.js';
import type { Item } from '../items.js';
import type { Plant } from './plant.js';

export function temperatureOf({ cellsK }: Plant, { fitting: { cells } }: Item): number {
  let totalK = 0;
  for (let index = 0; index < cells.length; index++) totalK += cellsK[cells[index] ?? 0] ?? 0;
  return totalK / cells.length;
}

/** Split evenly over the item's cells. An item that takes no cells makes no heat. */
export function addHeat(plant: Plant | null, { fitting: { cells } }: Item, heat: number): void {
  if (!plant || cells.length === 0) return;
  const { cellsK, layout } = plant;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] ?? 0;
    cellsK[cell] = (cellsK[cell] ?? 0) + heat / cells.length / (layout.masses[cell] ?? 1);
  }
  plant.added += heat;
}

export function warmBy(plant: Plant, byK: number): void {
  plant.cellsK.forEach((cellK, cell) => (plant.cellsK[cell] = cellK + byK));
  plant.added += byK * plant.layout.masses.reduce((total, mass) => total + mass);
}

/** Takes up to `most` from these cells, each by how far it is above `floorK`. Returns what it took. */
export function drawHeat(
  { cellsK, layout }: Plant,
  cells: ArrayLike<number>,
  most: number,
  floorK: number,
): number {
  let spare = 0;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] ?? 0;
    spare += Math.max(0, (cellsK[cell] ?? 0) - floorK) * (layout.masses[cell] ?? 0);
  }
  if (spare === 0) return 0;
  const share = Math.min(1, most / spare);
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] ?? 0;
    const temperatureK = cellsK[cell] ?? 0;
    cellsK[cell] = temperatureK - share * Math.max(0, temperatureK - floorK);
  }
  return spare * share;
}

/** Takes heat from the whole ship, for something that is leaving it. */
export function carryOff(plant: Plant, most: number, floorK: number): number {
  const heat = drawHeat(plant, [...plant.cellsK.keys()], most, floorK);
  plant.carriedOff += heat;
  return heat;
}

/** The busiest loop in space. Each cell is written once, which is twice as fast as going by pairs of cells. */
function conductOnce(
  { neighbours, gainsPerS }: ThermalLayout,
  fromK: Float64Array,
  toK: Float64Array,
  seconds: number,
): void {
  for (let cell = 0, side = 0; cell < fromK.length; cell++, side += 4) {
    const ownK = fromK[cell] ?? 0;
    const kelvinPerS =
      ((fromK[neighbours[side] ?? 0] ?? 0) - ownK) * (gainsPerS[side] ?? 0) +
      ((fromK[neighbours[side + 1] ?? 0] ?? 0) - ownK) * (gainsPerS[side + 1] ?? 0) +
      ((fromK[neighbours[side + 2] ?? 0] ?? 0) - ownK) * (gainsPerS[side + 2] ?? 0) +
      ((fromK[neighbours[side + 3] ?? 0] ?? 0) - ownK) * (gainsPerS[side + 3] ?? 0);
    toK[cell] = ownK + kelvinPerS * seconds;
  }
}

/** Conducts heat between cells, in sub-steps short enough that none overshoots. */
export function conduct({ cellsK, scratchK, layout }: Plant, seconds: number): void {
  const parts = Math.ceil(seconds / layout.stableS);
  for (let part = 0; part < parts; part++)
    if (part % 2 === 0) conductOnce(layout, cellsK, scratchK, seconds / parts);
    else conductOnce(layout, scratchK, cellsK, seconds / parts);
  if (parts % 2 === 1) cellsK.set(scratchK);
}

/** How far a surface cools in that time, never past ambient. Below ambient it warms, and this is negative. */
export function radiatedK(
  temperatureK: number,
  emissivity: number,
  seconds: number,
  { radiation, ambientK }: Rules['heat'],
): number {
  const rateKPerS =
    radiation * emissivity * (temperatureK * temperatureK * temperatureK - ambientK * ambientK * ambientK);
  const gapK = temperatureK - ambientK;
  return gapK > 0 ? Math.min(rateKPerS * seconds, gapK) : Math.max(rateKPerS * seconds, gapK);
}

/** Returns the hull's glow. */
export function radiateHull(plant: Plant, seconds: number, rules: Rules['heat']): number {
  const { cellsK, layout } = plant;
  let totalK = 0;
  let heat = 0;
  for (let index = 0; index < layout.border.length; index++) {
    const cell = layout.border[index] ?? 0;
    const lostK = radiatedK(cellsK[cell] ?? 0, 1, seconds, rules);
    cellsK[cell] = (cellsK[cell] ?? 0) - lostK;
    if (lostK > 0) totalK += lostK;
    heat += lostK * (layout.masses[cell] ?? 0);
  }
  plant.radiated += heat;
  return totalK / seconds;
}
