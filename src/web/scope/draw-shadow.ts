/** Hatches the water that land hides from the ship. It is drawn before the land, which covers its near edge. */
import { distanceNm, pointAlong, type Point } from '../../math/geometry.js';
import type { Chart } from '../../picture/types.js';
import { toScreen } from './camera.js';
import { RAYS, shoreRangesFrom, wayOf } from './land-shadow.js';
import type { Pen } from './pen.js';

const HATCH_PX = 7;
/** The ranges are worked out again once the ship has moved this far on the scope. */
const STALE_PX = 0.5;
/** The far edge of a shadow needs a corner only this often. */
const FAR_RAYS = RAYS / 12;

function hatchOf({ context, inks }: Pen): CanvasPattern | null {
  const tile = Object.assign(document.createElement('canvas'), { width: HATCH_PX, height: HATCH_PX });
  const brush = tile.getContext('2d');
  if (!brush) return null;
  [brush.fillStyle, brush.globalAlpha] = [inks.clutter, 0.4];
  for (let step = 0; step < HATCH_PX; step++) brush.fillRect(step, HATCH_PX - 1 - step, 1, 1);
  return context.createPattern(tile, 'repeat');
}

/** Each unbroken run of rays that meet land on the scope is one outline: out along the shore, and back far beyond it. */
function traceShadows({ context, view }: Pen, from: Point, rangesNm: Float64Array): void {
  const farNm =
    1.1 * (distanceNm(from, view.centre) + Math.hypot(view.widthPx, view.heightPx) / 2 / view.pxPerNm);
  const lineTo = (ray: number, nm: number): void => {
    const { x, y } = toScreen(view, pointAlong(from, wayOf(ray), nm));
    context.lineTo(x, y);
  };
  context.beginPath();
  let first: number | null = null;
  for (let ray = 0; ray <= RAYS + 1; ray++) {
    const rangeNm = ray > RAYS ? Infinity : (rangesNm[ray % RAYS] ?? Infinity);
    if (rangeNm < farNm) {
      if (first === null) {
        first = ray;
        const { x, y } = toScreen(view, pointAlong(from, wayOf(ray), farNm));
        context.moveTo(x, y);
      }
      lineTo(ray, rangeNm);
    } else if (first !== null) {
      for (let back = ray - 1; back > first; back -= FAR_RAYS) lineTo(back, farNm);
      first = null;
    }
  }
}

/** Returns what draws the shadows on one scope, which keeps its working from frame to frame. */
export function createShadows(): (pen: Pen, chart: Chart, ship: Point) => void {
  let known: { chart: Chart; from: Point; rangesNm: Float64Array } | undefined;
  let hatch: { inks: Pen['inks']; pattern: CanvasPattern | null } | undefined;
  return (pen, chart, ship) => {
    const { context, view, inks } = pen;
    if (known?.chart !== chart || distanceNm(known.from, ship) * view.pxPerNm > STALE_PX) {
      const coasts = chart.areas.flatMap(({ kind, shape }) => (kind === 'coast' ? shape : []));
      if (coasts.length === 0) return;
      known = { chart, from: { x: ship.x, y: ship.y }, rangesNm: shoreRangesFrom(ship, coasts) };
    }
    if (hatch?.inks !== inks) hatch = { inks, pattern: hatchOf(pen) };
    traceShadows(pen, known.from, known.rangesNm);
    context.globalAlpha = 1;
    context.fillStyle = hatch.pattern ?? 'transparent';
    context.fill();
  };
}
