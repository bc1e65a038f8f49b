/** Labels are gathered while the scope is drawn, and placed last, each where it covers nothing. */
import type { Point } from '../../../math/geometry.js';
import { dip, type Pen } from './pen.js';

export interface Label {
  readonly at: Point;
  readonly text: string;
  readonly ink: string;
  /** From the point to the text. With 0 the text is centred on it. */
  readonly gapPx: number;
}

interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

const FONT = '13px "IBM Plex Mono", monospace';
const LINE_PX = 15;

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const boxAround = ({ x, y }: Point, width: number, height: number): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

function placesFor({ at, gapPx }: Label, width: number): Box[] {
  if (gapPx === 0) return [boxAround(at, width, LINE_PX)];
  const [dx, dy] = [gapPx + width / 2, gapPx + LINE_PX / 2];
  const offsets = [
    [dx, -LINE_PX / 2],
    [-dx, -LINE_PX / 2],
    [0, dy],
    [0, -dy],
    [dx, dy],
    [-dx, dy],
  ] as const;
  return offsets.map(([x, y]) => boxAround({ x: at.x + x, y: at.y + y }, width, LINE_PX));
}

/** Earlier labels have first pick, and one with no room is left out. */
export function drawLabels(pen: Pen, labels: readonly Label[]): void {
  const { context, view } = pen;
  const taken = labels
    .filter(({ gapPx }) => gapPx > 0)
    .map(({ at, gapPx }) => boxAround(at, 2 * gapPx - 2, 2 * gapPx - 2));
  const isFree = (box: Box): boolean =>
    box.x >= 0 &&
    box.y >= 0 &&
    box.x + box.width <= view.widthPx &&
    box.y + box.height <= view.heightPx &&
    !taken.some((other) => overlap(box, other));
  context.font = FONT;
  context.textBaseline = 'middle';
  for (const label of labels) {
    const box = placesFor(label, context.measureText(label.text).width).find(isFree);
    if (!box) continue;
    taken.push(box);
    dip(pen, { ink: label.ink });
    context.fillText(label.text, box.x, box.y + LINE_PX / 2);
  }
}
