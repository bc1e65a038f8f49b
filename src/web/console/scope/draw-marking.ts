/** The ruler, and the line to a place that is being chosen. */
import { bearingDeg } from '../../../math/angles.js';
import { distanceNm, type Point } from '../../../math/geometry.js';
import type { Picture } from '../../../picture/types.js';
import type { BearingShot } from '../orders/bearing-shot.js';
import { describeSpan, positionOf, startOf, type Marking } from '../orders/measure.js';
import { toScreen } from '../../scope/camera.js';
import { roundStepNm } from '../../scope/draw-chart.js';
import type { Label } from '../../scope/labels.js';
import { along, cross, FARTHEST_PX, setStroke, line, lines, ring, type Pen } from '../../scope/pen.js';
import { markAt } from './hit-test.js';

const MARK_PX = 8;
const LEAST_TICK_GAP_PX = 24;
const MOST_TICKS = 100;

/** Graduations at round distances, and a ring to show what else lies at the same range. */
function drawScale(pen: Pen, from: Point, bearing: number, lengthPx: number): void {
  const stepPx = roundStepNm(pen.view, LEAST_TICK_GAP_PX) * pen.view.pxPerNm;
  const ticks = Array.from({ length: Math.min(MOST_TICKS, Math.ceil(lengthPx / stepPx)) }, (_, index) => {
    const [at, halfPx] = [along(from, bearing, index * stepPx), index % 5 === 0 ? 6 : 3];
    return [along(at, bearing + 90, halfPx), along(at, bearing - 90, halfPx)] as const;
  });
  lines(pen, ticks);
  setStroke(pen, { ink: pen.inks.bright, alpha: 0.25 });
  ring(pen, from, lengthPx);
}

/** The water that a weapon would search on its way down a bearing. */
export function drawSwath(pen: Pen, { bearing, reach, width }: BearingShot, { ownship }: Picture): void {
  const { view, inks } = pen;
  const from = toScreen(view, ownship);
  const ends = [from, along(from, bearing, Math.min(reach * view.pxPerNm, FARTHEST_PX))];
  setStroke(pen, { ink: inks.hostile, alpha: 0.15, widthPx: 2 * width * view.pxPerNm });
  line(pen, ends);
  setStroke(pen, { ink: inks.hostile, widthPx: 1.5, dash: [8, 5] });
  line(pen, ends);
}

/** Until a mark is put down, the line follows the pointer. */
export function drawMarking(
  pen: Pen,
  marking: Marking | null,
  pointer: Point | null,
  picture: Picture,
): Label[] {
  if (!marking) return [];
  const { view, inks } = pen;
  const isRuler = marking.purpose === 'ruler';
  const mark = marking.mark ?? (pointer && markAt(picture, view, pointer, isRuler));
  const start = positionOf(startOf(marking, picture), picture);
  const from = toScreen(view, start);
  setStroke(pen, { ink: inks.bright, widthPx: 1.5 });
  if (marking.from) ring(pen, from, 4);
  if (!mark) return [];
  const end = positionOf(mark, picture);
  const to = toScreen(view, end);
  cross(pen, to, MARK_PX);
  setStroke(pen, { ink: inks.bright, widthPx: isRuler ? 1.5 : 1, dash: isRuler ? [] : [2, 4] });
  line(pen, [from, to]);
  if (isRuler) drawScale(pen, from, bearingDeg(start, end), distanceNm(start, end) * view.pxPerNm);
  return [{ at: to, text: describeSpan(start, end), ink: inks.bright, gapPx: 18 * pen.scale, isTag: true }];
}
