/** The one unit system: nm, knots, degrees true, feet and seconds. Every conversion is a call here. */

export const TICKS_PER_SECOND = 10;
const SECONDS_PER_HOUR = 3600;

/** Absorbs binary rounding, or 1.1 s (11.000000000000002 ticks) would round up to 12. */
const ROUNDING_SLACK_TICKS = 1e-7;

/**
 * When a sleeper wakes if nothing is due. It is a small integer because V8 keeps Infinity, like any
 * fraction, in an object of its own, and a fleet action asks millions of times whether a sleeper is due.
 */
export const NEVER_TICK = 1e9;

/** Timers round up to whole ticks. */
export const secondsToTicks = (seconds: number): number =>
  Math.max(0, Math.ceil(seconds * TICKS_PER_SECOND - ROUNDING_SLACK_TICKS));

export const ticksToSeconds = (ticks: number): number => ticks / TICKS_PER_SECOND;

export const perSecondToPerTick = (rate: number): number => rate / TICKS_PER_SECOND;

export const knotsToNmPerTick = (knots: number): number =>
  knots * (1 / (SECONDS_PER_HOUR * TICKS_PER_SECOND));

export const hoursToSeconds = (hours: number): number => hours * SECONDS_PER_HOUR;

export const secondsToHours = (seconds: number): number => seconds / SECONDS_PER_HOUR;

export const degreesToRadians = (degrees: number): number => (degrees * Math.PI) / 180;

export const radiansToDegrees = (radians: number): number => (radians * 180) / Math.PI;

export const millisecondsToTicks = (milliseconds: number): number => (milliseconds / 1000) * TICKS_PER_SECOND;

export const feetToMetres = (feet: number): number => feet * 0.3048;

export const nmToMetres = (nm: number): number => nm * 1852;
