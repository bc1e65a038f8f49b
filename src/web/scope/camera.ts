/** Where the scope looks. It follows the ship, offset by however far the player has dragged it. */
import { distanceNm, type Point } from '../../math/geometry.js';
import { degreesToRadians, secondsToHours } from '../../math/units.js';
import { clamp } from '../../math/scalar.js';
import type { Picture, TrackView } from '../../picture/types.js';

const [NEAREST_NM, FARTHEST_NM] = [0.5, 1500];
const EMPTY_SCOPE_NM = 25;
const FIT_MARGIN = 1.25;
const LEAST_FIT_NM = 5;

export interface Camera {
  /** From the centre to the nearer edge. */
  readonly rangeNm: number;
  readonly panNm: Point;
}

/** One frame's mapping between the sea, in nm with y up, and the canvas, in CSS pixels with y down. */
export interface View {
  readonly widthPx: number;
  readonly heightPx: number;
  readonly pxPerNm: number;
  readonly centre: Point;
  /** How much mission time has passed since the picture. Whatever has a course and a speed is drawn that far on. */
  readonly aheadS: number;
  /** How much of the top right corner is under buttons. */
  readonly covered: Covered;
}

export interface Covered {
  readonly widthPx: number;
  readonly heightPx: number;
}

type Moving = Point & { readonly course?: number; readonly speed?: number };

/** What the camera follows. */
export interface Focus {
  readonly ship: Moving;
  readonly aheadS: number;
}

function moved(body: Moving, aheadS: number): Point {
  if (aheadS === 0 || !body.speed) return body;
  const [runNm, radians] = [body.speed * secondsToHours(aheadS), degreesToRadians(body.course ?? 0)];
  return { x: body.x + runNm * Math.sin(radians), y: body.y + runNm * Math.cos(radians) };
}

export const zoomed = (camera: Camera, factor: number): Camera => ({
  ...camera,
  rangeNm: clamp(camera.rangeNm * factor, NEAREST_NM, FARTHEST_NM),
});

/** A ship within this multiple of the range counts as part of the same group, which the view shows whole. */
const GROUP_SPREAD = 1.6;

/** A ship this many times farther off than all the others would shrink them to a dot. */
const STRAY_SPREAD = 20;

/**
 * The range that takes in the nearest `count` and the rest of their group. Undefined if there are none.
 * Unless all are asked for, one that is far beyond two or more others is left out, even if it is within the count.
 */
export function rangeOfNearest(rangesNm: readonly number[], count: number): number | undefined {
  const sortedNm = rangesNm.toSorted((a, b) => a - b);
  const [nextNm = 0, farthestNm = 0] = sortedNm.slice(-2);
  if (count < Infinity && sortedNm.length > 2 && farthestNm > Math.max(nextNm, LEAST_FIT_NM) * STRAY_SPREAD)
    sortedNm.pop();
  const lastNm = sortedNm.slice(0, count).at(-1) ?? 0;
  return sortedNm.findLast((rangeNm) => rangeNm <= lastNm * GROUP_SPREAD);
}

/** Centres on the ship, and takes in the nearest `count` live tracks, or the clutter if there is nothing else. */
export function fitted({ tracks, ownship }: Picture, count = Infinity): Camera {
  const live = tracks.filter(({ status, range }) => status !== 'destroyed' && range !== null);
  const ships = live.filter(({ background }) => background === null);
  const ranges = (ships.length > 0 ? ships : live).flatMap(({ range }) => range ?? []);
  const farthestNm =
    rangeOfNearest(ranges, ships.length > 0 ? count : Infinity) ??
    ownship.plant?.ping?.reach ??
    EMPTY_SCOPE_NM;
  return zoomed({ rangeNm: Math.max(farthestNm, LEAST_FIT_NM), panNm: { x: 0, y: 0 } }, FIT_MARGIN);
}

