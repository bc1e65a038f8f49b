/** How high or deep a track is, and which way that is changing. */
import type { Picture, TrackView } from '../../../picture/types.js';

/** Feet a minute, for each track that both pictures hold at different heights. While the clock stands, the last rates do. */
export function climbsIn(
  picture: Picture,
  before: Picture,
  last: ReadonlyMap<number, number>,
): ReadonlyMap<number, number> {
  const minutes = (picture.time - before.time) / 60;
  if (minutes === 0) return last;
  const climbs = new Map<number, number>();
  const heights = new Map<number, number>();
  for (const { number, status, altitude } of before.tracks)
    if (status === 'held' && altitude) heights.set(number, altitude);
  for (const { number, status, altitude } of minutes > 0 ? picture.tracks : []) {
    const changeFt =
      status === 'held' && altitude !== null ? altitude - (heights.get(number) ?? altitude) : 0;
    if (changeFt !== 0) climbs.set(number, changeFt / minutes);
  }
  return climbs;
}

export function describeClimb({ altitude }: TrackView, climb = 0): string {
  if (climb === 0) return '';
  return climb < 0 ? 'diving' : (altitude ?? 0) < 0 ? 'rising' : 'climbing';
}

export const arrowOf = (climb = 0): string => (climb > 0 ? '↑' : climb < 0 ? '↓' : '');

/** In a few letters: "31k" for 31,000 ft, and a depth with a minus sign. Empty on the surface. */
export function abbreviateHeight({ altitude, status }: TrackView): string {
  if (!altitude || status === 'destroyed') return '';
  const feet = Math.round(Math.abs(altitude));
  const text = feet < 1000 ? `${feet}` : `${Number((feet / 1000).toFixed(feet < 10_000 ? 1 : 0))}k`;
  return `${altitude < 0 ? '−' : ''}${text}′`;
}
