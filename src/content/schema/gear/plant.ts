/** Gear that moves the ship, powers it and cools it. */
import { amount, count, positive, share } from '../common.js';
import { ofKind, stat } from './base.js';

export const PLANT_GEAR = [
  ofKind('compartment', {}).describe('Takes up cells, and may provide a system.'),
  ofKind('cargo', {}).describe('Takes up cells.'),
  ofKind('drive', {
    topSpeedKt: amount.describe('The ship’s top speed.'),
    limpSpeedKt: amount.describe('Top speed when it does not work.'),
    accelerationKtPerS: positive.describe('The knots that she gains or loses each second.'),
  }).describe('Moves a ship that can turn for free, as at sea.'),
  ofKind('thruster', {
    thrust: stat.describe('Over the ship’s mass, this is knots gained a second.'),
    plume: stat.describe('Its light at full throttle.'),
    topSpeedKt: amount.describe('The fastest that the ship can be ordered to go.'),
  }).describe(
    'Moves a ship that coasts, if her hull has a mass. Its power, heat and plume go by the throttle.',
  ),
  ofKind('reactor', {
    output: stat.describe('The power that it makes each second.'),
    efficiency: positive.describe('Power made for each unit of heat.'),
    overloadEfficiency: positive.describe('The same, for demand that it cannot meet.'),
    throttling: positive
      .min(1)
      .default(1)
      .describe('Power that nobody wants makes this many times less heat.'),
  }).describe('Makes power, on a hull that has a mass.'),
  ofKind('capacitor', { capacity: amount.describe('The energy that it holds.') }).describe(
    'Stores power, on a hull that has a mass.',
  ),
  ofKind('radiator', {
    pump: stat.describe('Heat moved to its fins each second, for each kelvin above "floorK".'),
    waste: amount.describe('The least heat that its pump makes each second that it works.'),
    floorK: amount.describe('It cools its cells no further than this, in kelvin.'),
    finMass: positive.describe('The heat that warms its fins by one kelvin.'),
    emissivity: stat.describe('How many times as fast as a border cell its fins cool and glow.'),
    shutGlow: share.default(1).describe('The share of its emissivity that is left when it is shut.'),
  }).describe('Sheds heat as light, on a hull that has a mass.'),
  ofKind('heatSink', {}).describe('It works by its mass and specific heat alone.'),
  ofKind('vent', {
    charges: count.default(1).describe('How many clouds it can make.'),
    carries: stat.describe('The most heat that one cloud takes off the ship.'),
    radiusNm: positive.describe('A cloud’s radius.'),
    opacity: share.describe('The share of a signal that a cloud stops.'),
    lifetimeSeconds: positive.describe('How long a cloud lasts.'),
  }).describe('Sheds heat in a cloud, which also hides the ship.'),
] as const;