/** The same camera if the point is well on the scope, or else one that is centred on the ship and reaches it. */
export function takingIn(camera: Camera, ship: Point, point: Point): Camera {
  const offNm = distanceNm({ x: ship.x + camera.panNm.x, y: ship.y + camera.panNm.y }, point);
  if (offNm * FIT_MARGIN <= camera.rangeNm) return camera;
  return zoomed(
    { rangeNm: Math.max(camera.rangeNm / FIT_MARGIN, distanceNm(ship, point)), panNm: { x: 0, y: 0 } },
    FIT_MARGIN,
  );
}

export function viewOf(
  { rangeNm, panNm }: Camera,
  { ship, aheadS }: Focus,
  widthPx: number,
  heightPx: number,
  covered: Covered = { widthPx: 0, heightPx: 0 },
): View {
  const { x, y } = moved(ship, aheadS);
  return {
    widthPx,
    heightPx,
    aheadS,
    covered,
    pxPerNm: Math.max(1, Math.min(widthPx, heightPx)) / 2 / rangeNm,
    centre: { x: x + panNm.x, y: y + panNm.y },
  };
}

export function toScreen({ widthPx, heightPx, pxPerNm, centre, aheadS }: View, point: Moving): Point {
  const { x, y } = moved(point, aheadS);
  return { x: widthPx / 2 + (x - centre.x) * pxPerNm, y: heightPx / 2 - (y - centre.y) * pxPerNm };
}

export const toChart = ({ widthPx, heightPx, pxPerNm, centre }: View, { x, y }: Point): Point => ({
  x: centre.x + (x - widthPx / 2) / pxPerNm,
  y: centre.y - (y - heightPx / 2) / pxPerNm,
});

const EDGE_PX = 26;

/** A mark on the edge is drawn back along its line from under the buttons, where it could be neither seen nor pressed. */
function atEdge({ widthPx, covered }: View, from: Point, { x, y }: Point): Point & { isOffScope: boolean } {
  const [left, bottom] = [widthPx - covered.widthPx - EDGE_PX / 2, covered.heightPx + EDGE_PX];
  if (covered.widthPx === 0 || x <= left || y >= bottom) return { x, y, isOffScope: true };
  const share = clamp(
    Math.max((left - from.x) / Math.abs(x - from.x), (from.y - bottom) / Math.abs(from.y - y)),
    0,
    1,
  );
  return { x: from.x + share * (x - from.x), y: from.y + share * (y - from.y), isOffScope: true };
}

/** Where a point is shown: in its place, or if that is off the scope, at the edge in its direction. */
export function place(view: View, point: Point): Point & { isOffScope: boolean } {
  const { x, y } = toScreen(view, point);
  const [halfWidth, halfHeight] = [view.widthPx / 2, view.heightPx / 2];
  const [dx, dy] = [x - halfWidth, y - halfHeight];
  const over = Math.max(1, Math.abs(dx) / (halfWidth - EDGE_PX), Math.abs(dy) / (halfHeight - EDGE_PX));
  return over > 1
    ? atEdge(view, { x: halfWidth, y: halfHeight }, { x: halfWidth + dx / over, y: halfHeight + dy / over })
    : { x, y, isOffScope: false };
}

/** A contact that is only a bearing is shown where its line leaves the scope. */
export function placeTrack(view: View, track: TrackView): Point & { isOffScope: boolean } {
  if (track.range !== null) return place(view, track);
  const from = place(view, track.strobe ?? view.centre);
  const [east, north] = [
    Math.sin(degreesToRadians(track.bearing)),
    Math.cos(degreesToRadians(track.bearing)),
  ];
  const roomPx = (atPx: number, sizePx: number, step: number): number =>
    step === 0 ? Infinity : ((step > 0 ? sizePx - EDGE_PX : EDGE_PX) - atPx) / step;
  const lengthPx = Math.min(roomPx(from.x, view.widthPx, east), roomPx(from.y, view.heightPx, -north));
  return atEdge(view, from, { x: from.x + east * lengthPx, y: from.y - north * lengthPx });
}
