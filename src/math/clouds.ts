/** Clouds of vapour: discs that drift and thin out. */
import { coasted, type Fix, type Point } from './geometry.js';

export interface Cloud {
  readonly start: Fix;
  readonly endTick: number;
  readonly radiusNm: number;
  /** At its start. */
  readonly opacity: number;
}

export interface Disc extends Point {
  readonly radiusNm: number;
  readonly opacity: number;
}

/** The clouds as they stand on that tick. */
export const discsOf = (clouds: readonly Cloud[], tick: number): Disc[] =>
  clouds
    .filter(({ endTick }) => tick < endTick)
    .map(({ start, endTick, radiusNm, opacity }) => {
      const { x, y } = coasted(start, tick);
      return { x, y, radiusNm, opacity: (opacity * (endTick - tick)) / (endTick - start.tick) };
    });

/** Each disc's x, y, radius and opacity in turn. A battle tests millions of lines, and flat numbers are read fastest. */
export type PackedDiscs = readonly number[];

export function packDiscs(discs: readonly Disc[]): PackedDiscs {
  const packed: number[] = [];
  for (const { x, y, radiusNm, opacity } of discs) packed.push(x, y, radiusNm, opacity);
  return packed;
}

/** The discs that a line from that point, and no longer than `rangeNm`, could meet. */
function discsWithin(discs: PackedDiscs, { x, y }: Point, rangeNm: number): PackedDiscs {
  const near: number[] = [];
  for (let at = 0; at < discs.length; at += 4) {
    const discX = discs[at] ?? 0;
    const discY = discs[at + 1] ?? 0;
    const radiusNm = discs[at + 2] ?? 0;
    if (Math.abs(discX - x) <= rangeNm + radiusNm && Math.abs(discY - y) <= rangeNm + radiusNm)
      near.push(discX, discY, radiusNm, discs[at + 3] ?? 0);
  }
  return near;
}

/** With no more discs than this, testing them all is quicker than choosing among them. */
const FEW_DISCS = 8;
const NEAREST_RING_NM = 16;

/** Gives at least those discs that a line of that length could meet. */
export type DiscsAround = (lengthNm: number) => PackedDiscs;

/** For many lines that end at one point. The discs are gathered once for each doubling of the length. */
export function discsAround(discs: PackedDiscs, point: Point): DiscsAround {
  const rings: (PackedDiscs | undefined)[] = [];
  return (lengthNm) => {
    if (discs.length <= 4 * FEW_DISCS) return discs;
    let ring = 0;
    let ringNm = NEAREST_RING_NM;
    for (; ringNm < lengthNm; ringNm *= 2) ring++;
    return (rings[ring] ??= discsWithin(discs, point, ringNm));
  };
}

/** The share of anything that gets from one point to the other, through those clouds. */
export function clarityAlong(discs: PackedDiscs, from: Point, to: Point): number {
  if (discs.length === 0) return 1;
  const { x, y } = from;
  const dx = to.x - x;
  const dy = to.y - y;
  const lengthSquared = dx * dx + dy * dy;
  const lengthNm = Math.sqrt(lengthSquared);
  let clarity = 1;
  for (let at = 0; at < discs.length; at += 4) {
    const discX = (discs[at] ?? 0) - x;
    const discY = (discs[at + 1] ?? 0) - y;
    const radiusNm = discs[at + 2] ?? 0;
    // Nearly every cloud lies well off the line, which a cross product tells cheaply.
    if (Math.abs(dx * discY - dy * discX) > radiusNm * lengthNm) continue;
    const along = discX * dx + discY * dy;
    const share = along <= 0 ? 0 : along >= lengthSquared ? 1 : along / lengthSquared;
    const offX = discX - dx * share;
    const offY = discY - dy * share;
    if (offX * offX + offY * offY <= radiusNm * radiusNm) clarity *= 1 - (discs[at + 3] ?? 0);
  }
  return clarity;
}
