/** How a figure of gear depends on its quality, its temperature, its wear and its power supply. */
import { pow } from '../../math/portable.js';
import { lerp, saturate } from '../../math/scalar.js';
import type { Stat } from '../schema/gear/base.js';

/** Each runs from 0 to 1. */
export interface GearCondition {
  readonly quality: number;
  /** How well the item works at its present temperature. */
  readonly performance: number;
  readonly health: number;
  readonly supply: number;
}

/** How steeply the worst and the best gear suffer from heat and damage. */
const [WORST_FRAILTY, BEST_FRAILTY] = [2, 0.25];

export function evaluate(stat: Stat, { quality, performance, health, supply }: GearCondition): number {
  const frailty = lerp(WORST_FRAILTY, BEST_FRAILTY, quality * quality);
  const share =
    pow(quality, stat.quality) *
    pow(performance, frailty * stat.heat) *
    pow(health, frailty * stat.durability);
  return lerp(stat.worst, stat.best, share) * pow(supply, stat.power);
}

export const undamagedValue = (stat: Stat, quality: number): number =>
  evaluate(stat, { quality, performance: 1, health: 1, supply: 1 });

interface TemperatureRange {
  readonly minK: number;
  readonly optimumK: number;
  readonly maxK: number;
  readonly plateauK: number;
}

/** 1 on the plateau, falling in a straight line to 0 at either limit. */
export function performanceAt(
  { minK, optimumK, maxK, plateauK }: TemperatureRange,
  temperatureK: number,
): number {
  const halfK = plateauK / 2;
  return saturate(
    temperatureK < optimumK
      ? (temperatureK - minK) / (optimumK - halfK - minK)
      : (maxK - temperatureK) / (maxK - optimumK - halfK),
  );
}

/** The temperature, above the plateau, at which performance has fallen that low. */
export const hotLimitK = ({ optimumK, maxK, plateauK }: TemperatureRange, performance: number): number =>
  lerp(maxK, optimumK + plateauK / 2, performance);
