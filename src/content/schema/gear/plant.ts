/** Gear that moves the ship, powers it and cools it. */
import { amount, count, positive, share } from '../common.js';
import { ofKind, stat } from './base.js';

export const PLANT_GEAR = [
  ofKind('compartment', {}),
  ofKind('cargo', {}),
  ofKind('drive', {
    topSpeedKt: amount,
    limpSpeedKt: amount.describe('Top speed when it does not work.'),
    accelerationKtPerS: positive,
  }),
  ofKind('thruster', {
    thrust: stat.describe('Over the ship’s mass, this is knots gained a second.'),
    plume: stat.describe('Its light at full throttle.'),
    topSpeedKt: amount,
  }),
  ofKind('reactor', {
    output: stat,
    efficiency: positive.describe('Power made for each unit of heat.'),
    overloadEfficiency: positive.describe('The same, for demand that it cannot meet.'),
    throttling: positive
      .min(1)
      .default(1)
      .describe('Power that nobody wants makes this many times less heat.'),
  }),
  ofKind('capacitor', { capacity: amount }),
  ofKind('radiator', {
    pump: stat.describe('Heat moved to its fins each second, for each kelvin above "floorK".'),
    waste: amount,
    floorK: amount,
    finMass: positive,
    emissivity: stat,
    shutGlow: share.default(1).describe('The share of its emissivity that is left when it is shut.'),
  }),
  ofKind('heatSink', {}).describe('It works by its mass and specific heat alone.'),
  ofKind('vent', {
    charges: count.default(1),
    carries: stat.describe('The most heat that one cloud takes off the ship.'),
    radiusNm: positive,
    opacity: share,
    lifetimeSeconds: positive,
  }),
] as const;
