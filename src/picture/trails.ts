import type { Point } from '../math/geometry.js';
import type { Picture } from './types.js';

/** Where each track has been seen, by its number. */
export type Trails = Map<number, Point[]>;

const DOT_EVERY_S = 20;
const DOTS = 10;

/** Adds a dot to each held track's trail every 20 s, and drops the trails of all other tracks. */
export function extendTrails(trails: Trails, lastTime: number, { time, tracks }: Picture): void {
  if (Math.floor(time / DOT_EVERY_S) === Math.floor(lastTime / DOT_EVERY_S)) return;
  const before = new Map(trails);
  trails.clear();
  for (const track of tracks)
    if (track.status === 'held' && track.range !== null && track.background === null)
      trails.set(
        track.number,
        [...(before.get(track.number) ?? []), { x: track.x, y: track.y }].slice(-DOTS),
      );
}
