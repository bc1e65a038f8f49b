/** What a ship with heat and power has that others lack. `engineering.ts` steps it. */
import { POWER_TIERS } from '../../../content/design.js';
import type { GearOf } from '../../../content/schema/gear.js';
import type { ThermalLayout } from '../../../content/thermal-layout.js';
import { itemsOf, type Item } from '../items.js';
export interface Shield {
  readonly item: Item<GearOf<'shield'>>;
  reserve: number;
  /** The cost of the hits that are committed and have not yet arrived. */
  promised: number;
  /** It stops nothing until it is full again. */
  isBroken: boolean;
}

export interface Plant {
  readonly layout: ThermalLayout;
  /** By cell. Only `heat.ts` writes it. */
  readonly cellsK: Float64Array;
  /** Scratch for conduction. */
  readonly beforeK: Float64Array;
  /** The heat that has come and gone. What is left of it is in the cells and the fins. */
  added: number;
  radiated: number;
  carriedOff: number;
  /** Power a second, as of the last step: asked for by each tier, and made. */
  readonly demands: Float64Array;
  output: number;
  readonly reactors: readonly Item<GearOf<'reactor'>>[];
  readonly capacitors: readonly Item<GearOf<'capacitor'>>[];
  readonly radiators: readonly Item<GearOf<'radiator'>>[];
  readonly thrusters: readonly Item<GearOf<'thruster'>>[];
  readonly pingers: readonly Item<GearOf<'pinger'>>[];
  readonly shields: readonly Shield[];
  readonly suppressors: readonly Item<GearOf<'suppressor'>>[];
}

export function createPlant(layout: ThermalLayout, items: readonly Item[], restK: number): Plant {
  const fitted = { items, systemsDown: [] };
  const plant = {
    layout,
    cellsK: new Float64Array(layout.masses.length).fill(restK),
    beforeK: new Float64Array(layout.masses.length),
    added: 0,
    radiated: 0,
    carriedOff: 0,
    demands: new Float64Array(POWER_TIERS),
    output: 0,
    reactors: itemsOf(fitted, 'reactor'),
    capacitors: itemsOf(fitted, 'capacitor'),
    radiators: itemsOf(fitted, 'radiator'),
    thrusters: itemsOf(fitted, 'thruster'),
    pingers: itemsOf(fitted, 'pinger'),
    shields: itemsOf(fitted, 'shield').map((item) => ({
      item,
      reserve: item.fitting.gear.capacity,
      promised: 0,
      isBroken: false,
    })),
    suppressors: itemsOf(fitted, 'suppressor'),
  };
  for (const item of items) item.temperatureK = restK;
  for (const radiator of plant.radiators) radiator.store = restK;
  for (const capacitor of plant.capacitors) capacitor.store = capacitor.fitting.gear.capacity;
  return plant;
}
