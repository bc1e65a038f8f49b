/** The chart is a sinusoidal projection about the mission's origin: a minute of latitude is a mile everywhere. */
import type { Point } from './geometry.js';
import { cos } from './portable.js';
import { clamp } from './scalar.js';
import { degreesToRadians } from './units.js';

export interface LatLon {
  readonly lat: number;
  readonly lon: number;
}

const NM_PER_DEGREE = 60;

/** Never zero, so that a point at a pole still has a longitude. */
const nmPerDegreeOfLongitude = (lat: number): number =>
  NM_PER_DEGREE * Math.max(0.01, cos(degreesToRadians(lat)));

/** How many degrees north and east of the origin a point lies. */
export function degreesFromOrigin({ x, y }: Point, originLat: number): LatLon {
  const lat = clamp(y / NM_PER_DEGREE, -90 - originLat, 90 - originLat);
  return { lat, lon: x / nmPerDegreeOfLongitude(originLat + lat) };
}

/** The same meridian, from -180 to 180. */
export const wrapLongitude = (lon: number): number =>
  Math.abs(lon) <= 180 ? lon : lon - 360 * Math.round(lon / 360);

/** The reverse of `degreesFromOrigin`. */
export const pointFromDegrees = ({ lat, lon }: LatLon, originLat: number): Point => ({
  x: lon * nmPerDegreeOfLongitude(originLat + lat),
  y: lat * NM_PER_DEGREE,
});
