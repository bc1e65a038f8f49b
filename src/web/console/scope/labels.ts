/** Labels are gathered while the scope is drawn, and placed last, each where it covers nothing. */
import type { Point } from '../../../math/geometry.js';
import { clamp } from '../../../math/scalar.js';
import { dip, line, type Pen } from './pen.js';

export interface Label {
  readonly at: Point;
  readonly text: string;
  readonly ink: string;
  /** From the point to the text. With 0 the text is centred on it. */
  readonly gapPx: number;
  /** Centred text that may move up or down to find room, with a line back to its point. */
  readonly isLoose?: boolean;
  /** With no room beside its point, it stands farther off, at the end of a line. */
  readonly isTethered?: boolean;
}

interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

const [FONT_PX, LINE_PX] = [13, 15];
/** A monospace letter is this wide, for its size. */
const LETTER_WIDTH = 0.6;

/** How many lines farther off a tethered label may stand. */
const MOST_TETHER_LINES = 10;

/** They lie over the top right corner. */
const ZOOM_BUTTONS = { width: 120, height: 40 };

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const boxAround = ({ x, y }: Point, width: number, height: number): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

function placesAround(at: Point, gapPx: number, width: number, height: number): Box[] {
  const [dx, dy] = [gapPx + width / 2, gapPx + height / 2];
  const offsets = [
    [dx, -height / 2],
    [-dx, -height / 2],
    [0, dy],
    [0, -dy],
    [dx, dy],
    [-dx, dy],
  ] as const;
  return offsets.map(([x, y]) => boxAround({ x: at.x + x, y: at.y + y }, width, height));
}

function placesFor({ at, gapPx, isLoose, isTethered }: Label, width: number, height: number): Box[] {
  if (gapPx === 0)
    return (isLoose ? [0, 2.5, -2.5, 4, -4] : [0]).map((lines) =>
      boxAround({ x: at.x, y: at.y + lines * height }, width, height),
    );
  if (!isTethered) return placesAround(at, gapPx, width, height);
  return Array.from({ length: MOST_TETHER_LINES + 1 }, (_, lines) =>
    placesAround(at, gapPx + lines * height, width, height),
  ).flat();
}

function drawTether(pen: Pen, { at, ink }: Label, { x, y, width, height }: Box): void {
  dip(pen, { ink, alpha: 0.5 });
  line(pen, [at, { x: clamp(at.x, x, x + width), y: clamp(at.y, y, y + height) }]);
}

/** Earlier labels have first pick, and one with no room is left out. */
export function drawLabels(pen: Pen, labels: readonly Label[]): void {
  const { context, view } = pen;
  const taken = labels
    .filter(({ gapPx }) => gapPx > 0)
    .map(({ at, gapPx }) => boxAround(at, 2 * gapPx - 2, 2 * gapPx - 2));
  taken.push({
    x: view.widthPx - ZOOM_BUTTONS.width * pen.scale,
    y: 0,
    width: view.widthPx,
    height: ZOOM_BUTTONS.height * pen.scale,
  });
  const isFree = (box: Box): boolean =>
    box.x >= 0 &&
    box.y >= 0 &&
    box.x + box.width <= view.widthPx &&
    box.y + box.height <= view.heightPx &&
    !taken.some((other) => overlap(box, other));
  const [fontPx, height] = [FONT_PX * pen.scale, LINE_PX * pen.scale];
  context.font = `${fontPx}px "IBM Plex Mono", monospace`;
  context.textBaseline = 'middle';
  const placed: { label: Label; box: Box }[] = [];
  context.beginPath();
  for (const label of labels) {
    const width = label.text.length * LETTER_WIDTH * fontPx;
    const box = width > 0 && placesFor(label, width, height).find(isFree);
    if (!box) continue;
    taken.push(box);
    // Lines that pass behind it are dimmed, so that they cannot be read as part of a letter.
    if (label.gapPx > 0) context.rect(box.x, box.y + 1, width, height - 2);
    placed.push({ label, box });
  }
  context.fillStyle = pen.inks.glass;
  context.globalAlpha = 0.65;
  context.fill();
  for (const { label, box } of placed) if (label.isTethered ?? label.isLoose) drawTether(pen, label, box);
  context.globalAlpha = 1;
  let ink = '';
  for (const { label, box } of placed) {
    // A colour is parsed each time that it is set.
    if (label.ink !== ink) context.fillStyle = ink = label.ink;
    // Letters from another font may be wider, and are squeezed to fit.
    context.fillText(label.text, Math.round(box.x), Math.round(box.y + height / 2), box.width + 1);
  }
}
