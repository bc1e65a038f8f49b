/** Each objective's place, under the number that it has in the list. One that is off the scope is shown at the edge. */
import type { Point } from '../../math/geometry.js';
import { distanceOutsideNm } from '../../math/shapes.js';
import type { ObjectivePlace } from './objective-places.js';
import { place } from './camera.js';
import { isCorridor, traceShape } from './draw-chart.js';
import type { Label } from './labels.js';
import { setStroke, pointOffScope, ring, type Pen } from './pen.js';

const [TRACK_GAP_PX, PLACE_GAP_PX] = [16, 9];

function drawObjective(
  pen: Pen,
  { number, at: point, shape, isTrack }: ObjectivePlace,
  ship: Point,
): Label[] {
  const { context, view, inks, scale } = pen;
  const ink = inks.objective;
  if (shape && traceShape(pen, shape)) {
    setStroke(pen, { ink, alpha: 0.06 });
    if (!isCorridor(shape)) context.fill();
    setStroke(pen, { ink, alpha: 0.8, widthPx: 1.5, dash: [8, 6] });
    context.stroke();
  }
  const at = place(view, point);
  const label = { at, ink, text: String(number), gapPx: TRACK_GAP_PX * scale, isTag: true };
  if (isTrack) return [label];
  setStroke(pen, { ink, widthPx: 2 });
  ring(pen, at, 3);
  // A tag takes no room at its point, so an empty label keeps the others off the dot.
  const dot = { at, ink, text: '', gapPx: PLACE_GAP_PX };
  if (!at.isOffScope) return [dot, { ...label, gapPx: PLACE_GAP_PX }];
  pointOffScope(pen, at);
  const offNm = shape ? distanceOutsideNm(shape, ship) : 0;
  return [dot, offNm > 0 ? { ...label, text: `${number} · ${Math.ceil(offNm)} nm` } : label];
}

export const drawObjectives = (pen: Pen, places: readonly ObjectivePlace[], ship: Point): Label[] =>
  places.flatMap((each) => drawObjective(pen, each, ship));
