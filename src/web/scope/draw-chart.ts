/** What lies under the tracks: the chart's areas, the range rings and the sweep. */
import { formatBearing } from '../../math/format.js';
import type { Point } from '../../math/geometry.js';
import { middleOf, nearestOnOutline, type Shape } from '../../math/shapes.js';
import type { Chart, OwnShipView } from '../../picture/types.js';
import { toChart, toScreen, type View } from './camera.js';
import type { Label } from './labels.js';
import { along, canvasAngle, setStroke, lines, ring, trace, traceCircle, sector, type Pen } from './pen.js';

const ROUND_STEPS_NM = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const LEAST_RING_GAP_PX = 70;
const RINGS = 12;

const SWEEP_TAIL_DEG = 50;
const LABEL_CLEARANCE_PX = 14;

export const isCorridor = ({ points, closed }: Shape): boolean => points.length > 1 && !closed;

/** A coast or a corridor runs far off the scope, so its name goes on a stretch that is in view. */
function labelPoint(view: View, shape: Shape, isLong: boolean): Point {
  if (!isLong) return toScreen(view, middleOf(shape));
  const from = toChart(view, { x: view.widthPx * 0.15, y: view.heightPx * (shape.closed ? 0.5 : 0.8) });
  const { x, y } = toScreen(view, nearestOnOutline(shape, from));
  return { x, y: y + LABEL_CLEARANCE_PX * (shape.closed && y < view.heightPx / 2 ? -2 : 2) };
}

/** Traces a circle or a polygon, or a corridor's centre line. It returns false if there is nothing to draw. */
export function traceShape(pen: Pen, { points, closed, marginNm }: Shape): boolean {
  const { context, view } = pen;
  const [first] = points;
  if (first && points.length === 1) return traceCircle(pen, toScreen(view, first), marginNm * view.pxPerNm);
  trace(
    pen,
    points.map((point) => toScreen(view, point)),
  );
  if (closed) context.closePath();
  return true;
}

/** `boldness` is 1 where areas are the background to the tracks. */
export function drawArea(pen: Pen, { kind, shape }: Chart['areas'][number], boldness = 1): void {
  const { context, view, inks } = pen;
  const ink = kind === 'airway' ? inks.friendly : inks.neutral;
  if (!traceShape(pen, shape)) return;
  if (isCorridor(shape)) {
    setStroke(pen, { ink, alpha: 0.05 * boldness, widthPx: 2 * shape.marginNm * view.pxPerNm });
    // A corridor is all that lies within its margin, so its ends are round.
    context.lineCap = 'round';
    context.stroke();
    context.lineCap = 'butt';
    return;
  }
  const isLand = kind === 'coast' && shape.closed;
  setStroke(pen, isLand ? { ink: inks.land } : { ink, alpha: 0.03 * boldness });
  context.fill();
  setStroke(pen, isLand ? { ink, alpha: 0.55 } : { ink, alpha: 0.38 * boldness, dash: [2, 5] });
  context.stroke();
}

export function drawAreas(pen: Pen, { areas }: Pick<Chart, 'areas'>): Label[] {
  for (const area of areas) drawArea(pen, area);
  return areas.flatMap(({ kind, label, shape }) => {
    const isLong = shape.points.length > 1 && (kind === 'coast' || !shape.closed);
    return label === null
      ? []
      : { at: labelPoint(pen.view, shape, isLong), text: label, ink: pen.inks.dim, gapPx: 0, isLoose: true };
  });
}

/** The least round distance that is at least so long on the scope. */
export const roundStepNm = ({ pxPerNm }: View, leastPx: number): number =>
  ROUND_STEPS_NM.find((nm) => nm * pxPerNm >= leastPx) ?? 1000;

export function drawRings(pen: Pen, ship: Point): Label[] {
  const { view, inks } = pen;
  const at = toScreen(view, ship);
  const stepNm = roundStepNm(view, LEAST_RING_GAP_PX);
  const stepPx = stepNm * view.pxPerNm;
  const spokes = Array.from(
    { length: 12 },
    (_, hour) => [along(at, 30 * hour, stepPx), along(at, 30 * hour, stepPx * RINGS)] as const,
  );
  setStroke(pen, { ink: inks.rule, alpha: 0.6 });
  lines(pen, spokes);
  // The bearing scale goes on the widest ring that is whole.
  const scalePx =
    stepPx * Math.floor((Math.min(view.widthPx, view.heightPx) / 2 - LABEL_CLEARANCE_PX) / stepPx);
  setStroke(pen, { ink: inks.dim, alpha: 0.45 });
  lines(
    pen,
    Array.from(
      { length: 72 },
      (_, tick) =>
        [along(at, 5 * tick, scalePx), along(at, 5 * tick, scalePx - (tick % 6 === 0 ? 9 : 4))] as const,
    ),
  );
  const bearings = [0, 90, 270].map((bearing) => ({
    at: along(at, bearing, scalePx - 24),
    text: formatBearing(bearing),
    ink: inks.clutter,
    gapPx: 0,
  }));
  setStroke(pen, { ink: inks.rule });
  const ranges = Array.from({ length: RINGS }, (_, index): Label => {
    ring(pen, at, stepPx * (index + 1));
    const text = `${Number((stepNm * (index + 1)).toFixed(1))} nm`;
    return { at: along(at, 180, stepPx * (index + 1) - 9), text, ink: inks.clutter, gapPx: 0 };
  });
  return [...ranges, ...bearings];
}

export function drawBlindArcs(pen: Pen, ship: OwnShipView): void {
  const { view, inks } = pen;
  const radiusPx = view.widthPx + view.heightPx;
  setStroke(pen, { ink: inks.hostile, alpha: 0.05 });
  for (const { blindArc } of ship.sensors) {
    if (!blindArc) continue;
    sector(pen, toScreen(view, ship), radiusPx, ship.course + blindArc.offsetDeg, blindArc.widthDeg);
  }
}

/** Only for show: no track waits for the sweep. */
export function drawSweep(pen: Pen, ship: Point, sweepDeg: number): void {
  const at = toScreen(pen.view, ship);
  const fromDeg = sweepDeg - SWEEP_TAIL_DEG;
  const glow = pen.context.createConicGradient(canvasAngle(fromDeg), at.x, at.y);
  glow.addColorStop(0, 'transparent');
  glow.addColorStop(SWEEP_TAIL_DEG / 360, pen.inks.neutral);
  glow.addColorStop(1, 'transparent');
  setStroke(pen, { ink: pen.inks.neutral, alpha: 0.11 });
  pen.context.fillStyle = glow;
  sector(pen, at, pen.view.widthPx + pen.view.heightPx, fromDeg + SWEEP_TAIL_DEG / 2, SWEEP_TAIL_DEG);
}
