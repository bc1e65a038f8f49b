/** A ship's heat and power state. `step-ship.ts` steps it. */
import { POWER_TIERS } from '../../../content/model/design.js';
import type { GearOf } from '../../../content/schema/gear.js';
import type { ThermalLayout } from '../../../content/model/thermal-layout.js';
import { readyForFractions } from '../../../math/plain-data.js';
import { itemsOf, type Fitted, type Item } from '../items.js';

export interface Shield {
  readonly item: Item<GearOf<'shield'>>;
  reserve: number;
  /** The cost of the hits that are rolled and have not yet arrived. */
  promised: number;
  /** A broken shield stops nothing until it is full again. */
  isBroken: boolean;
}

export interface Radiator {
  readonly item: Item<GearOf<'radiator'>>;
  finK: number;
}

export interface Plant {
  readonly layout: ThermalLayout;
  /** By cell. Only `heat.ts` writes it. */
  readonly cellsK: Float64Array;
  /** Scratch for conduction. */
  readonly scratchK: Float64Array;
  /** The heat that has come and gone. What is left of it is in the cells and the fins. */
  added: number;
  radiated: number;
  carriedOff: number;
  /** Power a second, as of the last step: asked for by each tier, and made. */
  readonly demands: Float64Array;
  output: number;
  readonly reactors: readonly Item<GearOf<'reactor'>>[];
  readonly capacitors: readonly { readonly item: Item<GearOf<'capacitor'>>; energy: number }[];
  readonly radiators: readonly Radiator[];
  readonly thrusters: readonly Item<GearOf<'thruster'>>[];
  /** With the ticks for which each has swept since the last step. */
  readonly pingers: readonly { readonly item: Item<GearOf<'pinger'>>; sweptTicks: number }[];
  readonly shields: readonly Shield[];
  readonly suppressors: readonly Item<GearOf<'suppressor'>>[];
}

export function createPlant(layout: ThermalLayout, fitted: Fitted, restK: number): Plant {
  for (const item of fitted.items) item.temperatureK = restK;
  const plant: Plant = {
    layout,
    cellsK: new Float64Array(layout.masses.length).fill(restK),
    scratchK: new Float64Array(layout.masses.length),
    added: 0,
    radiated: 0,
    carriedOff: 0,
    demands: new Float64Array(POWER_TIERS),
    output: 0,
    reactors: itemsOf(fitted, 'reactor'),
    capacitors: itemsOf(fitted, 'capacitor').map((item) => ({ item, energy: item.fitting.gear.capacity })),
    radiators: itemsOf(fitted, 'radiator').map((item) => ({ item, finK: restK })),
    thrusters: itemsOf(fitted, 'thruster'),
    pingers: itemsOf(fitted, 'pinger').map((item) => ({ item, sweptTicks: 0 })),
    shields: itemsOf(fitted, 'shield').map((item) => ({
      item,
      reserve: item.fitting.gear.capacity,
      promised: 0,
      isBroken: false,
    })),
    suppressors: itemsOf(fitted, 'suppressor'),
  };
  for (const capacitor of plant.capacitors) readyForFractions(capacitor, ['energy']);
  for (const radiator of plant.radiators) readyForFractions(radiator, ['finK']);
  for (const shield of plant.shields) readyForFractions(shield, ['reserve', 'promised']);
  return readyForFractions(plant, ['added', 'radiated', 'carriedOff', 'output']);
}
